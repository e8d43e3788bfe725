//! Answers the requests of the page, which are JSON, with JSON. This is no part of the API.
//!
//! `web/src/protocol.ts` has the same types.

mod address;
mod edit;
mod game;

use std::sync::Mutex;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use web_time::Instant;

use self::address::Address;
use self::edit::Edit;
use self::game::GameView;
use crate::render::stage::{Stage, Story, is_shown};
use crate::{
    Answer, Certificate, Error, Invariant, Limits, Listing, Options, Play, Puzzle, check, verify,
};

/// A browser may refuse a module more.
const MEMORY: usize = 1 << 30;
/// The boards on one page of a list.
const BOARDS_A_PAGE: usize = 120;
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

#[derive(Deserialize)]
struct Request {
    problem: Address,
    seconds: u16,
    question: Question,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Stage {},
    Edit(Edit),
    Check { numbers: Option<Numbers> },
    Save { numbers: Option<Numbers>, format: Format },
    Play { moves: String, depth: Depth },
    Prepare {},
    List { pegs: usize, mirror: bool, page: usize },
    Verify { text: String },
}

/// The user's own invariant, as it was typed.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Numbers {
    Labels { text: String, modulus: String },
    Weights { text: String },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Svg,
    Tex,
}

/// How much is said of a game.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Depth {
    Moves,
    Hints,
    Reason,
}

/// What one worker remembers between requests.
pub struct Session {
    post: fn(&str),
    /// The game, with what has been learned for its hints.
    play: Option<Play>,
    /// The time limit with which that game began.
    seconds: u16,
    /// The last answer of the provers, so that saving it takes no second search.
    answer: Option<Answer>,
}

/// The reply that stands in for one that could not be given.
pub fn failure(message: &str) -> String {
    json!({ "error": Error::Internal(message.into()).to_string(), "excerpt": "" }).to_string()
}

impl Session {
    /// `post` hears of the progress of long work.
    pub fn new(post: fn(&str)) -> Self {
        Self { post, play: None, seconds: 0, answer: None }
    }

    /// An object with the key `reply`, or with `error` and `excerpt`.
    pub fn answer(&mut self, request: &[u8]) -> String {
        let request = serde_json::from_slice(request).map_err(|e| Error::invalid(e.to_string()));
        let reply = match request.and_then(|request| self.reply(request)) {
            Ok(reply) => json!({ "reply": reply }),
            Err(Error::Notation(error)) => {
                json!({ "error": error.to_string(), "excerpt": error.excerpt() })
            }
            Err(error) => json!({ "error": error.to_string(), "excerpt": "" }),
        };
        reply.to_string()
    }

    fn reply(&mut self, request: Request) -> Result<Value, Error> {
        let Request { problem, seconds, question } = request;
        Ok(match question {
            Question::Stage {} => {
                let (puzzle, hints) = problem.read()?;
                let hints: Vec<String> = hints.iter().map(ToString::to_string).collect();
                json!({ "stage": Stage::of(&puzzle), "hints": hints })
            }
            Question::Edit(edit) => json!(edit.apply(problem)?),
            Question::Check { numbers } => {
                story(&self.check(&problem.read()?.0, numbers, seconds)?)
            }
            Question::Save { numbers, format } => {
                json!(format.of(&self.check(&problem.read()?.0, numbers, seconds)?)?)
            }
            Question::Play { moves, depth } => {
                let play = self.play(problem.read()?.0, &moves, seconds)?;
                let review = match depth {
                    Depth::Moves => None,
                    Depth::Hints => Some(play.review()?),
                    Depth::Reason => Some(play.review_with_reason()?),
                };
                json!(GameView::of(play, review.as_ref())?)
            }
            Question::Prepare {} => {
                self.play(problem.read()?.0, "", seconds)?.prepare();
                Value::Null
            }
            Question::List { pegs, mirror, page } => {
                let listing = Listing::up_to(pegs).mirror(mirror);
                list(&listing.under(&problem.rules()?, &self.limits(seconds))?, page)?
            }
            Question::Verify { text } => verify_each(&text)?,
        })
    }

    fn limits(&self, seconds: u16) -> Limits {
        let (post, last) = (self.post, Mutex::new(Instant::now()));
        let limits = Limits::new().time(Duration::from_secs(seconds.into())).memory(MEMORY);
        limits.on_progress(move |progress| {
            if let Ok(mut last) = last.lock()
                && last.elapsed() >= BETWEEN_REPORTS
            {
                *last = Instant::now();
                post(&json!({ "progress": progress.stage }).to_string());
            }
        })
    }

