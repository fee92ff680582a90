//! Hint, Odds and Watch. They are given a [`View`], and so know only what the player knows.

use super::thinker::{Awaited, Thinker};
use crate::model::{FirstClick, Point, Tags, View};
use crate::solver::{Budget, Contradiction, Hint, Odds};

/// Odds for the last position stay up this long, so that they do not flicker at each click.
const GRACE_MS: u32 = 100;
const WATCH_STEP_MS: u32 = 450;

pub struct Advice {
    pub odds: Odds,
    pub hint: Option<Hint>,
}

/// What the advisor needs to know of the board in order to ask about it.
pub struct Question {
    pub view: View,
    pub rule: FirstClick,
    pub near: Point,
    /// The cell that has to be opened first, if there is one.
    pub start: Option<Point>,
}

#[derive(Default)]
pub struct Advisor {
    pub shows_odds: bool,
    pub shows_hint: bool,
    pub watching: bool,
    /// The revision of the board, and whether with a hint, that was last asked about.
    asked: Option<(u64, bool)>,
    asked_ms: u32,
    pending: Awaited<Result<Advice, Contradiction>>,
    /// It outlives the question, so that there is something to show until the next answer comes.
    answer: Option<Result<Advice, Contradiction>>,
}

impl Advisor {
    pub fn with_everything() -> Self {
        Self { shows_odds: true, shows_hint: true, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.shows_odds || self.shows_hint || self.watching
    }

    /// Marks a game with the aids that are on.
    pub fn tag(&self, tags: &mut Tags) {
        tags.hint |= self.shows_hint;
        tags.odds |= self.shows_odds;
        tags.watch |= self.watching;
    }

    /// Collects an answer, and asks anew if the board has changed. A hint lasts for one move.
    pub fn update(
        &mut self,
        revision: u64,
        question: impl FnOnce() -> Question,
        thinker: &Thinker,
        now_ms: u32,
    ) {
        if self.asked.is_some_and(|(asked, hinted)| asked != revision && hinted) {
            self.shows_hint = false;
        }
        let wanted = (revision, self.shows_hint || self.watching);
        if !self.is_on() {
            *self = Self::default();
        } else if self.asked != Some(wanted) {
            (self.asked, self.asked_ms) = (Some(wanted), now_ms);
            let question = question();
            self.pending =
                thinker.ask(move |cancel| advise(&question, wanted.1, &Budget::default().until(cancel)));
        }
        if let Some(answer) = self.pending.receive() {
            (self.answer, self.asked_ms) = (Some(answer), now_ms);
        }
    }

    fn waited_ms(&self, now_ms: u32) -> u32 {
        now_ms.wrapping_sub(self.asked_ms)
    }

    fn is_late(&self, now_ms: u32) -> bool {
        self.pending.is_waiting() && self.waited_ms(now_ms) >= GRACE_MS
    }

    fn advice(&self) -> Option<&Advice> {
        self.answer.as_ref()?.as_ref().ok()
    }

    pub fn odds(&self, now_ms: u32) -> Option<&Odds> {
        self.advice().filter(|_| self.shows_odds && !self.is_late(now_ms)).map(|advice| &advice.odds)
    }

    pub fn hint(&self) -> Option<&Hint> {
        if self.pending.is_waiting() { None } else { self.advice()?.hint.as_ref() }
    }

    /// The hint that Watch should play now.
    pub fn due_move(&self, now_ms: u32) -> Option<&Hint> {
        self.hint().filter(|_| self.watching && self.waited_ms(now_ms) >= WATCH_STEP_MS)
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        let deadline =
            if self.pending.is_waiting() { Some(GRACE_MS) } else { self.watching.then_some(WATCH_STEP_MS) };
        deadline?.checked_sub(self.waited_ms(now_ms)).filter(|&left| left > 0)
    }

    pub fn message(&self, now_ms: u32) -> Option<String> {
        match &self.answer {
            _ if self.is_late(now_ms) => Some("Thinking...".into()),
            _ if self.watching => Some("The solver plays.".into()),
            Some(Err(_)) => Some("No layout of mines fits this position.".into()),
            Some(Ok(advice)) => {
                let caveat = (self.shows_odds && !advice.odds.is_exact())
                    .then(|| "These odds are estimates.".to_string());
                caveat
                    .into_iter()
                    .chain(self.hint().map(Hint::to_string))
                    .reduce(|first, second| format!("{first} {second}"))
            }
            None => None,
        }
    }
}

fn advise(question: &Question, with_hint: bool, budget: &Budget) -> Result<Advice, Contradiction> {
    let Question { view, rule, near, start } = question;
    let odds = Odds::within(view, &mut budget.clone())?;
    let hint = match *start {
        _ if !with_hint => None,
        Some(cell) if *rule == FirstClick::Any => Some(Hint::guess(view, &odds, cell)),
        Some(cell) => Some(Hint::Start(cell)),
        None => Some(Hint::find(view, &odds, *rule, *near, &mut budget.clone())),
    };
    Ok(Advice { odds, hint })
}
