//! Decides whether the player could have known that a click was a waste, and finds a better one.
//!
//! Everything here works from a [`View`], which is what the player saw just before the click, and never from the
//! mines. A cell counts as safe or as a mine only if the numbers prove it. The player's flags are not trusted.

use super::counted::CountedClick;
use crate::model::{Click, Point, Tile, View};
use crate::solver::{Budget, Odds};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// What the board showed to be wrong with a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// A left or a right click had nothing to act on.
    EmptyClick,
    /// A chord had nothing left to open, or was not on a number.
    EmptyChord,
    /// A chord was on a number that had too few flags, or too many.
    EarlyChord,
    /// A click only took a question mark off.
    QuestionMark,
    /// A flag was put on a cell that was proved safe.
    FlagOnSafeCell,
    /// A flag was taken off a proved mine.
    FlagTakenOff,
    /// No chord beside the flag could save as many clicks as it cost.
    NeedlessFlag,
    /// A chord would have opened the same cells and more, for fewer clicks a cell.
    MissedChord,
}

/// A click that would have been better than a wasted one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BetterClick {
    pub kind: Click,
    pub cell: Point,
    /// For a chord, these are the mines that have to be flagged first.
    pub flags_first: Vec<Point>,
    /// For a chord, these are the cells that it opens.
    pub opens: Vec<Point>,
}

impl BetterClick {
    pub(super) fn plain(kind: Click, cell: Point) -> Self {
        Self {
            kind,
            cell,
            flags_first: Vec::new(),
            opens: Vec::new(),
        }
    }

    /// How many clicks fewer a chord and its flags take than opening its cells one by one.
    fn clicks_saved(&self) -> isize {
        self.opens.len() as isize - self.flags_first.len() as isize - 1
    }
}

/// What the player saw, with all that logic proves from it.
pub struct Knowledge {
    view: View,
    odds: Odds,
}

impl Knowledge {
    /// If the budget runs out, fewer cells are proved. It is `None` only if no layout fits the view.
    pub fn of(view: View, budget: &mut Budget) -> Option<Self> {
        let odds = Odds::within(&view, budget).ok()?;
        Some(Self { view, odds })
    }

    /// What was plainly wrong with a click that is about to be made, if anything was.
    pub fn fault_of(&self, click: &CountedClick) -> Option<Fault> {
        let Some(cell) = click.cell else {
            return Some(Fault::EmptyClick);
        };
        match click.kind {
            Click::Flag => self.fault_of_right_click(cell),
            Click::Open if !click.changed_the_board => Some(Fault::EmptyClick),
            Click::Chord if !click.changed_the_board => {
                let had_cells_to_open =
                    self.view.number(cell).is_some() && !self.openable_round(cell).is_empty();
                if had_cells_to_open {
                    Some(Fault::EarlyChord)
                } else {
                    Some(Fault::EmptyChord)
                }
            }
            Click::Open | Click::Chord => {
                self.missed_chord(cell)?;
                Some(Fault::MissedChord)
            }
        }
    }

    /// The click to make in place of one on `cell` that had this fault. It is `None` if no cell was proved safe.
    pub fn better_click(&self, fault: Fault, cell: Point) -> Option<BetterClick> {
        if fault == Fault::MissedChord {
            return self.missed_chord(cell);
        }
        // The player wanted this chord, so it is finished for them, unless single clicks are quicker.
        if fault == Fault::EarlyChord
            && let Some(chord) = self.safe_chord(cell)
            && chord.clicks_saved() >= 0
        {
            return Some(chord);
        }
        let nearest_safe_cell = self
            .odds
            .safe()
            .filter(|&safe| self.can_open(safe))
            .min_by_key(|&safe| self.view.grid().distance_squared(safe, cell))?;
        let plain_click = BetterClick::plain(Click::Open, nearest_safe_cell);
        Some(self.missed_chord(nearest_safe_cell).unwrap_or(plain_click))
    }

