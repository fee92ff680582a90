//! The commands that a menu, a key or a button of the game's window can give, grouped by who carries them out.
//!
//! Each group is matched in full by its owner, so the compiler finds every place that a new command has missed.

use super::context::{Context, Reading};
use super::{cell_sizes, language};
use crate::catalogue::{LanguageChoice, message};
use crate::model::{Action, Level, Point, Shape, Spec, Tile};
use crate::theme::Theme;
use crate::ui::Pos;
use crate::words::analysis;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame(NewGame),
    Setting(Setting),
    Field(FieldCommand),
    Screen(ScreenCommand),
    Panel(PanelCommand),
    Dialog(&'static Opener),
    App(AppCommand),
}

/// Starts another game, after any change of level or shape. `new_game.rs` carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGame {
    /// A new random board, at the level and under the rules that are set.
    Same,
    Level(Level),
    Shape(Shape),
    /// Joins the board's edges, or parts them again.
    Wrap,
    BoardOfTheDay(Level),
}

/// Changes a setting at once, and starts no new game. `switches.rs` carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    QuestionMarks,
    StatusBar,
    Theme(Theme),
}

/// Moves about the field, changes the size of its cells, or clicks on it by a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldCommand {
    /// Opens, flags or chords at the keyboard's cursor, or else under the pointer.
    Click(Action),
    /// On the analysis board, sets the cell at the keyboard's cursor, or else under the pointer.
    Set(Tile),
    /// Moves the keyboard's cursor by so many cells. On a screen where no cell can be opened, it scrolls instead.
    MoveCursor(Pos),
    /// By so many of the board's pixels. A board that wraps slides where it can scroll no further.
    Scroll(Pos),
    /// Moves the cells of a board that wraps so many steps to the right and down.
    Slide(Pos),
    /// Undoes all sliding.
    SlideBack,
    /// By so many small steps in the size of the cells. A positive number enlarges.
    Zoom(i32),
    /// Sets the side of a cell, as the setting `cell` does. `None` is automatic.
    CellSize(Option<i32>),
    FlagMode,
}

/// The screen that shows carries it out, and says whether it is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenCommand {
    Pause,
    /// Takes back the move that lost a game, and after that earlier ones too. In a replay, it lets the player play on
    /// from the position that shows. Just after a game was left unfinished, the app uses it to bring that game back.
    Undo,
    /// Goes on to the next page of a lesson, or to the next drill.
    Next,
    /// Goes back a page.
    Previous,
    Aid(Aid),
    Finished(FinishedCommand),
    /// Works one of the controls of a replay.
    Player(Control),
    /// Plays back the fewest clicks that win the board.
    Solution,
    /// Returns from that solution to the game that it was found for.
    LeaveSolution,
    Analysis(AnalysisCommand),
}

/// What can be done on the analysis board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisCommand {
    /// Chooses from the palette what a click does.
    Choose(Tool),
    Set(Point, Tile),
    Redo,
    /// Covers every cell.
    Clear,
    /// Takes the doubtful cells of a picture for right as they are.
    AcceptDoubtful,
    /// Opens the dialog for the size and the total of mines.
    AskForSize,
    Resize(Spec),
    TrustFlags,
    /// Shows where on the field one of the listed guesses is.
    PointOut(Point),
    /// Copies the position as text.
    Copy,
    /// Starts a game from the position, in a layout that fits it.
    PlayOn,
}

/// What a left click does on the analysis board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Gives the cell the next number.
    #[default]
    CountUp,
    Set(Tile),
}

/// The coach's help with the position that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    /// Turns to the next page of a hint, or of a proof in a review.
    More,
    Odds,
    Autoplay,
}

/// What can be done with a game that has been played, from its last position or from its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinishedCommand {
    Replay,
    Review,
    SameBoard,
    /// Plays the same board again, while this game is played back beside it as a ghost.
    Race,
    FewestClicks,
    CopyCode,
    CopyLink,
}

/// The controls of the replay player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    PlayOrPause,
    StepBack,
    StepOn,
    Faster,
    Slower,
    /// Plays one step faster, and goes round from the fastest speed to the slowest.
    NextSpeed,
    ToStart,
    ToEnd,
    /// Jumps to the previous move that the review has marked or, in Fewest Clicks, to the previous wasted click.
    MarkBack,
    /// Jumps to the next such move or click.
    MarkOn,
}

/// Opens or closes the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelCommand {
    /// Shows the game's figures, such as its 3BV and its clicks, or puts them away if they show.
    Figures,
    /// Closes the panel. A replay, a lesson or a drill is no use without it, and is left too.
    Close,
}

/// Concerns the program as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppCommand {
    /// Leaves a detour, such as a replay, for the screen that waits behind it, or for a new game if none does.
    Back,
    /// Opens the position that shows on the analysis board.
    Analyse,
    /// Opens the analysis board as it was last left.
    LastPosition,
    /// Opens the lesson with this index.
    ShowLesson(usize),
    Fullscreen,
    Language(LanguageChoice),
    Paste,
    ReadAloud(Reading),
    /// Says why something could not be saved.
    ExplainTrouble,
    Exit,
}

