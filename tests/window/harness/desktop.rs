//! An X server and a window manager for one test, so that tests can run side by side without sharing a pointer.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::layout::{Layout, Size};
use super::manager::{self, Manager};
use super::process::Process;
use super::screenshot::Screenshot;
use super::skip::say_skipped;
use super::sway;

/// The programs that these tests need.
const TOOLS: [&str; 9] = [
    "Xvfb",
    "openbox",
    "xdotool",
    "xprop",
    "xwd",
    "xclip",
    "setxkbmap",
    "wmctrl",
    "xrandr",
];

pub struct Desktop {
    pub size: Size,
    pub manager: Manager,
    /// The words that go before the game's own command, such as `env NAME=value`.
    pub command_prefix: Vec<String>,
    /// The name of the server that has the pointer, the keyboard and the screen, such as `:3`.
    display: String,
    home: TempDir,
    /// The value of `XDG_RUNTIME_DIR`, where managers keep their sockets.
    runtime: TempDir,
    /// What the test or the manager has added to the environment of programs.
    variables: Vec<(String, String)>,
    server: Process,
    /// The window manager, and anything that it needs.
    session: Vec<Process>,
}

impl Desktop {
    /// Starts a desktop. It gives `None` where the tools are not installed, and the test should then return.
    pub fn start() -> Option<Self> {
        Self::with_size(1280, 1024)
    }

    /// Does the same as [`Self::start`], with a screen of this size.
    pub fn with_size(width: i32, height: i32) -> Option<Self> {
        Self::under(Manager::Openbox, width, height)
    }

    /// Does the same as [`Self::with_size`], under this window manager.
    pub fn under(manager: Manager, width: i32, height: i32) -> Option<Self> {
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
            manager,
            command_prefix: Vec::new(),
            display: read_display(&mut server),
            home: TempDir::new().unwrap(),
            runtime: TempDir::new().unwrap(),
            variables: Vec::new(),
            server,
            session: Vec::new(),
        };
        desktop.start_window_manager();
        Some(desktop)
    }

    fn start_window_manager(&mut self) {
        let home = self.home.path();
        self.session = match self.manager {
            Manager::Openbox => manager::start_openbox(self, home),
            Manager::Mutter => manager::start_mutter(self, home),
            Manager::KWin => manager::start_kwin(self, home),
            Manager::I3 => manager::start_i3(self),
            Manager::Sway => self.start_sway("wayland"),
            Manager::XWayland => self.start_sway("x11"),
        };
    }

    fn start_sway(&mut self, video_driver: &str) -> Vec<Process> {
        let (process, variables) = sway::start(self, self.runtime.path());
        self.variables.extend(variables);
        self.set_variable("SDL_VIDEODRIVER", video_driver);
        vec![process]
    }

    /// Adds to the environment of the programs that start from now on.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.variables.push((name.into(), value.into()));
    }

    /// Makes a command that sees this desktop and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH"))
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.runtime.path())
            // With XInput2, sdl2-compat delivers synthetic clicks twice.
            .env("SDL_VIDEO_X11_XINPUT2", "0")
            .env("LC_ALL", "C.UTF-8")
            .envs(self.variables.iter().cloned())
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

    /// Runs xdotool commands that use the pointer or the keyboard. Under sway they go through it, and not straight to
    /// its XWayland.
    #[track_caller]
    pub fn send_input(&self, script: &str) {
        let mut xdotool = self.command("xdotool");
        xdotool
            .env("DISPLAY", &self.display)
            .args(script.split_whitespace());
        assert!(xdotool.status().unwrap().success(), "xdotool failed");
    }

    /// The ids of a process's windows that show, one on each line. It is an error if there are none.
    pub fn windows_of(&self, process_id: u32) -> Result<String, String> {
        if self.manager != Manager::Sway {
            let found =
                self.try_xdotool(&format!("search --all --onlyvisible --pid {process_id}"))?;
            // A window is found twice if it moves to another frame during the search.
            let mut ids: Vec<&str> = found.lines().collect();
            ids.dedup();
            return Ok(ids.join("\n"));
        }
        let ids: Vec<String> = sway::windows(self)
            .into_iter()
            .filter(|window| window.process_id == u64::from(process_id))
            .map(|window| window.id)
            .collect();
        if ids.is_empty() {
            return Err("no window".into());
        }
        Ok(ids.join("\n"))
    }

    pub fn focused_window(&self) -> Result<String, String> {
        if self.manager != Manager::Sway {
            return self.try_xdotool("getwindowfocus");
        }
        let focused = sway::windows(self)
            .into_iter()
            .find(|window| window.has_focus);
        Ok(focused.ok_or("no window")?.id)
    }

    pub(super) fn screenshot_of(&self, id: &str, layout: Layout) -> Result<Screenshot, String> {
        if self.manager != Manager::Sway {
            let dump = self.run("xwd", &["-silent", "-nobdrs", "-id", id])?;
            return Ok(Screenshot::from_xwd(&dump, layout));
        }
        let window = sway::windows(self)
            .into_iter()
            .find(|window| window.id == id);
        let geometry = window.ok_or("no window")?.geometry;
        let screen = self.run("xwd", &["-silent", "-root", "-display", &self.display])?;
        Ok(Screenshot::from_xwd(&screen, layout).cropped(geometry))
    }

    /// Gives i3 or sway a command, such as `floating toggle`, for the window that has the focus.
    #[track_caller]
    pub fn command_tiling_manager(&self, command: &str) {
        let tool = if self.manager.is_sway() {
            "swaymsg"
        } else {
            "i3-msg"
        };
        self.run(tool, &[command]).unwrap();
    }

    /// Changes the screen's resolution. It cannot grow past the size that the desktop started with.
    #[track_caller]
    pub fn set_resolution(&self, (width, height): Size) {
        let xrandr = |words: String| {
            let words: Vec<&str> = words.split_whitespace().collect();
            self.run("xrandr", &words).unwrap();
        };
        // A virtual screen ignores a mode's clock and timings.
        let mode = format!("test-{width}x{height}");
        xrandr(format!(
            "--newmode {mode} 60 {width} {width} {width} {width} {height} {height} {height} {height}"
        ));
        xrandr(format!("--addmode screen {mode}"));
        xrandr(format!("--output screen --mode {mode}"));
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for process in &mut self.session {
            // sway has to end its XWayland and remove the sockets of both.
            if self.manager.is_sway() {
                process.terminate();
            } else {
                process.kill();
            }
        }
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
