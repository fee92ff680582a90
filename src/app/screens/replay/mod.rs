//! Watching a replay, with the coach's word at each mark.

mod comment;
mod economy;
mod playhead;
mod timeline;

use super::aids::{Aids, Question};
use super::screen::{Scene, Screen, ScreenState, Status, Surroundings};
use super::{finished, trace};
use crate::app::command::{Aid, Command, Control, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::dialogs::{self, history::History};
use crate::app::input::{Intent, Obstacle};
use crate::app::jobs::{PlayedGame, Query};
use crate::app::start::{Entrance, Start};
use crate::clicks::Waste;
use crate::model::{Action, Arena, Event, Figures, Look, Playback, Point};
use crate::review::{self, Explanation, Mark};
use crate::solver::{Advice, Budget};
use crate::ui::Sprite;
use crate::ui::widgets::button::Caption;
use crate::words::reviews::{self, Whose};
use crate::words::{Passage, speed, status};
use comment::Comment;
use economy::Economy;
use playhead::Playhead;
use std::sync::Arc;
use timeline::timeline;

const FRAME_MS: u32 = 16;
const TRAIL_MS: u32 = 1000;

pub struct Replay<'a> {
    record: Arc<PlayedGame>,
    entrance: Entrance,
    playback: Playback<'a>,
    playhead: Playhead,
    aids: Aids,
    /// On the mark at which it stands.
    comment: Option<Comment>,
    /// While it is about the clicks, and not the logic.
    economy: Option<Economy>,
    /// What the history says, if it has the game.
    is_own: Query<Option<bool>>,
    is_minimised: bool,
}

impl<'a> Replay<'a> {
    pub fn new(
        arena: &'a Arena<'a>,
        record: Arc<PlayedGame>,
        entrance: Entrance,
        cx: &Context,
    ) -> Self {
        record.analyse(&cx.jobs.history.analyst);
        let mut playhead = Playhead::playing(record.clone(), cx.now_ms);
        match entrance {
            Entrance::Review => playhead.stop_at_the_crux(),
            Entrance::Clicks => playhead.seek(1.0),
            _ => {}
        }
        let is_own = if cx.jobs.history.is_unused() {
            Query::default()
        } else {
            let record = record.clone();
            cx.jobs
                .history
                .query(move |history| history.is_own(&record.transcript))
        };
        Self {
            is_own,
            is_minimised: false,
            economy: matches!(entrance, Entrance::Clicks)
                .then(|| Economy::new(&record, &cx.jobs.solver)),
            playback: Playback::new(arena, &record.replay),
            record,
            entrance,
            playhead,
            aids: Aids::default(),
            comment: None,
        }
    }

    fn whose(&self, cx: &Context) -> Whose {
        // Only a game that has just been played here opens at its review.
        if matches!(self.entrance, Entrance::Review) {
            return Whose::Own;
        }
        let is_stored_as_own = self.is_own.get().and_then(|answer| *answer.as_ref().ok()?);
        Whose::of(is_stored_as_own, self.record.player(), &cx.settings().name)
    }

    fn is_a_solution(&self) -> bool {
        matches!(self.entrance, Entrance::Solution(_))
    }

    fn marks(&self) -> &[Mark] {
        // A solution knows the mines, so there is no logic in it to judge.
        let has_logic = self.economy.is_none() && !self.is_a_solution();
        self.record
            .review()
            .filter(|_| has_logic)
            .map_or(&[], |review| &review.marks)
    }

    fn comment(&self) -> Option<&Comment> {
        self.comment.as_ref().filter(|_| !self.aids.hint)
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.comment()?.explanation.get()
    }

    fn answer(&mut self, cell: Option<Point>) {
        self.comment
            .iter_mut()
            .zip(cell)
            .for_each(|(comment, cell)| comment.answer(cell));
    }

    fn waste(&self) -> &[Waste] {
        self.economy.as_ref().map_or(&[], Economy::waste)
    }

    /// As they stand at the playhead.
    fn figures(&self, elapsed_ms: u32) -> Option<Figures> {
        let (whole, played) = (self.record.figures()?, self.playback.played);
        if self.playhead.is_at_end() {
            return Some(whole.clone());
        }
        let solved = self.playback.turns.last().map_or(Some(0), |turn| {
            Some(self.record.splits()?.solved_at(turn.time_ms))
        })?;
        Some(whole.so_far(
            &self.record.replay,
            played,
            &self.playback.game,
            elapsed_ms,
            solved,
        ))
    }

    fn buttons(&self) -> Vec<ScreenCommand> {
        match self.entrance {
            Entrance::Solution(_) => vec![ScreenCommand::LeaveSolution],
            _ if self.economy.is_some() => vec![
                ScreenCommand::Solution,
                ScreenCommand::Finished(FinishedCommand::Review),
            ],
            _ if self.comment().is_some_and(Comment::has_more) => {
                vec![ScreenCommand::Aid(Aid::More), ScreenCommand::Undo]
            }
            _ if self.playhead.is_at_end() => vec![
                ScreenCommand::Finished(FinishedCommand::FewestClicks),
                ScreenCommand::Undo,
            ],
            _ => vec![ScreenCommand::Aid(Aid::Odds), ScreenCommand::Undo],
        }
    }

