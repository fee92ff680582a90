//! The screen for a lesson. The player turns its pages, which are the steps of its worked examples and its boards.

mod example;

use super::attempt::Attempt;
use crate::app::command::{Aid, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::path;
use crate::app::screens::scene::Scene;
use crate::app::screens::screen::{Screen, ScreenState, Surroundings};
use crate::catalogue::message;
use crate::date;
use crate::model::{Arena, Look, Point};
use crate::store::progress;
use crate::training::{Exercise, Goal, Lesson, LessonBoard, lessons};
use crate::ui::field::Field;
use crate::words::Passage;
use crate::words::closing::Unsaved;
use crate::words::path::after_lesson;

#[derive(Clone, Copy)]
struct Page {
    /// The index of the board that the page shows, or that its example leads up to.
    board: usize,
    /// The index of the example's step, or `None` on the board itself.
    example_step: Option<usize>,
}

pub struct LessonScreen<'a> {
    lesson_index: usize,
    pages: Vec<Page>,
    page_index: usize,
    /// There is one for each board, so a board stays as the player left it while they look at other pages.
    attempts: Vec<Attempt<'a>>,
}

impl<'a> LessonScreen<'a> {
    /// Opens a lesson at its first page.
    pub fn new(arena: &'a Arena<'a>, lesson_index: usize) -> Self {
        let mut pages = Vec::new();
        let mut attempts = Vec::new();
        for (index, board) in lessons()[lesson_index].boards.iter().enumerate() {
            let steps = (0..board.example.len()).map(Some);
            pages.extend(steps.chain([None]).map(|example_step| Page {
                board: index,
                example_step,
            }));
            let has_free_flags = false;
            let exercise = Exercise::new(arena, &board.puzzle, has_free_flags);
            attempts.push(Attempt::new(exercise));
        }
        Self {
            lesson_index,
            page_index: 0,
            pages,
            attempts,
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &lessons()[self.lesson_index]
    }

    fn page(&self) -> Page {
        self.pages[self.page_index]
    }

    fn board(&self) -> &'static LessonBoard {
        &self.lesson().boards[self.page().board]
    }

    fn is_last_page(&self) -> bool {
        self.page_index + 1 == self.pages.len()
    }

