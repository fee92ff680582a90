//! Moves the hidden mines so that a guess ends as the rules promise.
//!
//! Under fair guesses a forced guess is made safe. Under strict guesses a needless guess is also made to lose. The
//! solver's [`MoveJudge`] says which guess is which. The new layout always agrees with every number that the player has
//! seen.
//!
//! A guess is *forced* if no cell was sure to be safe, or if no safe cell could have helped to settle it, as in a
//! 50/50. Any other guess is *needless*. The promises have three limits:
//!
//! - A *blunder*, which is a move that is sure to hit a mine, is never forgiven.
//! - Where the judge can only estimate the odds, every guess counts as forced.
//! - If no new layout is found within the budget, the mines stay, and the guess is left to luck.

use crate::model::{Dealer, Guesses, Layout, Point, View};
use crate::solver::{Budget, Kind, MoveJudge, Reach, draw_layout};

/// Where the whole board is too large to count, only the mines within this many steps of the move are drawn anew.
/// Each distance is tried in turn.
const NEARBY_DISTANCES: [usize; 4] = [12, 6, 3, 2];
/// The most of the budget that each of those tries may spend.
const MAX_NEARBY_WORK: u64 = 100_000_000;
/// An arbitrary odd number, which spreads a small count over all the bits of a seed.
const SEED_MIXER: u64 = 0xD1B5_4A32_D192_ED03;

/// A cell that was guessed although another was safe.
#[derive(Clone, Copy)]
struct NeedlessGuess {
    cell: Point,
    /// The chance that the cell is a mine.
    risk: f64,
}

/// Whether opening `cells` could move the mines. This is quick. Ask this before calling [`redraw`], which forgives a
/// forced guess even under [`Guesses::Luck`].
pub fn may_redraw(guesses: Guesses, layout: &Layout, cells: &[Point]) -> bool {
    match guesses {
        Guesses::Luck => false,
        Guesses::Fair => hits_a_mine(layout, cells),
        Guesses::Strict => !cells.is_empty(),
    }
}

fn hits_a_mine(layout: &Layout, cells: &[Point]) -> bool {
    cells.iter().any(|&cell| layout.is_mine(cell))
}

/// The layout on which `cells` are to be opened, or `None` if the present one stays. `cells` are those of one move:
/// the cell of a click, or all that a chord opens.
///
/// Of all the layouts that fit `view` and give the promised outcome, each is as likely as any other. Where the board is
/// too large to count, or to draw within the budget, a guess is forgiven by a layout in which the distant cells beside
/// numbers stay as they are.
///
/// Judging and each draw get a copy of `budget`, so it limits each of them and not their sum.
pub fn redraw(
    guesses: Guesses,
    (view, layout): (&View, &Layout),
    cells: &[Point],
    seed: u64,
    budget: &Budget,
) -> Option<Layout> {
    let stakes = MoveJudge::of(view).rough_stakes(cells, &mut budget.clone());
    if stakes.cells.iter().any(|stake| stake.kind == Kind::Blunder) {
        return None;
    }
    let mut needless = Vec::new();
    for (&cell, stake) in cells.iter().zip(&stakes.cells) {
        if stake.kind == Kind::NeedlessGuess {
            needless.push(NeedlessGuess {
                cell,
                risk: stake.risk,
            });
        }
    }
    // Where the odds are only estimates, the player gets the benefit of the doubt. A safe move counts as forced too,
    // but it would never lose.
    let is_forced = needless.is_empty() || !stakes.exact;
    let would_lose = hits_a_mine(layout, cells);
    let mut dice = dice_for_move(view, seed);

    if is_forced && would_lose {
        let all_safe: Vec<(Point, bool)> = cells.iter().map(|&cell| (cell, false)).collect();
        if stakes.exact
            && let Some(forgiving) = draw_layout(view, &all_safe, &mut dice, &mut budget.clone())
        {
            return Some(forgiving);
        }
        return forgive_nearby(view, layout, cells, &mut dice, budget);
    }
    let escapes_punishment = !is_forced && !would_lose;
    if escapes_punishment && guesses == Guesses::Strict {
        return punish(view, &needless, &mut dice, budget);
    }
    None
}

/// Gives each move that opens cells its own random numbers, which follow from the seed and how many cells are open.
fn dice_for_move(view: &View, seed: u64) -> Dealer {
    let open_cells = view.tiles().iter().filter(|tile| !tile.is_hidden()).count() as u64;
    Dealer::new(seed ^ (open_cells + 1).wrapping_mul(SEED_MIXER))
}

/// Draws a layout in which `cells` are safe, and in which the distant cells beside numbers stay as they are. It is
/// `None` if no distance gives one within the budget.
fn forgive_nearby(
    view: &View,
    layout: &Layout,
    cells: &[Point],
    dice: &mut Dealer,
    budget: &Budget,
) -> Option<Layout> {
    let grid = view.grid();
    let centre = cells[0];
    for max_distance in NEARBY_DISTANCES {
        let nearby = Reach::of(max_distance, grid.shape());
        let mut fixed = Vec::new();
        for cell in grid.points() {
            let is_far = !nearby.spans(grid, cell, centre);
            // A cell that touches no number stays free, so that it can make up the count of mines.
            if is_far && is_hidden_beside_a_number(view, cell) {
                fixed.push((cell, layout.is_mine(cell)));
            }
        }
        fixed.extend(cells.iter().map(|&cell| (cell, false)));

        let drawn = budget.clone().at_most(MAX_NEARBY_WORK, |budget| {
            draw_layout(view, &fixed, dice, budget)
        });
        if drawn.is_some() {
            return drawn;
        }
    }
    None
}

fn is_hidden_beside_a_number(view: &View, cell: Point) -> bool {
    let grid = view.grid();
    view.number(cell).is_none()
        && grid
            .neighbours(grid.id(cell))
            .any(|id| !view.tiles()[id].is_hidden())
}

/// Draws a layout that has a mine on at least one of the cells that were guessed needlessly. It is `None` if a draw
/// fails, as when its budget runs out.
fn punish(
    view: &View,
    guesses: &[NeedlessGuess],
    dice: &mut Dealer,
    budget: &Budget,
) -> Option<Layout> {
    loop {
        let mine = dice.pick(guesses.iter().map(|guess| (guess.cell, guess.risk)))?;
        let layout = draw_layout(view, &[(mine, true)], dice, &mut budget.clone())?;
        // A layout with mines on three of the cells can be reached through any of the three, so it comes up three times
        // too often. Keeping it one time in three evens that out.
        let mines_hit = guesses
            .iter()
            .filter(|guess| layout.is_mine(guess.cell))
            .count();
        if dice.below(mines_hit) == 0 {
            return Some(layout);
        }
    }
}