    fn symbols(&self) -> Vec<(Caption, ScreenCommand)> {
        let middle = if self.playhead.is_playing() {
            Sprite::Pause
        } else {
            Sprite::Play
        };
        let symbols = [
            (Caption::Symbol(Sprite::MarkBack), Control::MarkBack),
            (Caption::Symbol(Sprite::StepBack), Control::StepBack),
            (Caption::Symbol(middle), Control::PlayOrPause),
            (Caption::Symbol(Sprite::StepOn), Control::StepOn),
            (Caption::Symbol(Sprite::MarkOn), Control::MarkOn),
            (Caption::Text(self.playhead.speed()), Control::NextSpeed),
        ];
        symbols
            .map(|(caption, control)| (caption, ScreenCommand::Player(control)))
            .into()
    }
}

impl Screen for Replay<'_> {
    fn state(&self) -> ScreenState {
        if self.comment().is_some_and(Comment::is_asking) {
            ScreenState::Question
        } else {
            ScreenState::Display
        }
    }

    fn look(&self, cell: Point) -> Look {
        // A sunk cell would pass for an open one in the picture of a proof.
        match self.playback.game.look(cell) {
            Look::Sunk if self.comment.is_some() => Look::Covered,
            look => look,
        }
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        match command {
            ScreenCommand::Player(_) => Offer::Enabled,
            ScreenCommand::LeaveSolution => Offer::enabled_if(self.is_a_solution()),
            _ if self.is_a_solution() => Offer::Disabled,
            ScreenCommand::Undo => Offer::Enabled,
            ScreenCommand::Solution => {
                Offer::enabled_if(self.economy.as_ref().and_then(Economy::solution).is_some())
            }
            ScreenCommand::Aid(Aid::More) if self.comment().is_some_and(Comment::has_more) => {
                Offer::Enabled
            }
            ScreenCommand::Aid(Aid::Hint)
            | ScreenCommand::Aid(Aid::More)
            | ScreenCommand::Aid(Aid::Odds) => self.aids.offer(command),
            _ => Offer::enabled_if(finished::COMMANDS.contains(&command)),
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Seek(share) => self.playhead.seek(share),
            Intent::Command(ScreenCommand::Player(control)) => {
                let marked = self
                    .marks()
                    .iter()
                    .map(|mark| mark.event)
                    .chain(self.waste().iter().map(|waste| waste.event + 1));
                self.playhead
                    .control(control, &marked.collect::<Vec<_>>(), cx.now_ms)
            }
            Intent::Command(ScreenCommand::Finished(FinishedCommand::FewestClicks)) => {
                self.economy = Some(Economy::new(&self.record, &cx.jobs.solver));
                self.playhead.seek(1.0);
                cx.request(Request::ShowCoach);
            }
            Intent::Command(ScreenCommand::Solution) => {
                if let Some(solution) = self.economy.as_ref().and_then(Economy::solution) {
                    cx.show(Start::Replay(
                        solution.clone(),
                        Entrance::Solution(self.record.clone()),
                    ));
                }
            }
            Intent::Command(ScreenCommand::LeaveSolution) => {
                if let Entrance::Solution(game) = &self.entrance {
                    cx.show(Start::Replay(game.clone(), Entrance::Clicks));
                }
            }
            Intent::Mouse(Action::LeftUp, at) => self.answer(
                Event {
                    time_ms: 0,
                    action: Action::Open,
                    x: at.x,
                    y: at.y,
                }
                .cell(self.playback.game.spec().grid()),
            ),
            Intent::Click(Action::Open, cell) => self.answer(Some(cell)),
            Intent::Command(ScreenCommand::Aid(Aid::Hint) | ScreenCommand::Aid(Aid::More))
                if self.comment().is_some_and(Comment::has_more) =>
            {
                self.comment.iter_mut().for_each(Comment::turn_page)
            }
            Intent::Command(ScreenCommand::Finished(FinishedCommand::Review)) => {
                self.economy = None;
                self.playhead.stop_at_the_crux()
            }
            Intent::Command(ScreenCommand::Finished(FinishedCommand::Replay)) => {
                self.playhead = Playhead::playing(self.record.clone(), cx.now_ms)
            }
            Intent::Command(ScreenCommand::Undo) => {
                finished::undo(&self.record, self.playhead.played, cx)
            }
            Intent::Obstructed(obstacle) => {
                self.is_minimised = obstacle == Some(Obstacle::Minimised)
            }
            Intent::GoingBack if matches!(self.entrance, Entrance::History) => {
                dialogs::open(History::default(), cx)
            }
            Intent::Command(command) => {
                // The aids go by the position that the keys before this one have led to.
                self.update(cx);
                self.aids.take(command, cx);
                finished::take(&self.record, command, cx);
            }
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.is_minimised {
            self.playhead.pause();
        }
        self.is_own.collect();
        self.playhead.advance(cx.now_ms);
        self.economy.iter_mut().for_each(Economy::update);
        self.playback
            .seek(&self.record.replay, self.playhead.played);
        let game = &self.playback.game;
        let rules = self.record.replay.rules;
        let question = || {
            game.outcome().is_none().then(|| Question {
                rule: rules.first_click,
                ..Question::about(game.view())
            })
        };
        self.aids.set_rules(rules.guesses);
        self.aids.update(game.changes(), question, cx);
        let mark = self
            .marks()
            .iter()
            .find(|mark| !self.playhead.is_playing() && mark.event == self.playhead.played);
        if mark.map(|mark| mark.event) != self.comment.as_ref().map(|comment| comment.event) {
            self.comment = mark.cloned().map(|mark| {
                let view = game.view();
                Comment::new(
                    mark.event,
                    cx.jobs.solver.ask(move |cancel| {
                        Explanation::new(&view, mark, &Budget::default().until(cancel))
                    }),
                )
            });
        }
        self.comment
            .iter_mut()
            .for_each(|comment| comment.explanation.collect());
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.playhead
            .is_playing()
            .then_some(FRAME_MS)
            .or(self.aids.sleep_ms(now_ms))
    }

    fn focus(&self) -> Option<Point> {
        let pointer = || {
            self.record
                .replay
                .event(self.playback.played.checked_sub(1)?)?
                .cell(self.playback.game.spec().grid())
        };
        let explained = self.explanation().map(|explanation| explanation.clicked);
        self.aids
            .hint()
            .and_then(Advice::cell)
            .or(explained)
            .or_else(pointer)
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let field = surroundings.field;
        let (game, look, explanation) = (
            &self.playback.game,
            &|cell| self.look(cell),
            self.explanation(),
        );
        let (replay, at_ms, played) = (
            &self.record.replay,
            self.playhead.at_ms,
            self.playback.played,
        );
        let whose = self.whose(cx);
        let (marks, advice) = match (&self.economy, self.comment(), self.record.review()) {
            _ if self.is_a_solution() => (
                Vec::new(),
                vec![speed::solution(game.clicks().total(), replay.events.len())],
            ),
            (Some(economy), ..) => economy.present(&self.record, played, whose),
            (_, Some(comment), _) => comment.present(look, whose),
            (.., Some(review)) if self.playhead.is_at_end() => (
                Vec::new(),
                [reviews::summary(review, whose)]
                    .into_iter()
                    .chain(reviews::stalls(review, whose))
                    .collect(),
            ),
            _ => Default::default(),
        };
        // At a stall, the pointer's way tells where the player was looking. Elsewhere it would hide the proof.
        let is_summing_up = self.playhead.is_at_end() || self.economy.is_some();
        let trail_ms = explanation.map_or(
            Some(if is_summing_up { 0 } else { TRAIL_MS }),
            |explanation| {
                explanation
                    .mark
                    .pause_ms
                    .filter(|_| self.comment().is_some_and(Comment::is_at_start))
            },
        );
        let elapsed_ms = game.elapsed_ms(at_ms);
        let mut scene = Scene {
            title: Some(if self.is_a_solution() {
                Command::from(FinishedCommand::FewestClicks).name()
            } else {
                status::replay_by(self.record.player())
            }),
            marks,
            trace: trail_ms.and_then(|span_ms| trace::after(replay, played, at_ms, span_ms)),
            status: Status::of([
                status::moment(
                    elapsed_ms,
                    self.record.figures().map(|figures| figures.time_ms),
                ),
                self.record.player().into(),
            ]),
            advice,
            figures: self.figures(elapsed_ms),
            timeline: Some(timeline(
                &self.record,
                &self.playhead,
                self.marks(),
                self.waste(),
            )),
            symbols: self.symbols(),
            buttons: self.buttons(),
            ..Scene::of(game, elapsed_ms)
        };
        let is_forgiven = |mark: &Mark| {
            let survived = matches!(&mark.topic, review::Topic::Risk(guess) if !guess.was_mine);
            survived && self.record.replay.redraws.contains(&mark.event)
        };
        if explanation.is_some_and(|explanation| is_forgiven(&explanation.mark)) {
            scene.advice.push(Passage::new("", reviews::FORGIVEN));
        }
        self.aids.present(&mut scene, field, look, cx.now_ms);
        if scene.advice.is_empty() && self.comment.is_none() {
            scene.advice.push(Passage::new(
                Command::from(FinishedCommand::Replay).name(),
                reviews::REPLAY_GUIDE,
            ));
        }
        scene
    }
}
