//! The dialog that sums a set of drills up, and offers what follows it.

use super::controls::{NO_VALUE, close_button};
use super::dialog::{Dialog, Then};
use crate::app::context::{Context, Request};
use crate::app::jobs::Watched;
use crate::app::path;
use crate::catalogue::message;
use crate::coach::course::Course;
use crate::coach::run::Run;
use crate::review::median;
use crate::store::progress::drills;
use crate::training::{Lesson, Milestone, PASS_MARK, Stage};
use crate::ui::arrange::{GAP, beside, centred, column, facts, row};
use crate::ui::{Change, Font, Node, Size, Sprite};
use crate::words::{self, proofs, status};

const LEAST_WIDTH: i32 = 280;
/// The width of one drill's number and mark.
const MARK_WIDTH: i32 = 26;

pub struct SetSummaryDialog {
    run: Run,
    rating: Watched<i32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Play(Stage),
    AnotherSet,
    Lesson(usize),
    Close,
}

impl SetSummaryDialog {
    pub fn new(run: Run) -> Self {
        Self {
            run,
            rating: Watched::default(),
        }
    }

    fn stage(&self) -> Option<Stage> {
        if let Course::Stage(stage) = self.run.course {
            Some(stage)
        } else {
            None
        }
    }

    fn headline(&self) -> Node<Part> {
        let score = message!(
            "summary-score",
            solved = self.run.solved(),
            drills = self.run.tries.len()
        );
        let mut parts = vec![Node::text(Font::Bold, &score)];
        if self.run.is_set_passed() {
            parts.insert(0, Node::picture(Sprite::FaceCool));
        }
        row(GAP, parts)
    }

    /// The number of each drill, over a tick if it was solved.
    fn marks(&self) -> Node<Part> {
        let marks = (1..).zip(&self.run.tries).map(|(number, tried)| {
            let mark = if tried.is_solved {
                Node::picture(Sprite::Done).named(&message!("summary-solved"))
            } else {
                Node::text(Font::Bold, NO_VALUE)
            };
            let number = Node::text(Font::Light, &u32::to_string(&number));
            column(2, [centred(MARK_WIDTH, number), centred(MARK_WIDTH, mark)])
        });
        beside(0, marks)
    }

    fn figures(&self, width: i32) -> Node<Part> {
        let solved = self.run.tries.iter().filter(|tried| tried.is_solved);
        let usual_ms = median(solved.map(|tried| tried.time_ms).collect());
        let usual_time = usual_ms.map_or(NO_VALUE.into(), status::time);
        let rating = self.rating.get().map_or(NO_VALUE.into(), i32::to_string);
        let rows = [
            (message!("summary-usual-time"), usual_time),
            (message!("summary-rating"), rating),
        ];
        facts(Font::Light, width, rows)
    }

    /// The paragraphs that say what to make of the score.
    fn advice(&self) -> Vec<String> {
        if self.stage().is_some() {
            return if self.run.is_set_passed() {
                vec![message!("summary-passed")]
            } else {
                vec![message!("summary-not-passed", pass = PASS_MARK)]
            };
        }
        let mut advice = vec![match self.run.weakest_pattern() {
            Some(pattern) => message!("summary-weakest", pattern = proofs::pattern_name(pattern)),
            None => message!("summary-perfect"),
        }];
        if self.run.course == Course::Mixed {
            advice.push(message!("summary-mixed"));
        }
        advice
    }

    /// The lesson that would help with the drills that were missed, if any were.
    fn lesson_to_revise(&self) -> Option<usize> {
        let pattern = self.run.weakest_pattern()?;
        Some(match self.stage() {
            Some(stage) => stage.lesson_index(),
            None => Lesson::index_for(pattern, false),
        })
    }

    /// The first button is the one that the path recommends, and Enter presses it.
    fn buttons(&self) -> Node<Part> {
        let mut buttons = vec![Node::button(Part::AnotherSet, &message!("summary-again"))];
        if let Some(stage) = self.stage() {
            let place = if self.run.is_set_passed() { 0 } else { 1 };
            let play = Node::button(Part::Play(stage), &message!("summary-play"));
            buttons.insert(place, play);
        }
        let recommended = buttons.remove(0).by_default();
        buttons.insert(0, recommended);
        buttons.push(close_button(Part::Close));
        row(GAP, buttons)
    }
}

impl Dialog for SetSummaryDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("summary-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let headline = self.headline();
        let buttons = self.buttons();
        let width = LEAST_WIDTH.max(headline.area.w).max(buttons.area.w);
        let mut parts = vec![
            centred(width, headline),
            centred(width, self.marks()),
            self.figures(width),
        ];
        for paragraph in self.advice() {
            parts.push(Node::paragraph(Font::Light, &paragraph, width));
        }
        parts.push(centred(width, buttons));
        // The link comes last, or it would have the focus and take Enter from the recommended button.
        if let Some(index) = self.lesson_to_revise() {
            let link = Node::link(Part::Lesson(index), &words::path::lesson_link(index));
            parts.push(centred(width, link));
        }
        column(GAP, parts)
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Play(stage) => path::start(Milestone::Game(stage), cx),
            Part::AnotherSet => cx.request(Request::ContinueRun(self.run.with_new_set())),
            Part::Lesson(index) => path::start(Milestone::Lesson(index), cx),
            Part::Close => {}
        }
        Then::Close
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.rating.update(&cx.jobs.history, drills::rating);
        Then::StayOpen
    }
}
