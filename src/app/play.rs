//! A live game: the model, with a clock and a mouse attached.

use crate::model::{Action, Arena, Event, FirstClick, Game, Layout, Level, Outcome};
use crate::store::Settings;
use crate::ui::{Button, Pointer, Pos};

/// Where a game's mines come from.
pub enum Deal {
    Random,
    Seeded(u64),
    Known(Layout),
}

/// The window's time, less the time that the game has stood still.
#[derive(Default)]
struct Clock {
    offset_ms: u32,
    stopped_at: Option<u32>,
}

impl Clock {
    fn read(&self, now_ms: u32) -> u32 {
        self.stopped_at.unwrap_or(now_ms.wrapping_sub(self.offset_ms))
    }

    fn set_stopped(&mut self, stopped: bool, now_ms: u32) {
        let reading = self.read(now_ms);
        *self = Self { offset_ms: now_ms.wrapping_sub(reading), stopped_at: stopped.then_some(reading) };
    }
}

pub struct Play<'a> {
    pub game: Game<'a>,
    pub first_click: FirstClick,
    /// The player may have seen this board before.
    known: bool,
    clock: Clock,
    /// The buttons that went down on the game. Any other release belongs to a menu or a dialog.
    held: Vec<Button>,
    pointer: Pos,
}

impl<'a> Play<'a> {
    pub fn new(arena: &'a Arena<'a>, deal: Deal, settings: &Settings, now_ms: u32) -> Self {
        let known = !matches!(deal, Deal::Random);
        let dealt = |seed| Game::new(arena, settings.spec(), settings.first_click, seed);
        let game = match deal {
            Deal::Random => dealt(crate::entropy::fresh_seed()),
            Deal::Seeded(seed) => dealt(seed),
            Deal::Known(layout) => Game::with_layout(arena, layout),
        };
        Self {
            game: game.with_marks(settings.marks),
            first_click: settings.first_click,
            known,
            clock: Clock { offset_ms: now_ms, stopped_at: None },
            held: Vec::new(),
            pointer: Pos::new(-1, -1),
        }
    }

    /// `pos` is in the board's pixels.
    pub fn pointer(&mut self, pointer: Pointer, pos: Pos, shift: bool, now_ms: u32) {
        self.pointer = pos;
        match pointer {
            Pointer::Down(button) => self.held.push(button),
            Pointer::Up(button) if !self.held.contains(&button) => return,
            Pointer::Up(button) => self.held.retain(|&held| held != button),
            Pointer::Move => {}
        }
        let action = match pointer {
            Pointer::Move => Action::Motion,
            Pointer::Down(Button::Left) if shift => Action::ShiftLeftDown,
            Pointer::Down(Button::Left) => Action::LeftDown,
            Pointer::Down(Button::Middle) => Action::MiddleDown,
            Pointer::Down(Button::Right) => Action::RightDown,
            Pointer::Up(Button::Left) => Action::LeftUp,
            Pointer::Up(Button::Middle) => Action::MiddleUp,
            Pointer::Up(Button::Right) => Action::RightUp,
        };
        self.act(action, now_ms);
    }

    pub fn act(&mut self, action: Action, now_ms: u32) {
        let Pos { x, y } = self.pointer;
        self.game.feed(Event { time_ms: self.clock.read(now_ms), action, x, y });
    }

    /// Whether a gesture is under way, which then owns the pointer wherever it goes.
    pub fn has_pointer(&self) -> bool {
        !self.held.is_empty() && self.game.outcome().is_none()
    }

    pub fn release_buttons(&mut self, now_ms: u32) {
        if !std::mem::take(&mut self.held).is_empty() {
            self.act(Action::Cancel, now_ms);
        }
    }

    pub fn set_paused(&mut self, paused: bool, now_ms: u32) {
        self.release_buttons(now_ms);
        self.clock.set_stopped(paused, now_ms);
    }

    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        self.game.elapsed_ms(self.clock.read(now_ms))
    }

    /// The time on the LED digits, which round up and so show 1 at once.
    pub fn seconds(&self, now_ms: u32) -> u32 {
        self.elapsed_ms(now_ms).div_ceil(1000).max(self.game.has_started().into())
    }

    /// How long until the digits change.
    pub fn next_tick_ms(&self, now_ms: u32) -> Option<u32> {
        let seconds = self.seconds(now_ms);
        let ticking = self.game.is_running() && self.clock.stopped_at.is_none() && seconds < 999;
        ticking.then(|| seconds * 1000 + 1 - self.elapsed_ms(now_ms))
    }

    /// The level at which this game may have set a record.
    pub fn ranked_win(&self) -> Option<Level> {
        self.game.spec().level().filter(|_| !self.known && self.game.outcome() == Some(Outcome::Won))
    }
}