    /// The attempt at the board that shows, or `None` during an example.
    fn attempt(&self) -> Option<&Attempt<'a>> {
        let page = self.page();
        match page.example_step {
            Some(_) => None,
            None => Some(&self.attempts[page.board]),
        }
    }

    /// While a hint has an earlier page, Back turns to that and not to the lesson's.
    fn can_hint_go_back(&self) -> bool {
        self.attempt()
            .is_some_and(|attempt| attempt.offer(ScreenCommand::Previous).is_enabled())
    }

    fn go_on(&mut self, cx: &mut Context) {
        if self.is_last_page() {
            path::go_on_from_lesson(self.lesson_index, cx);
        } else {
            self.turn_to(self.page_index + 1, cx);
        }
    }

    fn turn_to(&mut self, page_index: usize, cx: &Context) {
        // A key can turn the page while a mouse button is down, and the board must not stay pressed.
        self.pass_to_board(Intent::LetGo, cx);
        self.page_index = page_index;
    }

    /// An example is only to be looked at, so it takes no input.
    fn pass_to_board(&mut self, intent: Intent, cx: &Context) {
        let page = self.page();
        if page.example_step.is_some() {
            return;
        }
        let attempt = &mut self.attempts[page.board];
        let was_done = attempt.is_done();
        attempt.handle(intent, cx);
        let is_just_done = attempt.is_done() && !was_done;
        if is_just_done && self.is_last_page() {
            self.record_lesson_as_done(cx);
        }
    }

    fn record_lesson_as_done(&self, cx: &Context) {
        let id = &self.lesson().id;
        let now_ms = date::now_ms();
        cx.jobs
            .history
            .write_for(Some(Unsaved::Progress), move |history| {
                progress::lessons::finish(history, id, now_ms)
            });
    }

    fn title(&self) -> String {
        let page = match self.attempt() {
            None => "example",
            Some(attempt) if attempt.is_done() => "solved",
            Some(_) => "unsolved",
        };
        message!(
            "title-lesson",
            page = page,
            lesson = self.lesson_index + 1,
            name = self.lesson().title(),
            board = self.page().board + 1,
            boards = self.lesson().boards.len(),
        )
    }

    fn present_unsolved(&self, attempt: &Attempt, field: Field) -> Scene {
        let board = self.board();
        let heading = message!(
            "lesson-heading-board",
            name = self.lesson().title(),
            board = self.page().board + 1,
            boards = self.lesson().boards.len()
        );
        let mut paragraphs = vec![board.before()];
        paragraphs.extend(task(board));
        let words = Passage::new(heading, paragraphs.join("\n"));
        attempt.present(words, &board.circled_before, field)
    }

    fn present_solved(&self, attempt: &Attempt, field: Field) -> Scene {
        let board = self.board();
        let heading = if self.is_last_page() {
            message!("lesson-heading-finished")
        } else {
            message!("lesson-heading-solved")
        };
        let words = Passage::new(heading, board.after());
        attempt.present(words, &board.circled_after, field)
    }

    /// The side panel has room for Back and one more button, which is the way forward from this page.
    fn buttons(&self) -> Vec<ScreenCommand> {
        let more = ScreenCommand::Aid(Aid::More);
        let forward = if self.offer(more).is_enabled() {
            more
        } else if self.offer(ScreenCommand::Next).is_enabled() {
            ScreenCommand::Next
        } else {
            ScreenCommand::Aid(Aid::Hint)
        };
        vec![ScreenCommand::Previous, forward]
    }
}

/// Says how many cells a board asks for, if it asks for a fixed set of them.
fn task(board: &LessonBoard) -> Option<String> {
    let cells = board.puzzle.answers().len();
    match board.puzzle.goal {
        Goal::Open => Some(message!("lesson-task-open", cells = cells)),
        Goal::Flag => Some(message!("lesson-task-flag", cells = cells)),
        Goal::Start | Goal::Clear | Goal::Chord | Goal::Guess => None,
    }
}

impl Screen for LessonScreen<'_> {
    fn state(&self) -> ScreenState {
        self.attempt().map_or(ScreenState::Display, Attempt::state)
    }

    fn look(&self, cell: Point) -> Look {
        let page = self.page();
        match page.example_step {
            Some(step) => self.board().example[step].view.look(cell),
            None => self.attempts[page.board].look(cell),
        }
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        if command == ScreenCommand::Previous {
            return Offer::enabled_if(self.page_index > 0 || self.can_hint_go_back());
        }
        match self.attempt() {
            Some(attempt) => attempt.offer(command),
            None => Offer::enabled_if(command == ScreenCommand::Next),
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Command(ScreenCommand::Next) => self.go_on(cx),
            Intent::Command(ScreenCommand::Previous) if !self.can_hint_go_back() => {
                self.turn_to(self.page_index.saturating_sub(1), cx);
            }
            for_the_board => self.pass_to_board(for_the_board, cx),
        }
    }

    fn update(&mut self, _cx: &mut Context) {
        for attempt in &mut self.attempts {
            attempt.update();
        }
    }

    fn present(&self, surroundings: Surroundings, _cx: &Context) -> Scene {
        let page = self.page();
        let attempt = &self.attempts[page.board];
        let mut scene = match page.example_step {
            Some(step) => example::present(self.lesson(), &self.board().example, step),
            None if attempt.is_done() => self.present_solved(attempt, surroundings.field),
            None => self.present_unsolved(attempt, surroundings.field),
        };
        if self.is_last_page() && attempt.is_done() {
            scene.advice.push(after_lesson(self.lesson_index));
        }
        Scene {
            title: Some(self.title()),
            buttons: self.buttons(),
            ..scene
        }
    }
}
