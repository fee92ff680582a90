//! The one way from rules and a seed to a layout.

use crate::model::{Boards, Dealer, Layout, Recipe, Rules};
use crate::solver::{Cancel, NoBoard, deal_no_guess_until};

/// The layout of a recipe. A search that is cancelled soon fails.
pub fn deal(recipe: Recipe, cancel: &Cancel) -> Result<Layout, NoBoard> {
    let Recipe { spec, rules, seed, start } = recipe;
    match rules.boards {
        Boards::Any => Ok(Dealer::new(seed).deal(spec, rules.first_click, start)),
        Boards::NoGuess => deal_no_guess_until(spec, start, seed, cancel),
    }
}

/// Whether dealing is a search, which may take long or fail.
pub fn is_a_search(rules: Rules) -> bool {
    rules.boards != Boards::Any
}
