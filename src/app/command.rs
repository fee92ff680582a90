//! Everything that a menu, a key or a button can ask for, each under its one name.

use crate::keys::{Binding, Keys, Keystroke};
use crate::model::{Action, Grade, Guesses, Level};
use crate::theme::Theme;
use crate::ui::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    New,
    Level(Level),
    Custom,
    /// A key that stands for a click.
    Press(Action),
    MoveCursor(Pos),
    Scroll(Pos),
    Zoom(i32),
    Pause,
    FlagMode,
    Theme(Theme),
    Options,
    Marks,
    NoGuess,
    Grade(Grade),
    Guesses(Guesses),
    StatusBar,
    Figures,
    Fullscreen,
    Hint,
    /// The next page of a hint or of a review's proof.
    More,
    /// The next board of a lesson, or the next drill.
    Next,
    Odds,
    Autoplay,
    Replay,
    Review,
    Undo,
    SameBoard,
    Lessons,
    Drills,
    Mistakes,
    BoardOfTheDay(Level),
    Calendar,
    Habits,
    Race,
    FewestClicks,
    /// Plays the fewest clicks back.
    Solution,
    /// Returns from a solution to the game that it was found for.
    LeaveSolution,
    SpeedOptions,
    CopyCode,
    CopyLink,
    Paste,
    TypeCode,
    Player(Control),
    BestTimes,
    ResetScores,
    History,
    Statistics,
    Open,
    Import,
    /// Has a screen reader say something.
    Read(Reading),
    Help,
    /// Help, at the page with this title.
    HelpOn(&'static str),
    About,
    /// Says why something could not be saved.
    Trouble,
    /// Closes the side panel, and a replay with it.
    Close,
    /// Leaves a replay, a lesson or a drill.
    Back,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    /// Of the cell at the cursor.
    Neighbours,
    /// The counters, the status bar and the side panel.
    Status,
}

/// The controls of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    PlayOrPause,
    StepBack,
    StepOn,
    Faster,
    Slower,
    NextSpeed,
    ToStart,
    ToEnd,
    MarkBack,
    MarkOn,
}

/// Whether a command can be given now. Menus, keys and buttons all go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    No,
    Yes,
    /// It can, and what it switches is on.
    On,
}

impl Offer {
    pub fn when(possible: bool) -> Self {
        Self::switch(possible, false)
    }

    pub fn switch(possible: bool, on: bool) -> Self {
        match (possible, on) {
            (false, _) => Self::No,
            (true, false) => Self::Yes,
            (true, true) => Self::On,
        }
    }
}

impl Command {
    pub fn of(binding: Binding) -> Self {
        let step = |x, y| Self::MoveCursor(Pos::new(x, y));
        match binding {
            Binding::Open => Self::Press(Action::Open),
            Binding::Flag => Self::Press(Action::Mark),
            Binding::Chord => Self::Press(Action::Chord),
            Binding::Left => step(-1, 0),
            Binding::Right => step(1, 0),
            Binding::Up => step(0, -1),
            Binding::Down => step(0, 1),
            Binding::New => Self::New,
            Binding::Pause => Self::Pause,
            Binding::FlagMode => Self::FlagMode,
            Binding::ZoomIn => Self::Zoom(1),
            Binding::ZoomOut => Self::Zoom(-1),
            Binding::Fullscreen => Self::Fullscreen,
            Binding::Help => Self::Help,
            Binding::Hint => Self::Hint,
            Binding::Odds => Self::Odds,
            Binding::Autoplay => Self::Autoplay,
            Binding::Replay => Self::Replay,
            Binding::SameBoard => Self::SameBoard,
            Binding::History => Self::History,
            Binding::Statistics => Self::Statistics,
            Binding::Figures => Self::Figures,
            Binding::Review => Self::Review,
            Binding::Undo => Self::Undo,
            Binding::CopyCode => Self::CopyCode,
            Binding::Paste => Self::Paste,
            Binding::OpenFile => Self::Open,
            Binding::ReadNeighbours => Self::Read(Reading::Neighbours),
            Binding::ReadStatus => Self::Read(Reading::Status),
            Binding::Beginner => Self::Level(Level::Beginner),
            Binding::Intermediate => Self::Level(Level::Intermediate),
            Binding::Expert => Self::Level(Level::Expert),
        }
    }

