//! Asks who set a best time.

use super::best_times::BestTimes;
use super::dialog::{Dialog, Manner, Then};
use super::framed::open;
use crate::app::context::Context;
use crate::app::jobs::PlayedGame;
use crate::store::MAX_NAME;
use crate::ui::arrange::{headed, row};
use crate::ui::{Change, Node, Size};
use std::sync::Arc;

pub struct Name {
    pub game: i64,
    pub record: Arc<PlayedGame>,
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Name,
    Ok,
}

impl Dialog for Name {
    type Part = Part;
    /// It fits over Beginner's counters, for where it cannot stand beside the window.
    const MANNER: Manner = Manner::Aside;

    fn title(&self) -> String {
        "Best Time!".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let name = Node::edit(Part::Name, &self.name, MAX_NAME, 100).named("Your name");
        let mut ok = Node::button(Part::Ok, "OK").wide(32).by_default();
        ok.area.h = name.area.h;
        headed("Your &name:", row(4, [name, ok]))
    }

    fn update(&mut self, _: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        if let Change::Typed(name) = change {
            self.name = name;
            return Then::Stay;
        }
        let (game, name) = (self.game, self.name.clone());
        self.record.name_player(&name);
        cx.change_settings(|settings| settings.name.clone_from(&name));
        cx.jobs
            .history
            .write(move |history| history.rename(game, &name));
        open(BestTimes::new(cx), cx);
        Then::Close
    }
}
