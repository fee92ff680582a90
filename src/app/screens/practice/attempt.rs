//! An exercise, with the coach's answer to the latest wrong move or call for a hint.

use crate::app::command::{Aid, Command, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::jobs::Pending;
use crate::app::screens::screen::{Scene, ScreenState, Status};
use crate::app::screens::{marks, walk};
use crate::model::{Action, Event, Look, Point};
use crate::solver::{Budget, Known, Proof, explain};
use crate::training::{Exercise, Fault, Goal};
use crate::ui::Sprite;
use crate::ui::field::Field;
use crate::ui::widgets::mark::Mark;
use crate::words::{Passage, training};

pub struct Attempt<'a> {
    pub exercise: Exercise<'a>,
    /// Neither a wrong move nor a hint so far.
    pub is_flawless: bool,
    fault: Option<(Point, Fault)>,
    proof: Pending<Option<Proof>>,
    page: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(exercise: Exercise<'a>) -> Self {
        Self {
            exercise,
            is_flawless: true,
            fault: None,
            proof: Pending::default(),
            page: 0,
        }
    }

    pub fn look(&self, cell: Point) -> Look {
        let is_picked = self.exercise.goal == Goal::Open && self.exercise.picked.contains(&cell);
        // A proof that is gone over needs its cells covered again.
        if is_picked && !self.is_going_over() {
            Look::Sunk
        } else {
            self.exercise.game.look(cell)
        }
    }

    fn is_going_over(&self) -> bool {
        self.exercise.is_done() && self.proof().is_some()
    }

    fn proof(&self) -> Option<&Proof> {
        self.proof.get()?.as_ref()
    }

    fn has_more(&self) -> bool {
        self.proof()
            .is_some_and(|proof| self.page < walk::last_page(proof))
    }

    pub fn state(&self) -> ScreenState {
        if self.exercise.is_done() {
            ScreenState::Display
        } else {
            ScreenState::Exercise
        }
    }

    pub fn offer(&self, command: ScreenCommand) -> Offer {
        let is_done = self.exercise.is_done();
        Offer::enabled_if(match command {
            ScreenCommand::Next => is_done,
            ScreenCommand::Aid(Aid::More) => self.has_more(),
            ScreenCommand::Aid(Aid::Hint) => !self.cells_to_explain().is_empty(),
            _ => false,
        })
    }

    /// Once it is done, a hint goes over what was found.
    fn cells_to_explain(&self) -> Vec<Point> {
        match self.exercise.goal {
            Goal::Open if self.exercise.is_done() => self.exercise.picked.clone(),
            _ => self.exercise.to_do(),
        }
    }

    fn explain(&mut self, cells: Vec<Point>, is_mine: bool, page: usize, cx: &Context) {
        let known = Known::of(&self.exercise.game.view(), &self.exercise.odds);
        self.page = page;
        self.proof = cx.jobs.solver.ask(move |cancel| {
            explain(
                &known,
                cells,
                is_mine,
                Point::default(),
                &mut Budget::default().until(cancel),
            )
        });
    }

    pub fn handle(&mut self, intent: Intent, cx: &Context) {
        let event = match intent {
            Intent::Mouse(action, at) => Event {
                time_ms: 0,
                action,
                x: at.x,
                y: at.y,
            },
            Intent::Click(action, cell) => Event::on_cell(0, action, cell),
            Intent::LetGo => Event {
                time_ms: 0,
                action: Action::Cancel,
                x: -1,
                y: -1,
            },
            Intent::Command(ScreenCommand::Aid(Aid::Hint) | ScreenCommand::Aid(Aid::More))
                if self.has_more() =>
            {
                return self.page += 1;
            }
            // Past its last page, the board's own words come back.
            Intent::Command(ScreenCommand::Aid(Aid::Hint)) if self.proof().is_some() => {
                return (self.fault, self.proof) = Default::default();
            }
            Intent::Command(ScreenCommand::Aid(Aid::Hint)) => {
                self.is_flawless &= self.exercise.is_done();
                self.fault = None;
                return self.explain(
                    self.cells_to_explain(),
                    self.exercise.goal == Goal::Flag,
                    0,
                    cx,
                );
            }
            _ => return,
        };
        match self.exercise.feed(event) {
            Ok(false) => {}
            Ok(true) => (self.fault, self.proof) = Default::default(),
            Err((cell, fault)) => {
                (self.fault, self.proof) = (Some((cell, fault)), Pending::default());
                self.is_flawless &=
                    fault == Fault::NoFlag && self.exercise.odds.risk(cell) == Some(0.0);
                if matches!(fault, Fault::OpenedMine | Fault::FlaggedSafe) {
                    self.explain(vec![cell], fault == Fault::OpenedMine, 0, cx);
                }
            }
        }
    }

    pub fn update(&mut self) {
        self.proof.collect();
    }

    /// `words` show, with `framed`, unless the coach has something to say.
    pub fn present(&self, words: Passage, framed: &[Point], field: Field) -> Scene {
        let (exercise, look) = (&self.exercise, &|cell| self.look(cell));
        let mut scene = Scene {
            seconds: 0,
            clicks: exercise.clicks,
            ..Scene::of(&exercise.game, 0)
        };
        let is_done = exercise.is_done();
        scene.marks = match exercise.goal {
            Goal::Guess if is_done => marks::of_odds(&exercise.odds, field, look),
            _ => Vec::new(),
        };
        for &cell in exercise.picked.iter().filter(|_| !self.is_going_over()) {
            match exercise.odds.risk(cell) {
                Some(risk) if risk > 0.0 => scene.marks.extend(marks::of_subject(cell, risk, look)),
                _ => scene.marks.push((cell, Mark::Picked)),
            }
        }
        let fault = self
            .fault
            .filter(|_| self.page == 0 || self.proof().is_none());
        let page = self
            .proof()
            .filter(|_| fault.is_none())
            .map(|proof| walk::page(proof, self.page, look));
        scene
            .advice
            .extend(fault.map(|(_, fault)| training::fault(fault)));
        match page {
            Some((marks, passage)) => {
                scene.marks.extend(marks);
                scene.advice.push(passage);
            }
            None => {
                scene.marks.extend(
                    self.fault
                        .iter()
                        .flat_map(|&(cell, _)| marks::of_click(cell, &exercise.odds, look)),
                );
                scene
                    .marks
                    .extend(framed.iter().map(|&cell| (cell, Mark::Named)));
                if is_done && exercise.goal == Goal::Open {
                    let unflagged = exercise
                        .odds
                        .mines()
                        .filter(|&cell| look(cell) != Look::Flag);
                    scene.marks.extend(unflagged.map(|cell| (cell, Mark::Mine)));
                }
                scene.advice.push(words);
            }
        }
        scene.face = if is_done && exercise.goal != Goal::Start {
            Some(Sprite::FaceCool)
        } else {
            scene.face
        };
        scene.buttons = vec![
            if self.has_more() {
                ScreenCommand::Aid(Aid::More)
            } else {
                ScreenCommand::Aid(Aid::Hint)
            },
            ScreenCommand::Next,
        ];
        scene.status = match exercise.goal {
            _ if is_done => Status {
                button: Some((
                    Command::from(ScreenCommand::Next).name(),
                    ScreenCommand::Next.into(),
                )),
                ..Status::of(["Done"])
            },
            Goal::Open if !exercise.picked.is_empty() => {
                Status::of([training::to_find(exercise.to_do().len())])
            }
            goal => Status::of([training::task(goal)]),
        };
        scene
    }
}
