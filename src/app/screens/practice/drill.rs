//! The screen for one drill. Only the first try at a drill is recorded, but the player can always go on to finish it.

use super::attempt::Attempt;
use super::debrief::{Debrief, arrow_at_original_move};
use super::stopwatch::Stopwatch;
use crate::app::command::{Aid, AppCommand, Command, Offer, ScreenCommand};
use crate::app::context::{Context, Effect, Request};
use crate::app::dialogs::{self, set_summary::SetSummaryDialog};
use crate::app::input::Intent;
use crate::app::jobs::{Pending, Query};
use crate::app::screens::scene::{Scene, Status, timer_limit};
use crate::app::screens::screen::{Screen, ScreenState, Surroundings};
use crate::app::start::Start;
use crate::catalogue::message;
use crate::coach::course::{self, Course, Task};
use crate::coach::run::Run;
use crate::date;
use crate::model::{Arena, Look, Point};
use crate::store::progress::drills::Try;
use crate::training::{Exercise, Goal, TryOutcome};
use crate::ui::sound::Sound;
use crate::words::{Passage, proofs, speed, training};

pub struct DrillScreen<'a> {
    task: Box<Task>,
    attempt: Attempt<'a>,
    /// Only the drill of a mistake has one. It shows once the drill is done.
    debrief: Option<Debrief<'a>>,
    stopwatch: Stopwatch,
    /// How long the move that the drill is about took. As in its game, that is counted from when the position
    /// showed. Counting from an earlier answer would leave out any thinking that came before that answer.
    key_move_ms: Option<u32>,
    /// This is set as soon as the attempt is no longer flawless, or else when the drill is solved.
    first_try: Option<Try>,
    /// What the first try did to the player's rating, or to the date on which this drill comes back.
    outcome: Pending<Option<TryOutcome>>,
    /// The next drill of the run, which is fetched as soon as the first try is decided.
    next_task: Query<Option<Task>>,
}

impl<'a> DrillScreen<'a> {
    pub fn new(arena: &'a Arena<'a>, task: Box<Task>, cx: &Context) -> Self {
        // The `true` leaves the player's flags unchecked, unless flags are what the drill asks for.
        let attempt = Attempt::new(Exercise::new(arena, &task.drill.puzzle, true));
        Self {
            debrief: task.mistake.map(|_| Debrief::new(arena, &task.drill)),
            task,
            attempt,
            stopwatch: Stopwatch::started(cx.now_ms),
            key_move_ms: None,
            first_try: None,
            outcome: Pending::default(),
            next_task: Query::default(),
        }
    }

