//! Where a player's clicks went beyond the fewest.

use super::field::Field;
use super::groups::cost;
use super::search::{STEPS_PER_CELL, exact};
use crate::model::{Arena, CELL_PIXELS, Event, Grid, Outcome, Playback, Point, Replay};
use crate::solver::{Budget, Cancel};

const STEPS: u64 = 4_000_000_000;

/// A click after which the game could no longer be won in as few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waste {
    /// Its place among the replay's events.
    pub event: usize,
    /// Where it fell, or the nearest cell if that was off the board.
    pub cell: Point,
    /// How many clicks it added to the shortest win.
    pub cost: usize,
}

/// The clicks of a game that cost against the fewest, in order. For a win, their costs add up to the
/// player's clicks less the fewest. A click that loses the game has no cost.
///
/// It is `None` if the board is too large to do exactly, or the work was cancelled.
pub fn wasted_clicks(replay: &Replay, cancel: &Cancel) -> Option<Vec<Waste>> {
    let mut budget = Budget::of(STEPS).until(cancel.clone());
    let mut best = Best::of(Field::covered(&replay.layout), &mut budget)?;
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut wastes: Vec<Waste> = Vec::new();
    loop {
        let (before, changes, left) =
            (playback.game.clicks(), playback.game.changes(), best.clicks);
        let Some(event) = playback.step(replay) else {
            break;
        };
        let (game, after) = (&playback.game, playback.game.clicks());
        if game.outcome() == Some(Outcome::Lost) {
            break;
        }
        if game.changes() != changes {
            best.update(
                Field::new(&replay.layout, |cell| game.tile(cell)),
                &mut budget,
            )?;
        }
        // Fiddling before the game is forgotten once it leaves no flag behind.
        if after.total() == 0 {
            wastes.clear();
            continue;
        }
        // So is an idle right click that turns out to begin a chord.
        let withdrawn = u32::from(after.right < before.right);
        if let Some(idle) = wastes.last_mut().filter(|_| withdrawn > 0) {
            idle.cost -= 1;
            wastes.pop_if(|idle| idle.cost == 0);
        }
        let counted = (after.total() + withdrawn).saturating_sub(before.total()) as usize;
        let cost = (counted + best.clicks).saturating_sub(left);
        if cost > 0 {
            let cell = nearest_cell(event, replay.layout.grid());
            wastes.push(Waste {
                event: playback.played - 1,
                cell,
                cost,
            });
        }
    }
    (!cancel.is_cancelled()).then_some(wastes)
}

/// A shortest way to win from where the game stands.
struct Best {
    field: Field,
    chords: Vec<usize>,
    clicks: usize,
}

impl Best {
    fn of(field: Field, budget: &mut Budget) -> Option<Self> {
        let chords = exact(&field, budget)?;
        Some(Self {
            clicks: cost(&field, &chords),
            chords,
            field,
        })
    }

    /// `field` is one click on from the last.
    fn update(&mut self, field: Field, budget: &mut Budget) -> Option<()> {
        budget.spend(3 * STEPS_PER_CELL * field.kinds.len()).ok()?;
        self.chords.retain(|&chord| field.can_chord(chord));
        let clicks = cost(&field, &self.chords);
        // No click saves more than itself, so chords that are now a click cheaper are still the best.
        // So they are after a wrong flag or a question mark, which every plan pays alike for.
        if clicks < self.clicks || field.kinds == self.field.kinds {
            (self.field, self.clicks) = (field, clicks);
        } else {
            *self = Self::of(field, budget)?;
        }
        Some(())
    }
}

fn nearest_cell(event: Event, grid: Grid) -> Point {
    let index = |pixel: i32, side: usize| ((pixel.max(0) / CELL_PIXELS) as usize).min(side - 1);
    Point::new(index(event.x, grid.width), index(event.y, grid.height))
}
