//! A game that is over: its record, and the word on it.

use crate::app::command::{Aid, Command, FinishedCommand, ScreenCommand};
use crate::app::context::Context;
use crate::app::dialogs::{self, name::Name};
use crate::app::jobs::{Pending, PlayedGame};
use crate::app::screens::screen::{Scene, Status};
use crate::model::{Guesses, Outcome, Verdict};
use crate::review::Review;
use crate::store::{Added, Feat, Journal, NO_NAME};
use crate::ui::widgets::mark::Mark;
use crate::words::reviews::Whose;
use crate::words::{Passage, records, reviews, status};
use std::sync::Arc;

pub struct Ending {
    pub record: Arc<PlayedGame>,
    /// It goes with the screen, so that a slow history opens no dialog over the next game.
    kept: Pending<Added>,
    feats: Vec<Feat>,
    /// The last move was Autoplay's.
    by_solver: bool,
    /// It is the first loss to bad luck, at which the cures are mentioned.
    has_tip: bool,
}

impl Ending {
    /// Of a game that is in the history already.
    pub fn of(record: Arc<PlayedGame>) -> Self {
        Self {
            record,
            kept: Pending::default(),
            feats: Vec::new(),
            by_solver: false,
            has_tip: false,
        }
    }

    pub fn keep(
        record: Arc<PlayedGame>,
        journal: Option<Journal>,
        by_solver: bool,
        cx: &mut Context,
    ) -> Self {
        record.analyse(&cx.jobs.history.analyst);
        Self {
            kept: cx.jobs.history.keep(record.clone(), journal),
            by_solver,
            ..Self::of(record)
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        let is_bad_luck = self
            .record
            .review()
            .is_some_and(|review| review.verdict == Verdict::BadLuck && !review.slip);
        let settings = cx.settings();
        if is_bad_luck
            && settings.tip_on_luck
            && settings.verdict
            && settings.guesses == Guesses::Luck
            && !self.by_solver
        {
            self.has_tip = true;
            cx.change_settings(|settings| settings.tip_on_luck = false);
        }
        let has_a_list = self.record.replay.layout.spec().level().is_some();
        if let Some(added) = self.kept.receive() {
            if has_a_list
                && added.is_best_time()
                && ["", NO_NAME].contains(&cx.settings().name.trim())
            {
                let name = cx.settings().name.clone();
                dialogs::open(
                    Name {
                        game: added.id,
                        record: self.record.clone(),
                        name,
                    },
                    cx,
                );
            }
            self.feats = added.feats;
        }
    }

    pub fn present(&self, scene: &mut Scene, time_ms: u32, cx: &Context) {
        let is_won = self.record.transcript.outcome == Some(Outcome::Won);
        let (is_strict, forgiven) = (
            self.record.replay.rules.guesses == Guesses::Strict,
            self.record.replay.redraws.len(),
        );
        let review = self
            .record
            .review()
            .filter(|_| cx.settings().verdict || is_strict);
        let is_solvers_loss = self.by_solver && !is_won;
        let verdict = if is_solvers_loss {
            Some(status::SOLVER_LOST.into())
        } else if is_won && forgiven > 0 {
            Some(status::forgiven(forgiven))
        } else {
            review.map(reviews::headline)
        };
        let missed = review
            .and_then(Review::fatal_move)
            .and_then(|fatal| fatal.safe_cell)
            .filter(|_| is_strict);
        scene.marks.extend(
            missed
                .into_iter()
                .flat_map(|cell| [(cell, Mark::Safe), (cell, Mark::Subject)]),
        );
        let feats: Vec<String> = self
            .feats
            .iter()
            .map(|&feat| records::feat(feat, time_ms))
            .collect();
        let (panes, button) = match is_won {
            true => {
                let time = (!feats
                    .first()
                    .is_some_and(|feat| feat.contains(&status::time(time_ms))))
                .then(|| status::won(time_ms));
                let more = (feats.len() > 1).then(|| records::more(feats.len() - 1));
                ([feats.first().cloned(), time, more.or(verdict)], "Review")
            }
            false => (
                [
                    verdict.or(Some(status::LOST.into())),
                    Some(status::time(time_ms)),
                    None,
                ],
                "Why?",
            ),
        };
        scene.title = self
            .record
            .transcript
            .outcome
            .map(|outcome| status::ending(outcome, time_ms, self.record.replay.tags));
        scene.status = Status {
            button: review.map(|_| (button.into(), FinishedCommand::Review.into())),
            ..Status::of(panes.into_iter().flatten())
        };
        scene.advice = review
            .map(|review| reviews::summary(review, Whose::Own))
            .into_iter()
            .chain(missed.map(|_| Passage::new("", reviews::MISSED_CELL)))
            .chain((!feats.is_empty()).then(|| Passage::new("New records", feats.join("\n"))))
            .chain(
                records::why_none(self.record.replay.tags)
                    .filter(|_| is_won)
                    .map(|why| Passage::new("", why)),
            )
            .chain([Passage::new("", reviews::AFTER_A_GAME)])
            .collect();
        if is_solvers_loss {
            scene.advice = vec![Passage::new(status::SOLVER_LOST, reviews::SOLVERS_LOSS)];
        } else if self.has_tip {
            scene.advice.truncate(1);
            scene
                .advice
                .push(Passage::new("", reviews::LUCK_CAN_BE_CURED));
            scene.status.panes.truncate(1);
            scene.status.panes.push(status::CURES.into());
            scene.status.button = Some((
                status::CURE.into(),
                Command::Dialog(&dialogs::help::GUESSING),
            ));
        }
        scene.figures = self.record.figures().cloned();
        scene.buttons = vec![
            ScreenCommand::Finished(FinishedCommand::Review),
            if is_won {
                ScreenCommand::Finished(FinishedCommand::FewestClicks)
            } else {
                ScreenCommand::Undo
            },
        ];
    }
}
