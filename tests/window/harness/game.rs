//! One running copy of the game, and waiting for what it shows.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use tempfile::TempDir;

use super::layout::Layout;
use super::process::{Process, Usage};
use super::screenshot::{Geometry, Screenshot};
use super::{Board, Desktop, Field, wait_for, wait_for_value};

pub const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    /// As of the last `expect_window` or `expect_fullscreen`. The window may grow
    /// for the side panel, but the picture stays where it is.
    pub layout: Layout,
    pub(super) window: String,
    process: Process,
    data: TempDir,
}

impl Desktop {
    /// Starts the game with no stored data and waits until it shows `board`.
    #[track_caller]
    pub fn launch(&self, board: Board, options: &str) -> Game<'_> {
        self.launch_in(TempDir::new().unwrap(), board, options)
    }

    /// The same in a prepared data folder, where `options` may name files.
    #[track_caller]
    pub fn launch_in(&self, data: TempDir, board: Board, options: &str) -> Game<'_> {
        let mut game = Game {
            desktop: self,
            layout: Layout::fitted(board, self.size),
            window: String::new(),
            process: self.spawn_game(data.path(), options),
            data,
        };
        game.attach(board, options);
        game
    }

    /// Starts the game at scale 1 on a board too large for the screen. Its layout is
    /// that of the window, so the field and the face cannot be read as a whole.
    #[track_caller]
    pub fn launch_scrolling(&self, data: TempDir, options: &str) -> Game<'_> {
        let process = self.spawn_game(data.path(), &format!("{options} --scale 1"));
        let mut game = Game {
            desktop: self,
            layout: Layout::of_window(),
            window: String::new(),
            process,
            data,
        };
        game.window = wait_for("a window", || game.visible_window());
        game.expect_scroll_bars(true);
        game.expect_focus();
        game
    }

    fn spawn_game(&self, data: &Path, options: &str) -> Process {
        Process::spawn(self.game_command(data).args(options.split_whitespace()))
    }

    fn game_command(&self, data: &Path) -> Command {
        let mut words = self.entrance.iter().map(String::as_str).chain([BINARY]);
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
        self.attach(board, options);
    }

    #[track_caller]
    fn attach(&mut self, board: Board, options: &str) {
        self.window = wait_for("a window", || {
            assert_eq!(
                self.process.0.try_wait().unwrap(),
                None,
                "the game has exited"
            );
            self.visible_window()
        });
        if options.contains("--fullscreen") {
            self.expect_fullscreen(board);
        } else {
            self.expect_window(board);
        }
        self.expect_focus();
    }

    fn visible_window(&self) -> Result<String, String> {
        let pid = self.process.0.id();
        self.desktop
            .try_xdotool(&format!("search --all --onlyvisible --pid {pid}"))
    }

    /// The windows of its menus and dialogs.
    pub fn popups(&self) -> Vec<String> {
        let all = self.visible_window().unwrap_or_default();
        all.lines()
            .filter(|&window| window != self.window)
            .map(String::from)
            .collect()
    }

    /// Waits for a menu or a dialog, and takes its picture.
    #[track_caller]
    pub fn popup(&self) -> Screenshot {
        wait_for("a menu or a dialog", || {
            self.picture_of(&self.popups().pop().ok_or("none")?)
        })
    }

    pub fn data_file(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }

    /// The outcome of each game that `history` lists.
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
        self.process.signal();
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
        self.picture_of(&self.window)
    }

    fn picture_of(&self, window: &str) -> Result<Screenshot, String> {
        let dump = self
            .desktop
            .run("xwd", &["-silent", "-nobdrs", "-id", window])?;
        let mut screenshot = Screenshot::from_xwd(&dump, self.layout.board);
        screenshot.layout = self.layout;
        Ok(screenshot)
    }

    /// Waits for a window of exactly the size of `board`'s picture at some scale.
    #[track_caller]
    pub fn expect_window(&mut self, board: Board) {
        self.expect_picture(board, Layout::size);
    }

    /// Waits for `board` in the middle of the screen, as large as fits.
    #[track_caller]
    pub fn expect_fullscreen(&mut self, board: Board) {
        let screen = self.desktop.size;
        self.expect_picture(board, |_| screen);
    }

    /// Waits for `board` in the middle of a window as wide as the screen.
    #[track_caller]
    pub fn expect_maximised(&mut self, board: Board) {
        let size = wait_for("a maximised window", || match self.geometry().size {
            size if size.0 == self.desktop.size.0 => Ok(size),
            size => Err(size),
        });
        self.expect_picture(board, |_| size);
    }

    #[track_caller]
    fn expect_picture(&mut self, board: Board, window_size: impl Fn(Layout) -> (i32, i32)) {
        self.layout = wait_for(&format!("a picture of {board:?}"), || {
            let mut seen = self.screenshot();
            seen.layout = Layout::fitted(board, seen.geometry.size);
            if seen.geometry.size != self.desktop.size {
                seen.layout = seen.layout.stretched(seen.geometry.size);
            }
            let drawn = seen.face() != "unreadable";
            if drawn && seen.geometry.size == window_size(seen.layout) {
                Ok(seen.layout)
            } else {
                Err((seen.geometry, seen.face()))
            }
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
        wait_for(&format!("a title with {text:?}"), || match self.title() {
            title if title.starts_with("Minesweeper") && title.contains(text) => Ok(()),
            title => Err(title),
        });
    }

    #[track_caller]
    pub fn expect_focus(&self) {
        let focused = || self.desktop.try_xdotool("getwindowfocus");
        wait_for_value("the focused window", Ok(self.window.clone()), focused);
    }

    #[track_caller]
    pub fn expect_hidden(&self) {
        wait_for_value("the window's visibility", false, || {
            self.visible_window().is_ok()
        });
    }

    #[track_caller]
    pub fn expect_clean_exit(&mut self) {
        let status = wait_for("an exit", || {
            self.process.0.try_wait().unwrap().ok_or("none")
        });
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
