//! A game as it is kept: the layout, and everything that the player did.

use super::{BuildError, CELL_PIXELS, Event, Layout, Recipe, Rules, TimedClick};

/// What sets a game apart from a plain timed one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tags {
    pub hint: bool,
    pub odds: bool,
    pub watch: bool,
    /// Some other aid, such as taking a move back, or one that another program recorded.
    pub helped: bool,
    /// The board may have been known beforehand.
    pub known: bool,
    pub paused: bool,
    pub resumed: bool,
}

impl Tags {
    pub fn is_assisted(self) -> bool {
        self.hint || self.odds || self.watch || self.helped
    }

    /// Whether a win can set a record. A paused or resumed game cannot: it could be thought about off the clock.
    pub fn is_ranked(self) -> bool {
        self == Self::default()
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (self.is_assisted(), "assisted"),
            (self.known, "known"),
            (self.paused, "paused"),
            (self.resumed, "resumed"),
        ];
        all.into_iter()
            .filter_map(|(set, name)| set.then_some(name))
    }
}

/// A recorded game, played here or read from another program's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) layout: Layout,
    /// The events for which the mines were moved. No open number changes by that, so the last layout
    /// serves for the whole game.
    pub(crate) redraws: Vec<usize>,
    /// In order of time, with positions in pixels of a cell that is `cell_pixels` wide.
    pub(crate) events: Vec<Event>,
    pub(crate) cell_pixels: i32,
    /// Whether question marks were on at the start.
    pub(crate) marks: bool,
    pub(crate) rules: Rules,
    pub(crate) tags: Tags,
    /// How the board was dealt, if that was done here.
    pub(crate) recipe: Option<Recipe>,
    pub(crate) player: String,
    /// When the first cell was opened, in milliseconds of Unix time.
    pub(crate) date_ms: Option<i64>,
    /// The date is what a clock in an unknown time zone showed, taken as UTC.
    pub(crate) is_zoneless: bool,
    /// For a board of the day: the player's own date when it was dealt, in days from 1970-01-01.
    pub(crate) dealt_on: Option<i64>,
    /// The time that the file gives, where that overrules its events.
    pub(crate) stated_time_ms: Option<u32>,
    /// The format and version of the file that it came from. Empty for a game played here.
    pub(crate) format: String,
    /// The program that recorded it. Empty for this one.
    pub(crate) program: String,
}

impl Replay {
    pub(crate) fn new(layout: Layout, events: Vec<Event>) -> Self {
        Self {
            layout,
            redraws: Vec::new(),
            events,
            cell_pixels: CELL_PIXELS,
            marks: false,
            rules: Rules::default(),
            tags: Tags::default(),
            recipe: None,
            player: String::new(),
            date_ms: None,
            is_zoneless: false,
            dealt_on: None,
            stated_time_ms: None,
            format: String::new(),
            program: String::new(),
        }
    }

    /// A game of these moves on this board. It counts as played on a known board, and so sets no record.
    pub fn from_moves(
        layout: Layout,
        moves: impl IntoIterator<Item = TimedClick>,
    ) -> Result<Self, BuildError> {
        let mut events: Vec<Event> = Vec::new();
        for TimedClick {
            time_ms,
            click,
            cell,
        } in moves
        {
            if !layout.grid().contains(cell) {
                return Err(BuildError::OffTheBoard(cell));
            } else if events.last().is_some_and(|last| last.time_ms > time_ms) {
                return Err(BuildError::OutOfOrder(events.len()));
            }
            events.push(Event::on_cell(time_ms, click.action(), cell));
        }
        Ok(Self {
            tags: Tags {
                known: true,
                ..Tags::default()
            },
            ..Self::new(layout, events)
        })
    }

    /// The same game under a player's name.
    #[must_use]
    pub fn with_player(self, player: &str) -> Self {
        Self {
            player: player.into(),
            ..self
        }
    }

    /// Where the mines were.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The player's name, which may be empty.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// The first `count` events, as the start of a new game with help.
    pub(crate) fn branch(&self, count: usize) -> Self {
        let events = (0..count).map_while(|index| self.event(index)).collect();
        let tags = Tags {
            helped: true,
            known: true,
            ..Tags::default()
        };
        Self {
            marks: self.marks,
            rules: self.rules,
            tags,
            recipe: self.recipe,
            redraws: self
                .redraws
                .iter()
                .copied()
                .filter(|&event| event < count)
                .collect(),
            ..Self::new(self.layout.clone(), events)
        }
    }

    /// An event as the game takes it: on the same cell, in pixels of [`CELL_PIXELS`].
    pub(crate) fn event(&self, index: usize) -> Option<Event> {
        let event = *self.events.get(index)?;
        if self.cell_pixels == CELL_PIXELS {
            return Some(event);
        }
        let scale = |pixel: i32| {
            pixel
                .saturating_mul(CELL_PIXELS)
                .div_euclid(self.cell_pixels)
        };
        Some(Event {
            x: scale(event.x),
            y: scale(event.y),
            ..event
        })
    }
}
