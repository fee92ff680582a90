//! A game as it is kept: the layout, and the player's events.

use super::{Action, BuildError, CELL_PIXELS, Event, Layout, Recipe, Rules, Tags, TimedClick};

/// A recorded game, played here or read from another program's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// Where the mines were at the end.
    pub(crate) layout: Layout,
    /// The indices of the events before which the mines were moved, under fair or strict guesses.
    /// Moving them changes no open number, so the last layout serves for the whole game.
    pub(crate) redraws: Vec<usize>,
    /// The player's events, in order of time. Some of the pointer's motion may be left out. Their places are at the
    /// scale of `cell_pixels`, so use [`Self::event`] to get one for a game.
    pub(crate) events: Vec<Event>,
    /// How wide a cell is, in the pixels that the events use.
    pub(crate) cell_pixels: i32,
    /// Whether question marks were on at the start.
    pub(crate) marks: bool,
    pub(crate) rules: Rules,
    pub(crate) tags: Tags,
    /// How the board was dealt. It is `None` if that is not known, as for a game on a given layout.
    pub(crate) recipe: Option<Recipe>,
    pub(crate) player: String,
    /// When the game was begun, in milliseconds of Unix time. It is `None` if that is not known.
    pub(crate) date_ms: Option<i64>,
    /// Whether the date was read from a clock in an unknown time zone, and so is only taken for UTC.
    pub(crate) is_zoneless: bool,
    /// For a board of the day: the date in the player's time zone when it was dealt, in days from 1970-01-01.
    pub(crate) dealt_on: Option<i64>,
    /// How long the game took according to its file. It overrules the time that follows from the events.
    pub(crate) stated_time_ms: Option<u32>,
    /// The format and version of the file that it came from. It is empty for a game played here.
    pub(crate) format: String,
    /// The program that recorded it. It is empty for a game played here.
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
        for (index, timed) in moves.into_iter().enumerate() {
            if !layout.grid().contains(timed.cell) {
                return Err(BuildError::OffTheBoard(timed.cell));
            }
            if events
                .last()
                .is_some_and(|last| last.time_ms > timed.time_ms)
            {
                return Err(BuildError::OutOfOrder(index));
            }
            events.push(Event::on_cell(
                timed.time_ms,
                timed.click.action(),
                timed.cell,
                layout.grid().shape(),
            ));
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

    /// Where the mines were at the end. Fair or strict guesses may have moved them during the game.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The player's name, which may be empty.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// A replay of only the first `count` events, from which the player can play on. It is tagged as
    /// helped and known, as the player has seen what came next.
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

    /// How many of the first events only set up the position that the player went on from, and are no moves of theirs.
    /// They are whole clicks that take no time, in a game that had help.
    pub(crate) fn set_up_events(&self) -> usize {
        if !self.tags.helped {
            return 0;
        }
        let sets_up = |event: &&Event| {
            event.time_ms == 0 && matches!(event.action, Action::Open | Action::Mark)
        };
        self.events.iter().take_while(sets_up).count()
    }

    /// The event at `index`, or `None` past the end. Its place is scaled to cells of [`CELL_PIXELS`],
    /// which is what a game expects.
    pub(crate) fn event(&self, index: usize) -> Option<Event> {
        Some(self.events.get(index)?.scaled_from(self.cell_pixels))
    }
}