/// The way to open a dialog from a menu or by a key. The dialog's own file declares it, as a `static`.
pub struct Opener {
    label: fn() -> String,
    open: fn(CurrentBoard, &mut Context),
    is_ticked: fn(Spec) -> bool,
}

/// What a dialog may want to know of the board as it opens.
#[derive(Clone, Copy)]
pub struct CurrentBoard {
    pub spec: Spec,
    /// The board that would fill the screen, if there is one.
    pub filling_the_screen: Option<Spec>,
}

impl Opener {
    /// `label` gives the text of the dialog's entry in a menu.
    pub const fn new(label: fn() -> String, open: fn(CurrentBoard, &mut Context)) -> Self {
        Self {
            label,
            open,
            is_ticked: |_| false,
        }
    }

    /// Has the entry show a tick while the board passes this test.
    pub const fn ticked_when(self, is_ticked: fn(Spec) -> bool) -> Self {
        Self { is_ticked, ..self }
    }

    pub fn open(&self, board: CurrentBoard, cx: &mut Context) {
        (self.open)(board, cx);
    }

    pub fn offer(&self, spec: Spec) -> Offer {
        Offer::ticked_if((self.is_ticked)(spec))
    }
}

/// Each opener is a `static`, so its address identifies it.
impl PartialEq for Opener {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Opener {}

impl fmt::Debug for Opener {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&(self.label)())
    }
}

/// Whether a command can be given now. Menus, keys and buttons all go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Disabled,
    Enabled,
    /// It is enabled and has a tick: what it chooses is in force or, for a board of the day, has been won.
    Ticked,
}

impl Offer {
    pub fn enabled_if(is_possible: bool) -> Self {
        if is_possible {
            Self::Enabled
        } else {
            Self::Disabled
        }
    }

    pub fn ticked_if(is_on: bool) -> Self {
        if is_on { Self::Ticked } else { Self::Enabled }
    }

    pub fn is_enabled(self) -> bool {
        self != Self::Disabled
    }
}

impl From<ScreenCommand> for Command {
    fn from(command: ScreenCommand) -> Self {
        Self::Screen(command)
    }
}

impl From<Aid> for Command {
    fn from(aid: Aid) -> Self {
        Self::Screen(ScreenCommand::Aid(aid))
    }
}

impl From<AnalysisCommand> for Command {
    fn from(command: AnalysisCommand) -> Self {
        Self::Screen(ScreenCommand::Analysis(command))
    }
}

impl From<FinishedCommand> for Command {
    fn from(command: FinishedCommand) -> Self {
        Self::Screen(ScreenCommand::Finished(command))
    }
}

impl Command {
    /// Its text in a menu, with `&` before the access letter.
    pub fn label(self) -> String {
        match self {
            Self::NewGame(command) => command.label(),
            Self::Setting(command) => command.label(),
            Self::Field(command) => command.label(),
            Self::Screen(command) => command.label(),
            Self::Panel(PanelCommand::Figures) => message!("command-figures"),
            Self::Panel(PanelCommand::Close) => message!("command-close"),
            Self::Dialog(opener) => (opener.label)(),
            Self::App(command) => command.label(),
        }
    }

    /// Its label without the access key, for a button or a tip.
    pub fn name(self) -> String {
        language::without_access_key(&self.label())
    }

    /// Its text on a button of the side panel, which has little room.
    pub fn short_name(self) -> String {
        if self == FinishedCommand::SameBoard.into() {
            message!("command-same-board-short")
        } else if self == FinishedCommand::FewestClicks.into() {
            message!("command-fewest-clicks-short")
        } else if self == AnalysisCommand::AskForSize.into() {
            message!("command-position-size-short")
        } else if self == AnalysisCommand::AcceptDoubtful.into() {
            message!("command-accept-doubtful-short")
        } else {
            self.name()
        }
    }
}

impl NewGame {
    fn label(self) -> String {
        match self {
            Self::Same => message!("command-new"),
            Self::Shape(Shape::Square) => message!("command-squares"),
            Self::Shape(Shape::Hexagon) => message!("command-hexagons"),
            Self::Shape(Shape::Triangle) => message!("command-triangles"),
            Self::Wrap => message!("command-wrap"),
            Self::Level(level) | Self::BoardOfTheDay(level) => match level {
                Level::Beginner => message!("command-beginner"),
                Level::Intermediate => message!("command-intermediate"),
                Level::Expert => message!("command-expert"),
            },
        }
    }
}

impl Setting {
    fn label(self) -> String {
        match self {
            Self::QuestionMarks => message!("command-marks"),
            Self::StatusBar => message!("command-status-bar"),
            Self::Theme(Theme::Classic) => message!("command-theme-classic"),
            Self::Theme(Theme::Mono) => message!("command-theme-mono"),
            Self::Theme(Theme::Dark) => message!("command-theme-dark"),
            Self::Theme(Theme::Contrast) => message!("command-theme-contrast"),
            Self::Theme(Theme::Bees) => message!("command-theme-bees"),
        }
    }
}