    fn shown_debrief(&self) -> Option<&Debrief<'a>> {
        if self.attempt.is_done() {
            self.debrief.as_ref()
        } else {
            None
        }
    }

    /// The run, with the first try at this drill once that is decided.
    fn run(&self) -> Run {
        let mut run = self.task.run.clone();
        run.tries.extend(self.first_try);
        run
    }

    fn play(&mut self, intent: Intent, cx: &mut Context) {
        let was_done = self.attempt.is_done();
        let mut answers = self.attempt.to_do();
        self.attempt.handle(intent, cx);
        let still_to_do = self.attempt.to_do();
        answers.retain(|cell| !still_to_do.contains(cell));
        if !answers.is_empty() {
            self.time_answers(&answers, cx.now_ms);
        }

        let is_try_decided = self.attempt.is_done() || !self.attempt.is_flawless();
        if is_try_decided && self.first_try.is_none() {
            self.record_first_try(cx);
        }
        if self.attempt.is_done() && !was_done {
            self.stopwatch.set_running(false, cx.now_ms);
            if self.attempt.is_flawless() && cx.settings().sound {
                cx.request(Request::Effect(Effect::Play(Sound::Win)));
            }
        }
    }

    /// The proof's last step may settle several cells. The thinking goes into whichever of them comes first.
    fn time_answers(&mut self, answers: &[Point], now_ms: u32) {
        let elapsed_ms = self.stopwatch.elapsed_ms(now_ms);
        let proof = &self.task.drill.proof;
        let is_key_move = answers.contains(&proof.cell)
            || proof
                .last()
                .settled()
                .any(|(cell, _)| answers.contains(&cell));
        if is_key_move && self.key_move_ms.is_none() {
            self.key_move_ms = Some(elapsed_ms);
        }
    }

    fn record_first_try(&mut self, cx: &Context) {
        let first_try = Try {
            date_ms: date::now_ms(),
            pattern: self.task.drill.proof.pattern(),
            drill_rating: self.task.drill.rating,
            is_solved: self.attempt.is_flawless(),
            time_ms: self.stopwatch.elapsed_ms(cx.now_ms),
        };
        self.first_try = Some(first_try);
        let task = self.task.clone();
        self.outcome = cx
            .jobs
            .history
            .change(move |history| course::record(history, &task, first_try));
        let run = self.run();
        if !run.is_set_complete() {
            self.next_task = cx.jobs.history.next_drill(run);
        }
    }

    fn go_on(&self, cx: &mut Context) {
        let run = self.run();
        if run.is_set_complete() {
            dialogs::open(SetSummaryDialog::new(run), cx);
        } else if let Some(Ok(Some(task))) = self.next_task.get() {
            cx.show(Start::Drill(Box::new(task.clone())));
        } else {
            // The app fetches it again, and tells the player if there is none.
            cx.request(Request::ContinueRun(run));
        }
    }

    /// The drill's name, for the title and as a heading. The title of a solved drill says that it `is_done`.
    fn name(&self, is_done: bool) -> String {
        let state = if is_done { "done" } else { "open" };
        let named = |name: String| message!("drill-name-pattern", state = state, pattern = name);
        let was_failed_before = self
            .task
            .mistake
            .is_some_and(|mistake| mistake.streak.is_some());
        match self.task.run.course {
            Course::Mixed => message!("drill-name", state = state),
            Course::Pattern(pattern) | Course::Stalls { pattern, .. } => {
                named(proofs::pattern_name(pattern))
            }
            Course::Stage(stage) => named(stage.lesson().title()),
            Course::Mistakes(_) if was_failed_before => {
                message!("drill-name-repeat", state = state)
            }
            Course::Mistakes(_) => message!("drill-name-mistake", state = state),
        }
    }

    /// Says what to do, and which of the stored games the position comes from, if any.
    fn instructions(&self) -> Passage {
        let drill = &self.task.drill;
        let mut paragraphs = vec![training::brief(drill.puzzle.goal)];
        if let Some(mistake) = self.task.mistake {
            paragraphs.push(training::origin(mistake, drill));
        } else if let Some((game, pause_ms)) = self.task.stall {
            paragraphs.push(speed::stall(game, pause_ms));
            paragraphs.push(message!("training-beat-it"));
        } else {
            paragraphs.push(training::place_in_set(self.task.run.tries.len() + 1));
        }
        Passage::new(self.name(false), paragraphs.join("\n"))
    }

    fn result(&self, first_try: Try) -> Passage {
        let mut paragraphs = Vec::new();
        if let Some((_, original_ms)) = self.task.stall
            && let Some(key_move_ms) = self.key_move_ms
            && first_try.is_solved
        {
            paragraphs.push(training::race(key_move_ms, original_ms));
        }
        if self.task.mistake.is_none() {
            paragraphs.push(training::logic(&self.task.drill));
        }
        let outcome = self.outcome.get().copied().flatten();
        paragraphs.extend(outcome.map(training::outcome));
        let run = self.run();
        if run.has_sets() {
            paragraphs.push(training::score(run.solved(), run.tries.len()));
        }
        let heading = training::result_heading(first_try.is_solved, first_try.time_ms);
        Passage::new(heading, paragraphs.join("\n"))
    }

    /// Shows the debrief of a mistake in place of the finished attempt.
    fn present_debrief(&self, debrief: &Debrief, result: Passage, scene: &mut Scene) {
        let page = debrief.page(&self.task.drill);
        scene.marks = page.marks;
        scene.mines_left = debrief.mines_left();
        scene.advice = if debrief.is_at_overview() {
            vec![result, page.passage]
        } else {
            vec![page.passage]
        };
        scene.buttons = vec![ScreenCommand::Aid(Aid::More), ScreenCommand::Next];
    }

    /// A mistake, and any drill that was failed, has a button that opens its lesson.
    fn status_when_done(&self, first_try: Try) -> Status {
        let status = if first_try.is_solved {
            Status::of([message!("status-drill-solved")])
        } else {
            Status::of([message!("status-drill-failed")])
        };
        if first_try.is_solved && self.task.mistake.is_none() {
            return status;
        }
        let lesson = Command::App(AppCommand::ShowLesson(self.task.drill.lesson_index()));
        status.with_button(lesson.name(), lesson)
    }
}

