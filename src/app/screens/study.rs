//! A position to study, with its odds and a hint.

use super::aids::{Aids, Question};
use super::screen::{Leaving, Remains, Scene, Screen, ScreenState, Status, Surroundings};
use super::walk;
use crate::app::command::{Aid, Command, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::start::Start;
use crate::model::{Look, Point, View};
use crate::solver::Advice;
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
    fn state(&self) -> ScreenState {
        ScreenState::Display
    }

    fn look(&self, cell: Point) -> Look {
        self.view.look(cell)
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        if command == ScreenCommand::Aid(Aid::Autoplay) {
            Offer::Disabled
        } else {
            self.aids.offer(command)
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        if let Intent::Command(command) = intent {
            self.aids.take(command, cx);
        } else if let Intent::PanelClosing = intent {
            self.aids = Aids::default();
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

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let field = surroundings.field;
        let mut scene = Scene {
            title: Some(status::POSITION.into()),
            mines_left: self.view.mines_left(),
            status: Status::of([status::POSITION.into(), self.view.spec().to_string()]),
            buttons: vec![ScreenCommand::Aid(Aid::Hint), ScreenCommand::Aid(Aid::Odds)],
            ..Scene::default()
        };
        self.aids
            .present(&mut scene, field, &|cell| self.look(cell), cx.now_ms);
        scene
    }

    fn leave(self: Box<Self>, _: Leaving, _: &mut Context) -> Remains {
        Remains::WayBack(Start::Position(self.view))
    }
}
