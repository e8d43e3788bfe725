//! Files of boards, one a line.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use bitvec::slice::BitSlice;
use memchr::memchr;

use super::blocks::{Block, Blocks};
use super::comments::strip_from_batch;
use super::counts::{Counts, Form, numeral};
use super::hints::{Hint, Hints, Remark};
use super::json_line;
use super::key::Key;
use super::marks::is_blank;
use super::pack::Alphabet;
use super::read::Context;
use super::setup::Setup;
use super::source::Source;
use crate::error::Error;
use crate::puzzle::{Bits, Board, Game, Position, Puzzle, bits_of};

type Item = (usize, Result<Puzzle, Error>);

/// The boards of a file, one a line, read as a stream.
///
/// Each item is a line's number, from 1, with its puzzle or the reason why it has
/// none. Blank lines, `#` comments, and counts of the boards or of their cells are passed
/// over. A line may be a JSON object with its own problem. [`Error::Io`] ends the batch.
/// No line that is clear by itself waits for the next one to arrive.
///
/// ```
/// let file = "# two boards\noooo\noo-o\n";
/// let batch = pegproof::Setup::new().read_batch(file.as_bytes())?;
/// let boards: Vec<String> = batch.map(|(_, puzzle)| puzzle.unwrap().to_string()).collect();
/// assert_eq!(boards, ["1111", "1101"]);
/// # Ok::<(), pegproof::Error>(())
/// ```
pub struct Batch<'a> {
    pub(crate) blocks: Blocks<'a>,
    pub(crate) block: Block,
    pub(crate) reader: Reader,
    counts: Option<Counts>,
    /// Boards that have been read ahead.
    ready: VecDeque<Item>,
    has_ended: bool,
}

/// Reads the lines of any block of one file.
pub(crate) struct Reader {
    setup: Setup,
    /// `None` if the file shows no complete key. Each line then speaks for itself.
    key: Option<Key>,
    alphabet: Option<Alphabet>,
    is_dialogue: bool,
    may_be_count: bool,
    pub(super) is_graph6: bool,
    hints: Mutex<Hints>,
}

/// One line that is not blank.
pub(crate) enum Entry<'b> {
    /// A plain line: these bits of these words.
    Plain(&'b [u64], Range<usize>),
    /// A plain line that was longer than a block.
    Long(Bits),
    Other(Box<Result<Puzzle, Error>>),
}

impl Setup {
    /// Reads a file of boards, one a line, in UTF-8 or UTF-16.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the setup contradicts itself, and [`Error::Io`].
    pub fn read_batch<'a>(&self, file: impl Read + Send + 'a) -> Result<Batch<'a>, Error> {
        self.validate()?;
        let mut source = Source::new(file)?;
        let mut sample: Vec<u8> = Vec::new();
        let opening = self.open(&mut source, &mut sample)?;
        // Without a key from the file or the user, digits can be read in only one way.
        let digits = Key { kinds: self.given.kinds, ..Key::DIGITS };
        let plain_key = opening.key.or((self.given == self.given.unnamed()).then_some(digits));
        let has_pegs = self.game != Game::Domino && self.rules()?.symbols == ['0', '1'];
        let alphabet = plain_key.filter(|_| has_pegs).and_then(Alphabet::of);

        let mut batch = Batch::of(self, VecDeque::new(), Hints::default());
        batch.blocks = Blocks::new(Cursor::new(sample).chain(source), alphabet);
        batch.reader = Reader {
            key: opening.key,
            alphabet,
            is_dialogue: opening.is_dialogue,
            may_be_count: opening.may_be_count,
            ..batch.reader
        };
        match opening.form {
            Form::Counted(counts) => batch.counts = Some(counts),
            Form::Lookalike => batch.reader.note([Remark::FitsCounts], None),
            Form::Plain | Form::Undecided => {}
        }
        Ok(batch)
    }
}

