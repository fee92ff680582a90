//! One running copy of the game: launching it, looking at it, and waiting for what it shows.
//!
//! `input.rs` has the methods that click and type in it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use tempfile::TempDir;

use super::board::Board;
use super::desktop::Desktop;
use super::field::Field;
use super::layout::{Layout, Size};
use super::process::{BINARY, Process, Usage};
use super::screenshot::{Geometry, Screenshot};
use super::wait::{wait_for, wait_for_value};

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    /// Where the picture was at the last `expect_window`, `expect_fullscreen` or `expect_maximised`. The window may
    /// grow for the side panel, but the picture stays where it is.
    pub layout: Layout,
    /// The id by which X11 or sway knows the game's main window.
    pub(super) window: String,
    process: Process,
    /// The game's data folder, which is also its working directory.
    data: TempDir,
}

impl Desktop {
    /// Starts the game with no stored data and waits until it shows `board`.
    #[track_caller]
    pub fn launch(&self, board: Board, options: &str) -> Game<'_> {
        self.launch_in(TempDir::new().unwrap(), board, options)
    }

    /// Does the same as [`Self::launch`] in a prepared data folder, whose files `options` may name.
    #[track_caller]
    pub fn launch_in(&self, data: TempDir, board: Board, options: &str) -> Game<'_> {
        let mut game = Game {
            desktop: self,
            layout: Layout::fitted(board, self.size),
            window: String::new(),
            process: self.spawn_game(data.path(), options),
            data,
        };
        game.wait_until_ready(board, options);
        game
    }

    /// Starts the game at scale 1 on a board too large for the screen. The harness does not know where
    /// its cells are, so a test has to look at the window's own pixels.
    #[track_caller]
    pub fn launch_scrolling(&self, data: TempDir, options: &str) -> Game<'_> {
        let game = self.launch_unmeasured(data, &format!("{options} --scale 1"));
        game.expect_scroll_bars(true);
        game
    }

    /// Starts the game, and waits only until its window has the focus, whatever its size and its picture.
    #[track_caller]
    pub fn launch_unmeasured(&self, data: TempDir, options: &str) -> Game<'_> {
        let process = self.spawn_game(data.path(), options);
        let mut game = Game {
            desktop: self,
            layout: Layout::unscaled(),
            window: String::new(),
            process,
            data,
        };
        game.window = wait_for("a window", || game.visible_windows());
        game.expect_focus();
        game
    }

    fn spawn_game(&self, data: &Path, options: &str) -> Process {
        Process::spawn(self.game_command(data).args(options.split_whitespace()))
    }

    fn game_command(&self, data: &Path) -> Command {
        let mut words = self
            .command_prefix
            .iter()
            .map(String::as_str)
            .chain([BINARY]);
        let mut command = self.command(words.next().unwrap());
        command
            .args(words)
            .current_dir(data)
            .env("MINESWEEPER_DATA_DIR", data);
        command
    }
}

