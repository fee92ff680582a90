//! The coach's judgement of a whole game. It is part of the model because the history stores it.

/// How a game ended and, if it was lost, why. A guess is *forced* if no cell could be proved safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every safe cell was opened.
    Won,
    /// The cell was provably a mine, or the chord was sure to hit one.
    Blunder,
    /// Some other cell was provably safe.
    NeedlessGuess,
    /// A guess was forced, but a much better one was on offer.
    PoorGuess,
    /// A guess was forced, and was good enough.
    BadLuck,
    /// The game did not end.
    Unfinished,
}

impl Verdict {
    pub(crate) const LOSSES: [Self; 4] = [
        Self::Blunder,
        Self::NeedlessGuess,
        Self::PoorGuess,
        Self::BadLuck,
    ];

    /// The name that the history stores and that `review` prints, such as `bad_luck`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Blunder => "blunder",
            Self::NeedlessGuess => "needless_guess",
            Self::PoorGuess => "poor_guess",
            Self::BadLuck => "bad_luck",
            Self::Unfinished => "unfinished",
        }
    }
}
