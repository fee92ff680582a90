//! A player at a make-believe window, who sends inputs and reads frames.

use super::*;
use crate::app::jobs::Worker;
use crate::store::Journal;
use crate::ui::field::Field;
use crate::ui::golden::Picture;
use crate::ui::{Layer, Node, Place, Role, Sprite, font};
use crate::words::closing::Unsaved;
use std::sync::Arc;
use std::time::Duration;

pub struct Driver<'a> {
    arena: &'a Arena<'a>,
    /// Both are gone once the program has quit.
    running: Option<(App, Box<dyn Screen + 'a>)>,
    frame: Option<Frame>,
    desktop: Desktop,
    folders: Folders,
    /// The solver, the files, the history, the analyst, the settings, the dealer, the student and the checker.
    workers: [Worker; 10],
    pub now_ms: u32,
    /// What was not saved when the program quit.
    pub lost: Vec<Unsaved>,
}

impl<'a> Driver<'a> {
    pub fn start(arena: &'a Arena<'a>, launch: Launch) -> Self {
        Self::start_on(arena, launch, display(1280, 1024))
    }

    pub fn start_on(arena: &'a Arena<'a>, launch: Launch, desktop: Desktop) -> Self {
        let folders = launch.folders.clone();
        let (app, first) = launch.start(desktop, Arc::new(|| ())).unwrap();
        let jobs = &app.cx.jobs;
        let workers = [
            &jobs.solver,
            &jobs.files,
            &jobs.history.writer.worker,
            &jobs.history.analyst,
            &jobs.settings.worker,
            &jobs.dealer,
            &jobs.background_analysis.worker,
            &jobs.history.checker,
            &jobs.history.verdict_worker,
            &jobs.history.drill_maker,
        ]
        .map(Clone::clone);
        let mut driver = Self {
            arena,
            running: None,
            frame: None,
            desktop,
            folders,
            workers,
            now_ms: 0,
            lost: Vec::new(),
        };
        driver.begin(app, Next::Show(first));
        driver
    }

    fn begin(&mut self, mut app: App, next: Next) {
        match next {
            Next::Show(start) => {
                let screen = app.open_screen(self.arena, start);
                self.running = Some((app, screen));
                self.send(Input::Wake);
            }
            Next::Quit => self.lost = app.finish(None),
        }
    }

    pub fn send(&mut self, input: Input) {
        let (app, screen) = self.running.as_mut().expect("the program has quit");
        let next = app
            .handle(screen.as_mut(), input, self.now_ms)
            .or_else(|| app.update(screen.as_mut()));
        if let Some(next) = next {
            let (mut app, screen) = self.running.take().unwrap();
            app.close_screen(screen, &next);
            self.begin(app, next);
            return;
        }
        let frame = self.frame.insert(app.frame(screen.as_ref()));
        let window = if frame.fullscreen {
            self.desktop.display
        } else {
            frame.game.area.size()
        };
        if !self.desktop.maximised && std::mem::replace(&mut self.desktop.window, window) != window
        {
            self.send(Input::Desktop(self.desktop));
        }
    }

    pub fn quit(&mut self) {
        self.send(Input::Closed(WindowId::Game));
        // On a busy machine the window waits for a write, and then closes by itself.
        self.settle();
    }

    pub fn wait(&mut self, ms: u32) {
        self.now_ms += ms;
        self.send(Input::Wake);
    }

