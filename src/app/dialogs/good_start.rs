//! The dialog "New to This?", which switches three helps for a beginner on, and off again.

use super::controls::close_button;
use super::dialog::{Dialog, Then};
use super::framed::open;
use super::lessons::LessonsDialog;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::model::Rules;
use crate::store::Settings;
use crate::ui::arrange::{GAP, boxed, column, row, spread};
use crate::ui::{Change, Font, Node, Size};

pub static OPENER: Opener = Opener::new(
    || message!("menu-good-start"),
    |_, cx| {
        let is_on = is_on(cx.settings());
        open(GoodStartDialog { is_on }, cx);
    },
);

const TEXT_WIDTH: i32 = 300;
const GAP_UNDER_HEADING: i32 = 1;

/// Whether all three helps are in force. A no-guess board always starts with an opening.
pub fn is_on(settings: &Settings) -> bool {
    settings.no_guess && settings.left_click_chords
}

struct GoodStartDialog {
    is_on: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    SwitchOn,
    SwitchOff,
    Lessons,
    Close,
}

impl Dialog for GoodStartDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("good-start-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let helps = [
            help(
                &message!("good-start-opening"),
                &message!("good-start-opening-explained"),
            ),
            help(
                &message!("good-start-no-guessing"),
                &message!("good-start-no-guessing-explained"),
            ),
            help(
                &message!("good-start-chords"),
                &message!("good-start-chords-explained"),
            ),
        ];
        let heading = if self.is_on {
            message!("good-start-heading-on")
        } else {
            message!("good-start-heading-off")
        };
        let helps = boxed(&heading, column(GAP, helps));
        let note = Node::paragraph(Font::Light, &message!("good-start-note"), helps.area.w);

        let mut close = close_button(Part::Close);
        let switch = if self.is_on {
            close = close.by_default();
            Node::button(Part::SwitchOff, &message!("good-start-switch-off"))
        } else {
            Node::button(Part::SwitchOn, &message!("good-start-switch-on")).by_default()
        };
        let lessons = Node::button(Part::Lessons, &message!("good-start-lessons"));
        let buttons = spread(helps.area.w, row(GAP, [switch, lessons]), close);
        column(GAP, [helps, note, buttons])
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::SwitchOn => start_game(Rules::NO_GUESS, true, cx),
            Part::SwitchOff => start_game(Rules::default(), false, cx),
            Part::Lessons => {
                // A newcomer who takes the lessons first expects the game that this dialog has just described.
                if !self.is_on {
                    start_game(Rules::NO_GUESS, true, cx);
                }
                open(LessonsDialog::default(), cx);
            }
            Part::Close => {}
        }
        Then::Close
    }
}

fn help(heading: &str, sentence: &str) -> Node<Part> {
    let heading = Node::paragraph(Font::Bold, heading, TEXT_WIDTH);
    let sentence = Node::paragraph(Font::Light, sentence, TEXT_WIDTH);
    column(GAP_UNDER_HEADING, [heading, sentence])
}

fn start_game(rules: Rules, left_click_chords: bool, cx: &mut Context) {
    cx.change_settings(|settings| {
        settings.set_rules(rules);
        settings.left_click_chords = left_click_chords;
    });
    cx.show(Start::NEW_GAME);
}
