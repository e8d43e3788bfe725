//! `pegproof play`.

use std::path::{Path, PathBuf};

use pegproof::{Cell, Error, Play, Verdict};

use super::driver::{DriverArgs, ProofArgs};
use super::files::PROOF;
use super::input::open;
use super::outcome::{Failure, Outcome, file_name, is_standard, note};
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
#[command(mut_arg("file", |arg| arg.hide(true)))]
#[command(mut_arg("explain", |arg| arg.help("Give the reason for a loss in JSON too; otherwise it is always shown")))]
#[command(mut_arg("proof", |arg| arg.help("Write the certificate of the final position; - is standard output")))]
#[command(mut_arg("svg", |arg| arg.help("Draw the final position, with the winning moves marked")))]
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
    driver: DriverArgs,
    #[command(flatten)]
    proof: ProofArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut inputs = self.problem.board.inputs();
        let names_a_file = |path: &&Path| is_standard(path) || (path.exists() && !path.is_dir());
        let named = self.moves.as_deref().map(Path::new).filter(names_a_file);
        let file = self.moves_file.as_deref().or(named);
        if file.is_some_and(is_standard) && inputs.iter().copied().any(is_standard) {
            return Err(Failure::usage(
                "standard input cannot hold both the problem and the moves",
            ));
        }
        inputs.extend(file);
        let mut driver = self.proof.open(&self.driver, &inputs)?;
        let mut play = Play::new(self.problem.read()?.only("this command")?, &driver.limits);
        self.make_moves(&mut play, file)?;

        let wants_proof = driver.outputs.wants(PROOF);
        let answer = wants_proof.then(|| driver.bar.during(|| play.prove())).transpose()?;
        let is_read = !(driver.format.json || driver.outputs.takes_stdout());
        let review = driver.bar.during(|| match self.proof.explain || is_read {
            true => play.review_with_reason(),
            false => play.review(),
        })?;
        if let Some(answer) = &answer {
            if ![Verdict::Unknown, review.verdict()].contains(&answer.verdict()) {
                return Err(Error::Internal("the certificate has another verdict".into()).into());
            }
            if answer.certificate().is_some() && play.symbol(Cell::Line(-1)) == Some('1') {
                note("The certificate begins at the peg on cell -1, and calls that cell 0.");
            }
            driver.prove(answer)?;
        }
        driver.finish(&review)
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
                Error::Invalid(cause) if looks_like_a_file(text) => Failure::usage(format!(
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