impl Batch<'_> {
    /// A batch of boards that have all been read.
    pub(super) fn of(setup: &Setup, ready: VecDeque<Item>, hints: Hints) -> Self {
        let (setup, hints) = (setup.clone(), Mutex::new(hints));
        Self {
            blocks: Blocks::new(io::empty(), None),
            block: Block::default(),
            reader: Reader {
                setup,
                key: None,
                alphabet: None,
                is_dialogue: false,
                may_be_count: false,
                is_graph6: false,
                hints,
            },
            counts: None,
            ready,
            has_ended: false,
        }
    }

    /// Whether the next board is at hand. If not, `next` may wait for input, so this is the
    /// moment to flush the answers so far.
    pub fn is_ready(&mut self) -> bool {
        if self.ready.is_empty() {
            let next = self.next_in_block();
            self.ready.extend(next);
        }
        !self.ready.is_empty()
    }

    /// The hints on what has been read since the last call. Each kind comes only once.
    pub fn take_hints(&mut self) -> Vec<Hint> {
        self.reader.hints.get_mut().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Hands each hint to `listener` as it arises, in place of [`take_hints`](Self::take_hints).
    /// This is the way to get those of [`summarize`](Self::summarize), which uses up the batch.
    #[must_use]
    pub fn on_hint(mut self, listener: impl FnMut(Hint) + Send + 'static) -> Self {
        let hints = self.reader.hints.get_mut().unwrap_or_else(PoisonError::into_inner);
        hints.pass_to(Box::new(listener));
        self
    }

    /// The boards that were read ahead, or all that remain if they can only be read in
    /// order. The rest can be read block by block.
    pub(crate) fn next_in_order(&mut self) -> Option<Item> {
        if self.counts.is_some() { self.next() } else { self.ready.pop_front() }
    }

    fn next_in_block(&mut self) -> Option<Item> {
        loop {
            let (line, entry) = self.reader.next(&mut self.block)?;
            let puzzle = self.reader.puzzle(entry);
            let Some(counts) = &mut self.counts else { return Some((line, puzzle)) };
            let text = self.block.text();
            let text = &text[self.block.previous..self.block.cursor.min(text.len())];
            let text = String::from_utf8_lossy(text);
            let number = strip_from_batch(&text, self.reader.setup.given).ok().and_then(numeral);
            if let Some(puzzle) = counts.take(line, number, puzzle) {
                return Some((line, puzzle));
            }
        }
    }
}

impl Reader {
    /// If plain lines are asked only whether they are solvable: whether they are bounded.
    pub fn plain_question(&self) -> Option<bool> {
        self.setup.is_plain().then_some(self.setup.bounds_lines())
    }

