//! A race against a *ghost*, which is an earlier game on the same board that is played back beside the player's.
//!
//! Progress is measured in solved 3BV. A board's *3BV* is the number of left clicks that clear it without chords. The
//! player's lead is how much sooner they reached their present 3BV than the ghost did. It shrinks if they take too long
//! over their next step.

use crate::app::command::{FinishedCommand, ScreenCommand};
use crate::app::jobs::PlayedGame;
use crate::app::screens::marks::Marks;
use crate::app::screens::pointer::recorded_pointer;
use crate::app::screens::scene::Pane;
use crate::app::screens::scene::Status;
use crate::app::screens::slots::Overrides;
use crate::catalogue::message;
use crate::model::{Game, Outcome, Solved};
use crate::training::time_lost_by_square;
use crate::ui::widgets::cells::Trace;
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, seconds, speed, status};
use std::sync::Arc;

/// The result divides the 3BV that both solved into at most this many stretches of about equal length, and compares the
/// times on each.
const STRETCHES: usize = 5;

pub struct Race {
    ghost: Arc<PlayedGame>,
    /// The 3BV that the player has solved.
    solved: Solved,
    /// How many of the player's open cells `solved` has been told of.
    cells_counted: usize,
    /// The game's time at which `solved` last rose.
    last_progress_ms: u32,
}

impl Race {
    pub fn new(ghost: Arc<PlayedGame>) -> Self {
        Self {
            solved: Solved::new(&ghost.replay.layout),
            ghost,
            cells_counted: 0,
            last_progress_ms: 0,
        }
    }

    /// Counts the cells that the player has opened since the last call.
    pub fn follow(&mut self, game: &Game, elapsed_ms: u32) {
        let cells_open = game.spec().safe_cells() - game.safe_cells_left();
        if cells_open <= self.cells_counted {
            return;
        }
        let solved_before = self.solved.count;
        let grid = game.spec().grid();
        for id in game.opened_ids().skip(self.cells_counted) {
            self.solved.open(grid.point(id as usize));
        }
        self.cells_counted = cells_open;
        if self.solved.count > solved_before {
            self.last_progress_ms = elapsed_ms;
        }
    }

    /// How long the ghost's whole game took.
    fn ghost_time_ms(&self) -> u32 {
        self.ghost
            .transcript
            .turns
            .last()
            .map_or(0, |turn| turn.time_ms)
    }

    /// How far the player is ahead. It is negative if they are behind, and `None` if the ghost never got so far.
    fn lead_ms(&self, elapsed_ms: u32) -> Option<i64> {
        self.ghost
            .split()
            .lead_ms(self.solved.count, self.last_progress_ms, elapsed_ms)
    }

    /// Says whom the race is against, and how it works.
    pub fn introduction(&self) -> Passage {
        let time = seconds(self.ghost_time_ms());
        let opponent = match status::player_name(self.ghost.player()) {
            Some(name) => message!("race-against-player", player = name, seconds = time),
            None => message!("race-against-nameless", seconds = time),
        };
        Passage::new("", format!("{opponent}\n{}", message!("race-rules")))
    }

    /// What shows until the game is over. The ghost and the lead show only while the race `is_under_way`.
    pub fn present(&self, is_under_way: bool, elapsed_ms: u32) -> Overrides {
        let mut overrides = Overrides {
            title: Some(speed::race_against(
                self.ghost.player(),
                self.ghost_time_ms(),
            )),
            buttons: Some(vec![ScreenCommand::Finished(FinishedCommand::SameBoard)]),
            ..Overrides::default()
        };
        if is_under_way {
            overrides.trace = self.ghost_pointer(elapsed_ms);
            overrides.status = Some(with_again_button(Status::of([Pane::running_count(
                speed::lead(self.lead_ms(elapsed_ms)),
            )])));
        }
        overrides
    }

    /// Where the ghost's pointer was, this long after its own first click.
    fn ghost_pointer(&self, elapsed_ms: u32) -> Option<Trace> {
        let replay = &self.ghost.replay;
        let first_click = self.ghost.transcript.reveals().next();
        let first_click_ms = first_click.map_or(0, |turn| replay.events[turn.event].time_ms);
        let at_ms = first_click_ms.saturating_add(elapsed_ms);
        let played = replay
            .events
            .partition_point(|event| event.time_ms <= at_ms);
        let no_trail_ms = 0;
        recorded_pointer(replay, played, at_ms, no_trail_ms)
    }

    /// What shows once the player's `game` is over.
    pub fn present_result(&self, game: &PlayedGame, elapsed_ms: u32) -> Overrides {
        let lead_ms = self.lead_ms(elapsed_ms);
        let lead = speed::lead(lead_ms);
        let stretches = speed::stretches(&self.stretches(game), lead_ms);
        let mut advice = vec![Passage::new(&lead, stretches)];
        let mut marks = Marks::new();
        let is_won = |game: &PlayedGame| game.transcript.outcome == Some(Outcome::Won);
        if is_won(game) && is_won(&self.ghost) {
            marks = self.marks_of_time_lost(game);
            advice.push(Passage::new("", message!("race-squares")));
        }
        Overrides {
            status: Some(with_again_button(Status::of([
                lead,
                status::time(elapsed_ms),
            ]))),
            advice: Some(advice),
            buttons: Some(vec![ScreenCommand::Finished(FinishedCommand::Review)]),
            marks,
            ..Overrides::default()
        }
    }

    /// Gives each stretch as its first 3BV, its last 3BV, and the milliseconds that the player lost on it, which are
    /// negative if the player was quicker.
    fn stretches(&self, game: &PlayedGame) -> Vec<(usize, usize, i64)> {
        let players = game.split();
        let ghosts = self.ghost.split();
        let behind_ms = |solved| {
            let players_ms = players.time_of(solved).unwrap_or(0);
            let ghosts_ms = ghosts.time_of(solved).unwrap_or(0);
            i64::from(players_ms) - i64::from(ghosts_ms)
        };
        let solved_by_both = players.solved().min(ghosts.solved());
        let mut stretches = Vec::new();
        for index in 0..STRETCHES {
            let before = solved_by_both * index / STRETCHES;
            let after = solved_by_both * (index + 1) / STRETCHES;
            if before < after {
                stretches.push((before + 1, after, behind_ms(after) - behind_ms(before)));
            }
        }
        stretches
    }

    /// Boxes each square of the field in which the player lost or won half a second or more, and says how much, in
    /// whole seconds. A *square* is a block of cells.
    fn marks_of_time_lost(&self, game: &PlayedGame) -> Marks {
        let mut marks = Marks::new();
        for square in time_lost_by_square(&game.transcript, &self.ghost.transcript) {
            let seconds_lost = (square.lost_ms as f64 / 1000.0).round() as i8;
            if seconds_lost != 0 {
                marks.push((
                    square.corner,
                    Mark::Box(square.size.width as u8, square.size.height as u8),
                ));
                marks.push((square.middle(), Mark::Cost(seconds_lost)));
            }
        }
        marks
    }
}

fn with_again_button(status: Status) -> Status {
    status.with_button(message!("pane-button-again"), FinishedCommand::SameBoard)
}
