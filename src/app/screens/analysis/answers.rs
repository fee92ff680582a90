//! Keeps the solver's answers in step with the position on the analysis board.
//!
//! The odds are asked for first and alone, so that they never wait for anything slower. What they show decides what is
//! asked next: a hint if some cell is safe, and else the ranking of the guesses.

use super::question::{Findings, Prospect, Question};
use crate::app::context::Context;
use crate::app::jobs::{Pending, Sharpening};
use crate::app::study::Study;
use crate::solver::{Advice, Impossibility, Shortlist};

/// The findings for the previous position stay up this long while new ones are worked out, so that nothing flickers.
const STALE_MS: u32 = 100;
/// The side panel has room for this many at Beginner.
const LISTED_GUESSES: usize = 5;

#[derive(Default)]
pub struct Answers {
    /// This is `None` while there is nothing to ask, as the total of mines is unknown.
    question: Option<Question>,
    asked_at_ms: u32,
    findings: Pending<Result<Findings, Impossibility>>,
    hint: Pending<Option<Advice>>,
    guesses: Option<Sharpening>,
}

impl Answers {
    /// Asks anew if the study has changed, and returns whether it has.
    pub fn follow(&mut self, study: &Study, cx: &Context) -> bool {
        if !study.is_total_known() {
            *self = Self::default();
            return false;
        }
        if let Some(question) = &self.question
            && question.is_about(study)
        {
            return false;
        }
        // Dropping the work on the old position frees the workers for the new one.
        self.hint = Pending::default();
        self.guesses = None;
        if !self.findings.is_waiting() {
            self.asked_at_ms = cx.now_ms;
        }
        let question = Question::about(study);
        self.question = Some(question.clone());
        self.findings
            .renew(cx.jobs.solver.ask(move |cancel| question.findings(cancel)));
        true
    }

    /// Takes the answers that have come, and asks what follows from them.
    pub fn collect(&mut self, cx: &Context) {
        if self.findings.is_waiting() {
            self.findings.collect();
            self.ask_further(cx);
        }
        self.hint.collect();
        if let Some(guesses) = &mut self.guesses {
            guesses.update();
        }
    }

    fn ask_further(&mut self, cx: &Context) {
        let (Some(question), Some(prospect)) = (self.question.clone(), self.prospect()) else {
            return;
        };
        match prospect {
            Prospect::SafeCells(_) => {
                self.hint = cx.jobs.solver.ask(move |cancel| question.hint(cancel));
            }
            Prospect::Guess => {
                let shortlist = Shortlist::of(LISTED_GUESSES);
                self.guesses = Some(Sharpening::start(
                    question.solver_view(),
                    shortlist,
                    &cx.jobs,
                ));
            }
            Prospect::Untouched | Prospect::OnlyMines => {}
        }
    }

    /// The findings to show. For a moment after an edit, they are those of the position before it.
    pub fn findings(&self, now_ms: u32) -> Option<&Result<Findings, Impossibility>> {
        let is_too_stale = self.findings.is_waiting() && self.waited_ms(now_ms) >= STALE_MS;
        if is_too_stale {
            None
        } else {
            self.findings.get()
        }
    }

    /// Whether the findings for the position that shows have come.
    pub fn is_up_to_date(&self) -> bool {
        !self.findings.is_waiting()
    }

    /// This is `None` if the position cannot be, or its findings have not come yet.
    pub fn prospect(&self) -> Option<Prospect> {
        if !self.is_up_to_date() {
            return None;
        }
        Some(self.findings.get()?.as_ref().ok()?.prospect)
    }

    pub fn hint(&self) -> Option<&Advice> {
        self.hint.get()?.as_ref()
    }

    pub fn guesses(&self) -> Option<&Sharpening> {
        self.guesses.as_ref()
    }

    /// How long until stale findings have to go.
    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        let time_left = STALE_MS.saturating_sub(self.waited_ms(now_ms));
        (self.findings.is_waiting() && time_left > 0).then_some(time_left)
    }

    fn waited_ms(&self, now_ms: u32) -> u32 {
        now_ms.wrapping_sub(self.asked_at_ms)
    }
}
