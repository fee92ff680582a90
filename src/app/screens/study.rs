//! A position to study, with its odds and a hint.

use super::aids::{Aids, Question};
use super::screen::{Leaving, Scene, Screen, Status};
use super::walk;
use crate::app::command::{Command, Offer};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::start::Start;
use crate::model::{Look, Point, View};
use crate::solver::Advice;
use crate::ui::field::Field;
use crate::words::status;

pub struct Study {
    view: View,
    aids: Aids,
}

impl Study {
    pub fn new(view: View) -> Self {
        let mut aids = Aids::default();
        (aids.odds, aids.hint, aids.page) = (true, true, walk::FIRST_STEP);
        Self { view, aids }
    }
}

impl Screen for Study {
    fn look(&self, cell: Point) -> Look {
        self.view.look(cell)
    }

    fn offers(&self, command: Command) -> Offer {
        if command == Command::Autoplay {
            Offer::No
        } else {
            self.aids.offers(command)
        }
    }

    fn take(&mut self, intent: Intent, cx: &mut Context) {
        if let Intent::Command(command) = intent {
            self.aids.take(command, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.aids
            .update(0, || Some(Question::about(self.view.clone())), cx);
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.aids.sleep_ms(now_ms)
    }

    fn focus(&self) -> Option<Point> {
        self.aids.hint().and_then(Advice::cell)
    }

    fn present(&self, cx: &Context, field: Field) -> Scene {
        let mut scene = Scene {
            title: Some(status::POSITION.into()),
            mines_left: self.view.mines_left(),
            status: Status::of([status::POSITION.into(), self.view.spec().to_string()]),
            buttons: vec![Command::Hint, Command::Odds],
            ..Scene::default()
        };
        self.aids
            .present(&mut scene, field, &|cell| self.look(cell), cx.now_ms);
        scene
    }

    fn leave(self: Box<Self>, _: Leaving, _: &mut Context) -> Option<Start> {
        Some(Start::Position(self.view))
    }
}
