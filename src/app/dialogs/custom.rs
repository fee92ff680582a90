//! The Custom Field dialog, which starts a game with the height, the width and the number of mines that the player
//! types.

use super::controls::{cancel_button, ok_button};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::model::{Spec, SpecError};
use crate::ui::arrange::{GAP, beside, column, equally_wide, form};
use crate::ui::{Change, Font, Node, Size};
use crate::words::sentence;

pub static OPENER: Opener = Opener::new(
    || message!("menu-custom"),
    |board, cx| open(CustomDialog::new(board.spec, board.filling_the_screen), cx),
)
.ticked_when(|spec| spec.level().is_none());

const FORM_WIDTH: i32 = 116;
const EDIT_WIDTH: i32 = 66;
const MAX_DIGITS: usize = 8;
const EDIT_GAP: i32 = 9;
const BUTTON_WIDTH: i32 = 80;
const BUTTON_GAP: i32 = 5;

/// The three numbers are kept as they were typed, and are checked only when OK is pressed.
struct CustomDialog {
    height: String,
    width: String,
    mines: String,
    /// The board that Fit Screen fills in. The button is disabled if there is none.
    filling_the_screen: Option<Spec>,
    /// Why the numbers were last refused.
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Height,
    Width,
    Mines,
    Ok,
    Cancel,
    FitScreen,
}

/// Why the numbers make no board.
struct Refusal {
    /// The edit box to correct.
    part: Part,
    reason: String,
}

impl CustomDialog {
    fn new(spec: Spec, filling_the_screen: Option<Spec>) -> Self {
        Self {
            height: spec.height().to_string(),
            width: spec.width().to_string(),
            mines: spec.mines().to_string(),
            filling_the_screen,
            fault: None,
        }
    }

    /// The board that the typed numbers describe.
    fn spec(&self) -> Result<Spec, Refusal> {
        let height = whole_number(
            &self.height,
            Part::Height,
            message!("custom-height-not-a-number"),
        )?;
        let width = whole_number(
            &self.width,
            Part::Width,
            message!("custom-width-not-a-number"),
        )?;
        let mines = whole_number(
            &self.mines,
            Part::Mines,
            message!("custom-mines-not-a-number"),
        )?;
        Spec::new(width, height, mines).map_err(|error| Refusal {
            part: part_at_fault(&error, height),
            reason: sentence(&error.to_string()),
        })
    }

    fn start_game(&mut self, cx: &mut Context) -> Then<Part> {
        match self.spec() {
            Ok(spec) => {
                cx.change_settings(|settings| settings.set_spec(spec));
                cx.show(Start::NEW_GAME);
                Then::Close
            }
            Err(refusal) => {
                self.fault = Some(refusal.reason);
                Then::Focus(refusal.part)
            }
        }
    }
}

impl Dialog for CustomDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("custom-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let edit = |part, text| Node::edit(part, text, MAX_DIGITS, EDIT_WIDTH);
        let numbers = form(
            FORM_WIDTH,
            EDIT_GAP,
            [
                (message!("custom-height"), edit(Part::Height, &self.height)),
                (message!("custom-width"), edit(Part::Width, &self.width)),
                (message!("custom-mines"), edit(Part::Mines, &self.mines)),
            ],
        );
        let fit_screen = Node::button_of_width(
            Part::FitScreen,
            &message!("custom-fit-screen"),
            BUTTON_WIDTH,
        )
        .enabled(self.filling_the_screen.is_some());
        let buttons = [ok_button(Part::Ok), cancel_button(Part::Cancel), fit_screen];
        let buttons = column(BUTTON_GAP, equally_wide(BUTTON_WIDTH, buttons));
        let controls = beside(2 * GAP, [numbers, buttons]);

        let Some(fault) = &self.fault else {
            return controls;
        };
        let fault = Node::paragraph(Font::Light, fault, controls.area.w);
        column(GAP, [controls, fault])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        let text = match part {
            Part::Height => &mut self.height,
            Part::Width => &mut self.width,
            Part::Mines => &mut self.mines,
            Part::FitScreen => {
                if let Some(spec) = self.filling_the_screen {
                    *self = Self::new(spec, self.filling_the_screen);
                }
                return Then::Focus(Part::Ok);
            }
            Part::Ok => return self.start_game(cx),
            Part::Cancel => return Then::Close,
        };
        if let Change::Typed(typed) = change {
            *text = typed;
        }
        Then::StayOpen
    }
}

/// Reads the text of the edit box `part`, or refuses it for the `reason` given.
fn whole_number(text: &str, part: Part, reason: String) -> Result<usize, Refusal> {
    text.trim().parse().map_err(|_| Refusal { part, reason })
}

/// The edit box that the player should correct after an error.
fn part_at_fault(error: &SpecError, height: usize) -> Part {
    // An error about the size does not say which side is wrong, so the height is tried on a board one cell wide.
    let is_height_allowed = Spec::new(1, height, 0).is_ok();
    if matches!(error, SpecError::Mines { .. }) {
        Part::Mines
    } else if is_height_allowed {
        Part::Width
    } else {
        Part::Height
    }
}
