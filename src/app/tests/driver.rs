//! The only part of the tests that knows the program from inside.

use super::*;

/// A player at a make-believe window.
pub struct Driver<'a> {
    arena: &'a Arena<'a>,
    session: Option<Session<'a>>,
    pub now_ms: u32,
}

impl<'a> Driver<'a> {
    pub fn start(arena: &'a Arena<'a>, launch: Launch) -> Self {
        Self::start_on(arena, launch, display(1280, 1024))
    }

    pub fn start_on(arena: &'a Arena<'a>, launch: Launch, screen: Screen) -> Self {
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

    pub fn send(&mut self, input: Input) {
        if let Some(next) = self.session.as_mut().unwrap().handle(input, self.now_ms) {
            let app = self.session.take().unwrap().end(&next);
            self.begin(app, next);
        }
    }

    pub fn wait(&mut self, ms: u32) {
        self.now_ms += ms;
        self.send(Input::Wake);
    }

    /// Lets the workers finish, and hands over what they found.
    pub fn settle(&mut self) {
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

    pub fn point(&mut self, pointer: Pointer, pos: Pos) {
        self.send(Input::Pointer { pointer, pos, held: Held::default() });
    }

    pub fn click_at(&mut self, button: Button, pos: Pos) {
        [Pointer::Move, Pointer::Down(button), Pointer::Up(button)]
            .into_iter()
            .for_each(|pointer| self.point(pointer, pos));
    }

    pub fn cell_area(&self, cell: Point) -> Rect {
        let stage = self.session().stage();
        stage.place.project(stage.field.cell_area(cell))
    }

    pub fn click(&mut self, button: Button, x: usize, y: usize) {
        self.click_at(button, self.cell_area(Point::new(x, y)).centre(Size::default()));
    }

    pub fn press(&mut self, stroke: impl Into<Keystroke>) {
        self.send(Input::Key { stroke: stroke.into(), repeat: false });
    }

    /// Types as a keyboard does: each key, then its text. A tab and a newline are those keys.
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

    /// Opens a menu by its letter, and follows the rest of the letters.
    pub fn menu(&mut self, letters: &str) {
        self.press(Keystroke { alt: true, ..Key::Char(letters.chars().next().unwrap()).into() });
        self.type_in(&letters[1..]);
    }

    pub fn look(&self, x: usize, y: usize) -> Look {
        self.session().table.look(Point::new(x, y))
    }

    pub fn spec(&self) -> Spec {
        self.session().table.spec()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.play().game().outcome()
    }

    pub fn has_dialog(&self) -> bool {
        !self.session().app.dialogs.is_empty()
    }

    /// Starts a game, and after `ms` opens every cell that is a mine, or every one that is not.
    pub fn finish(&mut self, outcome: Outcome, ms: u32) {
        self.click(Button::Left, 0, 0);
        self.settle();
        self.wait(ms);
        let layout = self.layout();
        for cell in (0..layout.grid().cells()).map(|id| layout.grid().point(id)) {
            if layout.is_mine(cell) == (outcome == Outcome::Lost) && self.outcome().is_none() {
                self.click(Button::Left, cell.x, cell.y);
            }
        }
        assert_eq!(self.outcome(), Some(outcome));
        self.settle();
    }

    pub fn picture(&self) -> Picture {
        let frame = self.session().frame();
        Picture::of(&frame.blits, frame.size, frame.theme)
    }

    /// The mines of the game in progress or, once that is over, of the last one stored.
    pub fn layout(&mut self) -> Layout {
        self.settle();
        let (folders, copy) = (&self.session().app.folders, TempDir::new().unwrap());
        std::fs::create_dir(copy.path().join("playing")).unwrap();
        for file in std::fs::read_dir(folders.data.join("playing")).unwrap().flatten() {
            std::fs::copy(file.path(), copy.path().join("playing").join(file.file_name())).unwrap();
        }
        let stored = || {
            let history = History::open(folders).unwrap().0;
            history.replay(history.games_after(0).unwrap().last().unwrap().summary.id).unwrap()
        };
        let live = crate::store::Journal::take_unfinished(&launch(copy.path()).folders);
        live.map_or_else(stored, |(replay, _)| replay).layout
    }

    pub fn looks(&self) -> Vec<Look> {
        let grid = self.spec().grid();
        (0..grid.cells()).map(|id| grid.point(id)).map(|cell| self.look(cell.x, cell.y)).collect()
    }

    pub fn opened(&self) -> usize {
        self.looks().iter().filter(|look| matches!(look, Look::Number(_) | Look::MineHit)).count()
    }

    pub fn title(&self) -> String {
        self.session().frame().title
    }

    pub fn size(&self) -> Size {
        self.session().frame().size
    }

    pub fn timer(&self) -> u32 {
        self.session().table.seconds(self.now_ms)
    }

    pub fn sleep_ms(&self) -> Option<u32> {
        self.session().sleep_ms()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.session.as_mut().unwrap().take_effects()
    }

    pub fn has_quit(&self) -> bool {
        self.session.is_none()
    }

    pub fn has_menu(&self) -> bool {
        self.session().app.menu.is_some()
    }

    /// Whether these words are anywhere on the screen, once the workers have finished.
    pub fn reads(&mut self, words: &str) -> bool {
        (0..2).for_each(|_| self.settle());
        let titles = self.session().app.dialogs.iter().map(|dialog| dialog.title().to_string());
        titles.chain(self.session().status(Some(152))).any(|text| text.contains(words))
    }

    /// Where a part of the window is.
    pub fn area_of(&self, name: &str) -> Option<Rect> {
        let chrome = self.session().stage().chrome;
        let area = match name {
            "Field" => Some(chrome.field),
            "Scroll across" => chrome.bar_across,
            "Scroll down" => chrome.bar_down,
            "Map" => chrome.overview,
            "Time" => chrome.transport.map(|area| Rect { h: 15, ..area.inset(3) }),
            _ => chrome.status,
        };
        area.map(|area| self.session().stage().place.project(area))
    }

    /// Keeps the solver busy until the result is dropped.
    pub fn stall_solver(&self) -> impl Sized + use<> {
        let (release, held) = std::sync::mpsc::channel::<()>();
        (release, self.session().app.thinker.ask(move |_| held.recv()))
    }
}
