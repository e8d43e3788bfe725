//! `pegproof check`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegproof::{Answer, Invariant, Limits, Method, Options, Summary, check, verdict};

use super::batch::{FileArgs, Listed, Run};
use super::files::{Outputs, PROOF, SVG, TEX};
use super::input::{Boards, Input};
use super::limits::{Bar, LimitArgs, add_proofs_in_time};
use super::outcome::{Failure, Outcome, Status};
use super::problem::ProblemArgs;
use super::report::ReportArgs;

const EXAMPLES: &str = "\
Examples:
  pegproof check 11010011
  pegproof check 1111 --proof p.json
  pegproof check oo-o --bounded --finish 1
  pegproof check 1111 --labels 1,1,0 --modulus 2
  pegproof check --file boards.txt --bounded --summary
  pegproof check english --vacate d4 --finish d4 --svg english.svg
  pegproof check english --vacate d4 --finishes
  pegproof check petersen --vacate 0
  pegproof check BW0B --rule BW0:00B --rule WB0:00W
  pegproof check RRHBB --game swap
  pegproof check _000/0000/0000/000_ --game domino";

/// Decide a board, with moves or a refutation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    batch: FileArgs,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    report: ReportArgs,
    /// Print only how many boards have each verdict
    #[arg(long, conflicts_with_all = ["all", "explain", "proof", "svg", "tex"])]
    #[arg(help_heading = "Output")]
    summary: bool,
    /// Also find every cell on which the last peg can finish, as a line always does
    #[arg(long, conflicts_with_all = ["summary", "method", "labels", "weights"])]
    #[arg(help_heading = "Output")]
    finishes: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Method")]
struct MethodArgs {
    /// Use only this method; if it proves nothing, the verdict is unknown
    #[arg(long, default_value = "auto", conflicts_with_all = ["labels", "weights"])]
    #[arg(value_parser = PossibleValuesParser::new(Method::all().map(Method::name)).try_map(|name| name.parse::<Method>()))]
    method: Method,
    /// Try your own labeling, such as 1,1,0, which repeats along a line; or rows, as 1,0/0,1
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, conflicts_with = "weights")]
    labels: Option<String>,
    /// The modulus for --labels; without it, sums are taken in the integers
    #[arg(
        long,
        value_name = "M",
        requires = "labels",
        conflicts_with = "weights",
        allow_negative_numbers = true
    )]
    modulus: Option<u32>,
    /// Try your own weight function, one weight a cell, such as 1,1,2,3,5 or 1/2,0,1/2; or rows, as '1 2; 2 3'
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    weights: Option<String>,
}

impl MethodArgs {
    fn has_own_invariant(&self) -> bool {
        self.labels.is_some() || self.weights.is_some()
    }

    fn options(&self) -> Outcome<Options> {
        let options = Options::new().method(self.method);
        Ok(match (&self.labels, &self.weights) {
            (Some(text), _) => options.invariant(Invariant::read_labels(text, self.modulus)?),
            (_, Some(text)) => options.invariant(Invariant::read_weights(text)?),
            _ => options,
        })
    }
}

impl Args {
    pub fn run(self) -> Outcome {
        let (board, file) = (&self.problem.board, self.batch.file.as_deref());
        let (setup, bar) = (self.problem.setup(file)?, Bar::new());
        let limits = self.limits.limits(&bar);
        let options = self.method.options()?.limits(limits.clone()).finishes(self.finishes);

        let mut outputs = self.report.open(board.inputs(file))?;
        let puzzle = match board.read_any(file, &setup)?.suit(&outputs)? {
            Input::One(puzzle) => puzzle,
            Input::Many(boards) if self.summary => return self.summarize(boards, &options, &bar),
            Input::Many(boards) => {
                return self.check_batch(self.report.run(boards, outputs), &options, &limits, &bar);
            }
        };
        if self.summary {
            let found = bar.during(|| verdict(&puzzle, &options))?;
            let mut summary = Summary::default();
            summary.add(found);
            return self.report.format.print(&summary).map(|()| found.into());
        }
        let answer = bar.during(|| check(&puzzle, &options))?;

        // The picture may be refused, so it comes before anything is written.
        if answer.certificate().is_some() || self.method.has_own_invariant() {
            outputs.write(SVG, || answer.to_svg())?;
            outputs.write(TEX, || answer.to_tex())?;
        }
        let proved = bar.during(|| add_proofs(&answer, &limits, &mut outputs, &bar))?;
        self.report.finish(outputs, &answer, Answer::reason)?;
        Ok(status(&answer).max(proved))
    }

    fn summarize(&self, boards: Boards<'_>, options: &Options, bar: &Bar) -> Outcome {
        let Boards { path, batch } = boards;
        let report = |line, error| _ = Failure::on_line(path, line, error).report();
        let summary = bar
            .during(|| batch.summarize(options, report))
            .map_err(|error| Failure::in_file(path, error))?;
        self.report.format.print(&summary)?;
        Ok(match summary {
            Summary { errors: 1.., .. } => Status::BadInput,
            Summary { unknown: 1.., .. } => Status::Undecided,
            _ => Status::Success,
        })
    }

    fn check_batch(&self, run: Run<'_>, options: &Options, limits: &Limits, bar: &Bar) -> Outcome {
        if !run.format.json && !self.report.explain && !self.finishes && !run.outputs.wants(PROOF) {
            return run.each(
                |_, puzzle| Ok((bar.during(|| verdict(&puzzle, options))?, puzzle)),
                |(verdict, puzzle), out, _| {
                    Ok(writeln!(out, "{verdict}\t{}", Listed(puzzle))
                        .map(|()| (*verdict).into())?)
                },
            );
        }
        run.each(
            |_, puzzle| bar.during(|| check(&puzzle, options)),
            |answer, out, outputs| {
                let proved = bar.during(|| add_proofs(answer, limits, outputs, bar))?;
                let (verdict, puzzle) = (answer.verdict(), Listed(answer.puzzle()));
                let finishes = if self.finishes { finish_column(answer) } else { String::new() };
                let line = format_args!("{verdict}\t{puzzle}{finishes}");
                self.report.write_line(out, answer, Answer::reason, line)?;
                Ok(status(answer).max(proved))
            },
        )
    }
}

/// One more column: the cells, with `?` after each that is undecided.
fn finish_column(answer: &Answer) -> String {
    let name = |cell| answer.puzzle().cell_name(cell);
    let known = answer.known_finishes().into_iter().map(name);
    let unknown = answer.unknown_finishes().into_iter().map(|cell| name(cell) + "?");
    format!("\t{}", known.chain(unknown).collect::<Vec<_>>().join(" "))
}

fn add_proofs(answer: &Answer, limits: &Limits, outputs: &mut Outputs, bar: &Bar) -> Outcome {
    answer.certificate().into_iter().try_for_each(|certificate| outputs.add_proof(certificate))?;
    add_proofs_in_time(answer.finish_certificates(limits), outputs, bar)
}

fn status(answer: &Answer) -> Status {
    if answer.unknown_finishes().is_empty() { answer.verdict().into() } else { Status::Undecided }
}
