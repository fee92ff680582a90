//! Hint, Odds and Autoplay. They are given a [`View`], and so know only what the player knows.

use super::marks::{self, Looks, Marks};
use super::screen::Scene;
use super::walk;
use crate::app::command::{Aid, Command, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::jobs::Pending;
use crate::model::{FirstClick, Guesses, Point, Tags, View};
use crate::solver::{Advice, Budget, Contradiction, Merit, Odds, Pattern, Position};
use crate::ui::field::Field;
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, hints};

/// Odds for the last position stay up this long, so that they do not flicker at each click.
const GRACE_MS: u32 = 100;
const AUTOPLAY_STEP_MS: u32 = 450;
/// A step of more than one number stays up long enough to be seen.
const AUTOPLAY_PATTERN_MS: u32 = 1500;

struct Answer {
    odds: Odds,
    /// The risk of the cells that touch no number.
    elsewhere: Option<f64>,
    hint: Option<Advice>,
}

/// What the aids need to know of the board.
pub struct Question {
    pub view: View,
    pub rule: FirstClick,
    pub near: Point,
    /// The cell that has to be opened first, if there is one.
    pub start: Option<Point>,
}

impl Question {
    pub fn about(view: View) -> Self {
        Self {
            view,
            rule: FirstClick::Safe,
            near: Point::default(),
            start: None,
        }
    }
}

#[derive(Default)]
pub struct Aids {
    pub odds: bool,
    pub hint: bool,
    pub autoplay: bool,
    /// Of the hint.
    pub page: usize,
    /// The player has never had a hint before this one.
    pub is_first_hint: bool,
    /// The rule that decides what a guess really risks.
    guesses: Guesses,
    /// The revision of the board, and whether with a hint, that was last asked about.
    asked: Option<(usize, bool)>,
    asked_ms: u32,
    advice: Pending<Result<Answer, Contradiction>>,
}

impl Aids {
    /// For Hint, Odds and Autoplay.
    pub fn offer(&self, command: ScreenCommand) -> Offer {
        match command {
            ScreenCommand::Aid(Aid::Hint) => Offer::ticked_if(self.hint),
            ScreenCommand::Aid(Aid::More) => Offer::enabled_if(self.has_more()),
            ScreenCommand::Aid(Aid::Odds) => Offer::ticked_if(self.odds),
            ScreenCommand::Aid(Aid::Autoplay) => Offer::ticked_if(self.autoplay),
            _ => Offer::Disabled,
        }
    }

    pub fn take(&mut self, command: ScreenCommand, cx: &mut Context) {
        let aid = match command {
            ScreenCommand::Aid(Aid::Hint) | ScreenCommand::Aid(Aid::More)
                if self.has_more() || (self.hint && self.hint().is_none()) =>
            {
                return self.page += 1;
            }
            ScreenCommand::Aid(Aid::Hint) => {
                self.page = 0;
                &mut self.hint
            }
            ScreenCommand::Aid(Aid::Odds) => &mut self.odds,
            ScreenCommand::Aid(Aid::Autoplay) => &mut self.autoplay,
            _ => return,
        };
        *aid ^= true;
        if *aid {
            cx.request(Request::ShowCoach);
        }
    }

    fn has_more(&self) -> bool {
        self.hint
            && self
                .hint()
                .and_then(Advice::proof)
                .is_some_and(|proof| self.page < walk::last_page(proof))
    }

    fn step_ms(&self) -> u32 {
        let is_plain = self
            .hint()
            .and_then(Advice::proof)
            .is_none_or(|proof| proof.pattern() == Pattern::Single);
        if is_plain {
            AUTOPLAY_STEP_MS
        } else {
            AUTOPLAY_PATTERN_MS
        }
    }

    /// Call it before each [`Self::update`], unless guesses are left to luck.
    pub fn set_rules(&mut self, guesses: Guesses) {
        self.guesses = guesses;
    }

    /// Marks a game with the aids that are on.
    pub fn tag(&self, tags: &mut Tags) {
        tags.hint |= self.hint;
        tags.odds |= self.odds;
        tags.watch |= self.autoplay;
    }

    /// Collects an answer, and asks anew if the board has changed. A hint lasts for one move, and a
    /// board that is over has no question.
    pub fn update(
        &mut self,
        revision: usize,
        question: impl FnOnce() -> Option<Question>,
        cx: &Context,
    ) {
        self.hint &= self
            .asked
            .is_none_or(|(asked, hinted)| asked == revision || !hinted);
        let wanted = (revision, self.hint || self.autoplay);
        if !(self.odds || wanted.1) {
            *self = Self::default();
        } else if self.asked.replace(wanted) != Some(wanted) {
            self.asked_ms = cx.now_ms;
            match question() {
                Some(question) => self.advice.renew(cx.jobs.solver.ask(move |cancel| {
                    advise(&question, wanted.1, &Budget::default().until(cancel))
                })),
                None => self.advice = Pending::default(),
            }
        }
        let was_waiting = self.advice.is_waiting();
        self.advice.collect();
        if was_waiting && !self.advice.is_waiting() {
            self.asked_ms = cx.now_ms;
        }
    }

