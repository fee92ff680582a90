//! An X server and a window manager for one test.

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;

use tempfile::TempDir;

use super::process::Process;
use super::wait_for_value;

const TOOLS: [&str; 7] = [
    "Xvfb",
    "openbox",
    "xdotool",
    "xprop",
    "xwd",
    "xclip",
    "setxkbmap",
];
const OPENBOX_CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/openbox.xml");

pub struct Desktop {
    pub size: (i32, i32),
    /// The words that go before the game's own command.
    pub entrance: Vec<String>,
    display: String,
    home: TempDir,
    variables: Vec<(&'static str, &'static str)>,
    server: Process,
    window_manager: Option<Process>,
}

impl Desktop {
    /// `None` where the tools are not installed: the test should then return.
    pub fn start() -> Option<Self> {
        Self::with_size(1280, 1024)
    }

    pub fn with_size(width: i32, height: i32) -> Option<Self> {
        if !tools_are_installed() {
            return None;
        }
        let mut server = Process::spawn(
            Command::new("Xvfb")
                .args([
                    "-displayfd",
                    "1",
                    "-noreset",
                    "-nolisten",
                    "tcp",
                    "-screen",
                    "0",
                ])
                .arg(format!("{width}x{height}x24"))
                .stdout(Stdio::piped())
                // It complains of every display number that another test holds.
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let mut desktop = Self {
            size: (width, height),
            display: format!(":{}", number.trim()),
            entrance: Vec::new(),
            home: TempDir::new().unwrap(),
            variables: Vec::new(),
            server,
            window_manager: None,
        };
        desktop.start_window_manager();
        Some(desktop)
    }

    fn start_window_manager(&mut self) {
        let ready = self.home.path().join("ready");
        self.window_manager = Some(Process::spawn(
            self.command("openbox")
                .args(["--sm-disable", "--config-file", OPENBOX_CONFIG, "--startup"])
                .arg(format!("touch '{}'", ready.display()))
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        ));
        wait_for_value("openbox's readiness", true, || ready.exists());
    }

    /// Adds to the environment of the programs that start from now on.
    pub fn set_variable(&mut self, name: &'static str, value: &'static str) {
        self.variables.push((name, value));
    }

    /// A command that sees this desktop and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH"))
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            // With XInput2, sdl2-compat delivers synthetic clicks twice.
            .env("SDL_VIDEO_X11_XINPUT2", "0")
            .env("LC_ALL", "C.UTF-8")
            .envs(self.variables.iter().copied())
            .stdin(Stdio::null());
        command
    }

    /// What a tool printed, or its complaint.
    pub fn run(&self, tool: &str, args: &[&str]) -> Result<Vec<u8>, String> {
        let output = self.command(tool).args(args).output().unwrap();
        if output.status.success() {
            Ok(output.stdout)
        } else {
            Err(format!(
                "{tool} failed: {}",
                String::from_utf8_lossy(&output.stderr)
            ))
        }
    }

    /// Runs a chain of xdotool commands, given as words between spaces.
    pub fn try_xdotool(&self, script: &str) -> Result<String, String> {
        let output = self.run("xdotool", &script.split_whitespace().collect::<Vec<_>>())?;
        Ok(String::from_utf8_lossy(&output).trim().to_owned())
    }

    #[track_caller]
    pub fn xdotool(&self, script: &str) -> String {
        self.try_xdotool(script).unwrap()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.window_manager = None;
        // Killed outright, the server would leave its socket behind.
        self.server.terminate();
    }
}

fn tools_are_installed() -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let lacking: Vec<_> = TOOLS
        .into_iter()
        .filter(|tool| !env::split_paths(&path).any(|folder| folder.join(tool).is_file()))
        .collect();
    if !lacking.is_empty() {
        let reason = format!("lacking {}; scripts/test installs them", lacking.join(", "));
        assert!(env::var_os("CI").is_none(), "{reason}");
        // The test runner hides what `eprintln!` prints in a test that passes.
        let test = thread::current();
        let notice = format!(
            "SKIPPED {}: {reason}\n",
            test.name().unwrap_or("a window test")
        );
        io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    lacking.is_empty()
}
