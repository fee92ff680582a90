//! Watching a replay, with the coach's word at each mark.

mod comment;
mod playhead;
mod trace;

use super::aids::{Aids, Question};
use super::finished;
use super::screen::{Scene, Screen, Status};
use crate::app::command::{Command, Control, Offer};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::request::Topic;
use crate::app::services::Record;
use crate::app::start::Entrance;
use crate::model::{Action, Arena, Event, Look, Playback, Point};
use crate::review::{self, Explanation, Mark};
use crate::solver::{Budget, Hint};
use crate::ui::Sprite;
use crate::ui::field::Field;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::slider::{Slider, Tick};
use crate::words::{Passage, reviews, status};
use comment::Comment;
use playhead::Playhead;
use std::sync::Arc;

const FRAME_MS: u32 = 16;

pub struct Replay<'a> {
    record: Arc<Record>,
    entrance: Entrance,
    playback: Playback<'a>,
    playhead: Playhead,
    aids: Aids,
    /// On the mark at which it stands.
    comment: Option<Comment>,
}

impl<'a> Replay<'a> {
    pub fn new(arena: &'a Arena<'a>, record: Arc<Record>, entrance: Entrance, cx: &Context) -> Self {
        record.analyse(&cx.services.archive.analyst);
        let mut playhead = Playhead::playing(record.clone(), cx.now_ms);
        if entrance == Entrance::Review {
            playhead.stop_at_the_crux();
        }
        Self {
            playback: Playback::new(arena, &record.replay),
            record,
            entrance,
            playhead,
            aids: Aids::default(),
            comment: None,
        }
    }

    fn marks(&self) -> &[Mark] {
        self.record.review().map_or(&[], |review| &review.marks)
    }

    fn comment(&self) -> Option<&Comment> {
        self.comment.as_ref().filter(|_| !self.aids.hint)
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.comment()?.explanation.get()
    }

    fn answer(&mut self, cell: Option<Point>) {
        self.comment.iter_mut().zip(cell).for_each(|(comment, cell)| comment.answer(cell));
    }

    fn timeline(&self) -> Slider {
        let ticks_of = |mark: &Mark| {
            let shape = match mark.topic {
                review::Topic::Risk(_) => Some(Tick::Line),
                review::Topic::WrongFlag(_) => Some(Tick::Flag),
                review::Topic::Pause => None,
            };
            let at = self.playhead.share_at(self.record.replay.events[mark.event].time_ms);
            mark.pause_ms.map(|_| Tick::Dash).into_iter().chain(shape).map(move |shape| (at, shape))
        };
        Slider {
            at: self.playhead.share_at(self.playhead.at_ms),
            ticks: self.marks().iter().flat_map(ticks_of).collect(),
        }
    }

    fn symbols(&self) -> Vec<(Caption, Command)> {
        let middle = if self.playhead.is_playing() { Sprite::Pause } else { Sprite::Play };
        let symbols = [
            (Caption::Symbol(Sprite::MarkBack), Control::MarkBack),
            (Caption::Symbol(Sprite::StepBack), Control::StepBack),
            (Caption::Symbol(middle), Control::PlayOrPause),
            (Caption::Symbol(Sprite::StepOn), Control::StepOn),
            (Caption::Symbol(Sprite::MarkOn), Control::MarkOn),
            (Caption::Text(self.playhead.speed()), Control::NextSpeed),
        ];
        symbols.map(|(caption, control)| (caption, Command::Player(control))).into()
    }
}

