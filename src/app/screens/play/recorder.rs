//! Writes down the events that a game is fed, so that what is recorded is what was played. Only some motions of the
//! pointer are left out.
//!
//! The events make up a [`Replay`] in memory. The *journal* is a copy of that on the disk, from which the game is
//! restored if the program ends in the middle of it.
//!
//! A *redraw* has nothing to do with painting. It is a moving of the mines to suit a guess, which `mine_source.rs`
//! explains.

use crate::model::{Action, Change, Event, Game, Layout, Replay, Tags, Turn};
use crate::store::{Folders, Journal};
use std::io;
use std::mem;
use std::path::Path;

/// A motion that comes sooner than this after the last one that was kept is left out, which keeps at most 125 a second.
const LEAST_MOTION_GAP_MS: u32 = 8;

/// All that was recorded of a game.
pub struct Recording {
    pub replay: Replay,
    /// The moves that opened cells, or put a flag on or took one off.
    pub turns: Vec<Turn>,
    /// This is `None` if the game has never been saved.
    pub journal: Option<Journal>,
}

/// What happened before the game began. No replay can hold it yet, as the mines may not have been laid.
#[derive(Default)]
struct LeadIn {
    /// Whether question marks were switched on at first.
    question_marks: bool,
    events: Vec<Event>,
    /// The index of each of those events for which the mines moved.
    redraws: Vec<usize>,
}

#[derive(Default)]
pub struct Recorder {
    lead_in: LeadIn,
    /// This is `None` until [`Self::begin`], and again after [`Self::take`].
    replay: Option<Replay>,
    turns: Vec<Turn>,
    journal: Option<Journal>,
    /// The journal lacks something more important than motions.
    needs_saving: bool,
    last_motion_ms: Option<u32>,
}

impl Recorder {
    pub fn new(question_marks: bool) -> Self {
        Self {
            lead_in: LeadIn {
                question_marks,
                ..LeadIn::default()
            },
            ..Self::default()
        }
    }

    /// A recorder that adds to an earlier recording.
    pub fn continuing(recording: Recording) -> Self {
        Self {
            replay: Some(recording.replay),
            turns: recording.turns,
            journal: recording.journal,
            ..Self::default()
        }
    }

    /// Records an event that `game` has just been fed. `change` is what the game said came of it.
    pub fn record(&mut self, event: Event, change: Option<Change>, game: &Game) {
        if event.action != Action::Motion {
            self.needs_saving = true;
        } else if self.is_motion_worth_keeping(event, game) {
            self.last_motion_ms = Some(event.time_ms);
        } else {
            return;
        }

        let events = match &mut self.replay {
            Some(replay) => &mut replay.events,
            None => &mut self.lead_in.events,
        };
        if let Some(change) = change {
            self.turns.push(game.turn(events.len(), change));
        }
        events.push(event);
    }

    fn is_motion_worth_keeping(&self, motion: Event, game: &Game) -> bool {
        let is_too_soon = self
            .last_motion_ms
            .is_some_and(|last_ms| motion.time_ms.saturating_sub(last_ms) < LEAST_MOTION_GAP_MS);
        let is_playing = game.has_started() || game.is_pressed();
        is_playing && !is_too_soon
    }

    /// Records that the mines have moved to `layout` for the event that comes next.
    pub fn record_redraw(&mut self, layout: &Layout) {
        match &mut self.replay {
            Some(replay) => {
                replay.layout = layout.clone();
                replay.redraws.push(replay.events.len());
            }
            None => self.lead_in.redraws.push(self.lead_in.events.len()),
        }
    }

    /// The events from the one that opened the first cell, which started the timer.
    pub fn timed_events(&self) -> &[Event] {
        let first_opening = self.turns.iter().find(|turn| !turn.opened().is_empty());
        match (&self.replay, first_opening) {
            (Some(replay), Some(turn)) => &replay.events[turn.event..],
            _ => &[],
        }
    }

    pub fn has_begun(&self) -> bool {
        self.replay.is_some()
    }

    /// Starts the replay, which is done at the first save after a cell has opened.
    /// `blank` describes the game and has no events yet. It gets those recorded so far.
    pub fn begin(&mut self, blank: Replay) {
        self.replay = Some(Replay {
            marks: self.lead_in.question_marks,
            events: mem::take(&mut self.lead_in.events),
            redraws: mem::take(&mut self.lead_in.redraws),
            ..blank
        });
    }

    /// Brings the journal up to date, if it lacks an event other than a motion, or the tags have changed. It returns
    /// the journal's file if it wrote to it.
    pub fn save(&mut self, tags: Tags, folders: &Folders) -> io::Result<Option<&Path>> {
        let Some(replay) = &mut self.replay else {
            return Ok(None);
        };
        if replay.tags != tags {
            replay.tags = tags;
            self.needs_saving = true;
        }
        if !self.needs_saving {
            return Ok(None);
        }
        Journal::save(&mut self.journal, folders, replay)?;
        self.needs_saving = false;
        Ok(self.journal.as_ref().map(Journal::path))
    }

    /// Whether there is a move to take back. The first click that opened a cell cannot be taken back, nor can anything
    /// before it.
    pub fn can_undo(&self) -> bool {
        let Some((_, earlier_turns)) = self.turns.split_last() else {
            return false;
        };
        self.has_begun() && earlier_turns.iter().any(|turn| !turn.opened().is_empty())
    }

    /// The replay up to just before its latest move, or `None` if there is no move to take back.
    pub fn without_last_move(&self) -> Option<Replay> {
        if !self.can_undo() {
            return None;
        }
        let last_move = self.turns.last()?;
        Some(self.replay.as_ref()?.branch(last_move.event))
    }

    /// Hands the recording over. It gives `None` if the game has not begun, or has been handed over already.
    pub fn take(&mut self) -> Option<Recording> {
        Some(Recording {
            replay: self.replay.take()?,
            turns: mem::take(&mut self.turns),
            journal: self.journal.take(),
        })
    }
}
