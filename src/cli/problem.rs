//! The options that say the problem, which several commands share.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use pegproof::{Cell, Coordinates, Error, Game, Lattice, Puzzle, Setup};

use super::input::{Boards, Input, open, open_lines};
use super::outcome::{Failure, Outcome, file_name, hint};
use super::output::is_standard;

/// A board, a game and a goal.
#[derive(clap::Args)]
pub struct ProblemArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct BoardArgs {
    /// A line (1101, xx.x, '1^4 0 1'), rows joined by / with _ for no cell (_11/011), or a name:
    /// english, european, french, triangle, wiegleb, diamond, triangle6, 3x8, rhombus6, hexagon4,
    /// path8, cycle8, complete5, cube3, petersen, star6, wheel6, fan6, windmill3, doublestar2,3,
    /// bipartite3,4, path3xcycle4
    #[arg(group = "source")]
    board: Option<String>,
    /// Read a board drawn over several lines, or several such boards; - is standard input
    #[arg(long, value_name = "FILE", group = "source", help_heading = "Problem")]
    grid: Option<PathBuf>,
    /// Read a graph as edges, a matrix, a JSON list or DIMACS, or many as graph6 or sparse6; it starts full; - is standard input
    #[arg(long, value_name = "FILE", group = "source", help_heading = "Problem")]
    graph: Option<PathBuf>,
    /// The format of a graph that has two readings: edges, counted, titled, weighted, adjacency, neighbours, matrix, list, dimacs or graph6
    #[arg(long, value_name = "NAME", conflicts_with_all = ["board", "grid"], help_heading = "Problem")]
    graph_format: Option<String>,
    /// The typed line closes into a ring
    #[arg(long, help_heading = "Problem")]
    ring: bool,
    /// The typed line is the whole strip; without this, a line of peg solitaire is unbounded
    #[arg(long, help_heading = "Problem")]
    bounded: bool,
    /// Empty this cell first, such as 3, d4, centre or the name of a vertex; may be repeated
    #[arg(long, value_name = "CELL", allow_negative_numbers = true, help_heading = "Problem")]
    vacate: Vec<String>,
    /// Take this cell off the board; may be repeated
    #[arg(long, value_name = "CELL", allow_negative_numbers = true, help_heading = "Problem")]
    remove: Vec<String>,
    /// Cells are pairs of numbers, such as (1,5) or 15, from 1 at the top left; from 0 with --numbering 0
    #[arg(long, value_name = "ORDER", help_heading = "Problem")]
    coordinates: Option<Order>,
    /// The lattice of a drawn board [default: square]
    #[arg(long, help_heading = "Problem")]
    lattice: Option<LatticeName>,
    /// The symbol of a peg, where the text does not show it
    #[arg(long, value_name = "C", value_parser = symbol, allow_negative_numbers = true)]
    #[arg(help_heading = "Problem")]
    peg: Option<char>,
    /// The symbol for a place that is no cell
    #[arg(long, value_name = "C", value_parser = symbol, allow_negative_numbers = true)]
    #[arg(help_heading = "Problem")]
    void: Option<char>,
    /// Number the cells of a drawn board in reading order, from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    #[arg(help_heading = "Problem")]
    numbering: Option<u8>,
    /// The start on a named board or a graph: a symbol for each cell, in reading order
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, help_heading = "Problem")]
    start: Option<String>,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(clap::Args)]
