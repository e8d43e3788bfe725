//! Any bytes are read or refused, as boards, graphs, rules, moves or a pattern, and what was read
//! reads back as itself.

#![no_main]

use std::time::Duration;

use pegproof::{
    ClassifyOptions, Coordinates, Game, Lattice, Limits, Play, Puzzle, Setup, classify,
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, kind, file @ ..] = data else { return };
    let game = [Game::Peg, Game::Peg, Game::Swap, Game::Domino][usize::from(choice & 3)];
    let plain = Setup::new().game(game);
    let text = String::from_utf8_lossy(file);
    let (board, other) = text.split_once('=').unwrap_or((&text, ""));
    let setup = match choice >> 2 & 15 {
        0 => plain.clone().lattice(Lattice::Triangular),
        1 => plain.clone().peg('o'),
        2 => plain.clone().peg('#').hole(' '),
        3 => plain.clone().goal(other),
        4 => plain.clone().start(other),
        5 => plain.clone().vacate_named(other),
        6 => plain.clone().remove(other).finish_named("centre"),
        7 => plain.clone().coordinates(Coordinates::RowColumn).vacate_named(other),
        8 => plain.clone().rule(other).hole('o'),
        9 => plain.clone().graph_format(other),
        _ => plain.clone(),
    };
    match kind % 8 {
        0 | 1 => setup.read(board).into_iter().for_each(reads_back),
        2 => boards(setup.read_drawings(file)).for_each(reads_back),
        3 => boards(setup.read_batch(file)).for_each(reads_back),
        4 | 5 => boards(setup.read_graphs(board.as_bytes())).for_each(reads_back),
        6 => {
            let Ok(puzzle) = setup.read(board) else { return };
            let moves = text.rsplit('=').next().unwrap_or_default();
            _ = Play::new(puzzle, &Limits::new()).make_moves(moves).map_err(|e| e.to_string());
        }
        _ => {
            let limits = Limits::new().time(Duration::ZERO);
            _ = classify(&plain, &ClassifyOptions::new().family(&*text).limits(limits));
        }
    }
});

fn boards(batch: Result<pegproof::Batch<'_>, pegproof::Error>) -> impl Iterator<Item = Puzzle> {
    batch.into_iter().flatten().flat_map(|line| line.1)
}

/// The settings rule out every lookalike.
fn reads_back(puzzle: Puzzle) {
    let (text, mut setup) = (puzzle.to_string(), Setup::new().game(puzzle.game()));
    if let Some(graph) = puzzle.graph6() {
        let again = boards(Setup::new().read_graphs(graph.as_bytes())).next();
        assert!(again.is_none_or(|again| again.graph6() == Some(graph.clone())));
    } else if puzzle.rules().is_empty() {
        if text.contains(['/', '_']) {
            setup = setup.lattice(Lattice::Square).void('_');
        }
        if matches!(puzzle.game(), Game::Peg | Game::Domino) {
            setup = setup.hole('0');
        }
        assert_eq!(setup.read(&text).unwrap().to_string(), text);
    }
}
