//! The promises that a board is dealt under.

use super::FirstClick;

/// Times are comparable only between games of one size and one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub first_click: FirstClick,
    pub no_guess: bool,
}

impl Rules {
    /// A no-guess board always starts with an opening.
    pub fn new(first_click: FirstClick, no_guess: bool) -> Self {
        Self { first_click: if no_guess { FirstClick::Opening } else { first_click }, no_guess }
    }

    pub fn name(self) -> &'static str {
        if self.no_guess { "no-guess" } else { self.first_click.name() }
    }
}
