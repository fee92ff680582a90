//! Real runs of the subcommands, each in a fresh folder and with no display.

mod autoplay;
mod convert;
mod desktop;
mod drill;
mod faults;
mod foreign;
mod generate;
mod habits;
mod history;
mod inspect;
mod no_guess;
mod review;
mod solve;

use std::io::Write;
use std::process::{Command, Stdio};
use tempfile::TempDir;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    fn json(self) -> Vec<serde_json::Value> {
        self.ok()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn fails(&self, status: i32, message: &str) {
        assert!(
            self.status == status && self.err.contains(message),
            "status {}: {}",
            self.status,
            self.err
        );
    }
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command
            .args(args.split_whitespace())
            .current_dir(&self.0)
            .env("MINESWEEPER_DATA_DIR", "data");
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("SDL_VIDEODRIVER");
        command.env("XDG_RUNTIME_DIR", self.0.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn feed(&self, args: &str, input: impl AsRef<[u8]> + Send) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // A command that refuses its input may stop reading it.
            scope.spawn(move || drop(stdin.write_all(input.as_ref())));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// A fresh folder with a copy of each of the hand-made cases.
    fn with_cases() -> Self {
        let folder = Self::new();
        for file in std::fs::read_dir(sample("cases")).unwrap().flatten() {
            std::fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
        }
        folder
    }

    fn run(&self, args: &str) -> Run {
        self.feed(args, "")
    }
}

/// Test data that is kept beside the project. Where it is absent, the test says that it skips.
fn shared(name: &str) -> Option<std::path::PathBuf> {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../shared")
        .join(name);
    if !path.exists() {
        // Written past the test harness, which would hide it.
        std::io::stderr()
            .write_all(format!("SKIPPED: ../shared/{name} is absent\n").as_bytes())
            .unwrap();
    }
    path.exists().then_some(path)
}

/// A file that is kept with the tests.
fn sample(name: &str) -> String {
    format!("{}/tests/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn run(args: &str) -> Run {
    Folder::new().run(args)
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn with_no_display_the_game_says_so() {
    run("").fails(1, "no display");
}

#[test]
#[cfg(feature = "gui")]
fn a_bad_file_is_named_before_any_window_opens() {
    run("missing.txt").fails(1, "missing.txt: ");
    Folder::new()
        .feed("-", "2x2x1\n*.\n.o\n")
        .fails(1, "line 3: 'o' is not a cell");
}

#[test]
fn impossible_options_are_a_wrong_call_that_states_the_limit() {
    for call in ["", "generate --at 0,0"] {
        run(&format!("{call} --size 5x5 --mines 99")).fails(2, "at most 24 mines");
        run(&format!("{call} --size 99999999999999999999x1 --mines 0")).fails(2, "from 1 to 16384");
        run(&format!("{call} --size 3000x3000 --mines 1")).fails(2, "at most 4194304");
        run(&format!("{call} --size 5x5")).fails(2, "--mines");
        run(&format!("{call} --mines 5")).fails(2, "--size");
    }
    run("--scale 0").fails(2, "1..=16");
    run("--level expert generate --at 0,0").fails(2, "after its name");
}
