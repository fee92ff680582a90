//! Finds the clicks of a game that made it longer than it had to be.
//!
//! After each click it works out the fewest clicks that are still needed. A perfect click lowers that by one. If 10
//! were needed before a click and 10 are still needed after it, the click wasted 1. If 11 are, as after a wrong flag,
//! it wasted 2. A click can waste more, as when a flood goes round several wrong flags.
//!
//! That count knows the mines, so most waste shows only in hindsight. A waste is *avoidable* if the board already
//! showed what was wrong with the click, which `avoidable.rs` decides.

use super::avoidable::{BetterClick, Fault, Knowledge};
use super::board::ClickBoard;
use super::counted::counted_clicks;
use super::groups::{ChordGroups, clicks_with};
use super::search::best_chords;
use crate::model::{Arena, CellKind, Click, Event, Grid, Outcome, Playback, Point, Replay};
use crate::solver::{Budget, Cancel};

/// The budget for a whole game.
const GAME_STEPS: u64 = 4_000_000_000;
/// Following one click is charged as walking the board this many times.
const WALKS_PER_CLICK: usize = 5;
/// Working out what the numbers proved before one click may take this much of the game's budget.
const PROOF_STEPS: u64 = 20_000_000;

/// A click after which the game could no longer be won in as few clicks as before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waste {
    /// The index of the event that made the click, among the replay's events.
    pub event: usize,
    /// The cell that was clicked, or one at the nearest edge if the click was off the board.
    pub cell: Point,
    /// How many clicks it added to the shortest win.
    pub cost: usize,
    /// What the board showed to be wrong with the click. It is `None` if only hindsight shows the waste.
    pub fault: Option<Fault>,
    /// If there is a fault, this is a click that the player could see to be safe, where there was one. Otherwise it is
    /// the nearest click of a shortest win, which takes knowing the mines.
    pub better: Option<BetterClick>,
}

impl Waste {
    /// Whether the player could have known better.
    pub fn is_avoidable(&self) -> bool {
        self.fault.is_some()
    }
}

/// The wasted clicks of a game, in order. For a win, their costs add up to the player's clicks less the fewest. A click
/// that loses the game is not listed.
///
/// It is `None` if some position cannot be solved exactly, the game's budget runs out, or the work was cancelled.
pub fn wasted_clicks(replay: &Replay, cancel: &Cancel) -> Option<Vec<Waste>> {
    let layout = &replay.layout;
    let mut budget = Budget::of(GAME_STEPS).until(cancel.clone());
    let mut shortest = ShortestWin::of(ClickBoard::covered(layout), &mut budget)?;
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut wastes = Vec::new();
    for click in counted_clicks(replay) {
        playback.seek(replay, click.event);
        let view = playback.game.view();
        let cell = nearest_cell(playback.step(replay)?, layout.grid());
        if playback.game.outcome() == Some(Outcome::Lost) {
            break;
        }

        let needed_before = shortest.clicks;
        let perfect_click = shortest.click_nearest_to(cell);
        let board = ClickBoard::new(layout, &playback.game.view());
        shortest.update(board, &mut budget)?;
        let cost = (1 + shortest.clicks).saturating_sub(needed_before);
        if cost == 0 {
            continue;
        }

        let knowledge = budget.at_most(PROOF_STEPS, |budget| Knowledge::of(view, budget))?;
        let fault = knowledge.fault_of(&click);
        let better = match fault {
            Some(fault) => knowledge.better_click(fault, cell),
            None => perfect_click,
        };
        wastes.push(Waste {
            event: click.event,
            cell,
            cost,
            fault,
            better,
        });
    }
    if cancel.is_cancelled() {
        None
    } else {
        Some(wastes)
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
            .spend(WALKS_PER_CLICK * board.work_of_a_walk())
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

    /// Of the clicks with which this win can go on, the one that is nearest to `target`.
    fn click_nearest_to(&self, target: Point) -> Option<BetterClick> {
        let wrong_flags = &self.board.wrong_flags;
        let clicks = if wrong_flags.is_empty() {
            self.next_clicks()
        } else {
            // The count takes wrong flags for gone, so they have to go before any other click is sure to work.
            wrong_flags
                .iter()
                .map(|&cell| (Click::Flag, cell))
                .collect()
        };
        let (kind, cell) = clicks
            .into_iter()
            .min_by_key(|&(_, cell)| self.board.grid().distance_squared(cell, target))?;
        Some(BetterClick::plain(kind, cell))
    }

    /// Every click with which this win can go on, on a board that has no wrong flag.
    fn next_clicks(&self) -> Vec<(Click, Point)> {
        let board = &self.board;
        let mut clicks = Vec::new();
        for &chord in &self.chords {
            let mut neighbours = board.neighbours(chord);
            let lacks_a_flag = neighbours.any(|id| board.kinds[id] == CellKind::Mine);
            if board.kinds[chord] == CellKind::Open && !lacks_a_flag {
                clicks.push((Click::Chord, board.point(chord)));
            }
        }
        let groups = ChordGroups::new(board, &self.chords);
        for (id, &kind) in board.kinds.iter().enumerate() {
            let starts_a_group = groups
                .of(id)
                .is_some_and(|group| group != ChordGroups::STARTED);
            let is_left_over = kind == CellKind::Lone && !groups.is_touched[id];
            if starts_a_group || is_left_over {
                clicks.push((Click::Open, board.point(id)));
            } else if kind == CellKind::Mine && groups.is_touched[id] {
                clicks.push((Click::Flag, board.point(id)));
            }
        }
        clicks
    }
}

/// The cell that an event happened on. For an event off the board, it is a cell at the nearest edge.
fn nearest_cell(event: Event, grid: Grid) -> Point {
    if let Some(cell) = event.cell(grid) {
        return cell;
    }
    let (column_pitch, row_pitch) = grid.shape().table().pitch;
    let column = (event.x.max(0) / column_pitch) as usize;
    let row = (event.y.max(0) / row_pitch) as usize;
    Point::new(column.min(grid.width - 1), row.min(grid.height - 1))
}
