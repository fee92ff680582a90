//! The one way from rules and a seed to a layout, and to another when the mines have to move.

mod redraw;
#[cfg(test)]
mod tests;

pub use redraw::{may_redraw, redraw};

use crate::model::{BbbvRange, Boards, Dealer, Layout, Recipe};
use crate::solver::{Budget, Cancel, MAX_RANGE_STEPS, NoBoard, Wish, deal_wish};

const DEAL_STEPS: usize = 300;

/// The layout of a recipe. A search that is cancelled soon fails.
pub fn deal(recipe: Recipe, cancel: &Cancel) -> Result<Layout, NoBoard> {
    let Recipe {
        spec,
        rules,
        bbbv,
        seed,
        start,
    } = recipe;
    let wish = Wish {
        spec,
        click: start,
        grade: rules.grade(),
        bbbv,
    };
    if bbbv.most == 0 || bbbv.least as usize > spec.safe_cells() {
        return Err(NoBoard::NoneInRange(spec));
    } else if rules.is_no_guess() {
        return deal_wish(wish, seed, cancel);
    }
    let (mut dealer, budget) = (
        Dealer::new(seed),
        &mut Budget::of(MAX_RANGE_STEPS).until(cancel.clone()),
    );
    loop {
        let layout = dealer.deal(spec, rules.first_click, start);
        let fits = wish.has_its_bbbv(&layout, budget);
        if fits == Ok(true) {
            return Ok(layout);
        }
        fits.and_then(|_| budget.spend(DEAL_STEPS))
            .map_err(|_| NoBoard::NoneInRange(spec))?;
    }
}

/// Whether dealing is a search, which may take long or fail.
pub fn is_a_search(recipe: Recipe) -> bool {
    recipe.rules.boards != Boards::Any || recipe.bbbv != BbbvRange::ANY
}
