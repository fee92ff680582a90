//! The end of a game: storing it, and showing the coach's verdict and any records that it set.
//!
//! The verdict, the review and the records all come from workers, and each shows as soon as it is ready.

use crate::app::command::{Command, FinishedCommand, ScreenCommand};
use crate::app::context::Context;
use crate::app::dialogs::{self, name::NameDialog};
use crate::app::jobs::{Pending, PlayedGame};
use crate::app::screens::scene::Status;
use crate::app::screens::slots::Overrides;
use crate::catalogue::message;
use crate::model::{Figure, Guesses, Outcome, Point, Verdict};
use crate::review::{Loss, Review};
use crate::store::{Added, Journal, NO_NAME, NewRecord, Ranks, Settings};
use crate::ui::widgets::mark::Mark;
use crate::words::reviews::Whose;
use crate::words::{Passage, names, records, reviews, status};
use std::sync::Arc;

pub struct Ending {
    game: Arc<PlayedGame>,
    /// The history's answer to storing the game. It is dropped with the screen, so that a slow history opens no
    /// dialog over the next game.
    stored: Pending<Added>,
    /// The records that the game has set, from the most important.
    new_records: Vec<NewRecord>,
    /// Where a win stands among the player's others.
    ranks: Option<Ranks>,
    /// Autoplay made the last move.
    was_autoplayed: bool,
    /// This is the player's first loss to bad luck, at which the coach says how such losses can be avoided.
    shows_luck_tip: bool,
}

impl Ending {
    /// The ending of a game that is in the history already.
    pub fn of_stored_game(game: Arc<PlayedGame>) -> Self {
        Self {
            game,
            stored: Pending::default(),
            new_records: Vec::new(),
            ranks: None,
            was_autoplayed: false,
            shows_luck_tip: false,
        }
    }

    /// Hands a game that has just ended to the workers, to be stored and reviewed.
    pub fn store(
        game: Arc<PlayedGame>,
        journal: Option<Journal>,
        was_autoplayed: bool,
        cx: &Context,
    ) -> Self {
        game.analyse(&cx.jobs.history.analyst);
        let stored = cx.jobs.history.keep(game.clone(), journal);
        Self {
            stored,
            was_autoplayed,
            ..Self::of_stored_game(game)
        }
    }

    pub fn game(&self) -> &Arc<PlayedGame> {
        &self.game
    }

    pub fn is_won(&self) -> bool {
        self.game.transcript.outcome == Some(Outcome::Won)
    }

    pub fn update(&mut self, cx: &mut Context) {
        if self.is_luck_tip_due(cx.settings()) {
            self.shows_luck_tip = true;
            cx.change_settings(|settings| settings.tip_on_luck = false);
        }
        if let Some(added) = self.stored.receive() {
            self.ask_name_for_best_time(&added, cx);
            self.new_records = added.new_records;
            self.ranks = added.ranks;
        }
    }

    fn is_luck_tip_due(&self, settings: &Settings) -> bool {
        let was_bad_luck = self
            .game
            .loss()
            .is_some_and(|loss| loss.verdict == Verdict::BadLuck && !loss.is_a_slip);
        let was_players_bad_luck = was_bad_luck && !self.was_autoplayed;
        let wants_tip = settings.tip_on_luck && settings.verdict;
        was_players_bad_luck && wants_tip && settings.guesses == Guesses::Luck
    }

    /// Asks a player who has no name yet for one to put in Best Times, which lists only the standard levels.
    fn ask_name_for_best_time(&self, added: &Added, cx: &mut Context) {
        let name = cx.settings().name.clone();
        let has_name = !matches!(name.trim(), "" | NO_NAME);
        let is_standard_level = self.game.replay.layout.spec().level().is_some();
        let enters_best_times = is_standard_level && added.is_best_time();
        if enters_best_times && !has_name {
            dialogs::open(
                NameDialog {
                    game: added.id,
                    record: self.game.clone(),
                    name: names::player(&name),
                },
                cx,
            );
        }
    }

    /// `time_ms` is how long the game took.
    pub fn present(&self, time_ms: u32, settings: &Settings) -> Overrides {
        // Under strict guesses the rules themselves may have lost the game, so the reason is always given.
        let shows_verdict = settings.verdict || self.is_strict();
        let review = if shows_verdict {
            self.game.review()
        } else {
            None
        };
        let loss = if shows_verdict {
            self.game.loss()
        } else {
            None
        };

        let new_records = self.records_to_announce(settings);

        let mut marks = Vec::new();
        if let Some(cell) = self.missed_safe_cell() {
            marks = vec![(cell, Mark::Safe), (cell, Mark::Subject)];
        }
        let status = if self.is_won() {
            self.status_of_win(review, &new_records, time_ms)
        } else {
            self.status_of_loss(loss, time_ms)
        };
        let second_button = if self.is_won() {
            ScreenCommand::Finished(FinishedCommand::FewestClicks)
        } else {
            ScreenCommand::Undo
        };
        let outcome = self.game.transcript.outcome;
        Overrides {
            title: outcome.map(|outcome| status::ending(outcome, time_ms, self.game.replay.tags)),
            status: Some(status),
            advice: Some(self.advice(review, settings, time_ms)),
            buttons: Some(vec![
                ScreenCommand::Finished(FinishedCommand::Review),
                second_button,
            ]),
            trace: None,
            marks,
        }
    }

