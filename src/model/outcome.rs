//! The end of a game.

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Every safe cell was opened.
    Won,
    /// A mine was opened.
    Lost,
}

impl Outcome {
    /// The name that the history and JSON give to a game's end, where `None` stands for an unfinished game. It is
    /// stored, so it must never change.
    pub(crate) const fn name_of(outcome: Option<Self>) -> &'static str {
        match outcome {
            Some(Self::Won) => "won",
            Some(Self::Lost) => "lost",
            None => "unfinished",
        }
    }
}
