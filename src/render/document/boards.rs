//! The blocks that show boards. A cell goes by its index, with the margin included.

use std::ops::Range;

use num_rational::BigRational;

use crate::puzzle::{Move, Pattern, Place, Placement, Position, Puzzle};
use crate::render::words::move_noun;

/// One board with marks.
pub(crate) struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    /// With its title.
    pub position: Option<(&'static str, &'a Position)>,
    pub has_goal: bool,
    pub overlays: Vec<Overlay<'a>>,
    /// Where a last piece is ruled out.
    pub struck: &'a [Place],
    /// Cells of a row that stand out. On a ring they may run across the seam.
    pub stretch: Option<Range<usize>>,
    /// The part of a row to show, if not all of it.
    pub window: Option<Range<usize>>,
    /// Whether a figure is of no use if it leaves out the middle of a long row.
    pub is_whole: bool,
    pub arrows: Vec<Placement>,
    /// The dominoes that lead from the start to the position.
    pub tiles: Option<&'a [Move]>,
}

impl<'a> Scene<'a> {
    pub fn start(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            position: Some(("start", &puzzle.start)),
            has_goal: false,
            overlays: Vec::new(),
            struck: &[],
            stretch: None,
            window: None,
            is_whole: false,
            arrows: Vec::new(),
            tiles: None,
        }
    }

    pub fn start_and_goal(puzzle: &'a Puzzle) -> Self {
        Self { has_goal: true, ..Self::start(puzzle) }
    }

    /// The goal, if it is to be shown and is a board.
    pub fn goal(&self) -> Option<Pattern> {
        let is_shown = self.has_goal && !self.puzzle.terms().is_tiling;
        if is_shown { self.puzzle.goal_pattern() } else { None }
    }
}

/// Numbers or marks on a board, each at `cell * kinds + kind`.
pub(crate) struct Overlay<'a> {
    pub title: String,
    /// How many each cell has: one, or one for each kind of piece.
    pub kinds: usize,
    pub text: Box<dyn Fn(usize) -> String + 'a>,
    /// What a figure shades the cell by.
    pub value: Box<dyn Fn(usize) -> BigRational + 'a>,
    /// Whether the values are more and less, and not just different.
    pub is_amount: bool,
}

impl<'a> Overlay<'a> {
    pub fn weights(title: String, puzzle: &Puzzle, weights: &'a [i32]) -> Self {
        Self {
            title,
            kinds: puzzle.kinds(),
            text: Box::new(|place| weights[place].to_string()),
            value: Box::new(|place| BigRational::from_integer(weights[place].into())),
            is_amount: true,
        }
    }

    /// Each cell has the mark of its class. Class 0 has none.
    pub fn classes(title: &str, classes: &'a [usize], mark: fn(usize) -> String) -> Self {
        Self {
            title: title.into(),
            kinds: 1,
            text: Box::new(move |cell| match classes[cell] {
                0 => String::new(),
                class => mark(class),
            }),
            value: Box::new(|cell| BigRational::from_integer(classes[cell].into())),
            is_amount: false,
        }
    }

    pub fn title_of(&self, puzzle: &Puzzle, kind: usize) -> String {
        if self.kinds == 1 { self.title.clone() } else { puzzle.of_kind(kind, &self.title) }
    }
}

/// Moves that are made from the start.
pub(crate) struct Moves<'a> {
    pub puzzle: &'a Puzzle,
    pub moves: &'a [Move],
    /// The same moves in the groups that count as one, if their number is the point.
    pub chains: Option<&'a [&'a [Move]]>,
    /// What one group is called.
    pub noun: &'static str,
}

impl<'a> Moves<'a> {
    pub fn new(puzzle: &'a Puzzle, moves: &'a [Move]) -> Self {
        Self { puzzle, moves, chains: None, noun: move_noun(puzzle) }
    }

    pub fn count(&self) -> usize {
        self.chains.map_or(self.moves.len(), <[_]>::len)
    }

    pub fn chain(&self, index: usize) -> &'a [Move] {
        match self.chains {
            Some(chains) => chains[index],
            None => &self.moves[index..=index],
        }
    }

    /// Such as `e1-e3-e5`.
    pub fn name(&self, index: usize) -> String {
        self.puzzle.chain_text(self.chain(index))
    }

    /// The position before each group, titled with its name, and then the last position.
    pub fn stills(&self) -> Vec<Still> {
        let (mut stills, mut position) = (Vec::new(), self.puzzle.start.clone());
        for index in 0..self.count() {
            let mut still = Still::new(self.name(index), &position);
            for &name in self.chain(index) {
                still.arrows.extend(self.puzzle.play(&mut position, name));
            }
            stills.push(still);
        }
        stills.push(Still::new("end".into(), &position));
        stills
    }

    /// The typed cells, and those beyond them that a move uses.
    pub fn used_cells(&self) -> Range<usize> {
        let mut used = self.puzzle.board.typed();
        for cell in self.moves.iter().filter_map(|name| self.puzzle.board.index(name.to())) {
            used = used.start.min(cell)..used.end.max(cell + 1);
        }
        used
    }
}

/// Positions of one board, each with a note.
pub(crate) struct Gallery<'a> {
    pub puzzle: &'a Puzzle,
    pub count: usize,
    pub still: &'a dyn Fn(usize) -> Still,
    /// Whether the moves are taken back.
    pub is_backward: bool,
}

/// One position of a sequence, with the moves that are made from it.
pub(crate) struct Still {
    pub title: String,
    pub note: String,
    pub position: Position,
    pub arrows: Vec<Placement>,
}

impl Still {
    pub fn new(title: String, position: &Position) -> Self {
        Self { title, note: String::new(), position: position.clone(), arrows: Vec::new() }
    }
}
