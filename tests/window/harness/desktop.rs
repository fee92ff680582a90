//! An X server and a window manager for one test, so that tests can run side by side without sharing a pointer.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::layout::Size;
use super::process::Process;
use super::skip::say_skipped;
use super::wait::wait_for_value;

/// The programs that these tests need.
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
    pub size: Size,
    /// The words that go before the game's own command, such as `env NAME=value`.
    pub command_prefix: Vec<String>,
    /// The value of `DISPLAY`, such as `:3`.
    display: String,
    home: TempDir,
    /// What the test has added to the environment of its programs.
    variables: Vec<(&'static str, &'static str)>,
    server: Process,
    window_manager: Option<Process>,
}

impl Desktop {
    /// Starts a desktop. It gives `None` where the tools are not installed, and the test should then return.
    pub fn start() -> Option<Self> {
        Self::with_size(1280, 1024)
    }

    /// Does the same as [`Self::start`], with a screen of this size.
    pub fn with_size(width: i32, height: i32) -> Option<Self> {
        let missing = missing_tools();
        if !missing.is_empty() {
            let reason = format!("lacking {}; scripts/test installs them", missing.join(", "));
            assert!(env::var_os("CI").is_none(), "{reason}");
            say_skipped(&reason);
            return None;
        }
        let mut server = start_x_server(width, height);
        let mut desktop = Self {
            size: (width, height),
            command_prefix: Vec::new(),
            display: read_display(&mut server),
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

    /// Makes a command that sees this desktop and nothing of the user's own.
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

    /// Runs a tool to its end. It gives what the tool printed, or its error message if it failed.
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

    /// Does the same as [`Self::try_xdotool`], but fails the test if xdotool fails.
    #[track_caller]
    pub fn xdotool(&self, script: &str) -> String {
        self.try_xdotool(script).unwrap()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.window_manager = None;
        // If the server were killed outright, it would leave its socket behind.
        self.server.terminate();
    }
}

fn missing_tools() -> Vec<&'static str> {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_installed =
        |tool: &str| env::split_paths(&path).any(|folder| folder.join(tool).is_file());
    TOOLS
        .into_iter()
        .filter(|tool| !is_installed(tool))
        .collect()
}

/// Starts a server that picks a free display, and prints that display's number when it is ready.
fn start_x_server(width: i32, height: i32) -> Process {
    Process::spawn(
        Command::new("Xvfb")
            .args(["-displayfd", "1"])
            .arg("-noreset")
            .args(["-nolisten", "tcp"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            // It complains of every display number that another test holds.
            .stderr(Stdio::null()),
    )
}

/// Waits until the server is ready, and gives the value for `DISPLAY`.
fn read_display(server: &mut Process) -> String {
    let mut output = BufReader::new(server.child.stdout.as_mut().unwrap());
    let mut number = String::new();
    output.read_line(&mut number).unwrap();
    assert!(!number.is_empty(), "Xvfb did not start");
    format!(":{}", number.trim())
}
