//! The promises that a board is dealt under.

use super::FirstClick;

/// Which layouts may be dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Boards {
    #[default]
    Any,
    /// Those that logic alone clears from the first click.
    NoGuess,
}

/// Times are comparable only between games of one size and one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub first_click: FirstClick,
    pub boards: Boards,
}

impl Rules {
    pub const NO_GUESS: Self = Self::new(FirstClick::Opening, Boards::NoGuess);

    /// A no-guess board always starts with an opening.
    pub const fn new(first_click: FirstClick, boards: Boards) -> Self {
        Self { first_click: if let Boards::Any = boards { first_click } else { FirstClick::Opening }, boards }
    }

    /// Any board that keeps this promise to the first click.
    pub const fn plain(first_click: FirstClick) -> Self {
        Self::new(first_click, Boards::Any)
    }

    pub fn is_no_guess(self) -> bool {
        self.boards != Boards::Any
    }

    /// As scripts read it, so it never changes.
    pub fn name(self) -> &'static str {
        if self.is_no_guess() { "no-guess" } else { self.first_click.name() }
    }
}
