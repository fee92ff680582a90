//! Runs the program for a test, and supplies the small inputs that several tests use.

use serde_json::Value;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A small board as text.
pub const BOARD: &str = "4x3x2\n.*..\n....\n...*\n";

/// A replay in RAWVF of a win in one click, by `player`.
pub fn game_by(player: &str) -> String {
    let events = "0.000 lc 1 1 (5 7)\n0.000 lr 1 1 (5 7)\n";
    format!("Player: {player}\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n00*\nEvents:\n{events}")
}

/// What came of one run of the program.
pub struct Run {
    pub status: i32,
    /// All that it printed on standard output.
    pub out: String,
    /// All that it printed on standard error.
    pub err: String,
}

impl Run {
    /// Asserts that the run succeeded without a warning, and returns its output.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// Does the same as [`Self::ok`], and parses each line of the output as JSON.
    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        self.ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Asserts that the run ended with this status, and that `message` is part of its standard error.
    #[track_caller]
    pub fn fails(&self, status: i32, message: &str) {
        assert!(
            self.status == status && self.err.contains(message),
            "status {}: {}",
            self.status,
            self.err
        );
    }
}

/// A temporary folder to run the program in. The program keeps its own files in the subfolder `data`.
pub struct Folder {
    root: TempDir,
}

impl Folder {
    pub fn new() -> Self {
        Self {
            root: TempDir::new().unwrap(),
        }
    }

    /// A fresh folder with a copy of each file in `tests/cases`.
    pub fn with_cases() -> Self {
        let folder = Self::new();
        for case in fs::read_dir(test_file("cases")).unwrap() {
            let case = case.unwrap();
            fs::copy(case.path(), folder.path().join(case.file_name())).unwrap();
        }
        folder
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    /// The path of a file in this folder. Any folders on the way to it are created.
    pub fn file(&self, name: &str) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// Writes a replay of a game that is won in two clicks, `seconds` apart.
    pub fn write_win(&self, name: &str, player: &str, seconds: u32) {
        let head = format!(
            "Player: {player}\nWidth: 3\nHeight: 3\nMines: 1\nBoard:\n*00\n000\n000\nEvents:\n"
        );
        let first = "0.00 lc 2 2 (24 24)\n0.00 lr 2 2 (24 24)\n";
        let last = format!("{seconds}.00 lc 3 3 (40 40)\n{seconds}.00 lr 3 3 (40 40)\n");
        fs::write(self.file(name), head + first + &last).unwrap();
    }

    /// Prepares a run with these arguments, which are split at spaces. All three streams are pipes.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command
            .args(args.split_whitespace())
            .current_dir(self.path())
            .env("MINESWEEPER_DATA_DIR", "data")
            .env("XDG_RUNTIME_DIR", self.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("SDL_VIDEODRIVER")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str) -> Run {
        self.feed(args, "")
    }

    /// Runs the program with `input` on its standard input.
    pub fn feed(&self, args: &str, input: impl AsRef<[u8]> + Send) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // The input is written from another thread, or both sides could wait on a full pipe.
        let output = std::thread::scope(|scope| {
            scope.spawn(move || {
                // A program that refuses its input may stop reading it, so this write is allowed to fail.
                let _ = stdin.write_all(input.as_ref());
            });
            child.wait_with_output().unwrap()
        });
        Run {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Imports games as the player's own, from paths that may have spaces in them.
    pub fn import_as_own(&self, paths: &[PathBuf]) {
        let output = self.command("import --own").args(paths).output().unwrap();
        assert!(output.status.success());
    }
}

/// Runs the program in a fresh folder.
pub fn run(args: &str) -> Run {
    Folder::new().run(args)
}

/// The path of a file or a folder under `tests/`.
pub fn test_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

/// The path of other people's replays, which are kept beside the project because they are not ours to publish.
/// If they are absent, this says that the test is skipped and returns `None`.
pub fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared")
        .join(name);
    if !path.exists() {
        say_skipped(&format!("../shared/{name} is absent"));
        return None;
    }
    Some(path)
}

pub fn say_skipped(reason: &str) {
    // The test runner would hide the output of `eprintln!`, but it does not hide this.
    let line = format!("SKIPPED: {reason}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}
