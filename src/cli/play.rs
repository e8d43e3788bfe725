//! `pegproof play`.

use std::path::{Path, PathBuf};

use pegproof::{Cell, Error, Play, Report, Verdict};

use super::files::{Outputs, PROOF, SVG};
use super::input::open;
use super::limits::{Bar, LimitArgs};
use super::outcome::{Failure, Outcome, file_name, note};
use super::output::{Format, is_standard};
use super::problem::ProblemArgs;

const EXAMPLES: &str = "\
Examples:
  pegproof play english --vacate d4 --moves 'd2-d4 f3-d3 e1-e3'
  pegproof play 110111 --moves '0>2' --json
  pegproof play triangle --numbering 1 --vacate 1 --moves '4-2-1, 6-5-4' --svg hints.svg
  pegproof play english --vacate d4 --moves-file game.txt --proof p.json
  pegproof check 1101 --json | pegproof play 1101 --moves -";

/// Replay your moves, and see which next moves still win
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// Your moves, such as 'd2-d4 f3-d3-d5', '1>3', from-over-to triples or JSON; or a file of them; - is standard input
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Moves")]
    moves: Option<String>,
    /// Read the moves from a file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "moves", help_heading = "Moves")]
    moves_file: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    format: Format,
    /// Give the reason for a loss in JSON too; otherwise it is always shown
    #[arg(long, help_heading = "Output")]
    explain: bool,
    /// Write the certificate of the final position; - is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    proof: Option<PathBuf>,
    /// Draw the final position, with the winning moves marked
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    svg: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Outcome {
        let board = &self.problem.board;
        let names_a_file = |path: &&Path| is_standard(path) || (path.exists() && !path.is_dir());
        let named = self.moves.as_deref().map(Path::new).filter(names_a_file);
        let file = self.moves_file.as_deref().or(named);
        if file.is_some_and(is_standard) && board.inputs(None).any(is_standard) {
            return Err(Failure::usage(
                "standard input cannot hold both the problem and the moves",
            ));
        }
        let setup = self.problem.setup(None)?;
        let wanted = [(PROOF, &self.proof), (SVG, &self.svg)];
        let mut outputs = Outputs::open(&wanted, board.inputs(None).chain(file))?;
        outputs.refuse_if_displaced(self.format.given())?;
        let bar = Bar::new();
        let mut play = Play::new(board.read(&setup)?, &self.limits.limits(&bar));
        self.make_moves(&mut play, file)?;

        let answer = self.proof.is_some().then(|| bar.during(|| play.prove())).transpose()?;
        let wants_reason = self.explain || !(self.format.json || outputs.takes_stdout());
        let review =
            bar.during(|| if wants_reason { play.review_with_reason() } else { play.review() })?;
        outputs.write(SVG, || review.to_svg())?;
        if let Some(answer) = &answer {
            if ![Verdict::Unknown, review.verdict()].contains(&answer.verdict()) {
                return Err(Error::Internal("the certificate has another verdict".into()).into());
            }
            match answer.certificate() {
                Some(certificate) => {
                    if play.symbol(Cell::Line(-1)) == Some('1') {
                        note(
                            "The certificate begins at the peg on cell -1, and calls that cell 0.",
                        );
                    }
                    outputs.add_proof(certificate)?;
                }
                None => note("No certificate was found within the limits, so none is written."),
            }
        }
        outputs.commit(|| self.format.print(&review))?;
        Ok(review.verdict().into())
    }

    /// Makes the moves of the file, or else those of `--moves`, which may also have named the file.
    fn make_moves(&self, play: &mut Play, file: Option<&Path>) -> Outcome<()> {
        match (file, &self.moves) {
            (Some(path), Some(text)) if !is_standard(path) && play.make_moves(text).is_ok() => {
                let name = file_name(path);
                Err(Failure::usage(format!(
                    "{name} is both a list of moves and a file; write --moves-file {name}, or end \
                     the moves with a space"
                )))
            }
            (Some(path), _) => {
                play.read_moves(open(path)?).map_err(|error| Failure::in_file(path, error))
            }
            (None, Some(text)) => play.make_moves(text).map_err(|error| match error {
                Error::Advised(cause) if looks_like_a_file(text) => Failure::usage(format!(
                    "there is no file {}; as moves, {cause}",
                    file_name(Path::new(text))
                )),
                other => other.into(),
            }),
            (None, None) => Ok(()),
        }
    }
}

fn looks_like_a_file(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(|extension| extension.to_str());
    !text.contains(char::is_whitespace)
        && extension
            .is_some_and(|letters| !letters.is_empty() && letters.chars().all(char::is_alphabetic))
}