    fn fault_of_right_click(&self, cell: Point) -> Option<Fault> {
        match self.view.tile(cell)? {
            Tile::Open(_) | Tile::Exploded => Some(Fault::EmptyClick),
            Tile::Questioned => Some(Fault::QuestionMark),
            Tile::Flagged if self.is_mine(cell) => Some(Fault::FlagTakenOff),
            Tile::Covered if self.is_safe(cell) => Some(Fault::FlagOnSafeCell),
            Tile::Covered if !self.could_flag_pay(cell) => Some(Fault::NeedlessFlag),
            Tile::Flagged | Tile::Covered => None,
        }
    }

    /// Whether chords beside a new flag might take no more clicks, with their flags, than opening their cells one by
    /// one. Whatever is not proved is taken in the flag's favour. A neighbour that is still covered may turn out to be
    /// a number to chord on.
    fn could_flag_pay(&self, flag: Point) -> bool {
        let mut cells_in_reach = BTreeSet::new();
        let mut fewest_flags = usize::MAX;
        for number in self.neighbours(flag) {
            if self.is_mine(number) {
                continue;
            }
            let mut flags = 1;
            let mut might_open = Vec::new();
            for other in self.neighbours(number).filter(|&other| other != flag) {
                if self.is_mine(other) {
                    flags += usize::from(!self.is_flagged(other));
                } else if self.view.number(other).is_none() {
                    might_open.push(other);
                }
            }
            // A chord that opens one cell is no quicker than a click on that cell.
            if might_open.len() > 1 {
                cells_in_reach.extend(might_open);
                fewest_flags = fewest_flags.min(flags);
            }
        }
        cells_in_reach.len() > fewest_flags
    }

    /// The best chord that would do all that a click or a chord on `cell` does, and save clicks beside it.
    fn missed_chord(&self, cell: Point) -> Option<BetterClick> {
        let opened = if self.can_open(cell) {
            vec![cell]
        } else {
            self.openable_round(cell)
        };
        let saved_anyway = opened.len() as isize - 1;
        self.neighbours(*opened.first()?)
            .filter_map(|number| self.safe_chord(number))
            .filter(|chord| opened.iter().all(|cell| chord.opens.contains(cell)))
            .filter(|chord| chord.clicks_saved() > saved_anyway)
            .min_by_key(|chord| (Reverse(chord.clicks_saved()), chord.flags_first.len()))
    }

    /// The chord on an open number, if each of its covered neighbours is a proved mine, or is proved safe and has no
    /// flag.
    fn safe_chord(&self, number: Point) -> Option<BetterClick> {
        self.view.number(number)?;
        let mut chord = BetterClick::plain(Click::Chord, number);
        for neighbour in self.neighbours(number) {
            if self.is_mine(neighbour) {
                if !self.is_flagged(neighbour) {
                    chord.flags_first.push(neighbour);
                }
            } else if self.is_safe(neighbour) && self.can_open(neighbour) {
                chord.opens.push(neighbour);
            } else if self.view.number(neighbour).is_none() {
                return None;
            }
        }
        Some(chord)
    }

    fn neighbours(&self, cell: Point) -> impl Iterator<Item = Point> + use<> {
        let grid = self.view.grid();
        grid.neighbours(grid.id(cell)).map(move |id| grid.point(id))
    }

    fn openable_round(&self, cell: Point) -> Vec<Point> {
        self.neighbours(cell)
            .filter(|&neighbour| self.can_open(neighbour))
            .collect()
    }

    fn can_open(&self, cell: Point) -> bool {
        self.view.tile(cell).is_some_and(Tile::can_open)
    }

    fn is_flagged(&self, cell: Point) -> bool {
        self.view.tile(cell) == Some(Tile::Flagged)
    }

    fn is_safe(&self, cell: Point) -> bool {
        self.odds.risk(cell) == Some(0.0)
    }

    fn is_mine(&self, cell: Point) -> bool {
        self.odds.risk(cell) == Some(1.0)
    }
}
