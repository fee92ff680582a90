//! The *aids*, which are Hint, Odds and Autoplay.
//!
//! [`Aids`] keeps track of which are on. While any is, it asks the solver's worker about each new position, and shows
//! the answer when that comes. It plays no move itself: for Autoplay, the play screen takes [`Aids::due_move`].

pub mod hint_page;
mod question;

pub use question::SolverQuestion;

use super::marks::{self, Looks};
use super::proof_pages;
use super::slots::AidSlots;
use crate::app::command::{Aid, Offer};
use crate::app::context::{Context, Request};
use crate::app::jobs::Pending;
use crate::catalogue::message;
use crate::model::{Guesses, Point, Tags};
use crate::solver::{Advice, Budget, Contradiction, Pattern, Proof};
use crate::ui::field::Field;
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, hints};
use question::SolverAnswer;

/// The odds for the previous position stay up this long while new ones are worked out, so that they do not flicker at
/// each click.
const STALE_ODDS_MS: u32 = 100;
/// Autoplay shows a move that needs only one number for this long before it plays it.
const AUTOPLAY_SIMPLE_MOVE_MS: u32 = 450;
/// A move that needs a pattern takes longer to follow.
const AUTOPLAY_PATTERN_MOVE_MS: u32 = 1500;

/// What tells one question to the solver from another.
#[derive(Clone, Copy, PartialEq, Eq)]
struct QuestionKey {
    /// A number that changes whenever the position does.
    revision: usize,
    wants_hint: bool,
}

/// By default, all the aids are off.
#[derive(Default)]
pub struct Aids {
    shows_hint: bool,
    shows_odds: bool,
    is_autoplaying: bool,
    /// Which page of the hint's proof shows.
    hint_page: usize,
    /// This is the player's first hint ever, so it says that a hint costs the game its record.
    warns_of_first_hint: bool,
    last_question: Option<QuestionKey>,
    answer: Pending<Result<SolverAnswer, Contradiction>>,
    /// When the last question was asked or, once its answer has come, when that came.
    since_ms: u32,
}

impl Aids {
    pub fn shows_hint(&self) -> bool {
        self.shows_hint
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn is_autoplaying(&self) -> bool {
        self.is_autoplaying
    }

    /// The tags that a game earns for having these aids on.
    pub fn tags(&self) -> Tags {
        Tags {
            hint: self.shows_hint,
            odds: self.shows_odds,
            watch: self.is_autoplaying,
            ..Tags::default()
        }
    }

    pub fn offer(&self, aid: Aid) -> Offer {
        match aid {
            Aid::Hint => Offer::ticked_if(self.shows_hint),
            Aid::More => Offer::enabled_if(self.has_more()),
            Aid::Odds => Offer::ticked_if(self.shows_odds),
            Aid::Autoplay => Offer::ticked_if(self.is_autoplaying),
        }
    }

    /// Switches an aid on or off. Hint turns the pages of a hint first, and switches it off only after the last.
    pub fn run(&mut self, aid: Aid, cx: &mut Context) {
        // A quick player may ask for the next page before the solver has answered.
        let was_asked = self
            .last_question
            .is_some_and(|question| question.wants_hint);
        let awaits_hint = self.shows_hint && (!was_asked || self.answer.is_waiting());
        let can_turn_page = self.has_more() || awaits_hint;
        match aid {
            Aid::Hint | Aid::More if can_turn_page => self.hint_page += 1,
            Aid::More => {}
            Aid::Hint => {
                self.hint_page = proof_pages::WHERE_TO_LOOK;
                toggle(&mut self.shows_hint, cx);
            }
            Aid::Odds => toggle(&mut self.shows_odds, cx),
            Aid::Autoplay => toggle(&mut self.is_autoplaying, cx),
        }
    }

    /// Whether a hint shows that has a page before this one.
    pub fn can_turn_back(&self) -> bool {
        self.shows_hint && self.proof().is_some() && self.hint_page > proof_pages::WHERE_TO_LOOK
    }

    pub fn turn_back(&mut self) {
        if self.can_turn_back()
            && let Some(proof) = self.proof()
        {
            // A quick player may have asked for more pages than the proof turned out to have.
            self.hint_page = self.hint_page.min(proof_pages::last_page(proof)) - 1;
        }
    }

    pub fn set_first_hint_warning(&mut self, is_shown: bool) {
        self.warns_of_first_hint = is_shown;
    }

    pub fn stop_autoplay(&mut self) {
        self.is_autoplaying = false;
    }

    /// Switches every aid off, and cancels any question to the solver.
    pub fn switch_off(&mut self) {
        *self = Self::default();
    }

    /// Asks the solver anew if the position has changed, and collects its answer if that has come.
    ///
    /// `revision` is a number that changes whenever the position does. `question` is called only if the solver has to
    /// be asked, and gives `None` for a game that is over.
    pub fn update(
        &mut self,
        revision: usize,
        question: impl FnOnce() -> Option<SolverQuestion>,
        cx: &Context,
    ) {
        let has_moved_since_hint = self
            .last_question
            .is_some_and(|last| last.wants_hint && last.revision != revision);
        if has_moved_since_hint {
            // A hint lasts until the position changes, even if only by a flag.
            self.shows_hint = false;
        }

        let wants_hint = self.shows_hint || self.is_autoplaying;
        if !wants_hint && !self.shows_odds {
            self.switch_off();
            return;
        }

        let key = QuestionKey {
            revision,
            wants_hint,
        };
        if self.last_question != Some(key) {
            self.last_question = Some(key);
            self.ask(question(), wants_hint, cx);
        }
        if self.answer.is_waiting() {
            self.answer.collect();
            if !self.answer.is_waiting() {
                self.since_ms = cx.now_ms;
            }
        }
    }

    fn ask(&mut self, question: Option<SolverQuestion>, wants_hint: bool, cx: &Context) {
        self.since_ms = cx.now_ms;
        let Some(question) = question else {
            self.answer = Pending::default();
            return;
        };
        let job = move |cancel| question.answer(wants_hint, &Budget::default().until(cancel));
        self.answer.renew(cx.jobs.solver.ask(job));
    }

    /// The hint for the position that shows. Unlike the odds, the hint for the previous position is never used.
    fn hint(&self) -> Option<&Advice> {
        if self.answer.is_waiting() {
            return None;
        }
        let answer = self.answer.get()?.as_ref().ok()?;
        answer.hint.as_ref()
    }

    fn proof(&self) -> Option<&Proof> {
        self.hint()?.proof()
    }

    /// The cell that the hint, or Autoplay's next move, is about.
    pub fn hinted_cell(&self) -> Option<Point> {
        self.hint()?.cell()
    }

    fn has_more(&self) -> bool {
        self.shows_hint
            && self
                .proof()
                .is_some_and(|proof| self.hint_page < proof_pages::last_page(proof))
    }

    /// The hint that Autoplay should follow now, if one has been on show for long enough.
    pub fn due_move(&self, now_ms: u32) -> Option<&Advice> {
        if self.is_autoplaying && self.waited_ms(now_ms) >= self.autoplay_delay_ms() {
            self.hint()
        } else {
            None
        }
    }

    fn autoplay_delay_ms(&self) -> u32 {
        match self.proof() {
            Some(proof) if proof.pattern() != Pattern::Single => AUTOPLAY_PATTERN_MOVE_MS,
            _ => AUTOPLAY_SIMPLE_MOVE_MS,
        }
    }

    fn waited_ms(&self, now_ms: u32) -> u32 {
        now_ms.wrapping_sub(self.since_ms)
    }

    /// How long until stale odds have to go, or until Autoplay's next move. `None` means that neither lies ahead, or
    /// that its time has come already.
    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        let delay_ms = if self.answer.is_waiting() {
            STALE_ODDS_MS
        } else if self.is_autoplaying {
            self.autoplay_delay_ms()
        } else {
            return None;
        };
        let waited_ms = self.waited_ms(now_ms);
        if waited_ms < delay_ms {
            Some(delay_ms - waited_ms)
        } else {
            None
        }
    }

