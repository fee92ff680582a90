//! Puts a [`Scene`] together from the parts of a screen that each have something to show.
//!
//! A screen, its aids, the ending of its game and a race may all want the status bar or the side panel at once. None
//! of them sees what the others show. Each fills its own slot of [`SceneSlots`], and [`SceneSlots::into_scene`] is
//! the one place that says which wins, and in what order the rest appear.

use super::marks::Marks;
use super::scene::{Scene, Status};
use crate::app::command::{Aid, ScreenCommand};
use crate::catalogue::message;
use crate::ui::widgets::cells::Trace;
use crate::words::Passage;

#[derive(Default)]
pub struct SceneSlots {
    /// What the screen would show by itself.
    pub own: Scene,
    pub aids: AidSlots,
    /// What a game that is over shows instead.
    pub ending: Overrides,
    /// What a race shows instead, both during the game and after it.
    pub race: Overrides,
    /// The name of a special board, such as the board of the day, which goes first in the title.
    pub board_name: Option<String>,
    /// This heads the side panel, whatever else is there.
    pub introduction: Option<Passage>,
    /// These end the side panel, whatever else is there.
    pub footnotes: Vec<Passage>,
    /// This shows only if the side panel would otherwise be empty.
    pub placeholder: Option<Passage>,
}

/// What Hint, Odds and Autoplay add to a scene.
#[derive(Default)]
pub struct AidSlots {
    pub odds_marks: Marks,
    pub hint_marks: Marks,
    /// The chance of a mine in the cells that have no figure on the field.
    pub odds_elsewhere: Option<Passage>,
    pub advice: Vec<Passage>,
    /// The hint has another page, so the side panel needs a More button.
    pub has_more: bool,
}

/// What one part shows in place of the screen's own. A `None` replaces nothing, and marks are added.
#[derive(Default)]
pub struct Overrides {
    pub title: Option<String>,
    pub status: Option<Status>,
    pub advice: Option<Vec<Passage>>,
    pub buttons: Option<Vec<ScreenCommand>>,
    pub trace: Option<Trace>,
    pub marks: Marks,
}

impl SceneSlots {
    /// Where there is room for only one, a race wins over an ending, and an ending wins over the screen's own.
    pub fn into_scene(self) -> Scene {
        let Self {
            own,
            aids,
            ending,
            race,
            ..
        } = self;

        let subject = race.title.or(ending.title).or(own.title);
        let title = match (self.board_name, subject) {
            (Some(board), Some(subject)) => Some(message!(
                "title-board-and-subject",
                board = board,
                subject = subject
            )),
            (Some(board), None) => Some(board),
            (None, subject) => subject,
        };

        // Later marks are drawn on top, so the odds hide nothing else.
        let mut marks = aids.odds_marks;
        marks.extend(own.marks);
        marks.extend(aids.hint_marks);
        marks.extend(ending.marks);
        marks.extend(race.marks);

        let mut advice = Vec::new();
        advice.extend(self.introduction);
        // This stands in for figures on the field, so it comes early enough to show without scrolling.
        advice.extend(aids.odds_elsewhere);
        advice.extend(race.advice.or(ending.advice).unwrap_or(own.advice));
        advice.extend(aids.advice);
        advice.extend(self.footnotes);
        if advice.is_empty() {
            advice.extend(self.placeholder);
        }

        let own_buttons = if aids.has_more {
            with_more_button(&own.buttons)
        } else {
            own.buttons
        };
        Scene {
            title,
            marks,
            advice,
            status: race.status.or(ending.status).unwrap_or(own.status),
            trace: race.trace.or(ending.trace).or(own.trace),
            buttons: race.buttons.or(ending.buttons).unwrap_or(own_buttons),
            ..own
        }
    }
}

/// The side panel has room for two of a screen's buttons. More comes first, and makes Hint needless.
fn with_more_button(buttons: &[ScreenCommand]) -> Vec<ScreenCommand> {
    let hint = ScreenCommand::Aid(Aid::Hint);
    let mut two_buttons = vec![ScreenCommand::Aid(Aid::More)];
    two_buttons.extend(buttons.iter().find(|&&button| button != hint));
    two_buttons
}
