//! The [`Driver`], which stands in for SDL and for a player: it runs the app's main loop, and clicks and types.
//!
//! Time passes only when a test says so. The workers are real threads, so a test calls [`Driver::settle`] before it
//! looks for their answers. `observing.rs` has the methods that read what the window shows.

mod observing;

use super::workers::{Hold, Workers};
use super::*;
use crate::store::Journal;
use crate::words::closing::Unsaved;
use std::fs;
use std::sync::Arc;

/// An answer may lead to another question, as when a stored game makes a dialog ask for its list again.
const LONGEST_CHAIN_OF_QUESTIONS: usize = 3;

struct Running<'a> {
    app: App,
    screen: Box<dyn Screen + 'a>,
}

pub struct Driver<'a> {
    arena: &'a Arena<'a>,
    /// This is `None` once the program has quit.
    running: Option<Running<'a>>,
    last_frame: Option<Frame>,
    desktop: Desktop,
    folders: Folders,
    pub workers: Workers,
    /// The window's time, with which the next input is stamped.
    pub now_ms: u32,
    /// What was not saved when the program quit.
    pub lost: Vec<Unsaved>,
}

// The main loop.
impl<'a> Driver<'a> {
    pub fn start(arena: &'a Arena<'a>, launch: Launch) -> Self {
        Self::start_on(arena, launch, display(1280, 1024))
    }

    pub fn start_on(arena: &'a Arena<'a>, launch: Launch, desktop: Desktop) -> Self {
        let folders = launch.folders.clone();
        // The driver never sleeps, so the workers have nothing to wake.
        let (app, first) = launch.start(desktop, Arc::new(|| ())).unwrap();
        let mut driver = Self {
            arena,
            running: None,
            last_frame: None,
            desktop,
            folders,
            workers: Workers::of(&app.cx.jobs),
            now_ms: 0,
            lost: Vec::new(),
        };
        driver.go_on_to(Next::Show(first), app);
        driver
    }

    fn go_on_to(&mut self, next: Next, mut app: App) {
        match next {
            Next::Show(start) => {
                let screen = app.open_screen(self.arena, start);
                self.running = Some(Running { app, screen });
                self.send(Input::Wake);
            }
            Next::Quit => self.lost = app.finish(None),
        }
    }

    /// Runs one turn of the main loop: it handles one input, updates, and draws a frame.
    pub fn send(&mut self, input: Input) {
        let Running {
            mut app,
            mut screen,
        } = self.running.take().expect("the program has quit");
        let mut next = app.handle(screen.as_mut(), input, self.now_ms);
        if next.is_none() {
            next = app.update(screen.as_mut());
        }
        if let Some(next) = next {
            app.close_screen(screen, &next);
            self.go_on_to(next, app);
            return;
        }
        let frame = app.frame(screen.as_ref());
        let wanted_size = if frame.fullscreen {
            self.desktop.display
        } else {
            frame.game.area.size()
        };
        self.last_frame = Some(frame);
        self.running = Some(Running { app, screen });
        self.resize_window(wanted_size);
    }

    /// Acts as a window manager that grants any size, unless the window is maximised.
    fn resize_window(&mut self, size: Size) {
        if !self.desktop.maximised && self.desktop.window != size {
            self.desktop.window = size;
            self.send(Input::Desktop(self.desktop));
        }
    }

    /// Acts as a window manager that maximises or tiles the window at this size.
    pub fn hold_window_at(&mut self, size: Size) {
        self.desktop.window = size;
        self.desktop.maximised = true;
        self.send(Input::Desktop(self.desktop));
    }

    pub fn quit(&mut self) {
        self.send(Input::Closed(WindowId::Game));
        // On a busy machine the window waits for a write, and then closes by itself.
        self.settle();
    }

    pub fn has_quit(&self) -> bool {
        self.running.is_none()
    }

    /// Lets this much time pass.
    pub fn wait(&mut self, ms: u32) {
        self.now_ms += ms;
        self.send(Input::Wake);
    }

    /// Lets the workers finish, and has the app collect what they found.
    pub fn settle(&mut self) {
        for _ in 0..LONGEST_CHAIN_OF_QUESTIONS {
            if self.has_quit() {
                return;
            }
            self.workers.wait_until_idle();
            self.send(Input::Wake);
        }
    }

    /// Keeps the solver, the history and the dealer busy until the result is dropped.
    pub fn stall(&self) -> Hold {
        self.workers.hold_urgent()
    }

    /// How long the app would let the platform sleep. `None` is for ever.
    pub fn sleep_ms(&self) -> Option<u32> {
        let running = self.running.as_ref()?;
        running.app.sleep_ms(running.screen.as_ref())
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.running
            .as_mut()
            .expect("the program has quit")
            .app
            .take_effects()
    }
}

