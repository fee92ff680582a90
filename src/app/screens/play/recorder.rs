//! Writes down what the game is fed, so that what is recorded is what was played.

use crate::model::{Action, Change, Event, Game, Layout, Replay, Tags, Turn};
use crate::store::{Folders, Journal};
use std::io;
use std::path::Path;

/// The pointer's path is kept at no more than 125 points a second.
const MOTION_STEP_MS: u32 = 8;

pub struct Recorder {
    /// The events before the first cell opens, when there may be no layout to make a replay of.
    lead_in: Vec<Event>,
    /// Those of them for which the mines moved.
    early_redraws: Vec<usize>,
    marks: bool,
    replay: Option<Replay>,
    turns: Vec<Turn>,
    journal: Option<Journal>,
    /// There is a move that the journal lacks.
    unsaved: bool,
    last_motion_ms: Option<u32>,
}

impl Recorder {
    pub fn new(marks: bool) -> Self {
        Self {
            lead_in: Vec::new(),
            marks,
            early_redraws: Vec::new(),
            replay: None,
            turns: Vec::new(),
            journal: None,
            unsaved: false,
            last_motion_ms: None,
        }
    }

    pub fn continuing(replay: Replay, turns: Vec<Turn>, journal: Option<Journal>) -> Self {
        Self {
            replay: Some(replay),
            turns,
            journal,
            ..Self::new(false)
        }
    }

    /// Call after `game` has been fed the event, with what came of it.
    pub fn note(&mut self, event: Event, change: Option<Change>, game: &Game) {
        if event.action == Action::Motion {
            let too_soon = self
                .last_motion_ms
                .is_some_and(|last| event.time_ms.saturating_sub(last) < MOTION_STEP_MS);
            if too_soon || !(game.has_started() || game.is_pressed()) {
                return;
            }
            self.last_motion_ms = Some(event.time_ms);
        }
        self.unsaved |= event.action != Action::Motion;
        let events = self
            .replay
            .as_mut()
            .map_or(&mut self.lead_in, |replay| &mut replay.events);
        self.turns
            .extend(change.map(|change| game.turn(events.len(), change)));
        events.push(event);
    }

    /// Call before the event for which the mines have moved.
    pub fn note_redraw(&mut self, layout: &Layout) {
        match &mut self.replay {
            Some(replay) => {
                replay.layout = layout.clone();
                replay.redraws.push(replay.events.len());
            }
            None => self.early_redraws.push(self.lead_in.len()),
        }
    }

    /// Makes the replay, once the game has begun. `describe` adds what only the game's owner knows.
    pub fn begin(&mut self, layout: &Layout, describe: impl FnOnce(Replay) -> Replay) {
        self.replay.get_or_insert_with(|| {
            describe(Replay {
                marks: self.marks,
                redraws: std::mem::take(&mut self.early_redraws),
                ..Replay::new(layout.clone(), std::mem::take(&mut self.lead_in))
            })
        });
    }

    /// Brings the journal up to date if there has been a move. That is done before the move shows,
    /// so that no crash can lose a move that the player has seen. Returns the journal's file, if that was written to.
    pub fn save(&mut self, tags: Tags, folders: &Folders) -> io::Result<Option<&Path>> {
        let Some(replay) = &mut self.replay else {
            return Ok(None);
        };
        self.unsaved |= std::mem::replace(&mut replay.tags, tags) != tags;
        if !self.unsaved {
            return Ok(None);
        }
        Journal::save(&mut self.journal, folders, replay)?;
        self.unsaved = false;
        Ok(self.journal.as_ref().map(Journal::path))
    }

    /// The game, and the event of its latest move, unless that is the first click.
    pub fn last_move(&self) -> Option<(&Replay, usize)> {
        let (last, earlier) = self.turns.split_last()?;
        self.replay.as_ref().zip(
            earlier
                .iter()
                .any(|turn| !turn.opened().is_empty())
                .then_some(last.event),
        )
    }

    /// Hands the game over, once.
    pub fn take(&mut self) -> Option<(Replay, Vec<Turn>, Option<Journal>)> {
        Some((
            self.replay.take()?,
            std::mem::take(&mut self.turns),
            self.journal.take(),
        ))
    }
}
