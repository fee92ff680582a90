//! How the drills from the player's own games stand.

use super::analysing::bar_or;
use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::date;
use crate::store::progress::course::Course;
use crate::store::progress::mistakes::{self, Counts};
use crate::ui::arrange::{BOXED, GAP, boxed, centred, column, facts, row};
use crate::ui::{Change, Font, Node, Size};
use crate::words::training;

pub static OPENER: Opener = Opener::new(
    || message!("menu-mistakes"),
    |_, cx| open(Mistakes::new(cx), cx),
);

const WIDTH: i32 = 280;

pub struct Mistakes {
    counts: Watched<Counts>,
    progress: Option<(usize, usize)>,
}

impl Mistakes {
    pub fn new(cx: &Context) -> Self {
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        Self {
            counts: Watched::default(),
            progress: None,
        }
    }
}

impl Dialog for Mistakes {
    /// Whether it is the Start button.
    type Part = bool;

    fn title(&self) -> String {
        "My Mistakes".into()
    }

    fn view(&self, _: Size) -> Node<bool> {
        let Counts {
            new,
            due,
            later,
            learnt,
            next_ms,
        } = self.counts.get().copied().unwrap_or_default();
        let rows = [
            ("New", new),
            ("Failed, and due again", due),
            ("Failed, to come back later", later),
            ("Learnt", learnt),
        ];
        let note = match (self.counts.answer_or_status(), next_ms) {
            (Err(excuse), _) => Font::Light.shorten(excuse, WIDTH),
            (_, Some(next_ms)) => {
                format!(
                    "The next comes back in {}.",
                    training::span(next_ms - date::now_ms())
                )
            }
            _ if new + due == 0 => training::NONE_DUE.into(),
            _ => String::new(),
        };
        let buttons = [
            Node::button(true, "&Start")
                .by_default()
                .enabled(new + due > 0),
            Node::button(false, "Close"),
        ];
        column(
            6,
            [
                Node::paragraph(Font::Light, training::MISTAKES, WIDTH),
                boxed(
                    "Positions",
                    facts(
                        Font::Bold,
                        WIDTH - BOXED.w,
                        rows.map(|(name, count)| (name, count.to_string())),
                    ),
                ),
                bar_or(self.progress, &note, WIDTH),
                centred(WIDTH, row(GAP, buttons)),
            ],
        )
    }

    fn update(&mut self, is_start: bool, _: Change, _: Size, cx: &mut Context) -> Then<bool> {
        if is_start {
            cx.request(Request::LoadDrill(Course::Mistakes));
        }
        Then::Close
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<bool> {
        self.progress = cx.jobs.background_analysis.progress();
        let next_ms = self.counts.get().and_then(|counts| counts.next_ms);
        if next_ms.is_some_and(|next_ms| next_ms <= date::now_ms()) && !self.counts.is_waiting() {
            self.counts.ask_again();
        }
        self.counts.update(&cx.jobs.history, |history| {
            mistakes::counts(history, date::now_ms())
        });
        Then::Stay
    }
}
