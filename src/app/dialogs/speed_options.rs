//! The Speed Options dialog, which has the settings for playing many quick games in a row.
//!
//! The player edits a copy of the settings, and nothing takes effect until OK is pressed.

use super::bbbv_limits::{BbbvLimits, LimitBox};
use super::controls::{choice, equally_high, explained, ok_and_cancel, set_if_changed};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::catalogue::message;
use crate::model::{Figure, Guesses};
use crate::store::Settings;
use crate::ui::arrange::{BOXED, GAP, beside, boxed, column, equally_wide, form, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{names, sentence, status};

pub static OPENER: Opener = Opener::new(
    || message!("menu-speed-options"),
    |_, cx| open(SpeedOptionsDialog::new(cx.settings()), cx),
);

/// The usual choices for the setting `restart_within`.
const RESTART_SECONDS: [u32; 7] = [0, 1, 2, 5, 10, 20, 30];
/// The usual choices for the setting `restart_below`.
const RESTART_PERCENTAGES: [u32; 7] = [0, 10, 20, 30, 50, 75, 100];
const RESTART_WIDTH: i32 = 168;
const LIMITS_WIDTH: i32 = 190;
const FIGURES_PER_COLUMN: usize = 3;
/// The least width of a column of check boxes.
const FIGURE_COLUMN_WIDTH: i32 = 100;
const FIGURE_GAP: i32 = 2;
const ROW_GAP: i32 = 4;

struct SpeedOptionsDialog {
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
    RestartWithin,
    RestartBelow,
    ConfinePointer,
    SpeedRecords,
    Limit(LimitBox),
    Figure(Figure),
    LiveFigures,
    Ok,
    Cancel,
}

impl SpeedOptionsDialog {
    fn new(settings: &Settings) -> Self {
        Self {
            before: settings.clone(),
            edited: settings.clone(),
            limits: BbbvLimits::new(&settings.bbbv),
            fault: None,
        }
    }

    fn restart_seconds(&self) -> Vec<u32> {
        with_own_choice(&RESTART_SECONDS, self.before.restart_within)
    }

    fn restart_percentages(&self) -> Vec<u32> {
        with_own_choice(&RESTART_PERCENTAGES, self.before.restart_below)
    }

    fn play_group(&self) -> Node<Part> {
        let settings = &self.edited;
        let labels = [
            message!("speed-options-restart"),
            message!("speed-options-restart-by-share"),
        ];
        let lists = [
            choice(
                Part::RestartWithin,
                &self.restart_seconds(),
                settings.restart_within,
                |seconds| message!("speed-options-restart-within", seconds = seconds),
                RESTART_WIDTH,
            ),
            choice(
                Part::RestartBelow,
                &self.restart_percentages(),
                settings.restart_below,
                |percent| message!("speed-options-restart-below", percent = percent),
                RESTART_WIDTH,
            ),
        ];
        let restart = form(
            0,
            ROW_GAP,
            labels.into_iter().zip(equally_wide(RESTART_WIDTH, lists)),
        );
        let confine = Node::check(
            Part::ConfinePointer,
            &message!("speed-options-confine-pointer"),
            settings.confine_pointer,
        );
        let records = Node::check(
            Part::SpeedRecords,
            &message!("speed-options-records"),
            settings.speed_records,
        );
        let records = explained(
            records,
            &message!("speed-options-records-explained"),
            restart.area.w,
        );
        boxed(
            &message!("speed-options-group-play"),
            column(ROW_GAP, [restart, confine, records]),
        )
    }

    fn limits_group(&self) -> Node<Part> {
        let rows = self.limits.view(LIMITS_WIDTH, ROW_GAP).map(&Part::Limit);
        boxed(&message!("options-group-bbbv"), rows)
    }

    fn figures_group(&self, least_width: i32) -> Node<Part> {
        let check_box = |&figure: &Figure| {
            let is_shown = self.edited.figures_shown.contains(&figure);
            Node::check(Part::Figure(figure), &names::figure(figure), is_shown)
        };
        let mut columns = Vec::new();
        for figures in Figure::ALL.chunks(FIGURES_PER_COLUMN) {
            let check_boxes = column(FIGURE_GAP, figures.iter().map(check_box));
            let width = FIGURE_COLUMN_WIDTH.max(check_boxes.area.w + FIGURE_GAP);
            columns.push(check_boxes.wide(width));
        }
        let live = Node::check(
            Part::LiveFigures,
            &message!("speed-options-live"),
            self.edited.live_figures,
        );
        let live = explained(
            live,
            &message!("speed-options-live-explained"),
            least_width - BOXED.w,
        );
        boxed(
            &message!("speed-options-group-figures"),
            column(GAP, [beside(0, columns), live]),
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
            Node::paragraph(Font::Light, &message!("speed-options-note"), width)
        }
    }

    /// Shows or hides a figure. The settings file can give the figures any order, which is kept. A new one goes before
    /// the first that usually comes after it.
    fn toggle_figure(&mut self, figure: Figure) {
        let figures = &mut self.edited.figures_shown;
        if figures.contains(&figure) {
            figures.retain(|&shown| shown != figure);
            return;
        }
        let usual_place = |figure| Figure::ALL.iter().position(|&other| other == figure);
        let successor = figures
            .iter()
            .position(|&shown| usual_place(shown) > usual_place(figure));
        figures.insert(successor.unwrap_or(figures.len()), figure);
    }

    /// Checks the limits on 3BV and, if they are sound, saves the changes.
    fn accept(&mut self, cx: &mut Context) -> Then<Part> {
        match self.limits.ranges() {
            Ok(ranges) => {
                self.edited.bbbv = ranges;
                cx.change_settings(|settings| self.apply(settings));
                Then::Close
            }
            Err(fault) => {
                self.fault = Some(sentence(&fault.reason));
                Then::Focus(Part::Limit(fault.at))
            }
        }
    }

    fn apply(&self, settings: &mut Settings) {
        let edited = &self.edited;
        settings.restart_within = edited.restart_within;
        settings.restart_below = edited.restart_below;
        settings.confine_pointer = edited.confine_pointer;
        settings.speed_records = edited.speed_records;
        settings.figures_shown.clone_from(&edited.figures_shown);
        settings.live_figures = edited.live_figures;
        // A limit may come from the command line, and must then not be saved for later runs.
        for (index, range) in settings.bbbv.iter_mut().enumerate() {
            set_if_changed(range, &self.before.bbbv[index], &edited.bbbv[index]);
        }
    }
}

impl Dialog for SpeedOptionsDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("speed-options-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let upper = equally_high(self.play_group(), self.limits_group());
        let width = upper.area.w;
        let buttons = ok_and_cancel(Part::Ok, Part::Cancel);
        let note = self.note(width - buttons.area.w - GAP);
        column(
            GAP,
            [
                upper,
                self.figures_group(width),
                spread(width, note, buttons),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::RestartWithin, Change::Chose(index)) => {
                self.edited.restart_within = self.restart_seconds()[index];
            }
            (Part::RestartBelow, Change::Chose(index)) => {
                self.edited.restart_below = self.restart_percentages()[index];
            }
            (Part::Limit(limit), Change::Typed(text)) => self.limits.set(limit, text),
            (Part::RestartWithin | Part::RestartBelow | Part::Limit(_), _) => {}

            (Part::ConfinePointer, _) => self.edited.confine_pointer = !self.edited.confine_pointer,
            (Part::SpeedRecords, _) => self.edited.speed_records = !self.edited.speed_records,
            (Part::LiveFigures, _) => self.edited.live_figures = !self.edited.live_figures,
            (Part::Figure(figure), _) => self.toggle_figure(figure),

            (Part::Ok, _) => return self.accept(cx),
            (Part::Cancel, _) => return Then::Close,
        }
        Then::StayOpen
    }
}

/// The usual choices, and also the player's own if they have put another number in the settings file.
fn with_own_choice(usual: &[u32], own: u32) -> Vec<u32> {
    let mut choices = usual.to_vec();
    if !choices.contains(&own) {
        choices.push(own);
    }
    choices
}
