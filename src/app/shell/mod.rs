//! All that outlives a board. It holds no cell, and so has no lifetime.

pub mod menus;
mod stack;

use super::command::{Command, Offer};
use super::context::Context;
use super::layout::{Arrangement, Layout};
use super::left_game::LeftGame;
use super::request::{Effect, Request, Topic};
use super::services::{Pending, Query};
use super::start::{Origin, Start};
use super::viewport::Viewport;
use crate::date::today;
use crate::formats::read_text;
use crate::model::Spec;
use crate::store::Switch;
use crate::store::progress::course::Task;
use crate::ui::Size;
use crate::ui::field::Field;
use crate::ui::menu::Menu;
use crate::words::closing::Unsaved;
use crate::words::{help, notices, training};
use stack::Stack;
use std::time::Duration;

/// How long closing the window waits for the disk before it asks, or when nothing would be lost.
pub const SHORT_WAIT: Duration = Duration::from_millis(700);
/// How long it waits for a write that would be lost, when there is nobody to ask.
const LONG_WAIT: Duration = Duration::from_secs(30);

/// What follows a screen.
pub enum Next {
    Show(Start),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Coach,
    Figures,
}

pub struct Shell {
    pub cx: Context,
    pub arrangement: Arrangement,
    pub viewport: Viewport,
    /// The board that shows.
    pub spec: Spec,
    pub tab: Tab,
    pub menu: Option<Menu<Command>>,
    pub dialogs: Stack,
    /// What a replay was opened over, and whether the side panel was open then.
    behind: Option<(Start, bool)>,
    loading: Pending<anyhow::Result<(Start, Option<String>)>>,
    drill: Query<Option<Task>>,
    pub effects: Vec<Effect>,
    pub next: Option<Next>,
    /// The player has chosen to close the window, whatever is lost.
    pub is_hurried: bool,
}

impl Shell {
    pub fn new(cx: Context, arrangement: Arrangement, first: &Start) -> Self {
        let (viewport, menu, dialogs, behind, loading, drill, effects, next) = Default::default();
        let (spec, tab) = (
            first.spec(cx.settings()),
            if cx.settings().figures && !first.needs_panel() {
                Tab::Figures
            } else {
                Tab::Coach
            },
        );
        Self {
            cx,
            arrangement,
            viewport,
            spec,
            tab,
            menu,
            dialogs,
            behind,
            loading,
            drill,
            effects,
            next,
            is_hurried: false,
        }
    }

    pub fn layout(&self) -> Layout {
        self.arrangement
            .lay_out(self.cx.settings(), self.spec, self.viewport.zoom)
    }

    pub fn field(&self, layout: &Layout) -> Field {
        self.viewport.field(self.spec.grid(), layout.chrome.field())
    }

    /// The size of the first window when it is not fullscreen, and the room to leave beside it for the side panel.
    pub fn opening_size(&self) -> (Size, i32) {
        let layout = Arrangement {
            fullscreen: false,
            ..self.arrangement
        }
        .lay_out(self.cx.settings(), self.spec, None);
        (
            layout.wish,
            if layout.panel.is_some() {
                0
            } else {
                super::layout::PANEL_WIDTH * layout.place.scale
            },
        )
    }

    /// Where the window stood when it was last closed.
    pub fn position(&self) -> Option<(i32, i32)> {
        self.cx.settings().position
    }

    /// Gets ready for a new screen.
    pub fn receive(&mut self, start: &Start) {
        let spec = start.spec(self.cx.settings());
        if std::mem::replace(&mut self.spec, spec).grid() != spec.grid() {
            (self.viewport, self.arrangement.resized) = (Viewport::default(), None);
        }
        self.viewport.holder = Default::default();
        self.cx.journal_trouble = None;
        if start.needs_panel() {
            self.show_tab(Tab::Coach);
        }
        if !start.is_a_detour() {
            self.give_up_behind();
        }
    }

    /// Keeps the way back from a replay.
    pub fn put_behind(&mut self, start: Start) {
        self.behind = Some((start, self.arrangement.panel.is_some()));
    }

    fn give_up_behind(&mut self) {
        if let Some((Start::Continued(replay, journal), _)) = self.behind.take()
            && replay.tags.resumed
        {
            let archive = &self.cx.services.archive;
            self.cx.left_game = Some(LeftGame::new(*replay, journal, |replay, journal| {
                archive.abandon(replay, journal)
            }));
        }
    }

    /// Goes back to the game that was last left unfinished, and to its level.
    pub fn resume_left_game(&mut self) {
        let Some(left) = self.cx.left_game.take() else {
            return;
        };
        if let Some(spec) = left
            .chosen_level()
            .filter(|&spec| spec != self.cx.settings().spec())
        {
            self.cx.change(|settings| settings.set_spec(spec));
        }
        let start = left.resume(&self.cx.services.archive.folders);
        self.cx.show(start);
    }