impl Screen for DrillScreen<'_> {
    fn state(&self) -> ScreenState {
        self.attempt.state()
    }

    fn look(&self, cell: Point) -> Look {
        match self.shown_debrief() {
            Some(debrief) => debrief.look(cell),
            None => self.attempt.look(cell),
        }
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        match (self.shown_debrief(), command) {
            (Some(_), ScreenCommand::Aid(Aid::Hint | Aid::More)) => Offer::Enabled,
            (Some(debrief), ScreenCommand::Previous) => {
                Offer::enabled_if(!debrief.is_at_overview())
            }
            _ => self.attempt.offer(command),
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        let is_done = self.attempt.is_done();
        match (intent, &mut self.debrief) {
            (Intent::Command(ScreenCommand::Next), _) => self.go_on(cx),
            (Intent::Command(ScreenCommand::Aid(_)), Some(debrief)) if is_done => {
                debrief.turn_on(&self.task.drill);
            }
            (Intent::Command(ScreenCommand::Previous), Some(debrief)) if is_done => {
                debrief.turn_back();
            }
            (Intent::Obstructed(obstacle), _) => {
                let is_running = obstacle.is_none() && !is_done;
                self.stopwatch.set_running(is_running, cx.now_ms);
            }
            (intent, _) => self.play(intent, cx),
        }
    }

    fn update(&mut self, _cx: &mut Context) {
        self.attempt.update();
        self.outcome.collect();
        self.next_task.collect();
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        // Only a drill for speed shows its time, as a clock would hurry someone who is learning.
        self.task.stall?;
        self.stopwatch.until_next_second_ms(now_ms)
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let drill = &self.task.drill;
        let is_done = self.attempt.is_done();
        let mut scene;
        if is_done && let Some(first_try) = self.first_try {
            let result = self.result(first_try);
            scene = self
                .attempt
                .present(result.clone(), &[], surroundings.field);
            scene.status = self.status_when_done(first_try);
            if !first_try.is_solved {
                scene.face = None;
            }
            if let Some(debrief) = self.shown_debrief() {
                self.present_debrief(debrief, result, &mut scene);
            }
        } else {
            let words = self.instructions();
            scene = self.attempt.present(words, &[], surroundings.field);
            // Where the drill asks for the mine that was opened, the arrow would give it away. After a wrong move, it
            // would be taken for the arrow at that move.
            let is_a_guess = self.task.mistake.is_some() && drill.puzzle.goal == Goal::Open;
            if is_a_guess && self.attempt.is_flawless() {
                scene.marks.extend(arrow_at_original_move(drill));
            }
        }
        if self.task.stall.is_some() {
            let limit = timer_limit(drill.puzzle.view.spec());
            scene.seconds = self.stopwatch.seconds(cx.now_ms).min(limit);
        }
        scene.title = Some(self.name(is_done));
        scene
    }
}
