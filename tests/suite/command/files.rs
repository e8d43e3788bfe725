//! Files and pipes: no output is lost, mixed with another, or allowed to change an exit code.

use std::fs::{self, File, Permissions};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

/// Each option that writes a file, after a command that takes it, and that call's exit code.
const WRITERS: [(&str, i32); 11] = [
    ("check 1111 --proof", 1),
    ("check 1101 --svg", 0),
    ("check --file boards --proof", 0),
    ("reduce 1111 --proof", 0),
    ("reduce 1111 --svg", 0),
    ("reduce --file boards --proof", 0),
    ("census 3 --svg", 0),
    ("explore 1101 --dot", 0),
    ("explore 1101 --svg", 0),
    ("derive --lean", 0),
    ("export proof --lean", 0),
];

/// Calls with two files.
const PAIRS: [(&str, &str, &str); 4] = [
    ("check 1111", "--proof", "--svg"),
    ("reduce 1111", "--proof", "--svg"),
    ("explore 1101", "--dot", "--svg"),
    ("derive", "--proof", "--lean"),
];

/// Calls that print, and their exit codes.
const PRINTERS: [(&str, i32); 20] = [
    ("check 1111", 1),
    ("check 1111 --json", 1),
    ("check 1111 --summary", 1),
    ("check 1101 --method parity", 3),
    ("check --file boards", 0),
    ("reduce 1111", 0),
    ("invariants --file boards", 0),
    ("verify proof", 0),
    ("census 3", 0),
    ("census 3 --json", 0),
    ("explore 1101 --list reachable", 0),
    ("derive", 0),
    ("list 100000", 0),
    ("list 100000 --json", 0),
    ("man", 0),
    ("schema", 0),
    ("completions bash", 0),
    ("--help", 0),
    ("check -h", 0),
    ("--version", 0),
];

