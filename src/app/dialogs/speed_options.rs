//! The Speed Options dialog, which has the settings for playing many quick games in a row.

use super::controls::{choice, ok_and_cancel};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::catalogue::message;
use crate::model::Figure;
use crate::store::Settings;
use crate::ui::arrange::{GAP, beside, beside_label, boxed, centred, column};
use crate::ui::{Change, Font, Node, Size};
use crate::words::names;

pub static OPENER: Opener = Opener::new(
    || message!("menu-speed-options"),
    |_, cx| open(SpeedOptionsDialog::new(cx.settings()), cx),
);

/// A game that is lost within so many seconds restarts by itself, unless the player had help. Zero turns that off.
const RESTART_CHOICES: [u32; 7] = [0, 1, 2, 5, 10, 20, 30];
const RESTART_WIDTH: i32 = 168;
const FIGURES_PER_COLUMN: usize = 5;
/// The least width of a column of check boxes. The three of them set the width of the dialog.
const FIGURE_COLUMN_WIDTH: i32 = 100;
const FIGURE_GAP: i32 = 2;
const ROW_GAP: i32 = 5;

struct SpeedOptionsDialog {
    /// The usual choices, and also the player's own if they have put another number in the settings file.
    restart_choices: Vec<u32>,
    restart_within: u32,
    confine_pointer: bool,
    /// The figures to show, in the order in which the side panel lists them.
    figures: Vec<Figure>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Restart,
    ConfinePointer,
    Figure(Figure),
    Ok,
    Cancel,
}

impl SpeedOptionsDialog {
    fn new(settings: &Settings) -> Self {
        let mut restart_choices = RESTART_CHOICES.to_vec();
        if !restart_choices.contains(&settings.restart_within) {
            restart_choices.push(settings.restart_within);
        }
        Self {
            restart_choices,
            restart_within: settings.restart_within,
            confine_pointer: settings.confine_pointer,
            figures: settings.figures_shown.clone(),
        }
    }

    fn play_controls(&self, least_width: i32) -> Node<Part> {
        let restart = choice(
            Part::Restart,
            &self.restart_choices,
            self.restart_within,
            restart_name,
            RESTART_WIDTH,
        );
        let restart = beside_label(least_width, &message!("speed-options-restart"), restart);
        let confine_label = message!("speed-options-confine-pointer");
        let confine = Node::check(Part::ConfinePointer, &confine_label, self.confine_pointer);
        let note = message!("speed-options-note");
        let note = Node::paragraph(Font::Light, &note, restart.area.w);
        column(ROW_GAP, [restart, confine, note])
    }

    fn figure_check_boxes(&self) -> Node<Part> {
        let check_box = |&figure: &Figure| {
            Node::check(
                Part::Figure(figure),
                &names::figure(figure),
                self.figures.contains(&figure),
            )
        };
        let mut columns = Vec::new();
        for figures in Figure::ALL.chunks(FIGURES_PER_COLUMN) {
            let check_boxes = column(FIGURE_GAP, figures.iter().map(check_box));
            let width = FIGURE_COLUMN_WIDTH.max(check_boxes.area.w + FIGURE_GAP);
            columns.push(check_boxes.wide(width));
        }
        beside(0, columns)
    }

    /// Shows or hides a figure. The settings file can give the figures any order, which is kept. A new one goes before
    /// the first that usually comes after it.
    fn toggle_figure(&mut self, figure: Figure) {
        if self.figures.contains(&figure) {
            self.figures.retain(|&shown| shown != figure);
            return;
        }
        let usual_place = |figure| Figure::ALL.iter().position(|&other| other == figure);
        let successor = self
            .figures
            .iter()
            .position(|&shown| usual_place(shown) > usual_place(figure));
        self.figures
            .insert(successor.unwrap_or(self.figures.len()), figure);
    }

    fn apply(&self, settings: &mut Settings) {
        settings.restart_within = self.restart_within;
        settings.confine_pointer = self.confine_pointer;
        settings.figures_shown.clone_from(&self.figures);
    }
}

impl Dialog for SpeedOptionsDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("speed-options-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let figures = self.figure_check_boxes();
        let play = self.play_controls(figures.area.w);
        let figures = figures.at_least_wide(play.area.w);

        let play = boxed(&message!("speed-options-group-play"), play);
        let figures = boxed(&message!("speed-options-group-figures"), figures);
        let buttons = centred(play.area.w, ok_and_cancel(Part::Ok, Part::Cancel));
        column(GAP, [play, figures, buttons])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Restart => {
                if let Change::Chose(index) = change {
                    self.restart_within = self.restart_choices[index];
                }
            }
            Part::ConfinePointer => self.confine_pointer = !self.confine_pointer,
            Part::Figure(figure) => self.toggle_figure(figure),
            Part::Ok => {
                cx.change_settings(|settings| self.apply(settings));
                return Then::Close;
            }
            Part::Cancel => return Then::Close,
        }
        Then::StayOpen
    }
}

fn restart_name(seconds: u32) -> String {
    message!("speed-options-restart-within", seconds = seconds)
}
