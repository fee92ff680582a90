//! One board of a lesson.

use super::attempt::Attempt;
use crate::app::command::{Command, Offer};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::request::Topic;
use crate::app::screens::screen::{Scene, Screen};
use crate::app::start::Start;
use crate::date;
use crate::model::{Arena, Look, Point};
use crate::store::progress;
use crate::training::{Exercise, lessons};
use crate::ui::field::Field;
use crate::words::Passage;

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
    fn look(&self, cell: Point) -> Look {
        self.attempt.look(cell)
    }

    fn offers(&self, command: Command) -> Offer {
        self.attempt.offers(command)
    }

    fn take(&mut self, intent: Intent, cx: &mut Context) {
        let was_done = self.attempt.exercise.is_done();
        match intent {
            Intent::Command(Command::Next) if self.is_last_board() => cx.open(Topic::Lessons),
            Intent::Command(Command::Next) => cx.show(Start::Lesson(self.lesson, self.board + 1)),
            _ => self.attempt.take(intent, cx),
        }
        if !was_done && self.attempt.exercise.is_done() && self.is_last_board() {
            let (id, now_ms) = (&lessons()[self.lesson].id, date::now_ms());
            cx.is_new_here = false;
            cx.services
                .archive
                .write(move |history| progress::lessons::finish(history, id, now_ms));
        }
    }

    fn update(&mut self, _: &mut Context) {
        self.attempt.update();
    }

    fn present(&self, _: &Context, field: Field) -> Scene {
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
