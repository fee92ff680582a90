//! The coach's word on a game.

/// How a game ended and, if it was lost, why.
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

    /// As it is stored, and as `review` prints it.
    pub const fn name(self) -> &'static str {
        [
            "won",
            "blunder",
            "needless_guess",
            "poor_guess",
            "bad_luck",
            "unfinished",
        ][self as usize]
    }
}
