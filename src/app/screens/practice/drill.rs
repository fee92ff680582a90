//! The screen for one drill. Only the first try at a drill is recorded, but the player can always go on to finish it.

use super::attempt::Attempt;
use crate::app::command::{Offer, ScreenCommand};
use crate::app::context::{Context, Request};
use crate::app::input::Intent;
use crate::app::jobs::{Pending, Query};
use crate::app::screens::scene::Scene;
use crate::app::screens::screen::{Screen, ScreenState, Surroundings};
use crate::app::start::Start;
use crate::catalogue::message;
use crate::coach::course::{self, Course, Task};
use crate::date;
use crate::model::{Arena, Look, Point};
use crate::store::progress::drills::Try;
use crate::training::{Exercise, TryOutcome};
use crate::words::{Passage, proofs, speed, training};

pub struct DrillScreen<'a> {
    task: Box<Task>,
    attempt: Attempt<'a>,
    /// The window's time at which the drill appeared.
    shown_ms: u32,
    /// This is set as soon as the attempt is no longer flawless, or else when the drill is solved.
    first_try: Option<Try>,
    /// What the first try did to the player's rating, or to the date on which this drill comes back.
    outcome: Pending<Option<TryOutcome>>,
    /// The next drill of the course, which is fetched as soon as the first try is decided.
    next_task: Query<Option<Task>>,
}

impl<'a> DrillScreen<'a> {
    pub fn new(arena: &'a Arena<'a>, task: Box<Task>, cx: &Context) -> Self {
        // The `true` leaves the player's flags unchecked, unless flags are what the drill asks for.
        let attempt = Attempt::new(Exercise::new(arena, &task.drill.puzzle, true));
        Self {
            task,
            attempt,
            shown_ms: cx.now_ms,
            first_try: None,
            outcome: Pending::default(),
            next_task: Query::default(),
        }
    }

    fn record_first_try(&mut self, cx: &Context) {
        let first_try = Try {
            date_ms: date::now_ms(),
            pattern: self.task.drill.proof.pattern(),
            drill_rating: self.task.drill.rating,
            is_solved: self.attempt.is_flawless(),
            time_ms: cx.now_ms.wrapping_sub(self.shown_ms),
        };
        self.first_try = Some(first_try);
        let course = self.task.course;
        let mistake = self.task.mistake;
        self.outcome = cx
            .jobs
            .history
            .change(move |history| course::record(history, course, mistake, first_try));
        self.next_task = cx.jobs.history.next_drill(course);
    }

    fn go_to_next_drill(&self, cx: &mut Context) {
        if let Some(Ok(Some(task))) = self.next_task.get() {
            cx.show(Start::Drill(Box::new(task.clone())));
        } else {
            // The app fetches it again, and tells the player if there is none.
            cx.request(Request::LoadDrill(self.task.course));
        }
    }

    /// The drill's name, for the title and as a heading. The title of a solved drill says that it `is_done`.
    fn name(&self, is_done: bool) -> String {
        let state = if is_done { "done" } else { "open" };
        if let Some(mistake) = self.task.mistake {
            let was_failed_before = mistake.streak.is_some();
            return if was_failed_before {
                message!("drill-name-repeat", state = state)
            } else {
                message!("drill-name-mistake", state = state)
            };
        }
        if let Course::Pattern(pattern) | Course::Stalls { pattern, .. } = self.task.course {
            message!(
                "drill-name-pattern",
                state = state,
                pattern = proofs::pattern_name(pattern)
            )
        } else {
            message!("drill-name", state = state)
        }
    }

    /// Says what to do, and which of the player's games the position comes from, if any.
    fn instructions(&self) -> Passage {
        let mut paragraphs = vec![training::brief(self.task.drill.puzzle.goal)];
        if let Some(mistake) = self.task.mistake {
            paragraphs.push(training::origin(mistake.game, mistake.streak.is_some()));
        } else if let Some((game, pause_ms)) = self.task.stall {
            paragraphs.push(speed::stall(game, pause_ms));
        }
        Passage::new(self.name(false), paragraphs.join("\n"))
    }
}

impl Screen for DrillScreen<'_> {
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
        if matches!(intent, Intent::Command(ScreenCommand::Next)) {
            self.go_to_next_drill(cx);
            return;
        }
        self.attempt.handle(intent, cx);
        let is_try_decided = self.attempt.is_done() || !self.attempt.is_flawless();
        if is_try_decided && self.first_try.is_none() {
            self.record_first_try(cx);
        }
    }

    fn update(&mut self, _cx: &mut Context) {
        self.attempt.update();
        self.outcome.collect();
        self.next_task.collect();
    }

    fn present(&self, surroundings: Surroundings, _cx: &Context) -> Scene {
        let is_done = self.attempt.is_done();
        let words = match self.first_try {
            Some(first_try) if is_done => {
                let outcome = self.outcome.get().copied().flatten();
                training::result(
                    &self.task.drill,
                    first_try.is_solved,
                    first_try.time_ms,
                    outcome,
                )
            }
            _ => self.instructions(),
        };
        Scene {
            title: Some(self.name(is_done)),
            ..self.attempt.present(words, &[], surroundings.field)
        }
    }
}