    /// Lets the workers finish, and hands over what they found. One answer may lead to another question.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            if self.has_quit() {
                return;
            }
            self.workers
                .iter()
                .for_each(|worker| worker.finish(Duration::MAX));
            self.send(Input::Wake);
        }
    }

    /// Keeps the solver, the history and the dealer busy until the result is dropped.
    pub fn stall(&self) -> impl Sized + use<> {
        [0, 2, 5].map(|index| {
            let (release, held) = std::sync::mpsc::channel::<()>();
            self.workers[index].tell(move || _ = held.recv());
            release
        })
    }

    /// On the top dialog's window, if there is one.
    pub fn point_with(&mut self, pointer: Pointer, pos: Pos, held: Held) {
        let dialog = self
            .frame()
            .others
            .iter()
            .map(|surface| surface.id)
            .rfind(|id| matches!(id, WindowId::Dialog(_)));
        self.send(Input::Pointer {
            window: dialog.unwrap_or(WindowId::Game),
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
        let area = self
            .area_of(name)
            .unwrap_or_else(|| panic!("nothing is called {name}: {}", self.text()));
        self.click_at(Button::Left, area.centre(Size::default()));
    }

    pub fn click_at(&mut self, button: Button, pos: Pos) {
        [Pointer::Move, Pointer::Down(button), Pointer::Up(button)]
            .into_iter()
            .for_each(|pointer| self.point(pointer, pos));
    }

    pub fn click(&mut self, button: Button, x: usize, y: usize) {
        self.click_at(
            button,
            self.cell_area(Point::new(x, y)).centre(Size::default()),
        );
    }

    pub fn press(&mut self, stroke: impl Into<Keystroke>) {
        self.send(Input::Key {
            stroke: stroke.into(),
            alias: None,
            repeat: false,
        });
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
        self.press(Keystroke {
            alt: true,
            ..Key::Char(letters.chars().next().unwrap()).into()
        });
        self.type_in(&letters[1..]);
    }

    /// Starts a game, and after `ms` opens every cell that is a mine, or every one that is not.
    pub fn finish(&mut self, outcome: Outcome, ms: u32) {
        let open = self
            .looks()
            .iter()
            .position(|look| matches!(look, Look::Number(_)));
        let first = self.cells().0.grid.point(open.unwrap_or(0));
        self.click(Button::Left, first.x, first.y);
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

    pub fn frame(&self) -> Frame {
        self.frame.clone().expect("a frame has been drawn")
    }

    /// Every node from the bottom up, with where the pointer finds it.
    pub fn nodes(&self) -> Vec<(Node<()>, Place)> {
        let Frame { game, others, .. } = self.frame();
        let layers = |surface: Surface| {
            let shift = if let WindowId::Menu(_) = surface.id {
                surface.area.corner()
            } else {
                Pos::default()
            };
            surface
                .layers
                .into_iter()
                .flat_map(move |Layer { tree, place }| {
                    let alone = |node: &Node<()>| {
                        (
                            Node {
                                children: Vec::new(),
                                ..node.clone()
                            },
                            Place {
                                origin: place.origin + shift,
                                ..place
                            },
                        )
                    };
                    tree.walk().map(alone).collect::<Vec<_>>()
                })
        };
        [game].into_iter().chain(others).flat_map(layers).collect()
    }

    pub fn node(&self, name: &str) -> Option<(Node<()>, Place)> {
        self.nodes()
            .into_iter()
            .rfind(|(node, _)| font::plain(&node.name) == name)
    }

    pub fn area_of(&self, name: &str) -> Option<Rect> {
        self.node(name)
            .map(|(node, place)| place.project(node.area))
    }

    /// All the words that show.
    pub fn text(&self) -> String {
        let words = |(node, _): (Node<()>, Place)| match node.role {
            Role::List(list) => list
                .rows
                .iter()
                .map(|row| row.cells.join(" "))
                .reduce(|all, row| all + "\n" + &row)
                .unwrap_or(list.notice),
            Role::DropDown(list) => list.text().into(),
            Role::Edit(edit) => edit.text(),
            _ => font::plain(&node.name),
        };
        self.nodes()
            .into_iter()
            .map(words)
            .filter(|words| !words.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Whether these words are anywhere on the screen, once the workers have finished.
    pub fn reads(&mut self, words: &str) -> bool {
        self.settle();
        self.text().contains(words)
    }

    fn cells(&self) -> (crate::ui::widgets::cells::Cells, Field, Place) {
        let Layer { tree, place } = self.frame().game.layers.swap_remove(0);
        let found = tree.walk().find_map(|node| {
            if let Role::Field(cells) = &node.role {
                Some((cells.clone(), cells.field(node.area), place))
            } else {
                None
            }
        });
        found.expect("the field shows")
    }

    pub fn cell_area(&self, cell: Point) -> Rect {
        let (_, field, place) = self.cells();
        place.project(field.cell_area(cell))
    }

    pub fn look(&self, x: usize, y: usize) -> Look {
        let (cells, field, _) = self.cells();
        cells.looks[field
            .visible_cells()
            .position(|cell| cell == Point::new(x, y))
            .expect("the cell shows")]
    }

    pub fn looks(&self) -> Vec<Look> {
        self.cells().0.looks
    }

    pub fn marks(&mut self) -> Vec<(Point, crate::ui::widgets::mark::Mark)> {
        self.settle();
        self.cells().0.marks
    }

    pub fn opened(&self) -> usize {
        self.looks()
            .iter()
            .filter(|look| matches!(look, Look::Number(_) | Look::MineHit))
            .count()
    }

    fn counter(&self, name: &str) -> i64 {
        let Some((
            Node {
                role: Role::Counter(value),
                ..
            },
            _,
        )) = self.node(name)
        else {
            panic!("no counter")
        };
        value
    }

    pub fn timer(&self) -> i64 {
        self.counter("Seconds")
    }

    /// Of a board with no flags on it.
    pub fn spec(&self) -> Spec {
        let grid = self.cells().0.grid;
        Spec::new(
            grid.width,
            grid.height,
            self.counter("Mines left").max(0) as usize,
        )
        .unwrap()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.node("New game")?.0.role {
            Role::Face(Sprite::FaceCool) => Some(Outcome::Won),
            Role::Face(Sprite::FaceDead) => Some(Outcome::Lost),
            _ => None,
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.nodes()
            .iter()
            .any(|(node, _)| node.role == Role::Caption)
    }

    pub fn has_menu(&self) -> bool {
        self.nodes()
            .iter()
            .any(|(node, _)| matches!(node.role, Role::MenuItem(_)))
    }

    pub fn has_quit(&self) -> bool {
        self.running.is_none()
    }

    pub fn title(&self) -> String {
        self.frame().game.title
    }

    pub fn size(&self) -> Size {
        self.frame().game.area.size()
    }

    pub fn sleep_ms(&self) -> Option<u32> {
        let (app, screen) = self.running.as_ref()?;
        app.sleep_ms(screen.as_ref())
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.running.as_mut().unwrap().0.take_effects()
    }

    /// Of the topmost window.
    pub fn picture(&self) -> Picture {
        let Frame {
            game,
            mut others,
            theme,
            ..
        } = self.frame();
        let surface = others.pop().unwrap_or(game);
        Picture::of(
            &surface.blits(surface.area.size(), theme),
            surface.area.size(),
            theme,
        )
    }

    /// The mines of the game in progress or, once that is over, of the last one stored.
    pub fn layout(&mut self) -> Layout {
        self.settle();
        let copy = TempDir::new().unwrap();
        std::fs::create_dir(copy.path().join("playing")).unwrap();
        for file in std::fs::read_dir(self.folders.data.join("playing"))
            .unwrap()
            .flatten()
        {
            std::fs::copy(
                file.path(),
                copy.path().join("playing").join(file.file_name()),
            )
            .unwrap();
        }
        let stored = || {
            let history = History::new(&self.folders, &|_| ());
            history
                .replay(
                    history
                        .games_after(0, &Filter::default())
                        .unwrap()
                        .last()
                        .unwrap()
                        .summary
                        .id,
                )
                .unwrap()
        };
        Journal::take_unfinished(&launch(copy.path()).folders, |_| true)
            .map_or_else(stored, |(replay, _)| replay)
            .layout
    }
}
