//! Finds the clicks of a game that made it longer than it had to be.
//!
//! After each click it works out the fewest clicks that are still needed. A perfect click lowers that by one. If 10
//! were needed before a click and 10 are still needed after it, the click wasted 1. If 11 are, as after a wrong flag,
//! it wasted 2. A click can waste more, as when a flood goes round several wrong flags.

use super::board::ClickBoard;
use super::groups::clicks_with;
use super::search::{WORK_PER_CELL, best_chords};
use crate::model::{Arena, CELL_PIXELS, Event, Grid, Outcome, Playback, Point, Replay};
use crate::solver::{Budget, Cancel};

/// The budget for a whole game.
const GAME_STEPS: u64 = 4_000_000_000;
/// Following one click is charged as walking the board this many times.
const WALKS_PER_CLICK: usize = 3;

/// A click after which the game could no longer be won in as few clicks as before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waste {
    /// The index of the event that made the click, among the replay's events.
    pub event: usize,
    /// The cell that was clicked, or the nearest one if the click was off the board.
    pub cell: Point,
    /// How many clicks it added to the shortest win.
    pub cost: usize,
}

/// The wasted clicks of a game, in order. For a win, their costs add up to the player's clicks less the fewest. A click
/// that loses the game is not listed.
///
/// It is `None` if some position cannot be solved exactly, the game's budget runs out, or the work was cancelled.
pub fn wasted_clicks(replay: &Replay, cancel: &Cancel) -> Option<Vec<Waste>> {
    let mut budget = Budget::of(GAME_STEPS).until(cancel.clone());
    let mut shortest = ShortestWin::of(ClickBoard::covered(&replay.layout), &mut budget)?;
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut wastes: Vec<Waste> = Vec::new();
    loop {
        let clicks_before = playback.game.clicks();
        let changes_before = playback.game.changes();
        let needed_before = shortest.clicks;
        let Some(event) = playback.step(replay) else {
            break;
        };
        let game = &playback.game;
        if game.outcome() == Some(Outcome::Lost) {
            break;
        }
        if game.changes() != changes_before {
            let board = ClickBoard::new(&replay.layout, |cell| game.tile(cell));
            shortest.update(board, &mut budget)?;
        }

        let clicks_after = game.clicks();
        // Until the first cell is opened, the game resets its count of clicks whenever the board has no flag.
        if clicks_after.total() == 0 {
            wastes.clear();
            continue;
        }
        let mut still_counted = clicks_before.total();
        // It also takes back an idle right click that turns out to be the start of a chord.
        if clicks_after.right < clicks_before.right {
            still_counted -= 1;
            take_back_one_click(&mut wastes);
        }
        let new_clicks = clicks_after.total().saturating_sub(still_counted) as usize;
        let cost = (new_clicks + shortest.clicks).saturating_sub(needed_before);
        if cost > 0 {
            let cell = nearest_cell(event, replay.layout.grid());
            wastes.push(Waste {
                event: playback.played - 1,
                cell,
                cost,
            });
        }
    }
    if cancel.is_cancelled() {
        None
    } else {
        Some(wastes)
    }
}

/// Forgets a right press that had nothing to mark and turned out to start a chord. It is taken to be the latest waste,
/// which it is unless another click was wasted while the button was held.
fn take_back_one_click(wastes: &mut Vec<Waste>) {
    if let Some(last) = wastes.last_mut() {
        last.cost -= 1;
        if last.cost == 0 {
            wastes.pop();
        }
    }
}

/// A shortest way to win from where the game stands.
struct ShortestWin {
    board: ClickBoard,
    chords: Vec<usize>,
    clicks: usize,
}

impl ShortestWin {
    /// It is `None` if the board cannot be solved exactly within the budget.
    fn of(board: ClickBoard, budget: &mut Budget) -> Option<Self> {
        let chords = best_chords(&board, budget)?;
        let clicks = clicks_with(&board, &chords);
        Some(Self {
            board,
            chords,
            clicks,
        })
    }

    /// Moves on to the board as it is one click later. It is `None` if that cannot be solved exactly within the budget.
    fn update(&mut self, board: ClickBoard, budget: &mut Budget) -> Option<()> {
        budget
            .spend(WALKS_PER_CLICK * WORK_PER_CELL * board.kinds.len())
            .ok()?;
        self.chords.retain(|&chord| board.can_chord(chord));
        let clicks = clicks_with(&board, &self.chords);
        // One click shortens the shortest win by at most one, so if the old chords now take a click less, they are
        // still the best. They also are after a wrong flag or a question mark, which changes no cell's kind and costs
        // every plan the same.
        let are_still_best = clicks < self.clicks || board.kinds == self.board.kinds;
        if are_still_best {
            self.board = board;
            self.clicks = clicks;
        } else {
            *self = Self::of(board, budget)?;
        }
        Some(())
    }
}

fn nearest_cell(event: Event, grid: Grid) -> Point {
    let column = (event.x.max(0) / CELL_PIXELS) as usize;
    let row = (event.y.max(0) / CELL_PIXELS) as usize;
    Point::new(column.min(grid.width - 1), row.min(grid.height - 1))
}