    pub fn hint(&self) -> Option<&Advice> {
        self.advice
            .get()
            .filter(|_| !self.advice.is_waiting())?
            .as_ref()
            .ok()?
            .hint
            .as_ref()
    }

    /// The hint that Autoplay should play now.
    pub fn due_move(&self, now_ms: u32) -> Option<&Advice> {
        self.hint()
            .filter(|_| self.autoplay && now_ms.wrapping_sub(self.asked_ms) >= self.step_ms())
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        let deadline = if self.advice.is_waiting() {
            Some(GRACE_MS)
        } else {
            self.autoplay.then_some(self.step_ms())
        };
        deadline?
            .checked_sub(now_ms.wrapping_sub(self.asked_ms))
            .filter(|&left| left > 0)
    }

    /// Adds its marks and its words to a scene.
    pub fn present(&self, scene: &mut Scene, field: Field, look: Looks, now_ms: u32) {
        if self.has_more() {
            scene
                .buttons
                .retain(|&command| command != ScreenCommand::Aid(Aid::Hint));
            scene.buttons.insert(0, ScreenCommand::Aid(Aid::More));
            scene.buttons.truncate(2);
        }
        let is_late = self.advice.is_waiting() && now_ms.wrapping_sub(self.asked_ms) >= GRACE_MS;
        match self.advice.get() {
            _ if is_late => scene.advice.push(Passage::new("", hints::THINKING)),
            None => {}
            Some(Err(_)) => scene.advice.push(Passage::new("", hints::NO_LAYOUT)),
            Some(Ok(Answer {
                odds, elsewhere, ..
            })) => {
                let (marks, passage) = self.hint().map(|hint| self.page_of(hint, look)).unzip();
                scene.advice.extend(passage);
                if self.is_first_hint && self.hint && self.page == 0 {
                    scene.advice.push(Passage::new("", hints::FIRST_HINT));
                }
                if self.odds {
                    scene.marks.splice(0..0, marks::of_odds(odds, field, look));
                    scene.advice.push(Passage::new(
                        Command::from(Aid::Odds).name(),
                        hints::odds(odds.is_exact(), self.guesses),
                    ));
                    // At the top, so that it shows however long the rest is.
                    scene.advice.splice(
                        0..0,
                        elsewhere
                            .map(|risk| Passage::new("", hints::elsewhere(risk, self.guesses))),
                    );
                }
                scene.marks.extend(marks.into_iter().flatten());
            }
        }
        if self.autoplay {
            scene.advice.push(Passage::new("", hints::AUTOPLAYING));
        }
    }

    fn page_of(&self, hint: &Advice, look: Looks) -> (Marks, Passage) {
        let Some(proof) = hint.proof() else {
            let marks = match *hint {
                Advice::Guess { cell, risk, .. } if self.guesses == Guesses::Luck => {
                    marks::of_subject(cell, risk, look)
                }
                // The rules make the guess safe, so its figure would only mislead.
                Advice::Guess { cell, .. } => vec![(cell, Mark::Subject)],
                _ => hint
                    .cell()
                    .map_or_else(Vec::new, |cell| marks::of_subject(cell, 0.0, look)),
            };
            return (
                marks,
                Passage::new(
                    Command::from(Aid::Hint).name(),
                    hints::hint(hint, self.guesses),
                ),
            );
        };
        let page = if self.hint {
            self.page
        } else {
            walk::crux(proof)
        };
        let (mut marks, mut passage) = walk::page(proof, page, look);
        if !self.hint {
            marks.extend(marks::of_subject(proof.cell, 0.0, look));
        } else if page == 0 && matches!(hint, Advice::WrongFlag(_)) {
            passage.text.insert_str(0, hints::WRONG_FLAG);
        }
        (marks, passage)
    }
}

fn advise(question: &Question, with_hint: bool, budget: &Budget) -> Result<Answer, Contradiction> {
    let Question {
        view,
        rule,
        near,
        start,
    } = question;
    let position = Position::seen(view, &mut budget.clone())?;
    let (odds, grid) = (position.odds(), view.grid());
    let hint = match *start {
        _ if !with_hint => None,
        Some(cell) if *rule == FirstClick::Any => {
            Some(Advice::guess(view, &odds, cell, Merit::Plain))
        }
        Some(cell) => Some(Advice::Start(cell)),
        None => Some(Advice::find(
            view,
            &position,
            &odds,
            *rule,
            *near,
            &mut budget.clone(),
        )),
    };
    let remote =
        (0..grid.cells()).find(|&id| grid.block(id).all(|other| view.tiles()[other].is_hidden()));
    Ok(Answer {
        elsewhere: remote.and_then(|id| odds.risk(grid.point(id))),
        odds,
        hint,
    })
}
