//! It does its work by compiling.

use pegproof::{
    Certificate, Error, ExploreOptions, Game, Limits, ListOf, Listing, Options, Play, Puzzle,
    Setup, ShortestOptions, Verdict, check, explore, reduce, shortest, verify,
};

#[allow(dead_code)]
fn programs(out: &mut Vec<String>) -> Result<(), Error> {
    let puzzle: Puzzle = "1101".parse()?;
    let answer = check(&puzzle, &Options::new())?;
    out.push(format!("{puzzle} {answer} {} {:?}", answer.verdict(), Verdict::Unsolvable));
    for jump in answer.moves().unwrap_or_default() {
        out.push(format!("{} {}", jump.from(), jump.to()));
    }
    if let Some(certificate) = answer.certificate() {
        out.push(verify(&Certificate::from_json(&certificate.to_json())?)?.to_string());
    }

    let fewest = reduce(&puzzle, &Limits::new())?;
    let quickest = shortest(&puzzle, &ShortestOptions::new())?;
    out.extend([answer.to_svg()?, fewest.to_svg()?, quickest.to_svg()?]);
    out.extend([answer.to_tex()?, fewest.to_tex()?, quickest.to_tex()?]);
    out.push(format!("{:?}", Play::new(puzzle, &Limits::new()).hints()?));

    out.extend(Listing::up_to(5).mirror(true).boards()?);
    out.push(Listing::up_to(5).count()?.to_string());
    for setup in
        [Setup::new().bounded(true), Setup::new().game(Game::Swap), Setup::new().game(Game::Domino)]
    {
        let options = ExploreOptions::new().list(ListOf::Unreachable);
        out.push(explore(&setup.read("0")?, &options)?.to_string());
    }
    Ok(())
}