    /// Records such as 3BV/s and IOE mean nothing to a beginner, so only a player who follows those figures is told.
    fn records_to_announce(&self, settings: &Settings) -> Vec<NewRecord> {
        let all = self.new_records.iter().copied();
        all.filter(|&record| follows_figures(settings) || is_best_time(record))
            .collect()
    }

    fn is_strict(&self) -> bool {
        self.game.replay.rules.guesses == Guesses::Strict
    }

    /// After a loss under strict guesses, this is a cell that was sure to be safe, which made the guess needless.
    fn missed_safe_cell(&self) -> Option<Point> {
        if !self.is_strict() {
            return None;
        }
        self.game.review()?.fatal_move()?.safe_cell
    }

    fn status_of_win(
        &self,
        review: Option<&Review>,
        new_records: &[NewRecord],
        time_ms: u32,
    ) -> Status {
        let mut panes = Vec::new();
        if let Some(&new_record) = new_records.first() {
            panes.push(records::new_record(new_record, time_ms));
        }
        // The pane for a best time has the time in it already.
        if !new_records
            .first()
            .is_some_and(|&record| is_best_time(record))
        {
            panes.push(status::won(time_ms));
        }

        // The redraws are the events for which the mines were moved.
        let guesses_forgiven = self.game.replay.redraws.len();
        if new_records.len() > 1 {
            panes.push(records::more(new_records.len() - 1));
        } else if guesses_forgiven > 0 {
            panes.push(status::forgiven(guesses_forgiven));
        } else if let Some(review) = review {
            panes.push(reviews::headline(review));
        }

        let status = Status::of(panes);
        if review.is_some() {
            status.with_button(message!("pane-button-review"), FinishedCommand::Review)
        } else {
            status
        }
    }

    fn status_of_loss(&self, loss: Option<&Loss>, time_ms: u32) -> Status {
        let verdict = match loss {
            _ if self.was_autoplayed => message!("status-solver-lost"),
            Some(loss) => reviews::loss_headline(loss),
            None => message!("status-lost"),
        };
        if self.shows_luck_tip {
            let open_help = Command::Dialog(&dialogs::help::GUESSING);
            return Status::of([verdict, message!("pane-luck-tip")])
                .with_button(message!("pane-button-cure"), open_help);
        }
        let status = Status::of([verdict, status::time(time_ms)]);
        if loss.is_some() {
            status.with_button(message!("pane-button-why"), FinishedCommand::Review)
        } else {
            status
        }
    }

    fn advice(&self, review: Option<&Review>, settings: &Settings, time_ms: u32) -> Vec<Passage> {
        if self.was_autoplayed && !self.is_won() {
            return vec![Passage::new(
                message!("ending-solver-lost-heading"),
                message!("ending-solver-lost"),
            )];
        }

        let mut advice = Vec::new();
        if let Some(review) = review {
            let whose = if self.game.replay.tags.watch {
                Whose::Autoplayed
            } else {
                Whose::Own
            };
            advice.push(reviews::summary(review, whose));
        }
        if self.shows_luck_tip {
            advice.push(Passage::new("", message!("ending-luck-tip")));
            return advice;
        }
        if self.missed_safe_cell().is_some() {
            advice.push(Passage::new("", message!("ending-missed-cell")));
        }
        let new_records = self.records_to_announce(settings);
        if !new_records.is_empty() {
            let lines: Vec<String> = new_records
                .iter()
                .map(|&new_record| records::new_record(new_record, time_ms))
                .collect();
            advice.push(Passage::new(
                message!("ending-records-heading"),
                lines.join("\n"),
            ));
        }
        if let Some(mut ranks) = self.ranks {
            if !follows_figures(settings) {
                ranks.by_rate = None;
            }
            advice.extend(records::ranks(ranks));
        }
        if self.is_won()
            && let Some(reason) = records::why_none(self.game.replay.tags)
        {
            advice.push(Passage::new("", reason));
        }
        advice.push(Passage::new("", message!("ending-about-review")));
        advice
    }
}

/// Whether it is the best time of all wins, with flags or without.
fn is_best_time(record: NewRecord) -> bool {
    matches!(
        record,
        NewRecord::Best {
            figure: Figure::Time,
            no_flags: false,
            ..
        }
    )
}

fn follows_figures(settings: &Settings) -> bool {
    settings.speed_records || settings.figures
}
