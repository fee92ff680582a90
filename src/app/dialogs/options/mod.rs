//! The Options dialog, which has the general settings. Several of them are in a menu too. Those for quick play are in
//! Speed Options, and the keys can be changed only in the settings file.
//!
//! The player edits a copy of the settings, and nothing takes effect until OK is pressed.

mod bbbv_limits;
mod choices;

use super::controls::{choice, ok_and_cancel};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::cell_sizes;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::catalogue::message;
use crate::model::{FirstClick, Guesses};
use crate::store::{MAX_NAME, Settings};
use crate::theme::Theme;
use crate::ui::arrange::{
    BOXED, GAP, beside, beside_label, boxed, column, equally_wide, form, spread,
};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{sentence, status};
use bbbv_limits::{BbbvLimits, LimitBox};
use choices::BoardChoice;

pub static OPENER: Opener = Opener::new(
    || message!("menu-options"),
    |_, cx| open(OptionsDialog::new(cx.settings()), cx),
);

/// The least width of what one group box holds.
const GROUP_WIDTH: i32 = 190;
/// The least width of an edit box or a drop-down list.
const CONTROL_WIDTH: i32 = 116;
const ROW_GAP: i32 = 4;
const GROUP_GAP: i32 = 5;

struct OptionsDialog {
    /// The settings as they were when the dialog opened.
    before: Settings,
    /// The settings as the player has edited them, apart from the limits on 3BV.
    edited: Settings,
    limits: BbbvLimits,
    /// Why the limits on 3BV were last refused.
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    LeftClickChords,
    /// Whether a second right click turns a flag into a question mark.
    Marks,
    /// Whether the game says if a loss was a mistake or bad luck.
    Verdict,
    Theme,
    CellSize,
    StatusBar,
    Sound,
    FirstClick,
    Boards,
    Guesses,
    Limit(LimitBox),
    Ok,
    Cancel,
}

impl OptionsDialog {
    fn new(settings: &Settings) -> Self {
        Self {
            before: settings.clone(),
            edited: settings.clone(),
            limits: BbbvLimits::new(&settings.bbbv),
            fault: None,
        }
    }

    fn play_group(&self, least_width: i32) -> Node<Part> {
        let settings = &self.edited;
        let name = Node::edit(Part::Name, &settings.name, MAX_NAME, CONTROL_WIDTH);
        let rows = [
            beside_label(least_width, &message!("options-name"), name),
            Node::check(
                Part::LeftClickChords,
                &message!("options-left-click-chords"),
                settings.left_click_chords,
            ),
            Node::check(Part::Marks, &message!("options-marks"), settings.marks),
            Node::check(
                Part::Verdict,
                &message!("options-verdict"),
                settings.verdict,
            ),
        ];
        boxed(&message!("options-group-play"), column(ROW_GAP, rows))
    }

    fn window_group(&self, least_width: i32) -> Node<Part> {
        let settings = &self.edited;
        let labels = [message!("options-theme"), message!("options-cell-size")];
        let lists = [
            choice(
                Part::Theme,
                &Theme::ALL,
                settings.theme,
                choices::theme_name,
                CONTROL_WIDTH,
            ),
            choice(
                Part::CellSize,
                &cell_sizes::choices(self.before.chosen_cell()),
                settings.chosen_cell(),
                choices::cell_size_name,
                CONTROL_WIDTH,
            ),
        ];
        let rows = [
            form(
                least_width,
                ROW_GAP,
                labels.into_iter().zip(equally_wide(CONTROL_WIDTH, lists)),
            ),
            Node::check(
                Part::StatusBar,
                &message!("options-status-bar"),
                settings.status_line,
            ),
            Node::check(Part::Sound, &message!("options-sound"), settings.sound),
        ];
        boxed(&message!("options-group-window"), column(ROW_GAP, rows))
    }

    fn rules_group(&self, least_width: i32) -> Node<Part> {
        let settings = &self.edited;
        let labels = [
            message!("options-first-click"),
            message!("options-boards"),
            message!("options-guesses"),
        ];
        let lists = [
            choice(
                Part::FirstClick,
                &FirstClick::ALL,
                settings.first_click,
                choices::first_click_name,
                CONTROL_WIDTH,
            ),
            choice(
                Part::Boards,
                &BoardChoice::ALL,
                BoardChoice::of(settings),
                BoardChoice::name,
                CONTROL_WIDTH,
            ),
            choice(
                Part::Guesses,
                &Guesses::ALL,
                settings.guesses,
                choices::guesses_name,
                CONTROL_WIDTH,
            ),
        ];
        let lists = form(
            least_width,
            ROW_GAP,
            labels.into_iter().zip(equally_wide(CONTROL_WIDTH, lists)),
        );
        let promise = Node::paragraph(
            Font::Light,
            &status::guessing_promise(settings.guesses),
            lists.area.w,
        );
        boxed(
            &message!("options-group-rules"),
            column(ROW_GAP, [lists, promise]),
        )
    }

    fn limits_group(&self, least_width: i32) -> Node<Part> {
        let rows = self.limits.view(least_width, ROW_GAP).map(&Part::Limit);
        boxed(&message!("options-group-bbbv"), rows)
    }

