//! The *account* of one game, which says where its time and its clicks went.

use super::time_split::{Gaps, TimeSplit};
use crate::clicks::counted_clicks;
use crate::model::{Change, Click, Figures, Outcome, Point, Replay, Tile, Transcript, View};
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    pub time: TimeSplit,
    pub solved_bbbv: u32,
    pub clicks: u32,
    /// How far the pointer went, as in [`Figures::path`]. It is `None` if the pointer's way was not recorded.
    pub path: Option<f64>,
    /// How many chords opened nothing.
    pub empty_chords: u32,
    /// How many left and right clicks changed nothing.
    pub empty_clicks: u32,
    /// How many flags no chord made use of.
    pub unused_flags: u32,
}

impl Account {
    pub fn of(replay: &Replay, game: &Transcript) -> Self {
        let figures = Figures::new(replay, game);
        let clicks = counted_clicks(replay);
        // Flags can be put on before the clock starts.
        let first_timed_event = game.reveals().next().map_or(usize::MAX, |turn| turn.event);
        let untimed_clicks = clicks.partition_point(|click| click.event < first_timed_event);
        let gaps = Gaps::of(replay, &clicks[untimed_clicks..]);

        let mut account = Self {
            time: gaps.split(figures.time_ms),
            solved_bbbv: figures.solved_bbbv as u32,
            clicks: figures.clicks.total(),
            unused_flags: count_unused_flags(game),
            ..Self::default()
        };
        if gaps.has_recorded_path() {
            account.path = Some(figures.path);
        }
        for click in clicks.iter().filter(|click| !click.changed_the_board) {
            match click.kind {
                Click::Chord => account.empty_chords += 1,
                Click::Open | Click::Flag => account.empty_clicks += 1,
            }
        }
        account
    }
}

/// A flag is used if a chord on a number beside it opens something. One that is put on twice counts twice.
fn count_unused_flags(game: &Transcript) -> u32 {
    let mut taken_off_unused = 0;
    let mut not_yet_used = HashSet::new();
    for turn in &game.turns {
        match &turn.change {
            Change::Flagged => {
                not_yet_used.insert(turn.clicked);
            }
            Change::Unflagged => {
                if not_yet_used.remove(&turn.clicked) {
                    taken_off_unused += 1;
                }
            }
            Change::Opened(cells) => {
                let is_chord = !cells.contains(&turn.clicked);
                if is_chord {
                    for neighbour in neighbours(&game.view, turn.clicked) {
                        not_yet_used.remove(&neighbour);
                    }
                }
            }
        }
    }
    // A game that ended early may have ended just before a flag's chord.
    if game.outcome != Some(Outcome::Won) {
        not_yet_used.retain(|&flag| !could_still_be_used(&game.view, flag));
    }
    taken_off_unused + not_yet_used.len() as u32
}

/// Whether a flag touches a cell that is still to be opened, or a number that touches one.
fn could_still_be_used(view: &View, flag: Point) -> bool {
    let can_open = |cell| view.tile(cell).is_some_and(Tile::can_open);
    let can_chord = |cell| view.number(cell).is_some() && neighbours(view, cell).any(can_open);
    neighbours(view, flag).any(|cell| can_open(cell) || can_chord(cell))
}

fn neighbours(view: &View, cell: Point) -> impl Iterator<Item = Point> {
    let grid = view.grid();
    grid.neighbours(grid.id(cell)).map(move |id| grid.point(id))
}
