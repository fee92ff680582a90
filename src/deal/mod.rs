//! Turns a recipe, which has the rules and a seed, into a layout of mines. The window and the command line deal their
//! games here, unless the layout is given. Drills and the library's `Game::new` use the model's `Dealer` directly.
//!
//! Under fair or strict guesses the mines may also have to move during a game, which `redraw` sees to.

mod redraw;
#[cfg(test)]
mod tests;

pub use redraw::{may_redraw, redraw};

use crate::model::{BbbvRange, Dealer, Layout, Recipe};
use crate::solver::{Budget, Cancel, MAX_RANGE_STEPS, NoBoard, Wish, deal_wish};

/// What the budget is charged for each layout that is turned down.
const DEAL_WORK: usize = 300;

/// Deals the layout of a recipe. Once `cancel` is used, a search stops and fails as if it had found no board.
pub fn deal(recipe: Recipe, cancel: &Cancel) -> Result<Layout, NoBoard> {
    let Recipe {
        spec,
        rules,
        bbbv,
        seed,
        start,
    } = recipe;
    // `bbbv` is the wished range of 3BV, the clicks that clear a board without chords. Every board takes at least one
    // click, and at most one for each safe cell.
    let is_impossible_range = bbbv.most == 0 || bbbv.least as usize > spec.safe_cells();
    if is_impossible_range {
        return Err(NoBoard::NoneInRange(spec));
    }
    let wish = Wish {
        spec,
        click: start,
        grade: rules.grade(),
        bbbv,
    };
    if rules.is_no_guess() {
        return deal_wish(wish, seed, cancel);
    }

    let mut dealer = Dealer::new(seed);
    let mut budget = Budget::of(MAX_RANGE_STEPS).until(cancel.clone());
    let give_up = |_| NoBoard::NoneInRange(spec);
    loop {
        let layout = dealer.deal(spec, rules.first_click, start);
        if wish
            .accepts_bbbv_of(&layout, &mut budget)
            .map_err(give_up)?
        {
            return Ok(layout);
        }
        budget.spend(DEAL_WORK).map_err(give_up)?;
    }
}

/// Whether dealing this recipe is a search, which may take long or fail.
pub fn is_a_search(recipe: Recipe) -> bool {
    recipe.rules.is_no_guess() || recipe.bbbv != BbbvRange::ANY
}
