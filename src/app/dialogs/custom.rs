//! The Custom Field dialog, which starts a game with the height, the width and the number of mines that the player
//! types. The board has the tiling that is chosen in Game > Shape.

use super::board_numbers::{BoardNumbers, Number};
use super::controls::{cancel_button, ok_button};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::model::{Spec, Tiling};
use crate::ui::arrange::{GAP, beside, column, equally_wide};
use crate::ui::{Change, Font, Node, Size};

pub static OPENER: Opener = Opener::new(
    || message!("menu-custom"),
    |board, cx| {
        let dialog = CustomDialog {
            numbers: BoardNumbers::new(board.spec, cx.settings().tiling),
            filling_the_screen: board.filling_the_screen,
            fault: None,
        };
        open(dialog, cx);
    },
)
.ticked_when(|spec| spec.level().is_none());

const BUTTON_WIDTH: i32 = 80;
const BUTTON_GAP: i32 = 5;

struct CustomDialog {
    numbers: BoardNumbers,
    /// The board that Fit Screen fills in. The button is disabled if there is none.
    filling_the_screen: Option<Spec>,
    /// Why the numbers were last refused.
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Number(Number),
    Ok,
    Cancel,
    FitScreen,
}

/// Opens the dialog for a tiling that the custom board does not suit, and says at once why it does not.
pub fn ask_for_size_on(tiling: Tiling, filling_the_screen: Option<Spec>, cx: &mut Context) {
    let numbers = BoardNumbers::new(cx.settings().spec(), tiling);
    let fault = numbers.spec().err().map(|refusal| refusal.reason);
    open(
        CustomDialog {
            numbers,
            filling_the_screen,
            fault,
        },
        cx,
    );
}

impl CustomDialog {
    fn start_game(&mut self, cx: &mut Context) -> Then<Part> {
        match self.numbers.spec() {
            Ok(spec) => {
                cx.change_settings(|settings| settings.set_spec(spec));
                cx.show(Start::NEW_GAME);
                Then::Close
            }
            Err(refusal) => {
                self.fault = Some(refusal.reason);
                Then::Focus(Part::Number(refusal.number))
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
        let numbers = self.numbers.view(&Number::ALL).map(&Part::Number);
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
        match part {
            Part::Number(number) => {
                if let Change::Typed(typed) = change {
                    self.numbers.set(number, typed);
                }
                Then::StayOpen
            }
            Part::FitScreen => {
                if let Some(spec) = self.filling_the_screen {
                    self.numbers.fill_in(spec);
                    self.fault = None;
                }
                Then::Focus(Part::Ok)
            }
            Part::Ok => self.start_game(cx),
            Part::Cancel => Then::Close,
        }
    }
}