pub struct RuleArgs {
    /// A rule of your own game, such as 110:001 or 'R?H->H?R'; 0 or H is the hole; may be repeated
    #[arg(long, value_name = "BEFORE:AFTER", help_heading = "Problem")]
    rule: Vec<String>,
    /// Read rules, one a line, with # comments
    #[arg(long, value_name = "FILE", help_heading = "Problem")]
    rules: Option<PathBuf>,
    /// Your rules apply only as written, rightward and downward
    #[arg(long, help_heading = "Problem")]
    one_way: bool,
    /// The symbol of a hole, where the text does not show it; none, if your rules have no hole
    #[arg(long, value_name = "C", value_parser = symbol, allow_negative_numbers = true)]
    #[arg(help_heading = "Problem")]
    hole: Option<char>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Problem")]
pub struct GameArgs {
    /// The game [default: peg]
    #[arg(long)]
    game: Option<GameName>,
    /// With --game swap: which pegs may be jumped over [default: any]
    #[arg(long)]
    jumps: Option<Jumps>,
    /// With --game swap: the symbol of the pegs that move right
    #[arg(long, value_name = "C", value_parser = symbol, allow_negative_numbers = true)]
    red: Option<char>,
    /// With --game swap: the symbol of the pegs that move left
    #[arg(long, value_name = "C", value_parser = symbol, allow_negative_numbers = true)]
    blue: Option<char>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Problem")]
struct GoalArgs {
    /// The last peg must be on this cell
    #[arg(long, value_name = "CELL", allow_negative_numbers = true)]
    finish: Option<String>,
    /// Reach this position, typed over the same cells; ? is either
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, conflicts_with = "finish")]
    goal: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LatticeName {
    Square,
    Triangular,
    Diagonal,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    RowColumn,
    ColumnRow,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Peg,
    Swap,
    Domino,
}

#[derive(Clone, Copy, ValueEnum)]
enum Jumps {
    Any,
    Other,
}

impl ProblemArgs {
    /// The setup, for a command that may also read a `file` of boards.
    pub fn setup(&self, file: Option<&Path>) -> Outcome<Setup> {
        let mut setup = self.game.apply(self.board.setup(file)?)?;
        if let Some(name) = &self.goal.finish {
            setup = setup.finish_named(self.board.cell_name("--finish", name)?);
        }
        Ok(self.goal.goal.iter().fold(setup, Setup::goal))
    }
}

impl BoardArgs {
    /// The setup, for a command that may also read a `file` of boards.
    pub fn setup(&self, file: Option<&Path>) -> Outcome<Setup> {
        if self.rules.file().is_some_and(is_standard)
            && file.or(self.input()).is_some_and(is_standard)
        {
            return Err(Failure::usage("standard input cannot hold both the rules and the boards"));
        }
        let mut setup = self.rules.setup()?.bounded(self.bounded).ring(self.ring);
        for name in &self.vacate {
            setup = setup.vacate_named(self.cell_name("--vacate", name)?);
        }
        for name in &self.remove {
            setup = setup.remove(self.cell_name("--remove", name)?);
        }
        setup = self.peg.into_iter().fold(setup, Setup::peg);
        setup = self.graph_format.iter().fold(setup, Setup::graph_format);
        setup = match self.coordinates {
            Some(Order::RowColumn) => setup.coordinates(Coordinates::RowColumn),
            Some(Order::ColumnRow) => setup.coordinates(Coordinates::ColumnRow),
            None => setup,
        };
        setup = self.void.into_iter().fold(setup, Setup::void);
        setup = self.numbering.into_iter().fold(setup, Setup::numbering);
        setup = self.start.iter().fold(setup, Setup::start);
        Ok(match self.lattice {
            Some(LatticeName::Square) => setup.lattice(Lattice::Square),
            Some(LatticeName::Triangular) => setup.lattice(Lattice::Triangular),
            Some(LatticeName::Diagonal) => setup.lattice(Lattice::Diagonal),
            None => setup,
        })
    }

