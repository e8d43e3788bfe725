//! Every released function and method. A function pointer fixes the types and the borrows; a
//! generic function is called from one with the released bounds.

use std::io::{Read, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use pegproof::*;

use crate::traits::Plain;

const _: fn(usize, bool, &Limits) -> Result<Census, Error> = census;
const _: fn(&Puzzle, &Options) -> Result<Answer, Error> = check;
const _: fn() -> Result<Certificate, Error> = derive;
const _: fn(&Puzzle, &ExploreOptions) -> Result<Exploration, Error> = explore;
const _: fn(&Puzzle) -> Result<Invariants, Error> = invariants;
const _: fn(&Certificate) -> Result<String, Error> = lean_table;
const _: fn(&Certificate) -> Result<String, Error> = lean_theorem;
const _: fn(&Puzzle, &Limits) -> Result<Reduction, Error> = reduce;
const _: fn(&Puzzle, &Options) -> Result<Verdict, Error> = verdict;
const _: fn(&Certificate) -> Result<Proved, Rejection> = verify;

const _: fn(&Answer) -> &Puzzle = Answer::puzzle;
const _: fn(&Answer) -> Verdict = Answer::verdict;
const _: fn(&Answer) -> Method = Answer::method;
const _: fn(&Answer) -> Option<&Certificate> = Answer::certificate;
const _: fn(&Answer) -> Option<&[Move]> = Answer::moves;
const _: fn(&Answer) -> Option<&[Cell]> = Answer::finishes;
const _: fn(&Answer) -> Option<Limit> = Answer::limit;
const _: fn(&Answer) -> Option<Move> = Answer::broken_by;
const _: fn(&Answer) -> Option<&[Cell]> = Answer::ruled_out;
const _: fn(&Answer) -> Result<String, Error> = Answer::to_svg;

const _: fn(&Census) -> &[CensusRow] = Census::rows;
const _: fn(&Census) -> Result<String, Error> = Census::to_svg;

const _: fn(&CensusRow) -> usize = CensusRow::cells;
const _: fn(&CensusRow) -> u64 = CensusRow::solvable;
const _: fn(&CensusRow) -> u64 = CensusRow::unsolvable;
const _: fn(&CensusRow, Method) -> Option<u64> = CensusRow::refuted;
const _: fn(&CensusRow, Method) -> Option<&str> = CensusRow::escape;

const _: fn(&Certificate) -> String = Certificate::to_json;
const _: fn(&str) -> Result<Certificate, Error> = Certificate::from_json;
const _: fn(&Certificate) -> &'static str = Certificate::kind;

const _: fn(&Count) -> Option<u128> = Count::to_u128;

const _: fn(&Exploration) -> &Count = Exploration::states;
const _: fn(&Exploration) -> Option<&Count> = Exploration::reachable;
const _: fn(&Exploration) -> Option<u64> = Exploration::moves;
const _: fn(&Exploration) -> Option<&Count> = Exploration::winning;
const _: fn(&Exploration) -> Option<&Count> = Exploration::solutions;
const _: fn(&Exploration) -> Option<&[Move]> = Exploration::shortest;
const _: fn(&Exploration) -> &[Level] = Exploration::levels;
const _: fn(&Exploration) -> Option<&[String]> = Exploration::listed_positions;
const _: fn(&Exploration) -> Option<&[Vec<Move>]> = Exploration::listed_solutions;

const _: fn() -> ExploreOptions = ExploreOptions::new;
const _: fn(ExploreOptions, bool) -> ExploreOptions = ExploreOptions::reachable;
const _: fn(ExploreOptions, bool) -> ExploreOptions = ExploreOptions::winning;
const _: fn(ExploreOptions, bool) -> ExploreOptions = ExploreOptions::solutions;
const _: fn(ExploreOptions, bool) -> ExploreOptions = ExploreOptions::symmetry;
const _: fn(ExploreOptions, ListOf) -> ExploreOptions = ExploreOptions::list;
const _: fn(ExploreOptions, Limits) -> ExploreOptions = ExploreOptions::limits;

const _: fn(&Invariants) -> &str = Invariants::group;
const _: fn(&Invariants) -> &[i64] = Invariants::class;
const _: fn(&Invariants) -> &[Labels] = Invariants::labelings;

const _: fn(&Labels) -> &[i32] = Labels::labels;
const _: fn(&Labels) -> Option<u32> = Labels::modulus;
const _: fn(&Labels) -> Option<u32> = Labels::period;
const _: fn(&Labels) -> i64 = Labels::value;

const _: fn() -> Limits = Limits::new;
const _: fn(Limits, Duration) -> Limits = Limits::time;
const _: fn(Limits, usize) -> Limits = Limits::memory;

const _: fn(usize) -> Listing = Listing::up_to;
const _: fn(usize) -> Listing = Listing::exactly;
const _: fn(Listing, bool) -> Listing = Listing::mirror;
const _: fn(&Listing) -> Result<u128, Error> = Listing::count;

const _: fn(Method) -> &'static str = Method::name;

const _: fn(Move) -> Cell = Move::from;
const _: fn(Move) -> Cell = Move::to;

const _: fn(&NotationError) -> usize = NotationError::column;
const _: fn(&NotationError) -> Option<usize> = NotationError::line;
const _: fn(&NotationError) -> &str = NotationError::excerpt;
const _: fn(&NotationError) -> bool = NotationError::is_in_goal;

const _: fn() -> Options = Options::new;
const _: fn(Options, Method) -> Options = Options::method;
const _: fn(Options, Limits) -> Options = Options::limits;
const _: fn(Options, Invariant) -> Options = Options::invariant;
const _: fn(Options, bool) -> Options = Options::hurried;

const _: fn(&Proved) -> Option<&Puzzle> = Proved::puzzle;
const _: fn(&Proved) -> Option<bool> = Proved::is_solvable;
const _: fn(&Proved) -> Option<RangeInclusive<usize>> = Proved::fewest;

const _: fn(&Puzzle) -> Game = Puzzle::game;
const _: fn(&Puzzle) -> bool = Puzzle::is_line;
const _: fn(&Puzzle) -> bool = Puzzle::is_bounded;
const _: fn(&Puzzle) -> usize = Puzzle::cells;
const _: fn(&Puzzle) -> usize = Puzzle::pegs;

const _: fn(&Reduction) -> &Puzzle = Reduction::puzzle;
const _: fn(&Reduction) -> Option<usize> = Reduction::fewest;
const _: fn(&Reduction) -> usize = Reduction::at_least;
const _: fn(&Reduction) -> usize = Reduction::at_most;
const _: fn(&Reduction) -> &[Move] = Reduction::moves;
const _: fn(&Reduction) -> &Certificate = Reduction::certificate;
const _: fn(&Reduction) -> Option<Limit> = Reduction::limit;
const _: fn(&Reduction) -> Result<String, Error> = Reduction::to_svg;

const _: fn(&Setup, &str) -> Result<Puzzle, Error> = Setup::read;
const _: fn() -> Setup = Setup::new;
const _: fn(Setup, Game) -> Setup = Setup::game;
const _: fn(Setup, bool) -> Setup = Setup::bounded;
const _: fn(Setup, Lattice) -> Setup = Setup::lattice;
const _: fn(Setup, char) -> Setup = Setup::peg;
const _: fn(Setup, char) -> Setup = Setup::hole;
const _: fn(Setup, Cell) -> Setup = Setup::vacate;
const _: fn(Setup, Cell) -> Setup = Setup::finish;

const _: fn(&StateGraph) -> String = StateGraph::to_dot;
const _: fn(&StateGraph) -> Result<String, Error> = StateGraph::to_svg;
const _: fn(&Puzzle, &ExploreOptions) -> Result<StateGraph, Error> = StateGraph::new;

const _: fn(&mut Summary, Verdict) = Summary::add;

const _: fn(&Setup, &ClassifyOptions) -> Result<Classification, Error> = classify;
const _: fn(&Certificate) -> Result<Vec<(&'static str, String)>, Error> = lean_project;
const _: fn() -> Result<Shapes, Error> = shapes;
const _: fn(&Puzzle, &ShortestOptions) -> Result<Shortest, Error> = shortest;
const _: fn(&Puzzle, &Limits) -> Result<Survey, Error> = survey;
const _: fn(&Certificate, &Limits) -> Result<Proved, Error> = verify_within;

const _: fn(&Answer) -> Option<Reason<'_>> = Answer::reason;
const _: fn(&Answer) -> Vec<Cell> = Answer::unknown_finishes;
const _: fn(&Answer) -> Vec<Cell> = Answer::known_finishes;
const _: fn(&Answer) -> Result<String, Error> = Answer::to_tex;

const _: fn(&mut Batch<'_>) -> bool = |batch| Batch::is_ready(batch);
const _: fn(&mut Batch<'_>) -> Vec<Hint> = |batch| Batch::take_hints(batch);

const _: fn(&CensusRow, ReasonKind) -> u64 = CensusRow::explained;

const _: fn(&Classification) -> bool = Classification::is_settled;
const _: fn(&Classification) -> Option<&Certificate> = Classification::certificate;
const _: fn(&Classification) -> Option<&Lengths> = Classification::lengths;
const _: fn(&Classification) -> Option<usize> = Classification::states;
const _: fn(&Classification) -> Option<&[String]> = Classification::counts;
const _: fn(&Classification) -> Option<&str> = Classification::generating_function;
const _: fn(&Classification) -> Option<&str> = Classification::expression;
const _: fn(&Classification) -> Option<Limit> = Classification::limit;
const _: fn(&Classification) -> Result<String, Error> = Classification::to_svg;

const _: fn() -> ClassifyOptions = ClassifyOptions::new;
const _: fn(ClassifyOptions, usize) -> ClassifyOptions = ClassifyOptions::up_to;
const _: fn(ClassifyOptions, Limits) -> ClassifyOptions = ClassifyOptions::limits;

const _: fn(&Exploration) -> bool = Exploration::has_infinitely_many_solutions;

const _: fn(&Hint) -> bool = Hint::is_idle_option;

const _: fn(&IllegalMove) -> usize = IllegalMove::number;

const _: fn(&str, Option<u32>) -> Result<Invariant, Error> = Invariant::read_labels;
const _: fn(&str) -> Result<Invariant, Error> = Invariant::read_weights;

const _: fn(&Lengths, usize) -> bool = Lengths::contains;
const _: fn(&Lengths) -> bool = Lengths::is_empty;

const _: fn(Listing, &Setup, &Limits) -> Result<Listing, Error> = Listing::under;

const _: fn(Move) -> Option<usize> = Move::rule;

const _: fn(&NotationError) -> bool = NotationError::is_in_rule;

const _: fn(Options, bool) -> Options = Options::finishes;

const _: fn(&mut Play) -> Result<Review, Error> = Play::review;
const _: fn(&mut Play) -> Result<Review, Error> = Play::review_with_reason;
const _: fn(Puzzle, &Limits) -> Play = Play::new;
const _: fn(&Play) -> &Puzzle = Play::puzzle;
const _: fn(&Play) -> Vec<Move> = Play::moves;
const _: fn(&Play) -> Puzzle = Play::position;
const _: fn(&Play, Cell) -> Option<char> = Play::symbol;
const _: fn(&Play) -> bool = Play::is_won;
const _: fn(&Play) -> Vec<Move> = Play::legal_moves;
const _: fn(&mut Play, Move) -> Result<(), Error> = Play::make;
const _: fn(&mut Play, &str) -> Result<(), Error> = Play::make_moves;
const _: fn(&mut Play) -> Option<Move> = Play::undo;
const _: fn(&mut Play) -> Result<Verdict, Error> = Play::verdict;
const _: fn(&mut Play) -> Result<Vec<NextMove>, Error> = Play::hints;
const _: fn(&mut Play) -> Result<Answer, Error> = Play::prove;

const _: fn(&Problem) -> Option<usize> = Problem::length;

const _: fn(&Proved) -> Option<&Lengths> = Proved::lengths;
const _: fn(&Proved) -> Option<RangeInclusive<usize>> = Proved::shortest;

const _: fn(&Puzzle) -> Option<String> = Puzzle::graph6;
const _: fn(&Puzzle) -> &[String] = Puzzle::rules;
const _: fn(&Puzzle, Cell) -> String = Puzzle::cell_name;

const _: fn(&Reason<'_>) -> ReasonKind = |reason| Reason::kind(reason);
const _: fn(&Reason<'_>) -> Option<Vec<String>> = |reason| Reason::positions(reason);
const _: fn(&Reason<'_>) -> Option<[Cell; 2]> = |reason| Reason::culprit(reason);

const _: fn(&Reduction) -> Option<Reason<'_>> = Reduction::reason;
const _: fn(&Reduction) -> Result<String, Error> = Reduction::to_tex;

const _: fn(&Review) -> Verdict = Review::verdict;
const _: fn(&Review) -> Option<usize> = Review::lost_at;
const _: fn(&Review) -> &[NextMove] = Review::next;
const _: fn(&Review) -> Option<Reason<'_>> = Review::reason;
const _: fn(&Review) -> Result<String, Error> = Review::to_svg;

const _: fn(&Setup, &str) -> Result<(Puzzle, Vec<Hint>), Error> = Setup::read_with_hints;
const _: fn(Setup, bool) -> Setup = Setup::ring;
const _: fn(Setup, char) -> Setup = Setup::void;
const _: fn(Setup, char) -> Setup = Setup::red;
const _: fn(Setup, char) -> Setup = Setup::blue;
const _: fn(Setup, u8) -> Setup = Setup::numbering;
const _: fn(Setup, bool) -> Setup = Setup::one_way;

const _: fn(&Shortest) -> &Puzzle = Shortest::puzzle;
const _: fn(&Shortest) -> Verdict = Shortest::verdict;
const _: fn(&Shortest) -> Option<usize> = Shortest::length;
const _: fn(&Shortest) -> Option<usize> = Shortest::at_least;
const _: fn(&Shortest) -> Option<usize> = Shortest::at_most;
const _: fn(&Shortest) -> Option<&[Move]> = Shortest::moves;
const _: fn(&Shortest) -> Vec<&[Move]> = Shortest::chains;
const _: fn(&Shortest) -> Option<&Certificate> = Shortest::certificate;
const _: fn(&Shortest) -> Option<Reason<'_>> = Shortest::reason;
const _: fn(&Shortest) -> Option<Limit> = Shortest::limit;
const _: fn(&Shortest) -> Result<String, Error> = Shortest::to_svg;
const _: fn(&Shortest) -> Result<String, Error> = Shortest::to_tex;

const _: fn() -> ShortestOptions = ShortestOptions::new;
const _: fn(ShortestOptions, bool) -> ShortestOptions = ShortestOptions::single;
const _: fn(ShortestOptions, Limits) -> ShortestOptions = ShortestOptions::limits;

const _: fn(Survey, &ShortestOptions) -> Result<Survey, Error> = Survey::with_lengths;
const _: fn(&Survey) -> &Puzzle = Survey::puzzle;
const _: fn(&Survey) -> &[Problem] = Survey::problems;
const _: fn(&Survey, Cell, Cell) -> Option<Verdict> = Survey::verdict;
const _: fn(&Survey) -> Vec<Cell> = Survey::solvable_from;
const _: fn(&Survey) -> Option<bool> = Survey::is_solvable;
const _: fn(&Survey) -> Option<bool> = Survey::is_freely_solvable;
const _: fn(&Survey) -> Option<usize> = Survey::fewest;
const _: fn(&Survey) -> Option<usize> = Survey::fools_number;
const _: fn(&Survey) -> bool = Survey::is_complete;
const _: fn(&Survey) -> Option<Limit> = Survey::limit;
const _: fn(&Survey, TableFormat) -> String = Survey::to_table;
const _: fn(&Survey, TableFormat) -> String = Survey::to_table_row;
const _: fn(&Survey) -> String = Survey::class;

const _: fn(&mut SurveyTotal, &Survey) = SurveyTotal::add;
const _: fn(TableFormat) -> String = SurveyTotal::table_head;
const _: fn(&SurveyTotal, TableFormat) -> String = SurveyTotal::table_foot;

#[cfg(feature = "schema")]
const _: fn() -> String = Certificate::json_schema;

fn summarize(
    batch: Batch<'_>,
    options: &Options,
    on_error: impl FnMut(usize, Error) + Send,
) -> Result<Summary, Error> {
    Batch::summarize(batch, options, on_error)
}

fn methods(census: &Census) -> impl Iterator<Item = Method> + Plain + use<> {
    Census::methods(census)
}

fn read_each<E: From<Error>>(
    input: impl Read,
    each: impl FnMut(usize, Result<Certificate, Error>) -> Result<(), E>,
) -> Result<(), E> {
    Certificate::read_each::<E>(input, each)
}

fn labels(list: impl IntoIterator<Item = i32>, modulus: Option<u32>) -> Result<Invariant, Error> {
    Invariant::labels(list, modulus)
}

fn weights(list: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Invariant, Error> {
    Invariant::weights(list)
}

fn on_progress(limits: Limits, observer: impl Fn(&Progress<'_>) + Send + Sync + 'static) -> Limits {
    Limits::on_progress(limits, observer)
}

fn boards(listing: &Listing) -> Result<impl Iterator<Item = String> + Plain + use<>, Error> {
    Listing::boards(listing)
}

fn write_to(listing: &Listing, out: impl Write) -> Result<(), Error> {
    Listing::write_to(listing, out)
}

fn all() -> impl Iterator<Item = Method> + Plain {
    Method::all()
}

fn goal(setup: Setup, text: impl Into<String>) -> Setup {
    Setup::goal(setup, text)
}

fn read_batch<'a>(setup: &Setup, input: impl Read + Send + 'a) -> Result<Batch<'a>, Error> {
    Setup::read_batch(setup, input)
}

fn read_drawing(setup: &Setup, input: impl Read) -> Result<Puzzle, Error> {
    Setup::read_drawing(setup, input)
}

fn finish_certificates<'a>(
    answer: &'a Answer,
    limits: &Limits,
) -> impl Iterator<Item = Result<Certificate, Error>> + Send + Sync + use<'a> {
    Answer::finish_certificates(answer, limits)
}

fn certificates<'a>(
    survey: &'a Survey,
    limits: &Limits,
) -> impl Iterator<Item = Result<Certificate, Error>> + Send + Sync + use<'a> {
    Survey::certificates(survey, limits)
}

fn reasons(census: &Census) -> impl Iterator<Item = ReasonKind> + Plain + use<> {
    Census::reasons(census)
}

fn family(options: ClassifyOptions, pattern: impl Into<String>) -> ClassifyOptions {
    ClassifyOptions::family(options, pattern)
}

fn cells(name: Move) -> impl ExactSizeIterator<Item = Cell> + Plain {
    Move::cells(name)
}

fn read_moves(play: &mut Play, input: impl Read) -> Result<(), Error> {
    Play::read_moves(play, input)
}

fn read_drawings(setup: &Setup, input: impl Read) -> Result<Batch<'static>, Error> {
    Setup::read_drawings(setup, input)
}

fn read_graphs<'a>(setup: &Setup, input: impl Read + Send + 'a) -> Result<Batch<'a>, Error> {
    Setup::read_graphs(setup, input)
}

fn read_rules(setup: Setup, input: impl Read) -> Result<Setup, Error> {
    Setup::read_rules(setup, input)
}

fn texts<T: Into<String>>() -> [fn(Setup, T) -> Setup; 4] {
    [Setup::start, Setup::vacate_named, Setup::finish_named, Setup::rule]
}