    /// What would be lost if the program ended now, apart from the game that shows.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        let mut unsaved = self.cx.services.unsaved();
        if self.has_unsaved_game_behind() {
            unsaved.push(Unsaved::Game);
        }
        if self.dialogs.has_transfer() {
            unsaved.push(Unsaved::Transfer);
        }
        unsaved
    }

    fn has_unsaved_game_behind(&self) -> bool {
        let Some((Start::Continued(replay, journal), _)) = &self.behind else {
            return false;
        };
        replay.tags.resumed
            && !journal
                .as_ref()
                .is_some_and(|journal| journal.has_all_of(replay))
    }

    fn set_panel(&mut self, open: bool) {
        self.arrangement.set_panel(open, self.layout().place.scale);
    }

    pub fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.set_panel(true);
        if tab == Tab::Figures {
            self.cx.change(|settings| settings.figures = true);
        }
    }

    /// `None` for a command that is a screen's own.
    pub fn offers(&self, command: Command) -> Option<Offer> {
        use Command::*;
        let (settings, has_panel) = (self.cx.settings(), self.arrangement.panel.is_some());
        let on = match command {
            Level(level) => self.spec.level() == Some(level),
            Custom => self.spec.level().is_none(),
            Theme(theme) => settings.theme == theme,
            Marks => settings.marks,
            NoGuess => settings.rules().is_no_guess(),
            Grade(grade) => settings.rules().grade() == Some(grade),
            Guesses(rule) => settings.guesses == rule,
            StatusBar => settings.status_line,
            Figures => has_panel && self.tab == Tab::Figures,
            Fullscreen => self.arrangement.fullscreen,
            FlagMode => self.cx.flag_mode,
            BoardOfTheDay(level) => self
                .cx
                .won_days()
                .iter()
                .any(|won| (won.day, won.level) == (today(), level)),
            Close => return Some(Offer::when(has_panel)),
            New | Read(_) | Habits | SpeedOptions | Lessons | Drills | Mistakes | Calendar
            | HelpOn(_) | MoveCursor(_) | Scroll(_) | Zoom(_) | Options | Paste | TypeCode
            | BestTimes | ResetScores | History | Statistics | Open | Import | Help | About
            | Trouble | Exit => false,
            Press(_) | Race | FewestClicks | Solution | LeaveSolution | Pause | Hint | More
            | Next | Odds | Autoplay | Replay | Review | Undo | SameBoard | CopyCode | CopyLink
            | Player(_) | Back => {
                return None;
            }
        };
        Some(Offer::switch(true, on))
    }

    /// Does its own part of a command. `in_replay`: there is a replay to leave.
    pub fn run(&mut self, command: Command, in_replay: bool) {
        let cx = &mut self.cx;
        let mut toggle = |switch: Switch| {
            let on = !*switch(&mut cx.settings().clone());
            cx.change(|settings| *switch(settings) = on);
        };
        match command {
            Command::Marks => toggle(|settings| &mut settings.marks),
            Command::StatusBar => toggle(|settings| &mut settings.status_line),
            Command::New => cx.show(Start::NEW_GAME),
            Command::Level(level) => {
                cx.change(|settings| settings.set_spec(level.spec()));
                cx.show(Start::NEW_GAME);
            }
            Command::NoGuess | Command::Grade(_) => {
                let grade = if let Command::Grade(grade) = command {
                    Some(grade)
                } else {
                    None
                };
                let rules = cx.settings().rules();
                // Choosing what is on already takes it off.
                let wish = if grade.is_some() {
                    (true, grade.filter(|_| rules.grade() != grade))
                } else {
                    (!rules.is_no_guess(), None)
                };
                cx.change(|settings| (settings.no_guess, settings.grade) = wish);
                cx.show(Start::NEW_GAME);
            }
            Command::Guesses(rule) => {
                cx.change(|settings| settings.guesses = rule);
                cx.show(Start::NEW_GAME);
            }
            Command::BoardOfTheDay(level) => cx.show(Start::Game(Origin::today(level))),
            Command::FlagMode => cx.flag_mode ^= true,
            Command::Theme(theme) => cx.change(|settings| settings.theme = theme),
            Command::Fullscreen => {
                (self.arrangement.fullscreen, self.viewport.zoom) =
                    (!self.arrangement.fullscreen, None)
            }
            Command::Figures if self.arrangement.panel.is_none() || self.tab != Tab::Figures => {
                self.show_tab(Tab::Figures)
            }
            Command::Figures if in_replay => self.tab = Tab::Coach,
            Command::Figures => cx.ask(Request::Run(Command::Close)),
            Command::Close | Command::Back => self.close(command == Command::Close, in_replay),
            Command::Read(reading) => self.effects.push(Effect::Read(reading)),
            Command::Paste => self.effects.push(Effect::Paste),
            Command::ResetScores => cx
                .services
                .archive
                .write(|history| history.reset_best_times()),
            Command::Custom => cx.open(Topic::Custom {
                spec: self.spec,
                filling: self.arrangement.board_that_fits(cx.settings(), None).ok(),
            }),
            Command::Options => cx.open(Topic::Options),
            Command::TypeCode => cx.open(Topic::Code {
                typed: String::new(),
                fault: None,
            }),
            Command::BestTimes => cx.open(Topic::BestTimes),
            Command::History => cx.open(Topic::History),
            Command::Statistics => cx.open(Topic::Statistics(self.spec)),
            Command::Open => cx.open(Topic::OpenFile),
            Command::Import => cx.open(Topic::Import),
            Command::Lessons => cx.open(Topic::Lessons),
            Command::Drills => cx.open(Topic::Drills),
            Command::Mistakes => cx.open(Topic::Mistakes),
            Command::Habits => cx.open(Topic::Habits(self.spec.level())),
            Command::SpeedOptions => cx.open(Topic::SpeedOptions),
            Command::Calendar => cx.open(Topic::Calendar),
            Command::Help => cx.open(Topic::Help(help::CONTENTS)),
            Command::HelpOn(title) => cx.open(Topic::Help(title)),
            Command::About => cx.open(Topic::About),
            Command::Trouble => cx
                .trouble()
                .into_iter()
                .for_each(|trouble| cx.tell(trouble)),
            _ => {}
        }
    }

    /// Leaves any replay. The side panel closes if it is asked to, or was opened only for that replay.
    fn close(&mut self, panel_too: bool, in_replay: bool) {
        let (start, had_panel) = self.behind.take().unwrap_or((Start::NEW_GAME, false));
        if in_replay {
            self.cx.show(start);
        }
        if panel_too || !had_panel {
            self.set_panel(false);
            self.cx.change(|settings| settings.figures = false);
        } else if self.cx.settings().figures {
            self.tab = Tab::Figures;
        }
    }

    /// Does what a screen or a dialog has asked for, unless that is a command, which it returns.
    pub fn grant(&mut self, request: Request) -> Option<Command> {
        match request {
            Request::Run(command) => return Some(command),
            Request::Show(start) => self.next = Some(Next::Show(start)),
            Request::Load(path) => {
                let data = self.cx.services.archive.folders.data.clone();
                self.loading = self
                    .cx
                    .services
                    .files
                    .ask(move |_| Start::load(&path, Some(&data)));
            }
            Request::Read(text) => {
                self.loading = self
                    .cx
                    .services
                    .files
                    .ask(move |_| Start::pasted(read_text(&text)?))
            }
            Request::Open(topic) => {
                self.menu = None;
                self.dialogs.open(topic, &mut self.cx);
            }
            Request::Drill(course) => self.drill = self.cx.services.archive.next_drill(course),
            Request::Delete(ids) => {
                self.cx.left_game.take_if(|left| left.is_among(&ids));
                self.cx
                    .services
                    .archive
                    .write_for(Some(Unsaved::Deletion), move |history| history.delete(&ids));
            }
            Request::QuitAtOnce => {
                self.is_hurried = true;
                self.next = Some(Next::Quit);
            }
            Request::Coach => self.show_tab(Tab::Coach),
            Request::Effect(effect) => self.effects.push(effect),
        }
        None
    }

    /// Collects what the workers have for it and for the dialogs.
    pub fn update(&mut self) {
        while let Ok(notice) = self.cx.services.notices.try_recv() {
            self.cx.tell(notice);
        }
        match self.loading.receive() {
            Some(Ok((start, notice))) => {
                self.cx.show(start);
                notice
                    .into_iter()
                    .for_each(|news| self.cx.open(Topic::News(news)));
            }
            Some(Err(error)) => self.cx.tell(notices::fault(&error)),
            None => {}
        }
        match self.drill.receive() {
            Some(Ok(Some(task))) => self.cx.show(Start::Drill(task.into())),
            Some(Ok(None)) => self.cx.open(Topic::News(training::NO_MORE.into())),
            Some(Err(fault)) => self.cx.tell(fault),
            None => {}
        }
        self.cx.update(
            (self.arrangement.panel.is_some() && self.tab == Tab::Figures).then_some(self.spec),
        );
        self.dialogs.tick(&mut self.cx);
    }

    /// Puts everything on the disk, and returns what could not be. `moved_to` is where the player has put the window.
    pub fn finish(mut self, moved_to: Option<(i32, i32)>) -> Vec<Unsaved> {
        if moved_to.is_some() {
            self.cx.change(|settings| settings.position = moved_to);
        }
        if self.has_unsaved_game_behind() {
            self.give_up_behind();
        }
        // A query that still waits for the history goes with its dialog.
        drop((
            self.dialogs,
            self.drill,
            std::mem::take(&mut self.cx.days),
            std::mem::take(&mut self.cx.records),
        ));
        let services = &self.cx.services;
        services.journal_sync.sync_now();
        services.flush(SHORT_WAIT);
        if !self.is_hurried && !services.unsaved().is_empty() {
            services.flush(LONG_WAIT);
        }
        services.unsaved()
    }
}
