//! The My Mistakes dialog, which counts the drills that were made from the player's own games, and starts them.

use super::controls::{analysis_progress_or, close_button, start_button};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::coach::course::Course;
use crate::date;
use crate::store::progress::mistakes::{self, Counts};
use crate::ui::arrange::{BOXED, GAP, boxed, centred, column, facts, row};
use crate::ui::{Change, Font, Node, Size};
use crate::words::training::Wait;

pub static OPENER: Opener = Opener::new(
    || message!("menu-mistakes"),
    |_, cx| open(MistakesDialog::new(cx), cx),
);

const LEAST_WIDTH: i32 = 280;
const ROW_GAP: i32 = 6;

struct MistakesDialog {
    counts: Watched<Counts>,
    /// While stored games are being analysed, this is how many are done and how many there are.
    analysis_progress: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Start,
    Close,
}

impl MistakesDialog {
    fn new(cx: &Context) -> Self {
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        Self {
            counts: Watched::default(),
            analysis_progress: None,
        }
    }

    /// The counts, which are all zero until the history has answered.
    fn counts(&self) -> Counts {
        self.counts.get().copied().unwrap_or_default()
    }

    fn has_drills_waiting(&self) -> bool {
        let counts = self.counts();
        counts.new + counts.due > 0
    }

    fn count_box(&self) -> Node<Part> {
        let counts = self.counts();
        let rows = [
            (message!("mistakes-new"), counts.new.to_string()),
            (message!("mistakes-due"), counts.due.to_string()),
            (message!("mistakes-later"), counts.later.to_string()),
            (message!("mistakes-learnt"), counts.learnt.to_string()),
        ];
        boxed(
            &message!("mistakes-heading"),
            facts(Font::Bold, LEAST_WIDTH - BOXED.w, rows),
        )
    }

    /// The line under the counts.
    fn note(&self) -> String {
        let counts = match self.counts.answer_or_status() {
            Ok(counts) => counts,
            Err(status) => return status.into(),
        };
        if let Some(next_ms) = counts.next_ms {
            let wait = Wait::of(next_ms - date::now_ms());
            message!(
                "mistakes-next-comes-back",
                unit = wait.unit,
                count = wait.count
            )
        } else if self.has_drills_waiting() {
            String::new()
        } else {
            message!("mistakes-none-waiting")
        }
    }
}

impl Dialog for MistakesDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("mistakes-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let counts = self.count_box();
        let width = counts.area.w;
        let introduction = message!("mistakes-introduction");
        let note = Node::paragraph(Font::Light, &self.note(), width);
        let start = start_button(Part::Start).enabled(self.has_drills_waiting());
        column(
            ROW_GAP,
            [
                Node::paragraph(Font::Light, &introduction, width),
                counts,
                analysis_progress_or(self.analysis_progress, note),
                centred(width, row(GAP, [start, close_button(Part::Close)])),
            ],
        )
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Start => cx.request(Request::LoadDrill(Course::Mistakes)),
            Part::Close => {}
        }
        Then::Close
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.analysis_progress = cx.jobs.background_analysis.progress();
        // A drill falls due without any change to the history, so nothing else would bring the counts up to date.
        let has_fallen_due = self
            .counts()
            .next_ms
            .is_some_and(|next_ms| next_ms <= date::now_ms());
        if has_fallen_due && !self.counts.is_waiting() {
            self.counts.ask_again();
        }
        self.counts.update(&cx.jobs.history, |history| {
            mistakes::counts(history, date::now_ms())
        });
        Then::StayOpen
    }
}
