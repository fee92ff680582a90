//! What passes between the [`App`](super::App) and a screen or a dialog.
//!
//! A screen or a dialog is lent a [`Context`]: the settings, the background jobs, the time, and an outbox. It can
//! change the settings and start jobs by itself. For anything else in the app, it puts a [`Request`] in the outbox, and
//! the app carries that out afterwards.

use super::command::ScreenCommand;
use super::jobs::Jobs;
use super::preferences::Preferences;
use super::start::Start;
use crate::coach::course::Course;
use crate::coach::run::Run;
use crate::model::Spec;
use crate::store::Settings;
use crate::training::Stage;
use crate::ui::sound::Sound;
use crate::ui::{Held, Keystroke, Node, Pointer, Pos, Size};
use crate::words::closing::Unsaved;
use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::path::PathBuf;

pub struct Context {
    preferences: Preferences,
    pub jobs: Jobs,
    /// The time of the latest input, by the window's timer.
    pub now_ms: u32,
    outbox: VecDeque<Request>,
}

impl Context {
    pub fn new(preferences: Preferences, jobs: Jobs) -> Self {
        Self {
            preferences,
            jobs,
            now_ms: 0,
            outbox: VecDeque::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.in_force
    }

    /// Changes the settings for this run, and has the change saved for the next. `change` is called twice: on the
    /// settings in force, and on the saved ones.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        if let Some(save) = self.preferences.change(change) {
            self.jobs.settings.write(Some(Unsaved::Settings), save);
        }
    }

    pub fn request(&mut self, request: Request) {
        self.outbox.push_back(request);
    }

    /// Asks for another screen in place of the present one.
    pub fn show(&mut self, start: Start) {
        self.request(Request::Show(start));
    }

    /// Asks for a message box that says that something is wrong.
    pub fn warn(&mut self, text: String) {
        self.request(Request::Warn(text));
    }

    /// Asks for a message box with news that is no fault, such as that something has been done.
    pub fn inform(&mut self, text: String) {
        self.request(Request::Inform(text));
    }

    /// Puts a text on the clipboard. A message box then shows `confirmation`, or says that copying failed.
    pub fn copy(&mut self, text: String, confirmation: String) {
        self.request(Request::Effect(Effect::Copy { text, confirmation }));
    }

    /// Takes the oldest request out of the outbox. Only the app calls this.
    pub fn next_request(&mut self) -> Option<Request> {
        self.outbox.pop_front()
    }
}

/// What a screen or a dialog can ask of the app.
pub enum Request {
    Show(Start),
    /// Reads a file in the background, and shows what is in it.
    LoadFile(PathBuf),
    /// Reads in the background a board, a position or a replay that was pasted or typed, and shows it.
    LoadText(String),
    /// Fetches the first drill of a course in the background, and shows it.
    LoadDrill(Course),
    /// Does the same for the next drill of a run that is under way.
    ContinueRun(Run),
    /// Searches in the background for a board that needs a stage's lesson, and starts a game on it.
    LoadStageGame(Stage),
    OpenDialog(Box<dyn AnyDialog>),
    Warn(String),
    Inform(String),
    /// Takes the games with these ids out of the history.
    DeleteGames(Vec<i64>),
    /// Gives a command to the screen that shows, if that offers it.
    TellScreen(ScreenCommand),
    /// Fits the window to a screen whose board has changed its size or its total of mines.
    FitBoard(Spec),
    /// Opens the side panel at the coach's tab.
    ShowCoach,
    Effect(Effect),
    /// Closes the window, whatever is lost by that.
    QuitAtOnce,
}

/// What the platform is to do besides drawing.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Play(Sound),
    /// The platform answers with an input that says whether it worked, and that hands `confirmation` back if so.
    Copy {
        text: String,
        confirmation: String,
    },
    /// The platform answers with a way to fetch all that is on the clipboard, as an input.
    Paste,
    /// The platform answers with the text on the clipboard, as an input.
    PasteText,
    ReadAloud(Reading),
}

/// What a screen reader can be asked to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    /// The neighbours of the cell at the keyboard's cursor.
    Neighbours,
    /// The counters, the status bar and the side panel.
    Status,
}

/// An open dialog of any type, as the app sees it. Only `dialogs::framed` implements this. A new dialog
/// implements the simpler `Dialog`.
pub trait AnyDialog: Any {
    /// The type of the `Dialog` inside.
    fn kind(&self) -> TypeId;

    fn title(&self) -> String;

    /// The dialog with its frame. Only the top one `is_active`.
    fn tree(&self, is_active: bool, now_ms: u32) -> Node<()>;

    fn handle(&mut self, input: DialogInput, cx: &mut Context) -> Visibility;

    /// How long until it changes by itself, as when a scroll arrow is held down. `None` means that nothing is due.
    fn sleep_ms(&self, now_ms: u32) -> Option<u32>;

    fn placement(&self) -> Placement;

    /// What would be lost if the program ended now. Edits that only wait for OK do not count.
    fn unsaved(&self) -> Option<Unsaved>;

    /// Whether it is kept after it closes, for the next dialog of its kind to inherit from.
    fn is_remembered(&self) -> bool;

    /// Takes over from the last dialog of the same kind.
    fn inherit(&mut self, previous: Box<dyn AnyDialog>, cx: &Context);
}

/// What happens to a dialog. Positions and sizes are in the dialog's own pixels, before scaling. Positions count from
/// the top left corner of its frame.
pub enum DialogInput<'t> {
    Pointer(Pointer, Pos, Held),
    Key(Keystroke),
    Text(&'t str),
    /// An input method's unfinished text.
    Composing(&'t str),
    /// The wheel has turned downwards by this much, at [`NOTCH`](super::NOTCH) to a notch.
    Wheel(i32),
    /// Its window has been given this size, which includes the frame.
    Resized(Size),
    /// Another dialog has opened over it, or it has lost the focus, so it may not see the release of a held button.
    Covered,
    /// A frame is about to be drawn: time has passed, and answers may have come.
    Tick,
}

/// Whether a dialog is still open after an input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Open,
    Closed,
}

/// What decides where a dialog stands, in its own pixels.
#[derive(Clone, Copy)]
pub struct Placement {
    /// It is centred by the size that it opened with, so that it stays put when it grows.
    pub opening_size: Size,
    /// How far the player has dragged it by the title bar.
    pub dragged_by: Pos,
    /// How small the player may make it. `None` means that it cannot be resized.
    pub least_size: Option<Size>,
    /// It stands beside the game, or else just above the field, to leave the field in sight.
    pub avoids_field: bool,
}