impl Game<'_> {
    /// Kills the game, if it still runs, and starts it again on the same data.
    #[track_caller]
    pub fn restart(&mut self, board: Board, options: &str) {
        self.process.kill();
        self.process = self.desktop.spawn_game(self.data.path(), options);
        self.wait_until_ready(board, options);
    }

    /// Finds the window of a game that has just started, and waits until it shows `board` and has the focus.
    #[track_caller]
    fn wait_until_ready(&mut self, board: Board, options: &str) {
        self.window = wait_for("a window", || {
            assert_eq!(self.process.exit_status(), None, "the game has exited");
            self.visible_windows()
        });
        if options.contains("--fullscreen") {
            self.expect_fullscreen(board);
        } else {
            self.expect_window(board);
        }
        self.expect_focus();
    }

    /// The ids of the game's windows that show, one on each line. It is an error if there are none.
    fn visible_windows(&self) -> Result<String, String> {
        self.desktop.windows_of(self.process.id())
    }

    /// The ids of the windows of its open menus and dialogs.
    pub fn popups(&self) -> Vec<String> {
        let all = self.visible_windows().unwrap_or_default();
        all.lines()
            .filter(|&window| window != self.window)
            .map(String::from)
            .collect()
    }

    /// Waits for a menu or a dialog, and takes its picture.
    #[track_caller]
    pub fn popup(&self) -> Screenshot {
        wait_for("a menu or a dialog", || {
            let window = self.popups().pop().ok_or("none")?;
            self.screenshot_of(&window)
        })
    }

    pub fn data_file(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }

    /// Runs the `history` subcommand, and gives the outcome of each game that it lists.
    pub fn history(&self) -> Vec<String> {
        let output = self
            .desktop
            .game_command(self.data.path())
            .args(["history", "--json"])
            .output()
            .unwrap();
        let games =
            serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        games
            .map(|game| game.unwrap()["outcome"].as_str().unwrap().into())
            .collect()
    }

    /// Sends SIGTERM, and waits for a clean exit.
    #[track_caller]
    pub fn terminate(&mut self) {
        self.process.send_sigterm();
        self.expect_clean_exit();
    }

    pub fn usage(&self) -> Usage {
        self.process.usage()
    }

    pub fn title(&self) -> String {
        self.desktop
            .xdotool(&format!("getwindowname {}", self.window))
    }

    pub fn geometry(&self) -> Geometry {
        self.screenshot().geometry
    }

    pub fn screenshot(&self) -> Screenshot {
        // It fails if the window changes size while it is read.
        wait_for("a screenshot", || self.try_screenshot())
    }

    fn try_screenshot(&self) -> Result<Screenshot, String> {
        self.screenshot_of(&self.window)
    }

    fn screenshot_of(&self, window: &str) -> Result<Screenshot, String> {
        self.desktop.screenshot_of(window, self.layout)
    }

    /// Waits for a window of exactly the size of `board`'s picture at some scale.
    #[track_caller]
    pub fn expect_window(&mut self, board: Board) {
        self.expect_picture(board, Layout::size);
    }

    /// Waits for `board` in the middle of the screen.
    #[track_caller]
    pub fn expect_fullscreen(&mut self, board: Board) {
        let screen = self.desktop.size;
        self.expect_picture(board, |_| screen);
    }

    /// Waits for `board` in the middle of a window as wide as the screen.
    #[track_caller]
    pub fn expect_maximised(&mut self, board: Board) {
        let (screen_width, _) = self.desktop.size;
        let size = wait_for("a maximised window", || {
            let (width, height) = self.geometry().size;
            if width == screen_width {
                Ok((width, height))
            } else {
                Err((width, height))
            }
        });
        self.expect_picture(board, |_| size);
    }

    /// Waits until `board` is drawn in a window of the size that `window_size` expects for its layout, and
    /// remembers that layout.
    #[track_caller]
    fn expect_picture(&mut self, board: Board, window_size: impl Fn(Layout) -> Size) {
        self.layout = wait_for(&format!("a picture of {board:?}"), || {
            let mut seen = self.screenshot();
            let size = seen.geometry.size;
            let is_fullscreen = size == self.desktop.size;
            for scale in 1..=Layout::fitted(board, size).scale {
                seen.layout = Layout::centred(board, scale, size);
                if !is_fullscreen {
                    seen.layout = seen.layout.with_whole_margins(size);
                }
                let is_drawn = seen.face() != "unreadable";
                if is_drawn && size == window_size(seen.layout) {
                    return Ok(seen.layout);
                }
            }
            Err((seen.geometry, seen.face()))
        });
    }

    #[track_caller]
    pub fn expect_field(&self, field: &Field) {
        wait_for_value("the field", field.clone(), || self.screenshot().field());
    }

    #[track_caller]
    pub fn expect_scroll_bars(&self, shown: bool) {
        wait_for_value("the scroll bars' presence", shown, || {
            let seen = self.screenshot();
            seen.has_symbol("arrow_down") || seen.has_symbol("arrow_right")
        });
    }

    #[track_caller]
    pub fn expect_face(&self, face: &str) {
        wait_for_value("the face", face, || self.screenshot().face().to_owned());
    }

    #[track_caller]
    pub fn expect_counter(&self, digits: &str) {
        wait_for_value("the counter", digits, || self.screenshot().counter());
    }

    #[track_caller]
    pub fn expect_title_with(&self, text: &str) {
        wait_for(&format!("a title with {text:?}"), || {
            let title = self.title();
            if title.starts_with("Minesweeper") && title.contains(text) {
                Ok(())
            } else {
                Err(title)
            }
        });
    }

    #[track_caller]
    pub fn expect_focus(&self) {
        let focused = || self.desktop.focused_window();
        wait_for_value("the focused window", Ok(self.window.clone()), focused);
    }

    #[track_caller]
    pub fn expect_hidden(&self) {
        wait_for_value("the window's visibility", false, || {
            self.visible_windows().is_ok()
        });
    }

    #[track_caller]
    pub fn expect_clean_exit(&mut self) {
        let status = wait_for("an exit", || self.process.exit_status().ok_or("none"));
        assert!(status.success(), "{status}");
    }
}

impl Drop for Game<'_> {
    /// Keeps a picture of the window when a test fails.
    fn drop(&mut self) {
        if thread::panicking()
            && let Ok(screenshot) = self.try_screenshot()
        {
            let test = thread::current()
                .name()
                .unwrap_or("window")
                .replace("::", "-");
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.png"));
            if screenshot.save_png(&path).is_ok() {
                eprintln!("the window is saved in {}", path.display());
            }
        }
    }
}