    /// The block's next line that is not blank, with its number.
    pub fn next<'b>(&self, block: &'b mut Block) -> Option<(usize, Entry<'b>)> {
        loop {
            let (line, begin) = (block.line, block.cursor);
            if begin >= block.text().len() {
                return Some(match block.long.take()? {
                    Ok(bits) => (line, Entry::Long(bits)),
                    Err(error) => (line, Entry::Other(Box::new(Err(error.into())))),
                });
            }
            (block.line, block.previous) = (line + 1, begin);
            if let Some(end) = self.pass_plain_line(block) {
                return Some((line, Entry::Plain(&block.packed.pegs, begin..end)));
            }
            if let Some(puzzle) = self.pass_other_line(block, line) {
                return Some((line, Entry::Other(Box::new(puzzle))));
            }
        }
    }

    /// Moves past the next line if it is plain, and says where its cells end.
    fn pass_plain_line(&self, block: &mut Block) -> Option<usize> {
        block.pack(self.alphabet?);
        let (end, next) = self.plain_line_at(block, block.cursor)?;
        block.cursor = next;
        Some(end)
    }

    /// Moves past a run of plain lines, and hands each to `visit` as some bits of some words.
    #[inline]
    pub fn pass_plain_lines(&self, block: &mut Block, mut visit: impl FnMut(&[u64], Range<usize>)) {
        let Some(alphabet) = self.alphabet else { return };
        block.pack(alphabet);
        let (mut cursor, mut line) = (block.cursor, block.line);
        while cursor < block.text().len()
            && let Some((end, next)) = self.plain_line_at(block, cursor)
        {
            visit(&block.packed.pegs, cursor..end);
            (cursor, line) = (next, line + 1);
        }
        (block.cursor, block.line) = (cursor, line);
    }

    /// If a plain line begins here: where its cells end, and where the next line begins.
    #[inline(always)]
    fn plain_line_at(&self, block: &Block, begin: usize) -> Option<(usize, usize)> {
        let end = block.packed.next_other(begin);
        match block.text()[end..] {
            _ if end == begin => None,
            [b'\n', ..] => Some((end, end + 1)),
            [b'\r', b'\n', ..] => Some((end, end + 2)),
            [] => Some((end, end)),
            _ => None,
        }
    }

    fn pass_other_line(&self, block: &mut Block, line: usize) -> Option<Result<Puzzle, Error>> {
        let begin = block.cursor;
        let end = memchr(b'\n', &block.text()[begin..]).map_or(block.text().len(), |at| begin + at);
        block.cursor = end + 1;
        let text = String::from_utf8_lossy(&block.text()[begin..end]);
        let text = text.strip_suffix('\r').unwrap_or(&text);
        // Files that were joined end to end have a byte-order mark in the middle.
        let text = text.trim_start_matches('\u{feff}');
        let mut remarks = Vec::new();
        let read = match strip_from_batch(text, self.setup.given) {
            _ if self.is_graph6 => self.setup.read_graph6_line(text, &mut remarks)?,
            _ if json_line::is_object(text) => json_line::read(&self.setup, text, &mut remarks),
            Ok(board) if is_blank(board) => return None,
            Ok(board) => {
                if self.may_be_count && !board.contains(['0', '1']) {
                    self.note([Remark::FitsCounts], None);
                }
                // In a dialogue, a line that shares no symbol with the first is no slip.
                let is_foreign = |key: &Key| self.is_dialogue && !key.occurs_in(board);
                let key = self.key.filter(|key| !is_foreign(key) || !self.setup.given.is_open());
                let context = Context { key, is_batch: true, ..Context::default() };
                self.setup.read_with(board, context, &mut remarks)
            }
            Err(fault) => Err(fault.locate(text).into()),
        };
        // An option that one board of many does not need is no mistake.
        self.note(remarks.into_iter().filter(|remark| !remark.is_idle_option()), Some(line));
        Some(read.map_err(|error| match error {
            Error::Notation(error) if error.is_in_board() => error.on_line(line).into(),
            other => other,
        }))
    }

    fn note(&self, remarks: impl IntoIterator<Item = Remark>, line: Option<usize>) {
        for remark in remarks {
            self.hints.lock().unwrap_or_else(PoisonError::into_inner).add([remark], line);
        }
    }

    pub fn puzzle(&self, entry: Entry<'_>) -> Result<Puzzle, Error> {
        let pose = |cells: &BitSlice| {
            let board = Board::Line { typed: cells.len(), bounded: self.setup.bounds_lines() };
            let mut bits = Bits::repeat(false, board.cells());
            bits[board.typed()].copy_from_bitslice(cells);
            let key = self.key.unwrap_or(Key::DIGITS);
            self.setup.pose(board, Position::from_bits(bits, 1), key, &mut Vec::new())
        };
        match entry {
            Entry::Plain(words, cells) => pose(&bits_of(words)[cells]),
            Entry::Long(bits) => pose(&bits),
            Entry::Other(puzzle) => *puzzle,
        }
    }
}

impl Iterator for Batch<'_> {
    type Item = (usize, Result<Puzzle, Error>);

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended {
            if let Some(item) = self.ready.pop_front().or_else(|| self.next_in_block()) {
                return Some(item);
            }
            match self.blocks.next(&mut self.block) {
                Ok(has_lines) => self.has_ended = !has_lines,
                Err(error) => {
                    (self.has_ended, self.counts) = (true, None);
                    return Some((self.block.line, Err(error.into())));
                }
            }
        }
        self.counts.take()?.finish().map(|(line, error)| (line, Err(error)))
    }

    /// At least the boards that have been read ahead, which for drawings is all of them.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), None)
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("setup", &self.reader.setup).finish_non_exhaustive()
    }
}
