//! The screen for one board of a lesson. Each further board is a new screen.

use super::attempt::Attempt;
use crate::app::command::{Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::dialogs::{self, lessons::LessonsDialog};
use crate::app::input::Intent;
use crate::app::screens::scene::Scene;
use crate::app::screens::screen::{Screen, ScreenState, Surroundings};
use crate::app::screens::slots::SceneSlots;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::date;
use crate::model::{Arena, Look, Point};
use crate::store::progress;
use crate::training::{Exercise, lessons};
use crate::words::Passage;
use crate::words::closing::Unsaved;

pub struct LessonScreen<'a> {
    lesson_index: usize,
    board_index: usize,
    attempt: Attempt<'a>,
}

impl<'a> LessonScreen<'a> {
    pub fn new(arena: &'a Arena<'a>, lesson_index: usize, board_index: usize) -> Self {
        let board = &lessons()[lesson_index].boards[board_index];
        Self {
            lesson_index,
            board_index,
            // The `false` has the player's flags checked too, like any other move.
            attempt: Attempt::new(Exercise::new(arena, &board.puzzle, false)),
        }
    }

    fn board_count(&self) -> usize {
        lessons()[self.lesson_index].boards.len()
    }

    fn is_last_board(&self) -> bool {
        self.board_index + 1 == self.board_count()
    }

    /// Goes to the next board or, after the last, back to the list of lessons.
    fn go_on(&self, cx: &mut Context) {
        if self.is_last_board() {
            dialogs::open(LessonsDialog::default(), cx);
        } else {
            cx.show(Start::Lesson(self.lesson_index, self.board_index + 1));
        }
    }

    fn record_lesson_as_done(&self, cx: &Context) {
        let id = &lessons()[self.lesson_index].id;
        let now_ms = date::now_ms();
        cx.jobs
            .history
            .write_for(Some(Unsaved::Progress), move |history| {
                progress::lessons::finish(history, id, now_ms)
            });
    }

    fn title(&self) -> String {
        let state = if self.attempt.is_done() {
            "done"
        } else {
            "open"
        };
        message!(
            "title-lesson",
            state = state,
            lesson = self.lesson_index + 1,
            name = lessons()[self.lesson_index].title(),
            board = self.board_index + 1,
            boards = self.board_count(),
        )
    }
}

impl Screen for LessonScreen<'_> {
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
            self.go_on(cx);
            return;
        }
        let was_done = self.attempt.is_done();
        self.attempt.handle(intent, cx);
        let is_just_done = self.attempt.is_done() && !was_done;
        if is_just_done && self.is_last_board() {
            self.record_lesson_as_done(cx);
        }
    }

    fn update(&mut self, _cx: &mut Context) {
        self.attempt.update();
    }

    fn present(&self, surroundings: Surroundings, _cx: &Context) -> Scene {
        let lesson = &lessons()[self.lesson_index];
        let board = &lesson.boards[self.board_index];
        let words = if !self.attempt.is_done() {
            Passage::new(lesson.title(), board.before())
        } else if self.is_last_board() {
            Passage::new(message!("exercise-lesson-done"), board.after())
        } else {
            Passage::new(message!("exercise-board-done"), board.after())
        };
        let own = Scene {
            title: Some(self.title()),
            ..self
                .attempt
                .present(words, &board.framed, surroundings.field)
        };
        let progress = message!(
            "exercise-board-number",
            board = self.board_index + 1,
            boards = self.board_count()
        );
        SceneSlots {
            own,
            footnotes: vec![Passage::new("", progress)],
            ..SceneSlots::default()
        }
        .into_scene()
    }
}
