//! What the player is told when closing the window would lose something.

use crate::catalogue::message;

/// Something that the player did or asked for, and that is not on the disk yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    /// Clicks that wait while the mines are moved for a guess.
    Clicks,
    /// A game that is not in the history yet, and is not whole in its journal.
    Game,
    /// The deletion of games from the history.
    Deletion,
    /// The result of a drill or of a lesson.
    Progress,
    /// A name, a mark of the player's own games, or a reset of the scores.
    HistoryChange,
    /// A change to the settings.
    Settings,
    /// An import or an export that is under way.
    Transfer,
}

/// The sentence that says what would come of closing the window now.
pub fn loss(unsaved: Unsaved) -> String {
    match unsaved {
        Unsaved::Clicks => message!("closing-clicks"),
        Unsaved::Game => message!("closing-game"),
        Unsaved::Deletion => message!("closing-deletion"),
        Unsaved::Progress => message!("closing-progress"),
        Unsaved::HistoryChange => message!("closing-history-change"),
        Unsaved::Settings => message!("closing-settings"),
        Unsaved::Transfer => message!("closing-transfer"),
    }
}
