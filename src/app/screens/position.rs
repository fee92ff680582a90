//! The screen for a position that was opened or pasted. Its mines are unknown, so it can only be studied.

use super::aids::{Aids, SolverQuestion};
use super::scene::{Scene, Status};
use super::screen::{Leaving, Remains, Screen, ScreenState, Surroundings};
use super::slots::SceneSlots;
use crate::app::command::{Aid, Offer, ScreenCommand};
use crate::app::context::Context;
use crate::app::input::Intent;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::model::{Guesses, Look, Point, View};

pub struct PositionScreen {
    view: View,
    aids: Aids,
}

impl PositionScreen {
    pub fn new(view: View) -> Self {
        Self {
            view,
            aids: Aids::with_odds_and_proof(),
        }
    }

    fn run(&mut self, command: ScreenCommand, cx: &mut Context) {
        match command {
            ScreenCommand::Aid(aid) => self.aids.run(aid, cx),
            ScreenCommand::Previous => self.aids.turn_back(),
            ScreenCommand::Pause
            | ScreenCommand::Undo
            | ScreenCommand::Next
            | ScreenCommand::Finished(_)
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::LeaveSolution => {}
        }
    }
}

impl Screen for PositionScreen {
    fn state(&self) -> ScreenState {
        ScreenState::Display
    }

    fn look(&self, cell: Point) -> Look {
        self.view.look(cell)
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        match command {
            ScreenCommand::Aid(aid @ (Aid::Hint | Aid::More | Aid::Odds)) => self.aids.offer(aid),
            ScreenCommand::Previous => Offer::enabled_if(self.aids.can_turn_back()),
            ScreenCommand::Aid(Aid::Autoplay)
            | ScreenCommand::Pause
            | ScreenCommand::Undo
            | ScreenCommand::Next
            | ScreenCommand::Finished(_)
            | ScreenCommand::Player(_)
            | ScreenCommand::Solution
            | ScreenCommand::LeaveSolution => Offer::Disabled,
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Command(command) => self.run(command, cx),
            Intent::PanelClosing => self.aids.switch_off(),
            Intent::Mouse(..)
            | Intent::Click(..)
            | Intent::LetGo
            | Intent::Seek(_)
            | Intent::Obstructed(_)
            | Intent::Suspended
            | Intent::GoingBack => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        // The position never changes, so any number will do for its revision.
        let revision = 0;
        let question = || Some(SolverQuestion::about(self.view.clone()));
        self.aids.update(revision, question, cx);
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.aids.sleep_ms(now_ms)
    }

    fn focus(&self) -> Option<Point> {
        self.aids.hinted_cell()
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let look = |cell| self.look(cell);
        let own = Scene {
            title: Some(message!("title-position")),
            mines_left: self.view.mines_left(),
            status: Status::of([message!("status-position"), self.view.spec().to_string()]),
            buttons: vec![ScreenCommand::Aid(Aid::Hint), ScreenCommand::Aid(Aid::Odds)],
            ..Scene::default()
        };
        let aids = self
            .aids
            .present(surroundings.field, &look, Guesses::Luck, cx.now_ms);
        SceneSlots {
            own,
            aids,
            ..SceneSlots::default()
        }
        .into_scene()
    }

    fn leave(self: Box<Self>, _why: Leaving, _cx: &mut Context) -> Remains {
        Remains::WayBack(Start::Position(self.view))
    }
}
