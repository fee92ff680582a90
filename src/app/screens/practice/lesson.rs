//! One board of a lesson.

use super::attempt::Attempt;
use crate::app::command::{Aid, Command, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::dialogs::{self, lessons::Lessons};
use crate::app::input::Intent;
use crate::app::screens::screen::{Scene, Screen, ScreenState, Surroundings};
use crate::app::start::Start;
use crate::date;
use crate::model::{Arena, Look, Point};
use crate::store::progress;
use crate::training::{Exercise, lessons};
use crate::words::Passage;
use crate::words::closing::Unsaved;

pub struct Lesson<'a> {
    lesson: usize,
    board: usize,
    attempt: Attempt<'a>,
}

impl<'a> Lesson<'a> {
    pub fn new(arena: &'a Arena<'a>, lesson: usize, board: usize) -> Self {
        let exercise = Exercise::new(arena, &lessons()[lesson].boards[board].puzzle, false);
        Self {
            lesson,
            board,
            attempt: Attempt::new(exercise),
        }
    }

    fn is_last_board(&self) -> bool {
        self.board + 1 == lessons()[self.lesson].boards.len()
    }
}

impl Screen for Lesson<'_> {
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
        let was_done = self.attempt.exercise.is_done();
        match intent {
            Intent::Command(ScreenCommand::Next) if self.is_last_board() => {
                dialogs::open(Lessons::default(), cx)
            }
            Intent::Command(ScreenCommand::Next) => {
                cx.show(Start::Lesson(self.lesson, self.board + 1))
            }
            _ => self.attempt.handle(intent, cx),
        }
        if !was_done && self.attempt.exercise.is_done() && self.is_last_board() {
            let (id, now_ms) = (&lessons()[self.lesson].id, date::now_ms());
            cx.jobs
                .history
                .write_for(Some(Unsaved::Progress), move |history| {
                    progress::lessons::finish(history, id, now_ms)
                });
        }
    }

    fn update(&mut self, _: &mut Context) {
        self.attempt.update();
    }

    fn present(&self, surroundings: Surroundings, _: &Context) -> Scene {
        let field = surroundings.field;
        let (lesson, is_done) = (&lessons()[self.lesson], self.attempt.exercise.is_done());
        let (board, place) = (
            &lesson.boards[self.board],
            format!("{} of {}", self.board + 1, lesson.boards.len()),
        );
        let words = match is_done {
            false => Passage::new(&lesson.title, &board.before),
            true => Passage::new(
                if self.is_last_board() {
                    "Lesson done"
                } else {
                    "Right"
                },
                &board.after,
            ),
        };
        let title = format!(
            "Lesson {}: {}, {place}{}",
            self.lesson + 1,
            lesson.title,
            if is_done { ", done" } else { "" }
        );
        let mut scene = Scene {
            title: Some(title),
            ..self.attempt.present(words, &board.framed, field)
        };
        scene
            .advice
            .push(Passage::new("", format!("Board {place}")));
        scene
    }
}
