//! Chooses what the status bar says before and during a game. Where several things are true, the first one here wins.

use super::recorded_game::{Phase, RecordedGame};
use crate::app::command::{AppCommand, Command, ScreenCommand};
use crate::app::screens::scene::Pane;
use crate::app::screens::scene::Status;
use crate::app::screens::screen::Surroundings;
use crate::app::{dialogs, path};
use crate::catalogue::message;
use crate::model::Guesses;
use crate::words::{names, status};

/// What the status bar depends on, besides the game itself.
pub struct Circumstances {
    pub surroundings: Surroundings,
    pub has_dialog: bool,
    pub is_pasted_board: bool,
    /// A cell is boxed as the one to start on.
    pub has_marked_start: bool,
    /// The pane with the player's best time on this board, if there is one.
    pub best_time_here: Option<String>,
    /// There was no history or game in progress at the launch, and nothing has been handed to the history since.
    pub is_newcomer: bool,
    /// The helps that "New to This?" offers are on.
    pub has_good_start: bool,
}

pub fn status(recorded: &RecordedGame, circumstances: &Circumstances) -> Status {
    if recorded.phase() == Phase::Dealing {
        return Status::of([message!("status-dealing")]);
    }
    if recorded.is_paused() {
        // A click on the field would do nothing while a dialog is open.
        let pane = if circumstances.has_dialog {
            message!("status-paused")
        } else {
            message!("status-paused-click")
        };
        return Status::of([pane]);
    }
    if !recorded.game().has_started()
        && let Some(status) = before_first_click(recorded, circumstances)
    {
        return status;
    }
    // A game that goes on from part-way, with no click since, was either resumed or reached by Undo.
    if recorded.is_just_taken_up() {
        let pane = if recorded.tags().resumed {
            message!("status-resumed")
        } else {
            message!("status-undone")
        };
        return Status::of([pane]);
    }

    let to_go = Pane::running_count(status::to_go(recorded.game().safe_cells_left()));
    if recorded.was_last_guess_forgiven() {
        Status::of([message!("status-guess-forgiven").into(), to_go])
    } else if recorded.has_just_flagged_for_player() {
        Status::of([message!("status-flagged-for-you").into(), to_go])
    } else if circumstances.surroundings.is_in_flag_mode {
        Status::of([message!("status-flag-mode").into(), to_go])
    } else {
        let clicks = recorded.game().clicks().total();
        let clicks = Pane::running_count(message!("pane-clicks", clicks = clicks));
        // Where only some panes fit, a tiling or rules that are not classic matter more than the clicks.
        let mut panes = vec![to_go];
        panes.extend(
            unusual_tiling_and_rules(recorded)
                .into_iter()
                .map(Pane::from),
        );
        panes.push(clicks);
        Status::of(panes)
    }
}

/// A pane for the tiling and one for the rules, where they are not classic.
fn unusual_tiling_and_rules(recorded: &RecordedGame) -> Vec<String> {
    let mut panes = Vec::new();
    panes.extend(names::unusual_tiling(recorded.game().spec().tiling()));
    panes.extend(status::unusual_rules(recorded.mines().shown_rules()));
    panes
}

/// What there is to say about a board that is not begun, if anything.
fn before_first_click(recorded: &RecordedGame, circumstances: &Circumstances) -> Option<Status> {
    let guesses = recorded.mines().rules().guesses;
    let status = if circumstances.is_pasted_board {
        Status::of([message!("status-shared-start")])
    } else if circumstances.has_marked_start {
        match &circumstances.best_time_here {
            Some(best_time) => Status::of([best_time.clone(), message!("status-marked-start")]),
            None => Status::of([message!("status-marked-start")]),
        }
    } else if circumstances.surroundings.has_left_game {
        Status::of([message!("status-left-a-game")])
            .with_button(message!("pane-button-undo"), ScreenCommand::Undo)
    } else if recorded.mines().has_loose_bbbv_limit() {
        // The limit on 3BV holds only for the deal, as a guess may move the mines afterwards.
        Status::of([
            message!("status-loose-limit"),
            status::guessing_promise(guesses),
        ])
    } else if let Some(lesson) = path::lesson_on(recorded.game().spec().tiling()) {
        let show_lesson = Command::App(AppCommand::ShowLesson(lesson));
        Status::of(unusual_tiling_and_rules(recorded))
            .with_button(message!("pane-button-lesson"), show_lesson)
    } else if guesses != Guesses::Luck {
        Status::of([status::guessing_promise(guesses)])
    } else if let Some(start) = status::unusual_start(recorded.mines().shown_rules()) {
        let dialog = if circumstances.has_good_start {
            &dialogs::good_start::OPENER
        } else {
            &dialogs::rules::OPENER
        };
        Status::of([start]).with_button(message!("pane-button-change"), Command::Dialog(dialog))
    } else if circumstances.is_newcomer {
        let open_good_start = Command::Dialog(&dialogs::good_start::OPENER);
        Status::of([message!("status-new-here")])
            .with_button(message!("pane-button-start-here"), open_good_start)
    } else {
        return None;
    };
    Some(status)
}