// The mouse and the keyboard.
impl Driver<'_> {
    /// Sends a pointer event to the top dialog's window or, if there is none, to the game's.
    pub fn point_with(&mut self, pointer: Pointer, pos: Pos, held: Held) {
        let frame = self.frame();
        let top_dialog = frame
            .others
            .iter()
            .rfind(|surface| matches!(surface.id, WindowId::Dialog(_)));
        let window = top_dialog.map_or(WindowId::Game, |surface| surface.id);
        self.send(Input::Pointer {
            window,
            pointer,
            pos,
            held,
        });
    }

    pub fn point(&mut self, pointer: Pointer, pos: Pos) {
        self.point_with(pointer, pos, Held::default());
    }

    /// Clicks the middle of the topmost thing of that name.
    pub fn click_on(&mut self, name: &str) {
        let Some(area) = self.area_of(name) else {
            panic!("nothing is called {name}: {}", self.text());
        };
        self.click_at(Button::Left, area.centre(Size::default()));
    }

    pub fn click_at(&mut self, button: Button, pos: Pos) {
        self.point(Pointer::Move, pos);
        self.point(Pointer::Down(button), pos);
        self.point(Pointer::Up(button), pos);
    }

    /// Clicks the middle of the cell in column `x` and row `y`.
    pub fn click(&mut self, button: Button, x: usize, y: usize) {
        let area = self.cell_area(Point::new(x, y));
        self.click_at(button, area.centre(Size::default()));
    }

    pub fn press(&mut self, stroke: impl Into<Keystroke>) {
        self.send(Input::Key {
            stroke: stroke.into(),
            alias: None,
            repeat: false,
        });
    }

    /// Types as a keyboard does, which sends each key and then its text. A tab and a newline stand for those keys.
    pub fn type_in(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '\t' => self.press(Key::Tab),
                '\n' => self.press(Key::Enter),
                _ => {
                    self.press(Key::Char(character.to_ascii_lowercase()));
                    self.send(Input::Text(character.into()));
                }
            }
        }
    }

    /// Opens a menu by the first letter, and chooses from it by the rest. So "gb" is Game > Beginner.
    pub fn menu(&mut self, letters: &str) {
        let first_letter = letters.chars().next().unwrap();
        self.press(Keystroke {
            alt: true,
            ..Key::Char(first_letter).into()
        });
        self.type_in(&letters[1..]);
    }
}

// Whole games.
impl Driver<'_> {
    /// Plays the game to this outcome. It makes a first click, waits for `ms`, and then looks the mines up and opens
    /// either a mine or every other cell.
    pub fn finish(&mut self, outcome: Outcome, ms: u32) {
        // In a game that has begun, a click on an open cell does no harm.
        let open_cell = self
            .looks()
            .iter()
            .position(|look| matches!(look, Look::Number(_)));
        let first_click = self.grid().point(open_cell.unwrap_or(0));
        self.click(Button::Left, first_click.x, first_click.y);
        self.settle();
        self.wait(ms);

        let layout = self.layout();
        let opens_mines = outcome == Outcome::Lost;
        for cell in layout.spec().points() {
            if layout.is_mine(cell) == opens_mines && self.outcome().is_none() {
                self.click(Button::Left, cell.x, cell.y);
            }
        }
        assert_eq!(self.outcome(), Some(outcome));
        self.settle();
    }

    /// The mines of the game in progress or, once that is over, of the last game stored. They are read from the disk.
    pub fn layout(&mut self) -> Layout {
        self.settle();
        match self.layout_in_journal() {
            Some(layout) => layout,
            None => self.layout_of_last_stored_game(),
        }
    }

    /// The running program has its journal locked, so this reads a copy.
    fn layout_in_journal(&self) -> Option<Layout> {
        let copy = TempDir::new().unwrap();
        let copied_journals = copy.path().join("playing");
        fs::create_dir(&copied_journals).unwrap();
        for file in fs::read_dir(self.folders.data.join("playing"))
            .unwrap()
            .flatten()
        {
            fs::copy(file.path(), copied_journals.join(file.file_name())).unwrap();
        }
        let (replay, _) = Journal::take_unfinished(&launch(copy.path()).folders, |_| true)?;
        Some(replay.layout)
    }

    fn layout_of_last_stored_game(&self) -> Layout {
        let history = History::new(&self.folders, &|_| ());
        let games = history.games_after(0, &Filter::default()).unwrap();
        let id = games.last().expect("a game has been stored").summary.id;
        history.replay(id).unwrap().layout
    }
}
