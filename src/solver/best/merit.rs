//! The reason why the solver chose a move, which the coach puts into words.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The move needs no special reason. It is the game's first, or it is safe, or no other guess is safer.
    Plain,
    /// The cell is in a 50/50, whose risk has to be taken at some time anyway.
    FiftyFifty,
    /// The cell's region has `layouts` layouts, and perfect play from this cell wins `wins` of them.
    Endgame { wins: usize, layouts: usize },
    /// The number that the cell shows is likelier to spare later guesses.
    Outlook,
}