    /// The four group boxes, two by two.
    fn groups(&self) -> Node<Part> {
        // Each group is built once to measure it, and again at the width of the wider group of its column.
        let inner_width =
            |upper: Node<Part>, lower: Node<Part>| upper.area.w.max(lower.area.w) - BOXED.w;
        let left = inner_width(self.play_group(GROUP_WIDTH), self.rules_group(GROUP_WIDTH));
        let right = inner_width(
            self.window_group(GROUP_WIDTH),
            self.limits_group(GROUP_WIDTH),
        );
        column(
            GROUP_GAP,
            [
                equally_high(self.play_group(left), self.window_group(right)),
                equally_high(self.rules_group(left), self.limits_group(right)),
            ],
        )
    }

    /// The text beside the buttons: a fault, a warning about the limits, or else a tip.
    fn note(&self, width: i32) -> Node<Part> {
        let can_mines_move = self.edited.guesses != Guesses::Luck;
        if let Some(fault) = &self.fault {
            Node::paragraph(Font::Bold, fault, width)
        } else if can_mines_move && !self.limits.is_empty() {
            Node::paragraph(Font::Light, &status::loose_limit_explained(), width)
        } else {
            Node::paragraph(Font::Light, &message!("options-keys-note"), width)
        }
    }

    /// Checks the limits on 3BV and, if they are sound, saves the changes.
    fn accept(&mut self, cx: &mut Context) -> Then<Part> {
        match self.limits.ranges() {
            Ok(ranges) => {
                self.edited.bbbv = ranges;
                cx.change_settings(|settings| self.apply_changes(settings));
                Then::Close
            }
            Err(fault) => {
                self.fault = Some(sentence(&fault.reason));
                Then::Focus(Part::Limit(fault.at))
            }
        }
    }

    /// Sets only what the player has changed here. The other values may come from the command line, and those must not
    /// be saved for later runs.
    fn apply_changes(&self, settings: &mut Settings) {
        let old = &self.before;
        let new = &self.edited;
        set_if_changed(&mut settings.name, &old.name, &new.name);
        set_if_changed(
            &mut settings.left_click_chords,
            &old.left_click_chords,
            &new.left_click_chords,
        );
        set_if_changed(&mut settings.marks, &old.marks, &new.marks);
        set_if_changed(&mut settings.verdict, &old.verdict, &new.verdict);
        set_if_changed(&mut settings.theme, &old.theme, &new.theme);
        if new.chosen_cell() != old.chosen_cell() {
            settings.choose_cell(new.chosen_cell());
        }
        set_if_changed(
            &mut settings.status_line,
            &old.status_line,
            &new.status_line,
        );
        set_if_changed(&mut settings.sound, &old.sound, &new.sound);
        set_if_changed(
            &mut settings.first_click,
            &old.first_click,
            &new.first_click,
        );
        set_if_changed(&mut settings.no_guess, &old.no_guess, &new.no_guess);
        set_if_changed(&mut settings.grade, &old.grade, &new.grade);
        set_if_changed(&mut settings.guesses, &old.guesses, &new.guesses);
        for (index, range) in settings.bbbv.iter_mut().enumerate() {
            set_if_changed(range, &old.bbbv[index], &new.bbbv[index]);
        }
    }
}

impl Dialog for OptionsDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("options-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let groups = self.groups();
        let buttons = ok_and_cancel(Part::Ok, Part::Cancel);
        let note = self.note(groups.area.w - buttons.area.w - GAP);
        let foot = spread(groups.area.w, note, buttons);
        column(GAP, [groups, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        let settings = &mut self.edited;
        match (part, change) {
            (Part::Name, Change::Typed(name)) => settings.name = name,
            (Part::Limit(limit), Change::Typed(text)) => self.limits.set(limit, text),
            (Part::Name | Part::Limit(_), _) => {}

            (Part::Theme, Change::Chose(index)) => settings.theme = Theme::ALL[index],
            (Part::CellSize, Change::Chose(index)) => {
                settings.choose_cell(cell_sizes::choices(self.before.chosen_cell())[index]);
            }
            (Part::FirstClick, Change::Chose(index)) => {
                settings.first_click = FirstClick::ALL[index];
            }
            (Part::Boards, Change::Chose(index)) => BoardChoice::ALL[index].apply(settings),
            (Part::Guesses, Change::Chose(index)) => settings.guesses = Guesses::ALL[index],
            (Part::Theme | Part::CellSize | Part::FirstClick | Part::Boards | Part::Guesses, _) => {
            }

            (Part::LeftClickChords, _) => settings.left_click_chords = !settings.left_click_chords,
            (Part::Marks, _) => settings.marks = !settings.marks,
            (Part::Verdict, _) => settings.verdict = !settings.verdict,
            (Part::StatusBar, _) => settings.status_line = !settings.status_line,
            (Part::Sound, _) => settings.sound = !settings.sound,

            (Part::Ok, _) => return self.accept(cx),
            (Part::Cancel, _) => return Then::Close,
        }
        Then::StayOpen
    }
}

fn set_if_changed<T: Clone + PartialEq>(setting: &mut T, old: &T, new: &T) {
    if new != old {
        setting.clone_from(new);
    }
}

/// Puts two group boxes side by side, and makes the shorter as tall as the other.
fn equally_high(mut left: Node<Part>, mut right: Node<Part>) -> Node<Part> {
    let height = left.area.h.max(right.area.h);
    left.area.h = height;
    right.area.h = height;
    beside(GAP, [left, right])
}