    /// The keys that give it.
    pub fn keys(self, keys: &Keys) -> impl Iterator<Item = Keystroke> {
        let meant = if self == Self::More { Self::Hint } else { self };
        let binding = Binding::ALL
            .iter()
            .find(move |&&binding| Self::of(binding) == meant);
        binding
            .into_iter()
            .flat_map(|&binding| keys.working(binding).copied())
    }

    /// With `&` before its access letter, and dots if it opens a dialog.
    pub fn label(self) -> &'static str {
        match self {
            Self::New => "&New",
            Self::Level(level) | Self::BoardOfTheDay(level) => {
                ["&Beginner", "&Intermediate", "&Expert"][level as usize]
            }
            Self::Custom => "&Custom...",
            Self::Press(Action::Mark) => "Flag a Cell",
            Self::Press(Action::Chord) => "Chord",
            Self::Press(_) => "Open a Cell",
            Self::MoveCursor(_) => "Move",
            Self::Scroll(_) => "Scroll",
            Self::Zoom(1..) => "Zoom &In",
            Self::Zoom(_) => "Zoom &Out",
            Self::Pause => "&Pause",
            Self::FlagMode => "&Flag Mode",
            Self::Theme(theme) => {
                ["&Classic", "&Mono", "&Dark", "Con&trast", "&Bees"][theme as usize]
            }
            Self::Options => "&Options...",
            Self::Marks => "&Marks (?)",
            Self::NoGuess => "&No Guessing",
            Self::Grade(grade) => ["&Easy Logic", "&Medium Logic", "&Hard Logic"][grade as usize],
            Self::Guesses(rule) => {
                ["&Luck Decides", "&Fair Guesses", "&Strict Guesses"][rule as usize]
            }
            Self::StatusBar => "&Status Bar",
            Self::Figures => "Fi&gures",
            Self::Fullscreen => "&Full Screen",
            Self::Hint => "&Hint",
            Self::More => "More",
            Self::Next => "Next",
            Self::Lessons => "&Lessons...",
            Self::Drills => "Dr&ills...",
            Self::Mistakes => "My &Mistakes...",
            Self::Habits => "&Habits...",
            Self::Race => "&Race This Game",
            Self::FewestClicks => "&Fewest Clicks",
            Self::Solution => "Solution",
            Self::SpeedOptions => "&Speed Options...",
            Self::Calendar => "&Calendar...",
            Self::HelpOn(title) => title,
            Self::Odds => "&Odds",
            Self::Autoplay => "&Autoplay",
            Self::Replay => "Re&play",
            Self::Review => "&Review",
            Self::Undo => "&Undo",
            Self::SameBoard => "Same &Board",
            Self::CopyCode => "&Copy Code",
            Self::CopyLink => "Copy &Link",
            Self::Paste => "Pa&ste",
            Self::TypeCode => "&Type Code...",
            Self::Player(control) => control.label(),
            Self::BestTimes => "Best &Times...",
            Self::ResetScores => "&Reset Scores",
            Self::History => "&History...",
            Self::Statistics => "&Statistics...",
            Self::Open => "&Open...",
            Self::Import => "&Import...",
            Self::Help => "&Contents",
            Self::Read(Reading::Neighbours) => "Read Neighbours Aloud",
            Self::Read(Reading::Status) => "Read Status Aloud",
            Self::About => "&About...",
            Self::Trouble => "Why?",
            Self::Close => "Close",
            Self::Back | Self::LeaveSolution => "Back",
            Self::Exit => "E&xit",
        }
    }

    /// Its label, for where there are no access letters.
    pub fn name(self) -> String {
        self.label().replace(['&', '.'], "")
    }

    /// For a button of the side panel.
    pub fn short_name(self) -> String {
        match self {
            Self::SameBoard => "Again".into(),
            Self::FewestClicks => "Clicks".into(),
            _ => self.name(),
        }
    }
}

impl Control {
    fn label(self) -> &'static str {
        match self {
            Self::PlayOrPause => "Play or pause",
            Self::StepBack => "One move back",
            Self::StepOn => "One move on",
            Self::Faster => "Faster",
            Self::Slower => "Slower",
            Self::NextSpeed => "Speed",
            Self::ToStart => "To the start",
            Self::ToEnd => "To the end",
            Self::MarkBack => "Previous mark",
            Self::MarkOn => "Next mark",
        }
    }
}