impl Screen for Replay<'_> {
    fn look(&self, cell: Point) -> Look {
        // A sunk cell would pass for an open one in the picture of a proof.
        match self.playback.game.look(cell) {
            Look::Sunk if self.comment.is_some() => Look::Covered,
            look => look,
        }
    }

    fn offers(&self, command: Command) -> Offer {
        match command {
            Command::Player(_) | Command::Undo | Command::Back => Offer::Yes,
            Command::More if self.comment().is_some_and(Comment::has_more) => Offer::Yes,
            Command::Press(Action::Open) => Offer::when(self.comment().is_some_and(Comment::is_asking)),
            Command::Hint | Command::More | Command::Odds => self.aids.offers(command),
            _ => Offer::when(finished::COMMANDS.contains(&command)),
        }
    }

    fn take(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Seek(share) => self.playhead.seek(share),
            Intent::Command(Command::Player(control)) => self.playhead.control(control, cx.now_ms),
            Intent::Mouse(Action::LeftUp, at) => self.answer(
                Event { time_ms: 0, action: Action::Open, x: at.x, y: at.y }
                    .cell(self.playback.game.spec().grid()),
            ),
            Intent::Click(Action::Open, cell) => self.answer(Some(cell)),
            Intent::Command(Command::Hint | Command::More)
                if self.comment().is_some_and(Comment::has_more) =>
            {
                self.comment.iter_mut().for_each(Comment::turn_page)
            }
            Intent::Command(Command::Review) => self.playhead.stop_at_the_crux(),
            Intent::Command(Command::Replay) => {
                self.playhead = Playhead::playing(self.record.clone(), cx.now_ms)
            }
            Intent::Command(Command::Undo) => finished::undo(&self.record, self.playhead.played, cx),
            Intent::Command(Command::Back | Command::Close) if self.entrance == Entrance::History => {
                cx.open(Topic::History)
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
        if cx.is_minimised {
            self.playhead.pause();
        }
        self.playhead.advance(cx.now_ms);
        self.playback.seek(&self.record.replay, self.playhead.played);
        let game = &self.playback.game;
        self.aids.update(
            game.changes(),
            || game.outcome().is_none().then(|| Question::about(game.view())),
            cx,
        );
        let mark = self
            .marks()
            .iter()
            .find(|mark| !self.playhead.is_playing() && mark.event == self.playhead.played);
        if mark.map(|mark| mark.event) != self.comment.as_ref().map(|comment| comment.event) {
            self.comment = mark.cloned().map(|mark| {
                let view = game.view();
                Comment::new(
                    mark.event,
                    cx.services
                        .solver
                        .ask(move |cancel| Explanation::new(&view, mark, &Budget::default().until(cancel))),
                )
            });
        }
        self.comment.iter_mut().for_each(|comment| comment.explanation.collect());
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.playhead.is_playing().then_some(FRAME_MS).or(self.aids.sleep_ms(now_ms))
    }

    fn focus(&self) -> Option<Point> {
        let pointer = || {
            self.record
                .replay
                .event(self.playback.played.checked_sub(1)?)?
                .cell(self.playback.game.spec().grid())
        };
        let explained = self.explanation().and_then(|explanation| explanation.clicked.or(explanation.better));
        self.aids.hint().and_then(Hint::cell).or(explained).or_else(pointer)
    }

    fn present(&self, cx: &Context, field: Field) -> Scene {
        let (game, look, explanation) = (&self.playback.game, &|cell| self.look(cell), self.explanation());
        let (elapsed_ms, figures) = (game.elapsed_ms(self.playhead.at_ms), self.record.figures().cloned());
        let summary = self.record.review().filter(|_| self.playhead.is_at_end()).map(reviews::summary);
        let (marks, advice) = self.comment().map(|comment| comment.present(look)).unwrap_or_default();
        let first_button =
            if self.comment().is_some_and(Comment::has_more) { Command::More } else { Command::Odds };
        let mut scene = Scene {
            title: Some(status::replay_by(&self.record.replay.player)),
            marks,
            trace: trace::after(&self.record.replay, self.playback.played).filter(|_| explanation.is_none()),
            status: Status::of([
                status::moment(elapsed_ms, figures.as_ref().map(|figures| figures.time_ms)),
                self.record.replay.player.clone(),
            ]),
            advice: if advice.is_empty() { summary.into_iter().collect() } else { advice },
            figures,
            timeline: Some(self.timeline()),
            symbols: self.symbols(),
            buttons: vec![first_button, Command::Undo],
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
            scene.advice.push(Passage::new(Command::Replay.name(), reviews::REPLAY_GUIDE));
        }
        scene
    }
}
