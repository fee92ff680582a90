//! The whole program but for SDL: inputs go in, and frames are looked at.

mod aids;
mod boards;
mod classic;
mod coach;
mod monkey;
mod players;
mod records;

use super::*;
use crate::model::{Arena, Layout, Level, Look, Outcome, Point, Replay, Spec, Tags};
use crate::store::{History, Query, Sort, Summary};
use crate::ui::golden::Picture;
use crate::ui::{Button, Key, Keystroke, Pointer, Pos, Rect, Size};
use std::path::Path;
use std::sync::Arc;
use tempfile::TempDir;

fn launch(folder: &Path) -> Launch {
    Launch {
        folders: Folders::find(Some(folder.into())).unwrap(),
        size: None,
        first_click: None,
        seed: None,
        scale: Some(1),
        theme: None,
        fullscreen: false,
        no_guess: false,
        subject: None,
    }
}

fn on_board(folder: &Path, rows: &str) -> Launch {
    Launch {
        subject: Some(Subject::Game(play::Deal::Known(rows.replace('/', "\n").parse().unwrap()))),
        ..launch(folder)
    }
}

fn history(folder: &TempDir) -> History {
    History::open(&launch(folder.path()).folders).unwrap().0
}

/// The stored games, from the newest.
fn games(folder: &TempDir) -> Vec<Summary> {
    let query = Query {
        level: None,
        outcome: None,
        imported: None,
        sort: Sort::Date,
        descending: true,
        offset: 0,
        limit: 100,
    };
    history(folder).page(&query).unwrap().rows
}

fn display(w: i32, h: i32) -> Screen {
    let size = Size::new(w, h);
    Screen { window: size, display: size, desktop: size, room: size, density: 1, maximised: false }
}

/// A player at a make-believe window.
struct Driver<'a> {
    arena: &'a Arena<'a>,
    session: Option<Session<'a>>,
    now_ms: u32,
}

impl<'a> Driver<'a> {
    fn start(arena: &'a Arena<'a>, launch: Launch) -> Self {
        Self::start_on(arena, launch, display(1280, 1024))
    }

    fn start_on(arena: &'a Arena<'a>, launch: Launch, screen: Screen) -> Self {
        let (app, first) = launch.start(screen, Arc::new(|| ())).unwrap();
        let mut driver = Self { arena, session: None, now_ms: 0 };
        driver.begin(app, Next::Show(first));
        driver
    }

    fn begin(&mut self, app: App, next: Next) {
        match next {
            Next::Show(subject) => {
                self.session = Some(Session::new(self.arena, app, subject, self.now_ms));
                self.send(Input::Wake);
            }
            Next::Quit => app.close(None),
        }
    }

    fn session(&self) -> &Session<'a> {
        self.session.as_ref().expect("the program has quit")
    }

    fn play(&self) -> &play::Play<'a> {
        self.session().table.play().expect("a game is on the table")
    }

    fn send(&mut self, input: Input) {
        if let Some(next) = self.session.as_mut().unwrap().handle(input, self.now_ms) {
            let app = self.session.take().unwrap().end(&next);
            self.begin(app, next);
        }
    }

    fn wait(&mut self, ms: u32) {
        self.now_ms += ms;
        self.send(Input::Wake);
    }

    /// Lets the workers finish, and hands over what they found.
    fn settle(&mut self) {
        let (done, finished) = std::sync::mpsc::channel();
        self.session().app.disk.run(move |_| done.send(()).ok().and(None));
        finished.recv().unwrap();
        for thinker in [&self.session().app.thinker, &self.session().app.surveyor] {
            let mut marker = thinker.ask(|_| ());
            while marker.receive().is_none() {
                std::thread::yield_now();
            }
        }
        self.send(Input::Wake);
    }

    fn point(&mut self, pointer: Pointer, pos: Pos) {
        self.send(Input::Pointer { pointer, pos, held: Held::default() });
    }

    fn click_at(&mut self, button: Button, pos: Pos) {
        [Pointer::Move, Pointer::Down(button), Pointer::Up(button)]
            .into_iter()
            .for_each(|pointer| self.point(pointer, pos));
    }

    fn cell_area(&self, cell: Point) -> Rect {
        let stage = self.session().stage();
        stage.place.project(stage.field.cell_area(cell))
    }

    fn click(&mut self, button: Button, x: usize, y: usize) {
        self.click_at(button, self.cell_area(Point::new(x, y)).centre(Size::default()));
    }

    fn press(&mut self, stroke: impl Into<Keystroke>) {
        self.send(Input::Key { stroke: stroke.into(), repeat: false });
    }

    /// Types as a keyboard does: each key, then its text. A tab and a newline are those keys.
    fn type_in(&mut self, text: &str) {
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

    /// Opens a menu by its letter, and follows the rest of the letters.
    fn menu(&mut self, letters: &str) {
        self.press(Keystroke { alt: true, ..Key::Char(letters.chars().next().unwrap()).into() });
        self.type_in(&letters[1..]);
    }

    fn look(&self, x: usize, y: usize) -> Look {
        self.session().table.look(Point::new(x, y))
    }

    fn spec(&self) -> Spec {
        self.session().table.spec()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.play().game().outcome()
    }

    fn has_dialog(&self) -> bool {
        !self.session().app.dialogs.is_empty()
    }

    /// Starts a game, and after `ms` opens every cell that is a mine, or every one that is not.
    fn finish(&mut self, outcome: Outcome, ms: u32) {
        self.click(Button::Left, 0, 0);
        self.settle();
        self.wait(ms);
        let layout: Layout = self.play().game().layout().unwrap().clone();
        for cell in (0..layout.grid().cells()).map(|id| layout.grid().point(id)) {
            if layout.is_mine(cell) == (outcome == Outcome::Lost) && self.outcome().is_none() {
                self.click(Button::Left, cell.x, cell.y);
            }
        }
        assert_eq!(self.outcome(), Some(outcome));
        self.settle();
    }

    fn picture(&self) -> Picture {
        let frame = self.session().frame();
        Picture::of(&frame.blits, frame.size, frame.theme)
    }
}
