//! The Type Code dialog, which opens a shared board. Text that is pasted into the game's window comes here too.

use super::controls::{at_least_high, ok_and_cancel};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::start::{Origin, Start};
use crate::catalogue::message;
use crate::model::Recipe;
use crate::ui::arrange::{GAP, column, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::sentence;

pub static OPENER: Opener = Opener::new(
    || message!("menu-type-code"),
    |_, cx| open(CodeDialog::new("", None), cx),
);

const LEAST_WIDTH: i32 = 340;
/// The room that is kept for two lines about a fault.
const FAULT_HEIGHT: i32 = 24;
/// A link holds a whole board, so it is far longer than a code.
const MAX_CHARACTERS: usize = 2000;

struct CodeDialog {
    typed: String,
    /// Why the last text could not be opened.
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Code,
    Ok,
    Cancel,
}

impl CodeDialog {
    fn new(text: &str, fault: Option<String>) -> Self {
        let typed = text
            .chars()
            .filter(|character| !character.is_control())
            .take(MAX_CHARACTERS)
            .collect();
        Self { typed, fault }
    }
}

impl Dialog for CodeDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("code-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let prompt = Node::text(Font::Bold, &message!("code-prompt"));
        let width = LEAST_WIDTH.max(prompt.area.w);
        let code =
            Node::edit(Part::Code, &self.typed, MAX_CHARACTERS, width).named(&message!("code-box"));

        let buttons = ok_and_cancel(Part::Ok, Part::Cancel);
        let fault = self.fault.as_deref().unwrap_or("");
        let fault = Node::paragraph(Font::Light, fault, width - buttons.area.w - GAP);
        let foot = spread(width, at_least_high(FAULT_HEIGHT, fault), buttons);
        column(GAP, [prompt, code, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Code => {
                if let Change::Typed(typed) = change {
                    self.typed = typed;
                }
                Then::StayOpen
            }
            Part::Ok => match open_text(&self.typed, cx) {
                Ok(()) => Then::Close,
                Err(fault) => {
                    self.fault = Some(fault);
                    Then::Focus(Part::Code)
                }
            },
            Part::Cancel => Then::Close,
        }
    }
}

/// Opens what was pasted into the game's window. Text that is taken for a mistyped code brings up the dialog, where it
/// can be corrected.
pub fn paste(text: &str, cx: &mut Context) {
    let Err(fault) = open_text(text, cx) else {
        return;
    };
    // An empty clipboard is no mistake, so the dialog simply asks for a code.
    let fault = if text.trim().is_empty() {
        None
    } else {
        Some(fault)
    };
    open(CodeDialog::new(text, fault), cx);
}

/// Opens a code, a link, or the text of a board or a replay. For a mistyped code it returns a sentence on the fault.
/// Text that is no code is read in the background, and a fault in it is reported later, by a message box.
fn open_text(text: &str, cx: &mut Context) -> Result<(), String> {
    match without_command(text).parse::<Recipe>() {
        Ok(recipe) => cx.show(Start::Game(Origin::Shared(recipe))),
        Err(_) if is_something_other_than_a_code(text) => {
            cx.request(Request::LoadText(text.into()));
        }
        Err(error) => return Err(sentence(&error.to_string())),
    }
    Ok(())
}

pub fn is_code(text: &str) -> bool {
    without_command(text).parse::<Recipe>().is_ok()
}

/// People also pass on a whole command, such as `minesweeper --code CODE`.
fn without_command(text: &str) -> &str {
    match text.rsplit_once("--code") {
        Some((_command, code)) => code,
        None => text,
    }
}

fn is_something_other_than_a_code(text: &str) -> bool {
    let text = text.trim();
    let has_several_lines = text.contains(['\n', '\r']);
    let is_a_link = text.contains(['=', ':', '#']);
    let is_bytes_in_hex = text.contains(' ') && text.split(' ').all(|word| word.len() == 2);
    has_several_lines || is_a_link || is_bytes_in_hex
}
