//! The Rules dialog, which says what each rule does, and lets the player choose only rules that go together.

use super::controls::{equally_high, explained, ok_and_cancel};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::model::{Boards, FirstClick, Grade, Guesses, Rules};
use crate::store::Settings;
use crate::ui::arrange::{GAP, boxed, column, spread};
use crate::ui::{Change, Font, Node, Size};

pub static OPENER: Opener = Opener::new(
    || message!("menu-rules"),
    |_, cx| open(RulesDialog::new(cx.settings()), cx),
);

/// The least width of what one group box holds. With two of them, the dialog fits a screen that is 640 pixels wide.
const GROUP_WIDTH: i32 = 284;
const CHOICE_GAP: i32 = 3;

struct RulesDialog {
    /// The choice for ordinary boards. It is kept while a no-guess board overrules it.
    first_click: FirstClick,
    boards: Boards,
    guesses: Guesses,
}

/// The one answer to what happens when logic runs out.
#[derive(Clone, Copy, PartialEq)]
enum Guessing {
    /// It never runs out, as the boards need no guess.
    Never,
    OnOrdinaryBoards(Guesses),
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Guessing(Guessing),
    FirstClick(FirstClick),
    Logic(Option<Grade>),
    /// Whether a guess on a no-guess board always loses.
    PunishGuesses,
    Classic,
    Ok,
    Cancel,
}

impl RulesDialog {
    fn new(settings: &Settings) -> Self {
        Self {
            first_click: settings.first_click,
            boards: settings.rules().boards,
            guesses: settings.guesses,
        }
    }

    fn rules(&self) -> Rules {
        Rules::new(self.first_click, self.boards, self.guesses)
    }

    fn guessing(&self) -> Guessing {
        match self.boards {
            Boards::Any => Guessing::OnOrdinaryBoards(self.guesses),
            Boards::NoGuess(_) => Guessing::Never,
        }
    }

    fn choose_guessing(&mut self, guessing: Guessing) {
        if guessing == self.guessing() {
            return;
        }
        match guessing {
            Guessing::Never => {
                self.boards = Boards::NoGuess(None);
                self.guesses = Guesses::Luck;
            }
            Guessing::OnOrdinaryBoards(guesses) => {
                self.boards = Boards::Any;
                self.guesses = guesses;
            }
        }
    }

    fn guessing_group(&self) -> Node<Part> {
        let choice = |guessing, label: String, sentence: String| {
            let is_chosen = guessing == self.guessing();
            let button = Node::radio(Part::Guessing(guessing), &label, is_chosen);
            explained(button, &sentence, GROUP_WIDTH)
        };
        let choices = [
            choice(
                Guessing::OnOrdinaryBoards(Guesses::Luck),
                message!("rules-luck"),
                message!("rules-luck-explained"),
            ),
            choice(
                Guessing::Never,
                message!("rules-no-guessing"),
                message!("rules-no-guessing-explained"),
            ),
            choice(
                Guessing::OnOrdinaryBoards(Guesses::Fair),
                message!("rules-fair"),
                message!("rules-fair-explained"),
            ),
            choice(
                Guessing::OnOrdinaryBoards(Guesses::Strict),
                message!("rules-strict"),
                message!("rules-strict-explained"),
            ),
        ];
        boxed(
            &message!("rules-group-guessing"),
            column(CHOICE_GAP, choices),
        )
    }

    fn first_click_group(&self) -> Node<Part> {
        let choice = |first_click, label: String, sentence: String| {
            let is_chosen = first_click == self.first_click;
            let button = Node::radio(Part::FirstClick(first_click), &label, is_chosen);
            explained(button, &sentence, GROUP_WIDTH)
        };
        let choices = [
            choice(
                FirstClick::Safe,
                message!("rules-safe"),
                message!("rules-safe-explained"),
            ),
            choice(
                FirstClick::Opening,
                message!("rules-opening"),
                message!("rules-opening-explained"),
            ),
            choice(
                FirstClick::Any,
                message!("rules-unprotected"),
                message!("rules-unprotected-explained"),
            ),
        ];
        boxed(
            &message!("rules-group-first-click"),
            column(CHOICE_GAP, choices),
        )
    }

    fn no_guess_group(&self) -> Node<Part> {
        let choice = |grade, label: String, sentence: String| {
            let is_chosen = self.boards == Boards::NoGuess(grade);
            let button = Node::radio(Part::Logic(grade), &label, is_chosen);
            explained(button, &sentence, GROUP_WIDTH)
        };
        let punishes = self.guesses == Guesses::Strict;
        let punish = Node::check(Part::PunishGuesses, &message!("rules-punish"), punishes);
        let choices = [
            choice(
                None,
                message!("rules-any-logic"),
                message!("rules-any-logic-explained"),
            ),
            choice(
                Some(Grade::Easy),
                message!("rules-easy"),
                message!("rules-easy-explained"),
            ),
            choice(
                Some(Grade::Medium),
                message!("rules-medium"),
                message!("rules-medium-explained"),
            ),
            choice(
                Some(Grade::Hard),
                message!("rules-hard"),
                message!("rules-hard-explained"),
            ),
            explained(punish, &message!("rules-punish-explained"), GROUP_WIDTH),
        ];
        boxed(
            &message!("rules-group-no-guess"),
            column(CHOICE_GAP, choices),
        )
    }

    /// Rules that are as they were are not saved, as they may come from the command line.
    fn accept(&self, cx: &mut Context) {
        let rules = self.rules();
        if rules != cx.settings().rules() {
            cx.change_settings(|settings| settings.set_rules(rules));
            cx.show(Start::NEW_GAME);
        }
    }
}

impl Dialog for RulesDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("rules-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        // This pair cannot be chosen here, but the settings file and the command line can hold it.
        let is_also_fair = self.guessing() == Guessing::Never && self.guesses == Guesses::Fair;
        let note = if is_also_fair {
            message!("rules-note-also-fair")
        } else {
            message!("rules-note")
        };
        // A no-guess board always starts with an opening, and only such a board has a grade.
        let right = match self.boards {
            Boards::Any => self.first_click_group(),
            Boards::NoGuess(_) => self.no_guess_group(),
        };
        let groups = equally_high(self.guessing_group(), right);
        let note = Node::paragraph(Font::Light, &note, groups.area.w);
        let classic = Node::button(Part::Classic, &message!("rules-classic"));
        let buttons = spread(
            groups.area.w,
            classic,
            ok_and_cancel(Part::Ok, Part::Cancel),
        );
        column(GAP, [groups, note, buttons])
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Guessing(guessing) => self.choose_guessing(guessing),
            Part::FirstClick(first_click) => self.first_click = first_click,
            Part::Logic(grade) => self.boards = Boards::NoGuess(grade),
            Part::PunishGuesses => {
                self.guesses = match self.guesses {
                    Guesses::Strict => Guesses::Luck,
                    Guesses::Luck | Guesses::Fair => Guesses::Strict,
                };
            }
            Part::Classic => {
                *self = Self::new(&Settings::default());
                return Then::Focus(Part::Ok);
            }
            Part::Ok => {
                self.accept(cx);
                return Then::Close;
            }
            Part::Cancel => return Then::Close,
        }
        Then::StayOpen
    }
}
