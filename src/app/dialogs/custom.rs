//! A board of any size.

use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::model::{Spec, SpecError};
use crate::ui::arrange::{GAP, beside, column, labelled};
use crate::ui::{Change, Font, Node, Size, font};
use crate::words::{notices, sentence};

pub static OPENER: Opener = Opener::new(
    || message!("menu-custom"),
    |board, cx| open(Custom::new(board.spec, board.filling_the_screen), cx),
)
.ticked_when(|spec| spec.level().is_none());

pub struct Custom {
    height: String,
    width: String,
    mines: String,
    /// The board that would fill the screen.
    filling: Option<Spec>,
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Height,
    Width,
    Mines,
    Ok,
    Cancel,
    Fit,
}

impl Custom {
    pub fn new(spec: Spec, filling: Option<Spec>) -> Self {
        let [height, width, mines] =
            [spec.height(), spec.width(), spec.mines()].map(|number| number.to_string());
        Self {
            height,
            width,
            mines,
            filling,
            fault: None,
        }
    }

    fn entries(&self) -> [(Part, &'static str, &str); 3] {
        [
            (Part::Height, "&Height:", &self.height),
            (Part::Width, "&Width:", &self.width),
            (Part::Mines, "&Mines:", &self.mines),
        ]
    }

    /// Fails with the entry at fault, and why.
    fn spec(&self) -> Result<Spec, (Part, String)> {
        let [height, width, mines] = self.entries().map(|(part, label, text)| {
            text.trim().parse().map_err(|_| {
                (
                    part,
                    notices::not_a_number(font::plain(label).trim_end_matches(':')),
                )
            })
        });
        let (height, width) = (height?, width?);
        Spec::new(width, height, mines?).map_err(|error| {
            let side = if Spec::new(1, height, 0).is_ok() {
                Part::Width
            } else {
                Part::Height
            };
            (
                if matches!(error, SpecError::Mines { .. }) {
                    Part::Mines
                } else {
                    side
                },
                sentence(&error.to_string()),
            )
        })
    }
}

impl Dialog for Custom {
    type Part = Part;

    fn title(&self) -> String {
        "Custom Field".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let entries = self
            .entries()
            .map(|(part, label, text)| labelled(116, label, Node::edit(part, text, 8, 66)));
        let fit = Node::button(Part::Fit, "&Fit Screen").enabled(self.filling.is_some());
        let buttons = [
            Node::button(Part::Ok, "OK").by_default(),
            Node::button(Part::Cancel, "Cancel"),
            fit,
        ];
        let form = beside(
            16,
            [
                column(GAP + 1, entries),
                column(5, buttons.map(|button| button.wide(80))),
            ],
        );
        let fault = self
            .fault
            .as_ref()
            .map(|fault| Node::paragraph(Font::Light, fault, form.area.w));
        column(GAP, [form].into_iter().chain(fault))
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Height, Change::Typed(text)) => self.height = text,
            (Part::Width, Change::Typed(text)) => self.width = text,
            (Part::Mines, Change::Typed(text)) => self.mines = text,
            (Part::Fit, _) => {
                self.filling
                    .inspect(|&spec| *self = Self::new(spec, Some(spec)));
                return Then::Focus(Part::Ok);
            }
            (Part::Ok, _) => match self.spec() {
                Ok(spec) => {
                    cx.change_settings(|settings| settings.set_spec(spec));
                    cx.show(Start::NEW_GAME);
                    return Then::Close;
                }
                Err((part, fault)) => {
                    self.fault = Some(fault);
                    return Then::Focus(part);
                }
            },
            _ => return Then::Close,
        }
        Then::Stay
    }
}
