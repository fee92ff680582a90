//! The report of what a rescue saved, and of what it may have lost.

/// The kinds of thing that a history holds besides games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Lessons,
    Drills,
    Mistakes,
    /// The point at which the player last chose Reset Scores.
    Reset,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rescued {
    /// How many games were added.
    pub games: usize,
    /// How many of the added games have lost their replay, and kept only their figures.
    pub without_replay: usize,
    /// How many of the added games were once imported, and no longer say whether they are the player's own.
    pub without_owner: usize,
    /// How many games the target had already.
    pub known: usize,
    /// The most games that can have been lost, or `None` if nothing tells how many there were.
    pub missing: Option<usize>,
    /// The kinds of progress of which something was added.
    pub restored: Vec<Progress>,
    /// The kinds of progress of which something may have been lost.
    pub in_doubt: Vec<Progress>,
}

impl Rescued {
    /// Whether not one game or piece of progress could be made out in a damaged file.
    pub fn is_total_loss(&self) -> bool {
        let found_nothing = self.games + self.known == 0 && self.restored.is_empty();
        let may_have_had_games = self.missing != Some(0);
        found_nothing && may_have_had_games
    }
}