impl FieldCommand {
    fn label(self) -> String {
        match self {
            Self::Click(Action::Mark) => message!("command-flag-a-cell"),
            Self::Click(Action::Chord) => message!("command-chord"),
            Self::Click(_) => message!("command-open-a-cell"),
            Self::Set(tile) => analysis::tile_name(tile),
            Self::MoveCursor(_) => message!("command-move"),
            Self::Scroll(_) => message!("command-scroll"),
            Self::Slide(Pos { x: ..=-1, .. }) => message!("command-slide-left"),
            Self::Slide(Pos { x: 1.., .. }) => message!("command-slide-right"),
            Self::Slide(Pos { y: ..=-1, .. }) => message!("command-slide-up"),
            Self::Slide(_) => message!("command-slide-down"),
            Self::SlideBack => message!("command-slide-back"),
            Self::Zoom(1..) => message!("command-zoom-in"),
            Self::Zoom(_) => message!("command-zoom-out"),
            Self::CellSize(cell) => cell_sizes::label(cell),
            Self::FlagMode => message!("command-flag-mode"),
        }
    }
}

impl ScreenCommand {
    /// Whether the player needs the side panel's Coach tab to see what it has done.
    pub fn is_answered_by_coach(self) -> bool {
        matches!(
            self,
            Self::Aid(Aid::Hint | Aid::More)
                | Self::Finished(FinishedCommand::Review | FinishedCommand::FewestClicks)
                | Self::Player(Control::MarkBack | Control::MarkOn)
        )
    }

    fn label(self) -> String {
        match self {
            Self::Pause => message!("command-pause"),
            Self::Undo => message!("command-undo"),
            Self::Next => message!("command-next"),
            Self::Aid(Aid::Hint) => message!("command-hint"),
            Self::Aid(Aid::More) => message!("command-more"),
            Self::Aid(Aid::Odds) => message!("command-odds"),
            Self::Aid(Aid::Autoplay) => message!("command-autoplay"),
            Self::Finished(command) => command.label(),
            Self::Player(control) => control.label(),
            Self::Analysis(command) => command.label(),
            Self::Solution => message!("command-solution"),
            Self::Previous | Self::LeaveSolution => message!("command-back"),
        }
    }
}

impl AnalysisCommand {
    fn label(self) -> String {
        match self {
            Self::Choose(Tool::CountUp) => message!("command-count-up"),
            Self::Choose(Tool::Set(tile)) | Self::Set(_, tile) => analysis::tile_name(tile),
            Self::Redo => message!("command-redo"),
            Self::Clear => message!("command-clear-position"),
            Self::AcceptDoubtful => message!("command-accept-doubtful"),
            Self::AskForSize | Self::Resize(_) => message!("command-position-size"),
            Self::TrustFlags => message!("command-trust-flags"),
            Self::PointOut(_) => message!("command-point-out"),
            Self::Copy => message!("command-copy-position"),
            Self::PlayOn => message!("command-play-on"),
        }
    }
}

impl FinishedCommand {
    fn label(self) -> String {
        match self {
            Self::Replay => message!("command-replay"),
            Self::Review => message!("command-review"),
            Self::SameBoard => message!("command-same-board"),
            Self::Race => message!("command-race"),
            Self::FewestClicks => message!("command-fewest-clicks"),
            Self::CopyCode => message!("command-copy-code"),
            Self::CopyLink => message!("command-copy-link"),
        }
    }
}

impl Control {
    fn label(self) -> String {
        match self {
            Self::PlayOrPause => message!("command-play-or-pause"),
            Self::StepBack => message!("command-step-back"),
            Self::StepOn => message!("command-step-on"),
            Self::Faster => message!("command-faster"),
            Self::Slower => message!("command-slower"),
            Self::NextSpeed => message!("command-next-speed"),
            Self::ToStart => message!("command-to-start"),
            Self::ToEnd => message!("command-to-end"),
            Self::MarkBack => message!("command-previous-mark"),
            Self::MarkOn => message!("command-next-mark"),
        }
    }
}

impl AppCommand {
    fn label(self) -> String {
        match self {
            Self::Back => message!("command-back"),
            Self::Analyse => message!("command-analyse"),
            Self::LastPosition => message!("command-last-position"),
            Self::ShowLesson(index) => message!("path-lesson-button", number = index + 1),
            Self::Fullscreen => message!("command-full-screen"),
            Self::Language(LanguageChoice::Automatic) => message!("command-language-automatic"),
            Self::Language(LanguageChoice::Fixed(language)) => language.name().into(),
            Self::Paste => message!("command-paste"),
            Self::ReadAloud(Reading::Neighbours) => message!("command-read-neighbours"),
            Self::ReadAloud(Reading::Status) => message!("command-read-status"),
            Self::ExplainTrouble => message!("command-explain-trouble"),
            Self::Exit => message!("command-exit"),
        }
    }
}
