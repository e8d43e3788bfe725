//! `pegproof play`, as scripts rely on it.

use std::fs;

use serde_json::{Value, json};

use super::{Ran, run_in};

#[test]
fn the_keys_and_the_exit_code_describe_the_final_position() {
    let next = json!([
        {"move": [0, 2], "verdict": "solvable"},
        {"move": [1, -1], "verdict": "unsolvable"},
    ]);
    let folder = tempfile::tempdir().unwrap();
    for (arguments, code, keys) in [
        (
            "1101",
            0,
            json!({"position": "1101", "verdict": "solvable", "lost_at": null, "next": next}),
        ),
        ("1101 --moves 0>2>4", 0, json!({"position": "00001", "first_cell": 0, "next": []})),
        ("1101 --moves 1>-1", 1, json!({"position": "10001", "first_cell": -1, "lost_at": 1})),
        ("1111 --moves 1>-1", 1, json!({"verdict": "unsolvable", "lost_at": 0})),
        ("1101 --moves 0>2>4 --finish 1", 1, json!({"lost_at": 2})),
        ("english --vacate d4 --time-limit 0", 3, json!({"verdict": "unknown", "limit": "time"})),
        (
            "BW0 --rule BW0:00B --rule WB0:00W",
            0,
            json!({"next": [{"move": [0, 1, 2], "rule": 0, "verdict": "solvable"}]}),
        ),
    ] {
        let Ran { code: found, out, .. } =
            run_in(folder.path(), &format!("play {arguments} --json"), "");
        let object: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(found, code, "{arguments}");
        for (key, value) in keys.as_object().unwrap() {
            assert_eq!(object.get(key), Some(value), "{arguments}: {key}");
        }
    }
}

#[test]
fn moves_come_from_a_file_or_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, input: &str| run_in(folder.path(), line, input);
    let utf16: Vec<u8> =
        "\u{feff}0>2\r\n2>4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("game.txt"), utf16).unwrap();
    let solution = run("check 1101 --json", "").out;
    for source in ["--moves-file game.txt", "--moves game.txt", "--moves-file -", "--moves -"] {
        let Ran { code, out, .. } = run(&format!("play 1101 {source}"), &solution);
        assert!(code == 0 && out.contains("The goal is reached."), "{source}: {out}");
    }
    fs::write(folder.path().join("0-2"), "1>-1").unwrap();
    for (line, cause) in [
        (
            "play 1111 --moves-file game.txt",
            "game.txt: line 1: jump 1, 0>2, is illegal: cell 2 is taken",
        ),
        ("play 1101 --moves lost.txt", "there is no file lost.txt"),
        ("play 1101 --moves 0-2", "both a list of moves and a file"),
        ("play 1101 --moves game.txt --proof game.txt", "game.txt"),
        ("play --grid - --moves -", "cannot hold both"),
    ] {
        let Ran { code, out, err } = run(line, "");
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{line}: {err}");
    }
}

#[test]
fn the_proof_is_about_the_final_position() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "");
    for (arguments, claim) in [
        ("1111 --moves 1>-1", "10011 cannot be reduced to one peg"),
        ("1011 --moves 3>1>-1 --finish -1", "10000 can be reduced to one peg on cell 0"),
    ] {
        run(&format!("play {arguments} --proof p.json --svg hints.svg"));
        let Ran { code, out, .. } = run("verify p.json");
        assert!(code == 0 && out.contains(claim), "{out}");
        assert!(fs::read_to_string(folder.path().join("hints.svg")).unwrap().contains("<svg"));
    }
    assert_eq!(run("play 1101 --moves 0>3 --proof none.json").code, 2);
    assert!(!folder.path().join("none.json").exists());
}
