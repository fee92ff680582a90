//! Why a move is the best.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It is the first, or is safe, or no other guess is safer.
    Plain,
    /// Its risk has to be taken some time.
    FiftyFifty,
    /// Of so many layouts of its region, perfect play from it wins so many.
    Endgame { wins: usize, layouts: usize },
    /// What it shows is likelier to spare later guesses.
    Outlook,
}