    /// What the aids show. `guesses` is the game's rule, which decides what a guess really risks.
    pub fn present(&self, field: Field, look: Looks, guesses: Guesses, now_ms: u32) -> AidSlots {
        let mut slots = AidSlots {
            has_more: self.has_more(),
            ..AidSlots::default()
        };
        let is_overdue = self.answer.is_waiting() && self.waited_ms(now_ms) >= STALE_ODDS_MS;
        match self.answer.get() {
            _ if is_overdue => slots
                .advice
                .push(Passage::new("", message!("hint-thinking"))),
            None => {}
            Some(Err(_)) => slots
                .advice
                .push(Passage::new("", message!("hint-no-layout"))),
            Some(Ok(answer)) => {
                self.present_hint(&mut slots, look, guesses);
                if self.shows_odds {
                    present_odds(&mut slots, answer, field, look, guesses);
                }
            }
        }
        if self.is_autoplaying {
            slots
                .advice
                .push(Passage::new("", message!("hint-autoplaying")));
        }
        slots
    }

    fn present_hint(&self, slots: &mut AidSlots, look: Looks, guesses: Guesses) {
        if let Some(hint) = self.hint() {
            let page = if self.shows_hint {
                hint_page::for_player(hint, self.hint_page, guesses, look)
            } else {
                hint_page::for_autoplay(hint, guesses, look)
            };
            slots.hint_marks = page.marks;
            slots.advice.push(page.passage);
        }
        let is_on_first_page = self.shows_hint && self.hint_page == proof_pages::WHERE_TO_LOOK;
        if is_on_first_page && self.warns_of_first_hint {
            slots
                .advice
                .push(Passage::new("", message!("hint-first-ever")));
        }
    }
}

fn present_odds(
    slots: &mut AidSlots,
    answer: &SolverAnswer,
    field: Field,
    look: Looks,
    guesses: Guesses,
) {
    slots.odds_marks = marks::of_odds(&answer.odds, field, look);
    // A proof argues that the mine may be in any shaded cell, so those must not show the answer.
    let is_shaded = |cell| slots.hint_marks.contains(&(cell, Mark::Shared));
    slots.odds_marks.retain(|&(cell, _)| !is_shaded(cell));
    let has_figures = marks::has_figures(&slots.odds_marks);
    let meaning = hints::odds(has_figures, answer.odds.is_exact(), guesses);
    slots
        .advice
        .push(Passage::new(message!("hint-odds-heading"), meaning));
    if let Some(risk) = answer.risk_elsewhere {
        slots.odds_elsewhere = Some(Passage::new("", hints::elsewhere(risk, guesses)));
    }
}

/// Switches one aid on or off. One that goes on opens the side panel, where its words are.
fn toggle(is_on: &mut bool, cx: &mut Context) {
    *is_on = !*is_on;
    if *is_on {
        cx.request(Request::ShowCoach);
    }
}