    /// Refuses once, and not for each board of a batch, a name that only a vertex could have.
    fn cell_name<'n>(&self, option: &str, name: &'n str) -> Outcome<&'n str> {
        let may_be_other = name.contains(',') || name.to_ascii_lowercase().starts_with("cent");
        let is_batch = self.board.is_none() && self.graph.is_none();
        match name.parse::<Cell>() {
            Err(error) if is_batch && !may_be_other && self.coordinates.is_none() => {
                Err(Failure::usage(format!("{option}: {error}")))
            }
            _ => Ok(name),
        }
    }

    pub fn vacates(&self) -> bool {
        !self.vacate.is_empty()
    }

    /// The file that the board comes from, if any.
    fn input(&self) -> Option<&Path> {
        self.grid.as_deref().or(self.graph.as_deref())
    }

    /// The files that say the problem, which no output may replace.
    pub fn inputs<'a>(&'a self, file: Option<&'a Path>) -> impl Iterator<Item = &'a Path> {
        file.or(self.input()).into_iter().chain(self.rules.file())
    }

    /// Reads the only board.
    pub fn read(&self, setup: &Setup) -> Outcome<Puzzle> {
        self.read_any(None, setup)?.only("this command")
    }

    /// Reads the board, or opens the batch: a `file` of lines, or one of several drawings or graphs.
    pub fn read_any<'a>(&'a self, file: Option<&'a Path>, setup: &Setup) -> Outcome<Input<'a>> {
        let Some(path) = file.or(self.input()) else {
            return self.read_typed(setup).map(Input::One);
        };
        let batch = match (file, &self.graph) {
            (Some(_), _) => setup.read_batch(open_lines(path)?),
            (None, Some(_)) => setup.read_graphs(open(path)?),
            (None, None) => setup.read_drawings(open(path)?),
        };
        let batch = Box::new(batch.map_err(|error| Failure::in_source(path, error))?);
        let mut boards = Boards { path, batch };
        if file.is_some() {
            // The first line may have a hint, which should come before its answer.
            boards.batch.is_ready();
        }
        boards.show_hints();
        if file.is_none()
            && boards.batch.size_hint().0 == 1
            && let Some((_, puzzle)) = boards.batch.next()
        {
            return puzzle.map(Input::One).map_err(|error| Failure::in_file(path, error));
        }
        Ok(Input::Many(boards))
    }

    /// Reads the board that is an argument.
    fn read_typed(&self, setup: &Setup) -> Outcome<Puzzle> {
        let board = self.board.as_deref().unwrap_or_default();
        if is_standard(Path::new(board)) {
            return Err(Failure::usage(
                "- may be one hole, or standard input; write 0, or else --grid -, --file - or --graph -",
            ));
        }
        match setup.read_with_hints(board) {
            Ok((puzzle, hints)) => {
                hints.iter().for_each(hint);
                Ok(puzzle)
            }
            Err(Error::Notation(error)) if !error.is_in_rule() && Path::new(board).is_file() => {
                Err(Failure::usage(format!(
                    "{} is a file; use --grid for drawn boards, --graph for graphs, or --file for \
                     one board a line",
                    file_name(Path::new(board))
                )))
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// One character, or a word that lists have in place of one.
fn symbol(text: &str) -> Result<char, String> {
    match text.to_ascii_lowercase().as_str() {
        "-1" | "none" | "null" => Ok('∅'),
        _ => text.parse().map_err(|_| "expected one character, or -1".into()),
    }
}

impl RuleArgs {
    pub fn setup(&self) -> Outcome<Setup> {
        let mut setup = self.hole.into_iter().fold(Setup::new(), Setup::hole).one_way(self.one_way);
        if let Some(path) = self.file() {
            setup = setup.read_rules(open(path)?).map_err(|error| Failure::in_file(path, error))?;
        }
        Ok(self.rule.iter().fold(setup, Setup::rule))
    }

    pub fn file(&self) -> Option<&Path> {
        self.rules.as_deref()
    }
}

impl GameArgs {
    pub fn apply(&self, setup: Setup) -> Outcome<Setup> {
        let setup = self.red.into_iter().fold(setup, Setup::red);
        let setup = self.blue.into_iter().fold(setup, Setup::blue);
        let game = match (self.game, self.jumps) {
            (Some(GameName::Swap), Some(Jumps::Other)) => Game::Toads,
            (Some(GameName::Swap), _) => Game::Swap,
            (_, Some(_)) => return Err(Failure::usage("--jumps applies only to --game swap")),
            (None, None) => return Ok(setup),
            (Some(GameName::Peg), None) => Game::Peg,
            (Some(GameName::Domino), None) => Game::Domino,
        };
        Ok(setup.game(game))
    }
}
