//! The dialog that changes the size and the total of mines on the analysis board. It also asks for a total that a
//! picture did not show.

use super::board_numbers::{BoardNumbers, Number};
use super::controls::{cancel_button, ok_button};
use super::dialog::{Dialog, Then};
use crate::app::command::{AnalysisCommand, ScreenCommand};
use crate::app::context::{Context, Request};
use crate::catalogue::message;
use crate::model::Spec;
use crate::ui::arrange::{GAP, beside, column, equally_wide};
use crate::ui::{Change, Font, Node, Size};

const BUTTON_GAP: i32 = 5;

pub struct PositionSizeDialog {
    numbers: BoardNumbers,
    /// A picture has told the size already, so only the total is asked for.
    asks_only_for_total: bool,
    /// Why the numbers were last refused.
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Number(Number),
    Ok,
    Cancel,
}

impl PositionSizeDialog {
    pub fn new(spec: Spec, is_total_known: bool) -> Self {
        let mut numbers = BoardNumbers::new(spec, spec.tiling());
        if !is_total_known {
            numbers.set(Number::Mines, String::new());
        }
        Self {
            numbers,
            asks_only_for_total: !is_total_known,
            fault: None,
        }
    }
}

impl Dialog for PositionSizeDialog {
    type Part = Part;

    fn title(&self) -> String {
        if self.asks_only_for_total {
            message!("analysis-total-title")
        } else {
            message!("analysis-size-title")
        }
    }

    fn view(&self, _: Size) -> Node<Part> {
        let (asked, explanation): (&[Number], String) = if self.asks_only_for_total {
            (&[Number::Mines], message!("analysis-total-prompt"))
        } else {
            (&Number::ALL, message!("analysis-size-prompt"))
        };
        let buttons = equally_wide(0, [ok_button(Part::Ok), cancel_button(Part::Cancel)]);
        let numbers = self.numbers.view(asked).map(&Part::Number);
        let controls = beside(2 * GAP, [numbers, column(BUTTON_GAP, buttons)]);

        let width = controls.area.w;
        let mut rows = vec![Node::paragraph(Font::Light, &explanation, width), controls];
        if let Some(fault) = &self.fault {
            rows.push(Node::paragraph(Font::Light, fault, width));
        }
        column(GAP, rows)
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Number(number) => {
                if let Change::Typed(typed) = change {
                    self.numbers.set(number, typed);
                }
                Then::StayOpen
            }
            Part::Ok => match self.numbers.spec() {
                Ok(spec) => {
                    let resize = ScreenCommand::Analysis(AnalysisCommand::Resize(spec));
                    cx.request(Request::TellScreen(resize));
                    Then::Close
                }
                Err(refusal) => {
                    self.fault = Some(refusal.reason);
                    Then::Focus(Part::Number(refusal.number))
                }
            },
            Part::Cancel => Then::Close,
        }
    }
}
