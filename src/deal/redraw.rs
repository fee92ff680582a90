//! Moves the mines so that a guess ends as the rules promise. The coach's judge says which guess is which.

use crate::model::{Dealer, Guesses, Layout, Point, View};
use crate::solver::{Budget, Kind, MoveJudge, draw_layout};

/// Where the whole board is past counting, only the mines within so many cells of the move are drawn anew.
const REACHES: [usize; 4] = [12, 6, 3, 2];
const NEARBY_STEPS: u64 = 100_000_000;

/// Whether opening `cells` could move the mines, which is quick to tell.
pub fn may_redraw(guesses: Guesses, layout: &Layout, cells: &[Point]) -> bool {
    match guesses {
        Guesses::Luck => false,
        Guesses::Fair => hits(layout, cells),
        Guesses::Strict => !cells.is_empty(),
    }
}

fn hits(layout: &Layout, cells: &[Point]) -> bool {
    cells.iter().any(|&cell| layout.is_mine(cell))
}

/// The layout on which `cells` are to open, unless that is the one that lies there. Of all that fit
/// `view` and give the promised outcome, each is as likely as any other.
pub fn redraw(
    guesses: Guesses,
    (view, layout): (&View, &Layout),
    cells: &[Point],
    seed: u64,
    budget: &Budget,
) -> Option<Layout> {
    let stakes = MoveJudge::of(view).rough_kinds(cells, &mut budget.clone());
    let open = view.tiles().iter().filter(|tile| !tile.is_hidden()).count() as u64;
    let dice = &mut Dealer::new(seed ^ (open + 1).wrapping_mul(0xD1B5_4A32_D192_ED03));
    let of_kind = |kind| {
        cells
            .iter()
            .zip(&stakes.cells)
            .filter(move |(_, stake)| stake.kind == kind)
    };
    let needless: Vec<_> = of_kind(Kind::NeedlessGuess)
        .map(|(&cell, stake)| (cell, stake.risk))
        .collect();
    // Where the odds are only estimates, the player gets the benefit of the doubt.
    let is_forced = needless.is_empty() || !stakes.exact;
    match (is_forced, hits(layout, cells)) {
        _ if of_kind(Kind::Blunder).next().is_some() => None,
        (true, true) => {
            let safe: Vec<_> = cells.iter().map(|&cell| (cell, false)).collect();
            let whole = stakes
                .exact
                .then(|| draw_layout(view, &safe, dice, &mut budget.clone()))
                .flatten();
            whole.or_else(|| forgive_nearby((view, layout), &safe, dice, budget))
        }
        (false, false) if guesses == Guesses::Strict => punish(view, &needless, dice, budget),
        _ => None,
    }
}

fn forgive_nearby(
    (view, layout): (&View, &Layout),
    safe: &[(Point, bool)],
    dice: &mut Dealer,
    budget: &Budget,
) -> Option<Layout> {
    let (centre, _) = safe[0];
    let hidden = || {
        view.grid()
            .points()
            .filter(|&cell| view.number(cell).is_none())
    };
    // Cells that touch no number stay free, to make up the count.
    let touches_a_number = |cell| {
        view.grid()
            .neighbours(view.grid().id(cell))
            .any(|id| !view.tiles()[id].is_hidden())
    };
    REACHES.into_iter().find_map(|reach| {
        let is_far = |cell: Point| cell.x.abs_diff(centre.x).max(cell.y.abs_diff(centre.y)) > reach;
        let kept = hidden().filter(|&cell| is_far(cell) && touches_a_number(cell));
        let given: Vec<_> = kept
            .map(|cell| (cell, layout.is_mine(cell)))
            .chain(safe.iter().copied())
            .collect();
        budget.clone().at_most(NEARBY_STEPS, |budget| {
            draw_layout(view, &given, dice, budget)
        })
    })
}

/// A layout with a mine on any of some cells, each of which comes with its risk.
fn punish(
    view: &View,
    cells: &[(Point, f64)],
    dice: &mut Dealer,
    budget: &Budget,
) -> Option<Layout> {
    loop {
        let mine = dice.pick(cells.iter().copied())?;
        let layout = draw_layout(view, &[(mine, true)], dice, &mut budget.clone())?;
        // One with several could have come by way of any of them, and so would be drawn too often.
        if dice.below(
            cells
                .iter()
                .filter(|&&(cell, _)| layout.is_mine(cell))
                .count(),
        ) == 0
        {
            return Some(layout);
        }
    }
}
