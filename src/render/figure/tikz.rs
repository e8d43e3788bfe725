//! Sets a drawing as TikZ pictures that shrink to fit the page. They need no TikZ library.

use std::collections::BTreeSet;

use super::escape::{Markup, escape};
use super::{Anchor, Colour, Passage, Point, Primitive, Style};

/// TeX points to a pixel, which makes a drawing's text a little smaller than the prose.
const UNIT: f64 = 0.7;
/// Room for the width of the outermost lines.
const BLEED: f64 = 2.0;
/// A drawing at most so many times as wide as it is tall might not fit the height of a page.
const FLAT: f64 = 4.0;

/// TeX's lengths end at 16383pt, so a drawing with a longer side than this is written smaller.
const MAX_SIDE: f64 = 8000.0;

/// Defines each colour that the drawings use.
pub(super) fn colours(passages: &[Passage]) -> String {
    let mut used = BTreeSet::new();
    for passage in passages {
        let Passage::Drawing(strips) = passage else { continue };
        for shape in strips.iter().flatten() {
            match shape {
                Primitive::Label(label) => used.extend([label.colour]),
                Primitive::Rect { style, .. }
                | Primitive::Circle { style, .. }
                | Primitive::Polyline { style, .. }
                | Primitive::Curve { style, .. } => {
                    used.extend(style.fill.into_iter().chain(style.stroke.map(|pen| pen.0)));
                }
            }
        }
    }
    let define =
        |colour| format!("\\definecolor{{{}}}{{HTML}}{{{:06X}}}\n", name(colour), colour.0);
    used.into_iter().map(define).collect()
}

fn name(colour: Colour) -> String {
    format!("peg{:06x}", colour.0)
}

/// One picture for each strip. All have the same width, so they stay aligned when they shrink.
pub(super) fn drawing(strips: &[Vec<Primitive>], markup: Markup) -> String {
    let strips: Vec<&Vec<Primitive>> = strips.iter().filter(|strip| !strip.is_empty()).collect();
    let boxes: Vec<[Point; 2]> = strips.iter().map(|strip| bounds(strip.iter())).collect();
    let [(left, _), (right, _)] = bounds(strips.iter().copied().flatten());
    let tallest = boxes.iter().map(|[from, to]| to.1 - from.1).fold(0.0, f64::max);
    let zoom = (MAX_SIDE / tallest.max(right - left)).min(1.0);
    let (width, aspect) = (UNIT * zoom * (right - left), (right - left) / tallest);
    let mut out = format!(
        "\\par\\nopagebreak\\smallskip{{\\centering\\setlength{{\\parskip}}{{0pt}}\n\
         \\pgfmathsetlengthmacro{{\\pegwidth}}{{min({width:.1}pt,\\linewidth,{:.3}*\\the\\pegroom)}}\n",
        aspect.min(FLAT)
    );
    for (index, (strip, [(_, top), (_, bottom)])) in strips.iter().zip(&boxes).enumerate() {
        // The space down to the next strip belongs to this one.
        let bottom = boxes.get(index + 1).map_or(*bottom, |next| next[0].1.max(*bottom));
        // Each picture has its own origin, to keep its lengths short.
        let at = |(x, y): Point| format!("({:.1},{:.1})", zoom * (x - left), zoom * (y - top));
        out += &format!(
            "\\resizebox{{\\pegwidth}}{{!}}{{\\begin{{tikzpicture}}[x={UNIT}pt,y=-{UNIT}pt,\n  \
             every node/.style={{inner sep=0pt,font=\\normalfont\\fontsize{{10}}{{10}}\\selectfont}}]\n\
             \\useasboundingbox (0,0) rectangle {};\n",
            at((right, bottom))
        );
        out.extend(strip.iter().map(|shape| command(shape, markup, zoom, at) + ";\n"));
        out += "\\end{tikzpicture}}\\par\n";
    }
    out + "}\n"
}

/// The top left corner and the bottom right.
fn bounds<'a>(shapes: impl Iterator<Item = &'a Primitive>) -> [Point; 2] {
    let (mut from, mut to) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
    for (x, y) in shapes.flat_map(Primitive::hull) {
        from = (from.0.min(x - BLEED), from.1.min(y - BLEED));
        to = (to.0.max(x + BLEED), to.1.max(y + BLEED));
    }
    [from, to]
}

fn command(shape: &Primitive, markup: Markup, zoom: f64, at: impl Fn(Point) -> String) -> String {
    let (style, path) = match shape {
        &Primitive::Rect { corner: (x, y), size, ref style } => {
            (style, format!("{} rectangle {}", at((x, y)), at((x + size.0, y + size.1))))
        }
        Primitive::Circle { centre, radius, style } => {
            (style, format!("{} circle ({})", at(*centre), length(zoom * radius)))
        }
        Primitive::Polyline { points, style } => {
            (style, points.iter().map(|&point| at(point)).collect::<Vec<_>>().join(" -- "))
        }
        Primitive::Curve { points, style } => {
            let [from, first, second, to] = points.map(at);
            (style, format!("{from} .. controls {first} and {second} .. {to}"))
        }
        Primitive::Label(label) => {
            let anchor = match label.anchor {
                Anchor::Start => "base west",
                Anchor::Middle => "base",
                Anchor::End => "base east",
            };
            // Scaled, because the standard fonts come in only a few sizes.
            return format!(
                "\\node[anchor={anchor},text={},scale={:.2}] at {} {{{}}}",
                name(label.colour),
                UNIT * zoom * label.size / 10.0,
                at((label.at.0, label.baseline())),
                escape(&label.text, markup)
            );
        }
    };
    format!("\\path[{}] {path}", options(style, zoom))
}

fn options(style: &Style, zoom: f64) -> String {
    let length = |pixels: f64| length(zoom * pixels);
    let mut list: Vec<String> = Vec::new();
    list.extend(style.fill.map(|colour| format!("fill={}", name(colour))));
    if let Some((colour, width)) = style.stroke {
        list.push(format!("draw={},line width={}", name(colour), length(width)));
    }
    if !style.dashes.is_empty() {
        let turns = ["on", "off"].iter().cycle().zip(style.dashes);
        let turns: Vec<String> =
            turns.map(|(turn, &far)| format!("{turn} {}", length(far))).collect();
        list.push(format!("dash pattern={}", turns.join(" ")));
    }
    list.extend(style.has_round_caps.then(|| "line cap=round".into()));
    list.extend((style.radius > 0.0).then(|| format!("rounded corners={}", length(style.radius))));
    list.join(",")
}

fn length(pixels: f64) -> String {
    format!("{:.2}pt", UNIT * pixels)
}
