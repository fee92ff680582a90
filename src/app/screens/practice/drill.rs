//! One drill. Only the first try counts, but it can always be finished.

use super::attempt::Attempt;
use crate::app::command::{Aid, Command, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::input::Intent;
use crate::app::jobs::{Pending, Query};
use crate::app::screens::screen::{Scene, Screen, ScreenState, Surroundings};
use crate::app::start::Start;
use crate::date;
use crate::model::{Arena, Look, Point};
use crate::store::progress::course::{self, Course, Task};
use crate::store::progress::drills::Try;
use crate::training::{Exercise, Standing};
use crate::words::{Passage, proofs, speed, training};

pub struct Drill<'a> {
    task: Box<Task>,
    attempt: Attempt<'a>,
    shown_ms: u32,
    first_try: Option<Try>,
    standing: Pending<Option<Standing>>,
    /// Fetched while the player reads the result.
    next: Query<Option<Task>>,
}

impl<'a> Drill<'a> {
    pub fn new(arena: &'a Arena<'a>, task: Box<Task>, cx: &Context) -> Self {
        let attempt = Attempt::new(Exercise::new(arena, &task.drill.puzzle, true));
        let (standing, next) = Default::default();
        Self {
            task,
            attempt,
            shown_ms: cx.now_ms,
            first_try: None,
            standing,
            next,
        }
    }

    fn record(&mut self, cx: &Context) {
        let Task {
            course,
            ref drill,
            mistake,
            ..
        } = *self.task;
        let first = *self.first_try.insert(Try {
            date_ms: date::now_ms(),
            pattern: drill.proof.pattern(),
            drill_rating: drill.rating,
            is_solved: self.attempt.is_flawless,
            time_ms: cx.now_ms.wrapping_sub(self.shown_ms),
        });
        self.standing = cx
            .jobs
            .history
            .change(move |history| course::record(history, course, mistake, first));
        self.next = cx.jobs.history.next_drill(course);
    }

    fn name(&self) -> String {
        match (self.task.course, self.task.mistake) {
            (_, Some(mistake)) if mistake.streak.is_some() => "Repeat".into(),
            (_, Some(_)) => "A mistake".into(),
            (Course::Pattern(pattern) | Course::Stalls { pattern, .. }, _) => {
                format!("Drill: {}", proofs::title(pattern))
            }
            _ => "Drill".into(),
        }
    }
}

impl Screen for Drill<'_> {
    fn state(&self) -> ScreenState {
        self.attempt.state()
    }

    fn look(&self, cell: Point) -> Look {
        self.attempt.look(cell)
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        self.attempt.offer(command)
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        match (intent, self.next.get()) {
            (Intent::Command(ScreenCommand::Next), Some(Ok(Some(task)))) => {
                cx.show(Start::Drill(task.clone().into()))
            }
            (Intent::Command(ScreenCommand::Next), _) => {
                cx.request(Request::LoadDrill(self.task.course))
            }
            _ => self.attempt.handle(intent, cx),
        }
        if self.first_try.is_none()
            && (self.attempt.exercise.is_done() || !self.attempt.is_flawless)
        {
            self.record(cx);
        }
    }

    fn update(&mut self, _: &mut Context) {
        self.attempt.update();
        self.standing.collect();
        self.next.collect();
    }

    fn present(&self, surroundings: Surroundings, _: &Context) -> Scene {
        let field = surroundings.field;
        let (
            Task {
                drill,
                mistake,
                stall,
                ..
            },
            is_done,
        ) = (&*self.task, self.attempt.exercise.is_done());
        let words = match self.first_try.filter(|_| is_done) {
            Some(first) => training::result(
                drill,
                first.is_solved,
                first.time_ms,
                self.standing.get().copied().flatten(),
            ),
            None => {
                let origin =
                    mistake.map(|mistake| training::origin(mistake.game, mistake.streak.is_some()));
                let origin = origin.or(stall.map(|(game, gap_ms)| speed::stall(game, gap_ms)));
                Passage::new(
                    self.name(),
                    format!(
                        "{}\n{}",
                        training::brief(drill.puzzle.goal),
                        origin.unwrap_or_default()
                    ),
                )
            }
        };
        let title = self.name() + if is_done { ", done" } else { "" };
        Scene {
            title: Some(title),
            ..self.attempt.present(words, &[], field)
        }
    }
}
