//! ZiNi is the number of clicks that a player takes who knows the mines, and who always makes the chord that saves the
//! most clicks at once. It need not be the fewest, which `crate::clicks` finds.
//!
//! Each cell has a *gain*: the 3BV that a chord on it would clear, less the clicks that the chord
//! takes. Take a covered 1 that is a lone cell, with four more lone cells round it. A click, a flag
//! and a chord clear five of the 3BV in three clicks, so its gain is 2.
//!
//! The player chords on the cell with the greatest gain, and updates the gains nearby. When every
//! chord would lose clicks, the player clicks on the first cell that still counts towards the 3BV.
//! Cells are taken in the survey's order, which runs down each column in turn.

use super::max_tree::MaxTree;
use crate::model::{CellKind, Layout, Point, Survey};

/// Besides its flags, a chord on a covered cell takes a click to open that cell, and itself.
const CLICKS_TO_OPEN_AND_CHORD: i8 = 2;

/// Greedy ZiNi, whose player may open any safe cell in order to chord on it.
pub fn greedy(survey: &Survey) -> usize {
    ZiniPlayer::new(survey, ChordOn::AnySafeCell).clear_board(|_| ())
}

/// The cells on which the player of greedy ZiNi chords, in order. They make a short plan on any tiling, although the
/// figure is defined only for classic squares.
pub fn greedy_chords(layout: &Layout) -> Vec<Point> {
    let survey = Survey::of(layout);
    let mut chords = Vec::new();
    ZiniPlayer::new(&survey, ChordOn::AnySafeCell)
        .clear_board(|id| chords.push(survey.packed.point(id)));
    chords
}

/// Human ZiNi, whose player clicks every opening first, and chords only on cells that are open.
pub fn human(survey: &Survey) -> usize {
    let mut player = ZiniPlayer::new(survey, ChordOn::OpenCells);
    for opening in &survey.openings {
        player.click(opening[0] as usize);
    }
    player.clear_board(|_| ())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ChordOn {
    AnySafeCell,
    OpenCells,
}

struct ZiniPlayer<'a> {
    survey: &'a Survey,
    chord_on: ChordOn,
    /// Whether each cell is neither open nor flagged.
    is_covered: Vec<bool>,
    gains: Vec<i8>,
    /// Each cell's gain plus 1, or 0 where a chord is not allowed or would lose clicks.
    chord_scores: MaxTree,
    clicks: usize,
}

/// The gain of each cell while the whole board is covered.
fn first_gains(survey: &Survey) -> Vec<i8> {
    let mut gains: Vec<i8> = survey
        .numbers
        .iter()
        .map(|&flags| -(flags as i8) - CLICKS_TO_OPEN_AND_CHORD)
        .collect();
    for opening in &survey.openings {
        for &member in opening {
            gains[member as usize] += 1;
        }
    }
    for id in survey.lone_cells() {
        gains[id] += 1;
        for neighbour in survey.packed.neighbours(id) {
            gains[neighbour] += 1;
        }
    }
    gains
}

impl<'a> ZiniPlayer<'a> {
    fn new(survey: &'a Survey, chord_on: ChordOn) -> Self {
        let cells = survey.kinds.len();
        let mut player = Self {
            survey,
            chord_on,
            is_covered: vec![true; cells],
            gains: first_gains(survey),
            chord_scores: MaxTree::new(cells),
            clicks: 0,
        };
        if chord_on == ChordOn::AnySafeCell {
            for id in 0..cells {
                player.update_score(id);
            }
        }
        player
    }

    /// Plays to the end and returns the number of clicks. `on_chord` is told the survey's id of each chord's cell.
    fn clear_board(mut self, mut on_chord: impl FnMut(usize)) -> usize {
        for (id, kind) in self.survey.kinds.iter().enumerate() {
            let counts_towards_bbbv = matches!(kind, CellKind::Zero | CellKind::Lone);
            while counts_towards_bbbv && self.is_covered[id] {
                if let Some(best) = self.chord_scores.highest() {
                    on_chord(best);
                    self.chord(best);
                } else {
                    self.click(id);
                }
            }
        }
        self.clicks
    }

    /// Opens a cell if it is covered, flags the mines round it, and chords on it.
    fn chord(&mut self, id: usize) {
        self.click(id);
        for neighbour in self.survey.packed.neighbours(id) {
            if self.is_covered[neighbour] {
                if self.survey.kinds[neighbour] == CellKind::Mine {
                    self.clicks += 1;
                }
                self.flag_or_open(neighbour);
            }
        }
        self.clicks += 1;
    }

    fn click(&mut self, id: usize) {
        if self.is_covered[id] {
            self.clicks += 1;
            self.flag_or_open(id);
        }
    }

    /// Flags a covered mine or opens a covered safe cell, and updates the gains that this changes.
    fn flag_or_open(&mut self, id: usize) {
        let survey = self.survey;
        match survey.kinds[id] {
            CellKind::Open | CellKind::FlaggedMine => {
                unreachable!("the survey is of a covered board")
            }
            CellKind::Border => self.uncover(id, 0),
            CellKind::Mine => {
                self.is_covered[id] = false;
                // A chord beside the mine now needs one flag fewer.
                for neighbour in survey.packed.neighbours(id) {
                    self.add_gain(neighbour, 1);
                }
            }
            CellKind::Lone => {
                self.uncover(id, 1);
                // A chord beside the cell now clears one less of the 3BV.
                for neighbour in survey.packed.neighbours(id) {
                    self.add_gain(neighbour, -1);
                }
            }
            CellKind::Zero => {
                for &member in &survey.openings[survey.opening_of[id] as usize] {
                    self.uncover(member as usize, 1);
                }
            }
        }
    }

    /// Marks a cell as open. A chord on it no longer needs a click to open it, and no longer earns
    /// the `bbbv_cleared` that has just been cleared.
    fn uncover(&mut self, id: usize, bbbv_cleared: i8) {
        let clicks_saved = if self.is_covered[id] { 1 } else { 0 };
        self.is_covered[id] = false;
        self.add_gain(id, clicks_saved - bbbv_cleared);
    }

    fn add_gain(&mut self, id: usize, change: i8) {
        self.gains[id] += change;
        self.update_score(id);
    }

    fn update_score(&mut self, id: usize) {
        let is_safe = self.survey.kinds[id] != CellKind::Mine;
        let is_open = !self.is_covered[id];
        let is_allowed = self.chord_on == ChordOn::AnySafeCell || is_open;
        // Adding 1 gives a score to a chord that only breaks even, as ZiNi makes those too.
        let score = (self.gains[id] + 1).max(0) as u8;
        // The processor cannot predict this condition, so a plain `if` would be slower.
        let score = std::hint::select_unpredictable(is_safe && is_allowed, score, 0);
        self.chord_scores.set(id, score);
    }
}