    fn check(
        &mut self,
        puzzle: &Puzzle,
        numbers: Option<Numbers>,
        seconds: u16,
    ) -> Result<Answer, Error> {
        let options = Options::new().limits(self.limits(seconds));
        if let Some(numbers) = numbers {
            return check(puzzle, &options.invariant(numbers.on(puzzle)?));
        }
        let is_current =
            |answer: &Answer| is_same(answer.puzzle(), puzzle) && answer.certificate().is_some();
        let answer = match self.answer.take().filter(is_current) {
            Some(answer) => answer,
            None => check(puzzle, &options)?,
        };
        Ok(self.answer.insert(answer).clone())
    }

    /// The game after these moves. It keeps what it has learned of the same puzzle.
    fn play(&mut self, puzzle: Puzzle, moves: &str, seconds: u16) -> Result<&mut Play, Error> {
        let limits = self.limits(seconds);
        self.play.take_if(|play| !is_same(play.puzzle(), &puzzle) || self.seconds != seconds);
        self.seconds = seconds;
        let play = self.play.get_or_insert_with(|| Play::new(puzzle, &limits));
        while play.undo().is_some() {}
        if !moves.trim().is_empty() {
            play.make_moves(moves)?;
        }
        Ok(play)
    }
}

/// Equal puzzles may still name their cells in different ways.
fn is_same(one: &Puzzle, other: &Puzzle) -> bool {
    one == other && one.numbering == other.numbering
}

impl Numbers {
    /// A blank list stands for a zero on every place.
    fn on(self, puzzle: &Puzzle) -> Result<Invariant, Error> {
        let filled = |text: String| match text.trim() {
            "" => vec!["0"; puzzle.places()].join(","),
            _ => text,
        };
        match self {
            Self::Weights { text } => Invariant::read_weights(&filled(text)),
            Self::Labels { text, modulus } => {
                let modulus = Some(modulus.trim()).filter(|modulus| !modulus.is_empty());
                let modulus = modulus.map(str::parse).transpose().map_err(|_| {
                    Error::Invalid("the modulus must be a whole number, such as 2".into())
                })?;
                Invariant::read_labels(&filled(text), modulus)
            }
        }
    }
}

impl Format {
    fn of(self, answer: &Answer) -> Result<String, Error> {
        match self {
            Self::Svg => answer.to_svg(),
            Self::Tex => answer.to_tex(),
            Self::Json => {
                answer.certificate().map(|proof| proof.to_json() + "\n").ok_or_else(|| {
                    Error::Unsupported("the verdict is unknown, so there is no certificate".into())
                })
            }
        }
    }
}

fn story(answer: &Answer) -> Value {
    let mut story = json!(Story::of(answer, answer.puzzle()));
    story["verdict"] = json!(answer.verdict());
    story["reason"] = json!(answer.reason().map(|reason| reason.kind()));
    story["report"] = json!(answer.to_string());
    story["trial"] = json!(is_shown(answer.puzzle()).then(|| answer.entries()));
    story
}

fn list(listing: &Listing, page: usize) -> Result<Value, Error> {
    let (count, first) = (listing.count()?, page.saturating_mul(BOARDS_A_PAGE));
    let boards: Vec<String> = listing.boards()?.skip(first).take(BOARDS_A_PAGE).collect();
    let more = ((first + boards.len()) as u128) < count;
    Ok(json!({ "count": count.to_string(), "first": first, "boards": boards, "more": more }))
}

/// What each certificate of a file proves, or why it does not.
fn verify_each(text: &str) -> Result<Value, Error> {
    let (mut results, mut stage) = (Vec::new(), None);
    Certificate::read_each(text.as_bytes(), |line, certificate| {
        results.push(match certificate.and_then(|certificate| Ok(verify(&certificate)?)) {
            Ok(proved) => {
                stage = proved.puzzle().filter(|_| results.is_empty()).map(Stage::of);
                json!({ "line": line, "valid": true, "text": proved.to_string() })
            }
            Err(error) => json!({ "line": line, "valid": false, "text": error.to_string() }),
        });
        Ok::<(), Error>(())
    })?;
    if results.is_empty() {
        return Err(Error::Unreadable("the file is empty".into()));
    }
    Ok(json!({ "stage": stage.filter(|_| results.len() == 1), "results": results }))
}
