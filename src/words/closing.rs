//! What the player is told when closing the window would lose something.

/// Something that the player did or asked for, and that is not on the disk yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    /// Clicks that wait while the mines are moved for a guess.
    Clicks,
    Game,
    Deletion,
    /// The result of a drill or of a lesson.
    Progress,
    /// A name, a mark of the player's own games, or a reset of the scores.
    HistoryChange,
    Settings,
    /// An import or an export that is under way.
    Transfer,
}

pub const TITLE: &str = "Not Saved Yet";
pub const INTRODUCTION: &str = "If you close the window now:";
pub const WAITING: &str = "The window closes by itself as soon as all is saved.";

/// What would come of closing the window now.
pub fn loss(unsaved: Unsaved) -> &'static str {
    match unsaved {
        Unsaved::Clicks => "Your last clicks will not be played.",
        Unsaved::Game => "A game that you played will be lost.",
        Unsaved::Deletion => "The games that you deleted will stay in the history.",
        Unsaved::Progress => "The result of a drill or a lesson will be lost.",
        Unsaved::HistoryChange => "A change that you made to the history will be lost.",
        Unsaved::Settings => "Your changes to the settings will be lost.",
        Unsaved::Transfer => "The import or export will stop part-way.",
    }
}
