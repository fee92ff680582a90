//! Watching a replay, with the coach's word at each mark.

mod playhead;
mod trace;

use super::aids::{Aids, Question};
use super::screen::{Leaving, Scene, Screen, Status};
use super::{finished, marks};
use crate::app::command::{Command, Control, Offer};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::request::Topic;
use crate::app::services::{Pending, Record};
use crate::app::start::{Entrance, Start};
use crate::model::{Arena, Look, Playback, Point};
use crate::review::{self, Explanation, Mark};
use crate::solver::{Budget, Hint};
use crate::ui::Sprite;
use crate::ui::field::Field;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::slider::{Slider, Tick};
use crate::words::{Passage, reviews, status};
use playhead::Playhead;
use std::sync::Arc;

const FRAME_MS: u32 = 16;

pub struct Replay<'a> {
    record: Arc<Record>,
    entrance: Entrance,
    playback: Playback<'a>,
    playhead: Playhead,
    aids: Aids,
    /// For the mark at which it stands, with that mark's event.
    explanation: Option<(usize, Pending<Explanation>)>,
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
            explanation: None,
        }
    }

    fn marks(&self) -> &[Mark] {
        self.record.review().map_or(&[], |review| &review.marks)
    }

    fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()?.1.get().filter(|_| !self.aids.hint)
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
            Look::Sunk if self.explanation.is_some() => Look::Covered,
            look => look,
        }
    }

    fn offers(&self, command: Command) -> Offer {
        match command {
            Command::Player(_) | Command::Undo | Command::Back => Offer::Yes,
            Command::Hint | Command::Odds => self.aids.offers(command),
            _ => Offer::when(finished::COMMANDS.contains(&command)),
        }
    }

    fn take(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Seek(share) => self.playhead.seek(share),
            Intent::Command(Command::Player(control)) => self.playhead.control(control, cx.now_ms),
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
        if mark.map(|mark| mark.event) != self.explanation.as_ref().map(|(event, _)| *event) {
            self.explanation = mark.cloned().map(|mark| {
                let view = game.view();
                (
                    mark.event,
                    cx.services
                        .solver
                        .ask(move |cancel| Explanation::new(&view, mark, &Budget::default().until(cancel))),
                )
            });
        }
        self.explanation.iter_mut().for_each(|(_, pending)| pending.collect());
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
        let explained =
            self.explanation().and_then(|explanation| explanation.clicked.or(explanation.subject));
        self.aids.hint().and_then(Hint::cell).or(explained).or_else(pointer)
    }

    fn present(&self, cx: &Context, field: Field) -> Scene {
        let (game, look, explanation) = (&self.playback.game, &|cell| self.look(cell), self.explanation());
        let (elapsed_ms, figures) = (game.elapsed_ms(self.playhead.at_ms), self.record.figures().cloned());
        let summary = self.record.review().filter(|_| self.playhead.is_at_end()).map(reviews::summary);
        let mut scene = Scene {
            title: Some(status::replay_by(&self.record.replay.player)),
            marks: explanation.map_or_else(Vec::new, |explanation| marks::of_explanation(explanation, look)),
            trace: trace::after(&self.record.replay, self.playback.played).filter(|_| explanation.is_none()),
            status: Status::of([
                status::moment(elapsed_ms, figures.as_ref().map(|figures| figures.time_ms)),
                self.record.replay.player.clone(),
            ]),
            advice: explanation.map(reviews::explanation).or(summary).into_iter().collect(),
            figures,
            timeline: Some(self.timeline()),
            symbols: self.symbols(),
            buttons: vec![Command::Odds, Command::Undo],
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
        if scene.advice.is_empty() && self.explanation.is_none() {
            scene.advice.push(Passage::new(Command::Replay.name(), reviews::REPLAY_GUIDE));
        }
        scene
    }

    fn leave(self: Box<Self>, _: Leaving, _: &mut Context) -> Option<Start> {
        None
    }
}
