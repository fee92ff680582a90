//! Retells a game in the mouse events that other programs know.
//!
//! The player's buttons and those of the file's reader are followed side by side. An event is kept
//! where it makes the same move for both. Otherwise the reader gets a whole click that does.

use crate::model::{Action, Arena, Event, Gesture, Move, Playback, Replay, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    /// Three buttons and nothing else.
    Evf,
    /// Also Shift and question marks.
    Rawvf,
}

impl Vocabulary {
    fn edges(self) -> &'static [Action] {
        use Action::*;
        match self {
            Self::Evf => &[LeftDown, LeftUp, RightDown, RightUp],
            Self::Rawvf => &[LeftDown, LeftUp, RightDown, RightUp, ShiftLeftDown],
        }
    }
}

pub struct Plain {
    /// In the replay's own pixels and times, up to the end of the game.
    pub events: Vec<Event>,
    /// Whether some move had to be made another way, which can change the click counts.
    pub has_stand_ins: bool,
    vocabulary: Vocabulary,
    player: Gesture,
    reader: Gesture,
    /// The place in `events` of a left press, still held, whose release may start the game.
    first_press: Option<usize>,
}

/// An event as it was recorded, and the tile that it found under the pointer.
#[derive(Clone, Copy)]
struct Moment {
    event: Event,
    under: Option<Tile>,
}

impl Plain {
    pub fn of(replay: &Replay, vocabulary: Vocabulary) -> Self {
        let (events, player, reader) = Default::default();
        let mut plain = Self {
            events,
            has_stand_ins: false,
            vocabulary,
            player,
            reader,
            first_press: None,
        };
        let arena = Arena::new();
        let mut playback = Playback::new(&arena, replay);
        while let Some(next) = playback.peek(replay) {
            let game = &playback.game;
            let under = next
                .cell(replay.layout.grid())
                .and_then(|cell| game.tile(cell));
            let moment = Moment {
                event: replay.events[playback.played],
                under,
            };
            if vocabulary == Vocabulary::Evf && !game.has_started() {
                plain.retell_prelude(moment, game.flags());
            } else {
                plain.retell(moment);
            }
            playback.step(replay);
        }
        plain
    }

    /// Before the first cell opens, ms_toollib counts by rules of its own, and even loses track of
    /// the buttons. So it is told only of the flags and of the click that starts the game.
    fn retell_prelude(&mut self, at: Moment, flags: usize) {
        if flags == 0 && self.first_press.is_none() {
            self.events.clear();
            self.has_stand_ins = false;
        }
        let was_up = self.player.press().is_none();
        let made = self.feed_player(at);
        let first_press = self.first_press.take();
        match (made, at.under) {
            (Some(Move::Mark), Some(Tile::Covered | Tile::Flagged)) => {
                self.emit(&[Action::RightDown, Action::RightUp], at);
            }
            (Some(Move::Open), Some(Tile::Covered | Tile::Questioned)) => {
                let press = first_press.unwrap_or(self.events.len());
                self.events
                    .resize(self.events.len().max(press + 1), at.event);
                self.events[press].action = Action::LeftDown;
                self.events.push(Event {
                    action: Action::LeftUp,
                    ..at.event
                });
            }
            _ => {
                self.has_stand_ins |= made.is_some() && flags > 0;
                let this_press = (was_up && at.under.is_some()).then_some(self.events.len());
                self.first_press = first_press
                    .or(this_press)
                    .filter(|_| self.player.press().is_some());
                self.emit(&[Action::Motion], at);
            }
        }
    }

    /// A held middle button bears on no move, so neither side's gesture hears of it.
    fn feed_player(&mut self, Moment { event, under }: Moment) -> Option<Move> {
        if event.action == Action::MiddleDown {
            None
        } else {
            self.player.feed(event.action, under)
        }
    }

    fn retell(&mut self, at: Moment) {
        let action = at.event.action;
        let mut made = self.feed_player(at);
        // Where there are no question marks, the click that took the flag off left the cell bare.
        if self.vocabulary == Vocabulary::Evf
            && (made, at.under) == (Some(Move::Mark), Some(Tile::Questioned))
        {
            self.has_stand_ins = true;
            made = None;
        }
        match action {
            Action::Motion | Action::MiddleDown => self.events.push(at.event),
            Action::MiddleUp if at.under.is_some() => self.events.push(at.event),
            Action::ToggleMarks if self.vocabulary == Vocabulary::Rawvf => {
                self.events.push(at.event)
            }
            _ => match self.edge_for(made, at) {
                Some(edge) => self.emit(&[edge], at),
                None => self.stand_in(made, at),
            },
        }
    }

    /// The button edge that does for the reader what the event did for the player.
    fn edge_for(&self, made: Option<Move>, at: Moment) -> Option<Action> {
        let (edges, action) = (self.vocabulary.edges(), at.event.action);
        let fits = |&edge: &Action| {
            let (after, makes) = self.try_edge(edge, at);
            makes == made && after != self.reader && (edge == action || after == self.player)
        };
        edges
            .iter()
            .copied()
            .filter(|&edge| edge == action)
            .chain(edges.iter().copied())
            .find(fits)
    }

    fn stand_in(&mut self, made: Option<Move>, at: Moment) {
        use Action::*;
        let holds_left = self.try_edge(LeftUp, at).1 == Some(Move::Open);
        let (is_up, presses) = (
            self.reader == Gesture::default(),
            self.player.press().is_some(),
        );
        let has_let_go = self.player == Gesture::default();
        let (lets_go, actions): (bool, &[Action]) = match made {
            Some(Move::Open) if holds_left => (false, &[LeftUp]),
            Some(Move::Open) => (true, &[LeftDown, LeftUp]),
            Some(Move::Mark) => (true, &[RightDown, RightUp]),
            Some(Move::Chord { .. }) if at.under.is_none() => (has_let_go, &[Motion]),
            Some(Move::Chord { .. }) if holds_left => (false, &[RightDown, LeftUp, RightUp]),
            Some(Move::Chord { .. }) => (true, &[MiddleDown, MiddleUp]),
            None if is_up && presses => (false, &[LeftDown]),
            None => (has_let_go, &[Motion]),
        };
        if lets_go {
            self.let_go(at.event);
        }
        // A whole right click from rest counts as it did.
        self.has_stand_ins |=
            made.is_some() && at.under.is_some() && !(is_up && made == Some(Move::Mark));
        self.emit(actions, at);
    }

    /// Releases the reader's buttons as a chord off the board, which opens nothing and is not counted.
    fn let_go(&mut self, event: Event) {
        let outside = Moment {
            event: Event {
                x: -1,
                y: -1,
                ..event
            },
            under: None,
        };
        if self.reader.press().is_some()
            && self.try_edge(Action::RightDown, outside).0 != self.reader
        {
            self.emit(&[Action::RightDown], outside);
        }
        for release in [Action::LeftUp, Action::RightUp] {
            if self.try_edge(release, outside).0 != self.reader {
                self.emit(&[release], outside);
            }
        }
    }

    fn try_edge(&self, edge: Action, at: Moment) -> (Gesture, Option<Move>) {
        let mut after = self.reader;
        let made = after.feed(edge, at.under);
        (after, made)
    }

    fn emit(&mut self, actions: &[Action], at: Moment) {
        for &action in actions {
            self.reader.feed(action, at.under);
            self.events.push(Event { action, ..at.event });
        }
    }
}
