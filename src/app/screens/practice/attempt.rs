//! The player's attempt at one exercise, with the coach's answer to the latest wrong move or request for a hint.

use crate::app::command::{Aid, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::jobs::Pending;
use crate::app::screens::marks::{self, Marks};
use crate::app::screens::pointer::{OFF_THE_FIELD, event_at};
use crate::app::screens::proof_pages;
use crate::app::screens::scene::{Pane, Scene, Status};
use crate::app::screens::screen::ScreenState;
use crate::catalogue::message;
use crate::model::{Action, Event, Look, Point};
use crate::solver::{Budget, Known, Proof, explain};
use crate::training::{Exercise, Fault, Goal};
use crate::ui::Sprite;
use crate::ui::field::Field;
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, training};

#[derive(Clone, Copy)]
struct WrongMove {
    cell: Point,
    fault: Fault,
}

pub struct Attempt<'a> {
    exercise: Exercise<'a>,
    is_flawless: bool,
    /// The latest move, if it was wrong. Hint clears it, once its proof has no more pages.
    wrong_move: Option<WrongMove>,
    /// The proof of a hint, or of why the move was wrong. The solver answers `None` if it finds none.
    proof: Pending<Option<Proof>>,
    /// Which page of that proof shows.
    page: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(exercise: Exercise<'a>) -> Self {
        Self {
            exercise,
            is_flawless: true,
            wrong_move: None,
            proof: Pending::default(),
            page: proof_pages::WHERE_TO_LOOK,
        }
    }

    pub fn is_done(&self) -> bool {
        self.exercise.is_done()
    }

    /// Whether there has been neither a wrong move nor a hint so far. A hint after the exercise is done does not count,
    /// nor does opening a safe cell where only flags were asked for.
    pub fn is_flawless(&self) -> bool {
        self.is_flawless
    }

    /// The cells that are still to be found.
    pub fn to_do(&self) -> Vec<Point> {
        self.exercise.to_do()
    }

    pub fn state(&self) -> ScreenState {
        if self.is_done() {
            ScreenState::Display
        } else {
            ScreenState::Exercise
        }
    }

    /// A safe cell that the player has picked looks pressed in. It does not open, as its number would give more away.
    pub fn look(&self, cell: Point) -> Look {
        let is_picked = self.exercise.goal == Goal::Open && self.exercise.picked.contains(&cell);
        if is_picked && !self.is_explaining_solution() {
            Look::Sunk
        } else {
            self.exercise.game.look(cell)
        }
    }

    /// Whether a proof shows after the exercise is done. Its picture needs the picked cells to look covered again.
    fn is_explaining_solution(&self) -> bool {
        self.is_done() && self.proof().is_some()
    }

    fn proof(&self) -> Option<&Proof> {
        self.proof.get()?.as_ref()
    }

    fn has_more(&self) -> bool {
        self.proof()
            .is_some_and(|proof| self.page < proof_pages::last_page(proof))
    }

    pub fn offer(&self, command: ScreenCommand) -> Offer {
        match command {
            ScreenCommand::Next => Offer::enabled_if(self.is_done()),
            ScreenCommand::Aid(Aid::Hint) => Offer::enabled_if(!self.cells_for_hint().is_empty()),
            ScreenCommand::Aid(Aid::More) => Offer::enabled_if(self.has_more()),
            ScreenCommand::Previous => {
                Offer::enabled_if(self.proof().is_some() && self.page > proof_pages::WHERE_TO_LOOK)
            }
            ScreenCommand::Aid(Aid::Odds | Aid::Autoplay)
            | ScreenCommand::Pause
            | ScreenCommand::Undo
            | ScreenCommand::Finished(_)
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::Analysis(_)
            | ScreenCommand::LeaveSolution => Offer::Disabled,
        }
    }

    /// Handles everything but Next, which the lesson or the drill carries out.
    pub fn handle(&mut self, intent: Intent, cx: &Context) {
        // An exercise has no clock, so all its events happen at time 0.
        match intent {
            Intent::Mouse(action, pixel) => self.feed(event_at(0, action, pixel), cx),
            Intent::Click(action, cell) => self.feed(
                Event::on_cell(0, action, cell, self.exercise.game.spec().tiling().shape),
                cx,
            ),
            Intent::LetGo => self.feed(event_at(0, Action::Cancel, OFF_THE_FIELD), cx),
            Intent::Command(command) => self.run(command, cx),
            Intent::Seek(_)
            | Intent::Obstructed(_)
            | Intent::Suspended
            | Intent::PanelClosing
            | Intent::GoingBack => {}
        }
    }

    fn run(&mut self, command: ScreenCommand, cx: &Context) {
        match command {
            ScreenCommand::Aid(Aid::Hint | Aid::More) if self.has_more() => self.page += 1,
            // After a proof's last page, the exercise's own words come back.
            ScreenCommand::Aid(Aid::Hint) if self.proof().is_some() => self.clear_coaching(),
            ScreenCommand::Aid(Aid::Hint) => self.give_hint(cx),
            ScreenCommand::Previous => self.page = self.page.saturating_sub(1),
            ScreenCommand::Aid(Aid::More | Aid::Odds | Aid::Autoplay)
            | ScreenCommand::Next
            | ScreenCommand::Pause
            | ScreenCommand::Undo
            | ScreenCommand::Finished(_)
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::Analysis(_)
            | ScreenCommand::LeaveSolution => {}
        }
    }

    fn feed(&mut self, event: Event, cx: &Context) {
        match self.exercise.feed(event) {
            Ok(was_a_move) => {
                if was_a_move {
                    self.clear_coaching();
                }
            }
            Err((cell, fault)) => self.explain_wrong_move(WrongMove { cell, fault }, cx),
        }
    }

    fn clear_coaching(&mut self) {
        self.wrong_move = None;
        self.proof = Pending::default();
    }

    fn explain_wrong_move(&mut self, wrong_move: WrongMove, cx: &Context) {
        let WrongMove { cell, fault } = wrong_move;
        self.clear_coaching();
        self.wrong_move = Some(wrong_move);
        // To open a safe cell where only flags were asked for is no error of logic.
        let is_harmless = fault == Fault::NoFlag && self.exercise.odds.risk(cell) == Some(0.0);
        if !is_harmless {
            self.is_flawless = false;
        }
        if matches!(fault, Fault::OpenedMine | Fault::FlaggedSafe) {
            let is_mine = fault == Fault::OpenedMine;
            self.ask_for_proof(vec![cell], is_mine, cx);
        }
    }

    fn give_hint(&mut self, cx: &Context) {
        if !self.is_done() {
            self.is_flawless = false;
        }
        self.wrong_move = None;
        let are_mines = self.exercise.goal == Goal::Flag;
        self.ask_for_proof(self.cells_for_hint(), are_mines, cx);
    }

    /// The cells that a hint may be about: those still to be found. Once an exercise in finding safe cells is done,
    /// they are those that were found.
    fn cells_for_hint(&self) -> Vec<Point> {
        if self.exercise.goal == Goal::Open && self.is_done() {
            self.exercise.picked.clone()
        } else {
            self.exercise.to_do()
        }
    }

    /// Asks the solver for the simplest proof that one of these cells is a mine if `are_mines`, or else that one is
    /// safe.
    fn ask_for_proof(&mut self, cells: Vec<Point>, are_mines: bool, cx: &Context) {
        let known = Known::of(&self.exercise.game.view(), &self.exercise.odds);
        self.page = proof_pages::WHERE_TO_LOOK;
        self.proof = cx.jobs.solver.ask(move |cancel| {
            let mut budget = Budget::default().until(cancel);
            explain(&known, cells, are_mines, Point::default(), &mut budget)
        });
    }

    pub fn update(&mut self) {
        self.proof.collect();
    }

    /// Shows the exercise with its own `words`, which refer to the `framed` cells. A proof takes the place of both.
    pub fn present(&self, words: Passage, framed: &[Point], field: Field) -> Scene {
        let look = |cell| self.look(cell);
        let mut marks = self.marks_of_progress(field);
        let mut advice = Vec::new();
        // The words on a wrong move stand in for the first page of its proof.
        let shows_proof = self.wrong_move.is_none() || self.page > proof_pages::WHERE_TO_LOOK;
        if shows_proof && let Some(proof) = self.proof() {
            let page = proof_pages::page(proof, self.page, &look);
            marks.extend(page.marks);
            advice.push(page.passage);
        } else {
            if let Some(WrongMove { cell, fault }) = self.wrong_move {
                marks.extend(marks::of_click(cell, &self.exercise.odds, &look));
                advice.push(training::fault(fault));
            }
            marks.extend(framed.iter().map(|&cell| (cell, Mark::Named)));
            marks.extend(self.marks_of_proved_mines());
            advice.push(words);
        }

        let first_button = if self.has_more() {
            Aid::More
        } else {
            Aid::Hint
        };
        let mut scene = Scene {
            seconds: 0,
            clicks: self.exercise.clicks,
            marks,
            advice,
            status: self.status(),
            buttons: vec![ScreenCommand::Aid(first_button), ScreenCommand::Next],
            ..Scene::of(&self.exercise.game, 0)
        };
        // Any first click is right, so that earns no sunglasses.
        if self.is_done() && self.exercise.goal != Goal::Start {
            scene.face = Some(Sprite::FaceCool);
        }
        scene
    }

    /// Marks the cells that the player has picked. Once the safest guess is found, all the odds show too.
    fn marks_of_progress(&self, field: Field) -> Marks {
        let look = |cell| self.look(cell);
        let odds = &self.exercise.odds;
        let mut marks = Marks::new();
        if self.exercise.goal == Goal::Guess && self.is_done() {
            marks = marks::of_odds(odds, field, &look);
        }
        if self.is_explaining_solution() {
            return marks;
        }
        for &cell in &self.exercise.picked {
            match odds.risk(cell) {
                Some(risk) if risk > 0.0 => marks.extend(marks::of_subject(cell, risk, &look)),
                _ => marks.push((cell, Mark::Picked)),
            }
        }
        marks
    }

    /// Once all the safe cells are found, this shows the sure mines that have no flag, to complete the picture.
    fn marks_of_proved_mines(&self) -> Marks {
        if self.exercise.goal != Goal::Open || !self.is_done() {
            return Marks::new();
        }
        let unflagged = self
            .exercise
            .odds
            .mines()
            .filter(|&cell| self.look(cell) != Look::Flag);
        unflagged.map(|cell| (cell, Mark::Mine)).collect()
    }

    fn status(&self) -> Status {
        let exercise = &self.exercise;
        if self.is_done() {
            Status::of([message!("status-exercise-done")])
        } else if exercise.goal == Goal::Open && !exercise.picked.is_empty() {
            Status::of([Pane::running_count(training::to_find(
                exercise.to_do().len(),
            ))])
        } else {
            Status::of([training::task(exercise.goal)])
        }
    }
}