/// A temporary folder with a batch in `boards`, a certificate in `proof`, and a file to `keep`.
struct Folder(TempDir);

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { code: output.status.code().unwrap(), out, err }
    }
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempdir().unwrap());
        folder.write("boards", "1101\n1111\n");
        folder.write("keep", "earlier\n");
        assert_eq!(folder.run("check 1111 --proof proof").code, 1);
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn mode(&self, name: &str) -> u32 {
        fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o777
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    fn entries(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// A shell script in which `pegproof` is the program.
    fn script(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.arg("-c").arg(format!("pegproof() {{ \"$PROGRAM\" \"$@\"; }}; {script}"));
        command.env("PROGRAM", env!("CARGO_BIN_EXE_pegproof")).current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Ran {
        self.script(&format!("pegproof {line}")).output().unwrap().into()
    }

    /// Runs with a standard output whose reader has already gone.
    fn run_unread(&self, line: &str) -> Ran {
        let (_, writer) = io::pipe().unwrap();
        self.script(&format!("pegproof {line}")).stdout(writer).output().unwrap().into()
    }

    /// Runs with a standard output that is full. The program is never told the device's name.
    fn run_full(&self, line: &str) -> Ran {
        let full = File::options().write(true).open("/dev/full").unwrap();
        self.script(&format!("pegproof {line}")).stdout(full).output().unwrap().into()
    }

    fn assert_refused(&self, line: &str, cause: &str) {
        let (entries, ran) = (self.entries(), self.run(line));
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{line}");
        assert!(ran.err.contains(cause), "{line}: {}", ran.err);
        assert_eq!((self.entries(), self.read("keep").as_str()), (entries, "earlier\n"), "{line}");
    }
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let folder = Folder::new();
    let printers = PRINTERS.map(|(line, code)| (line.to_owned(), code));
    let writers = WRITERS.map(|(line, code)| (format!("{line} -"), code));
    for (line, code) in printers.into_iter().chain(writers) {
        let ran = folder.run_unread(&line);
        assert_eq!(ran.code, code, "{line}");
        assert!(!ran.err.contains("error"), "{line}: {}", ran.err);
    }
}

#[test]
fn a_closed_pipe_does_not_hide_the_end_of_a_batch() {
    let folder = Folder::new();
    folder.write("bad", &("1111\n".repeat(10_000) + "1121\n"));
    folder.write("undecided", &("111\n".repeat(10_000) + "1101\n"));
    for (line, code) in [
        ("check --file bad", 2),
        ("check --file bad --proof -", 2),
        ("reduce --file bad --json", 2),
        ("invariants --file bad", 2),
        ("check --file undecided --method parity", 3),
    ] {
        assert_eq!(folder.run_unread(line).code, code, "{line}");
    }
}

#[test]
fn a_closed_pipe_skips_no_other_output() {
    let folder = Folder::new();
    for (call, one, other) in PAIRS {
        for (piped, saved) in [(one, other), (other, one)] {
            let expected = folder.run(&format!("{call} {saved} -")).out;
            folder.run_unread(&format!("{call} {piped} - {saved} saved"));
            assert_eq!(folder.read("saved"), expected, "{call} {saved}");
        }
    }
}

#[test]
fn a_full_disk_is_an_error_and_replaces_nothing() {
    let folder = Folder::new();
    let mut lines: Vec<String> = PRINTERS.map(|(line, _)| line.into()).into();
    lines.extend(["check 1111 --proof keep", "check --file boards --proof keep"].map(String::from));
    for (call, one, other) in PAIRS {
        lines.push(format!("{call} {one} keep {other} -"));
        lines.push(format!("{call} {one} - {other} keep"));
    }
    for line in lines {
        let ran = folder.run_full(&line);
        assert!(ran.code == 2 && ran.err.contains("standard output"), "{line}: {}", ran.err);
        assert_eq!(folder.read("keep"), "earlier\n", "{line}");
    }
}

#[test]
fn a_descriptor_is_written_where_it_stands() {
    let folder = Folder::new();
    let expected = format!("before\n{}after\n", folder.read("proof"));
    symlink("/proc/self/fd/5", folder.path("link")).unwrap();
    for (name, number) in [
        ("/dev/fd/1", 1),
        ("/dev/fd/2", 2),
        ("/proc/self/fd/7", 7),
        ("link", 5),
        ("log", 1),
        ("log", 2),
    ] {
        for redirect in [">", ">>"] {
            folder.write("log", "");
            let script = format!(
                "{{ echo before >&{number}; pegproof check 1111 --proof {name}; \
                 echo after >&{number}; }} {number}{redirect}log"
            );
            folder.script(&script).output().unwrap();
            assert_eq!(folder.read("log"), expected, "{script}");
        }
    }
    folder.assert_refused("check 1111 --proof /dev/fd/3 3<keep", "not open for writing");
    folder.assert_refused("check 1111 --proof keep --svg /dev/fd/4 4>&-", "not open for writing");
}

#[test]
fn another_name_for_standard_output_acts_as_a_dash() {
    let folder = Folder::new();
    for (line, code) in WRITERS {
        let [named, dash] = ["/dev/fd/1", "-"].map(|name| folder.run(&format!("{line} {name}")));
        assert_eq!((named.code, named.out), (code, dash.out), "{line}");
    }
}

#[test]
fn a_named_pipe_is_written_and_not_replaced() {
    let folder = Folder::new();
    // The shell holds both ends, so that nobody waits for a reader.
    let script = "mkfifo pipe; exec 3<>pipe; pegproof check 1111 --proof pipe >report; \
                  echo end >&3; test -p pipe && head -n 1 <&3";
    assert_eq!(Ran::from(folder.script(script).output().unwrap()).out, folder.read("proof"));
}

#[test]
fn links_are_written_through() {
    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    symlink("inner/second", folder.path("first")).unwrap();
    symlink("../target", folder.path("inner/second")).unwrap();
    for state in ["dangling", "whole"] {
        assert_eq!(folder.run("check 1111 --proof first").code, 1, "{state}");
        assert!(folder.path("first").is_symlink() && folder.path("inner/second").is_symlink());
        assert_eq!(folder.read("target"), folder.read("proof"));
        assert_eq!(folder.mode("target"), folder.mode("keep"));
    }
}

#[test]
fn one_file_under_two_names_is_refused() {
    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    fs::hard_link(folder.path("keep"), folder.path("hard")).unwrap();
    for (target, link) in [("keep", "soft"), ("new", "dangling"), (".", "here")] {
        symlink(target, folder.path(link)).unwrap();
    }
    for (call, one, other) in PAIRS {
        for (first, second) in [
            ("new", "inner/../new"),
            ("new", "dangling"),
            ("new", "here/new"),
            ("keep", "soft"),
            ("keep", "hard"),
            ("keep", "/dev/fd/3 3>>keep"),
            ("keep", "- >>keep"),
            ("-", "/dev/fd/1"),
        ] {
            folder.assert_refused(&format!("{call} {one} {first} {other} {second}"), "named twice");
        }
    }
    for line in [
        "check --file keep --proof hard",
        "check --file soft --proof inner/../keep",
        "check --file - --proof hard <keep",
        "check --file keep --proof - >>keep",
        "reduce --grid /dev/fd/0 --svg keep <keep",
        "explore --grid hard --dot soft",
        "export keep --lean hard",
    ] {
        folder.assert_refused(line, "named twice, for the input");
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused() {
    let folder = Folder::new();
    fs::create_dir(folder.path("inner")).unwrap();
    for (target, link) in [("loop", "loop"), ("new/", "slash"), ("no/where", "lost")] {
        symlink(target, folder.path(link)).unwrap();
    }
    folder.set_mode("keep", 0o444);
    for (line, _) in WRITERS {
        for (name, cause) in [
            ("new/", "directory"),
            ("new/.", "directory"),
            ("keep/", "directory"),
            ("slash", "directory"),
            ("inner", "directory"),
            ("lost", "No such file"),
            ("loop", "symbolic links"),
            ("keep", "read-only"),
            (&"n".repeat(248), "too long"),
        ] {
            folder.assert_refused(&format!("{line} {name}"), cause);
        }
    }
}

#[test]
fn a_short_or_long_name_is_written_and_keeps_its_mode() {
    let folder = Folder::new();
    for length in [1, 247] {
        let (name, entries) = ("n".repeat(length), folder.entries());
        assert_eq!(folder.run(&format!("check 1101 --proof {name}")).code, 0);
        folder.set_mode(&name, 0o640);
        assert_eq!(folder.run(&format!("check 1111 --proof {name}")).code, 1);
        assert_eq!((folder.read(&name), folder.mode(&name)), (folder.read("proof"), 0o640));
        assert_eq!(folder.entries(), entries + 1);
    }
}

#[test]
fn an_option_that_does_nothing_gets_a_warning() {
    let folder = Folder::new();
    for (line, option, code) in [
        ("census 3 --svg -", "--json", 0),
        ("explore 1101 --dot -", "--all", 0),
        ("explore 1101 --svg /dev/fd/1", "--list winning", 0),
        ("check 1111 --proof /dev/fd/1", "--json", 1),
        ("reduce 1111 --svg /dev/fd/1", "--all", 0),
        ("check 1111", "--svg x.pdf", 1),
        ("check 1111", "--proof x.SVG", 1),
        ("explore 1101", "--dot x.png", 0),
        ("list 3", "--time-limit 5", 0),
        ("list 3 --json", "--memory-limit 1G", 0),
    ] {
        let (without, with) = (folder.run(line), folder.run(&format!("{line} {option}")));
        assert_eq!((with.code, with.out, without.err.as_str()), (code, without.out, ""), "{line}");
        let warning = format!("warning: {}", option.split(' ').next().unwrap());
        assert!(with.err.starts_with(&warning), "{line}: {}", with.err);
    }
    assert_eq!(folder.run("check 1111 --proof x.jsonl --svg tmp.Ab3").err, "");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::new();
    for line in [
        "@",
        "check @",
        "check 11 @",
        "check 11 --@",
        "check 11 --bounded=@",
        "check 11 --method @",
        "check 11 --finish @",
        "check 11 --goal @",
        "check 11 --peg @",
        "check 11 --labels @",
        "check 11 --weights @",
        "check 11 --time-limit @",
        "check 11 --proof @/p",
        "check 11 --svg @.pdf",
        "verify @",
        "list @",
        "help @",
    ] {
        // Forcing colour keeps the escapes that would be stripped on the way to a pipe.
        let script = format!("pegproof {}", line.replace('@', "'z\u{1b}]0;\u{7}\r\u{9b}\u{202e}'"));
        let mut command = folder.script(&script);
        let ran =
            Ran::from(command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap());
        let is_raw =
            ran.err.contains(['\u{7}', '\r', '\u{9b}', '\u{202e}']) || ran.err.contains("\u{1b}]");
        assert!(ran.err.contains("\u{1b}[") && !is_raw, "{line}: {:?}", ran.err);
    }
}

#[test]
fn verify_answers_before_it_waits() {
    let folder = Folder::new();
    let mut command = folder.script("pegproof verify proof -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (sender, answers) = mpsc::channel();
    let reader = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || reader.lines().for_each(|line| _ = sender.send(line.unwrap())));
    let next_answer = || answers.recv_timeout(Duration::from_secs(60)).unwrap();
    assert!(next_answer().starts_with("valid"));
    child.stdin.as_mut().unwrap().write_all(folder.read("proof").as_bytes()).unwrap();
    assert!(next_answer().starts_with("valid"));
    assert!(child.wait().unwrap().success());
}
