//! The small dialog that asks for the player's name after a best time.

use super::best_times::BestTimesDialog;
use super::dialog::{Dialog, FrameStyle, Then};
use super::framed::open;
use crate::app::context::Context;
use crate::app::jobs::PlayedGame;
use crate::catalogue::message;
use crate::model::Tiling;
use crate::store::MAX_NAME;
use crate::ui::arrange::{column, row, under_label};
use crate::ui::{Change, Font, Node, Size};
use crate::words::names;
use std::sync::Arc;

// These are small so that the dialog fits over Beginner's counters, for when it cannot stand beside the window.
const EDIT_WIDTH: i32 = 100;
const OK_WIDTH: i32 = 32;
const CONTROL_GAP: i32 = 4;

pub struct NameDialog {
    /// The id in the history of the game that set the best time.
    pub game: i64,
    /// The same game as the window holds it, for its replay.
    pub record: Arc<PlayedGame>,
    /// The text in the edit box.
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Name,
    Ok,
}

impl NameDialog {
    fn tiling(&self) -> Tiling {
        self.record.replay.layout.spec().tiling()
    }

    /// Puts the name on the game, and keeps it in the settings for the games to come.
    fn save_name(&self, cx: &mut Context) {
        let name = names::player_to_store(&self.name);
        self.record.name_player(&name);
        cx.change_settings(|settings| settings.name.clone_from(&name));
        let game = self.game;
        cx.jobs
            .history
            .write(move |history| history.rename(game, &name));
    }
}

impl Dialog for NameDialog {
    type Part = Part;
    const FRAME: FrameStyle = FrameStyle::Aside;

    fn title(&self) -> String {
        message!("player-name-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let edit = Node::edit(Part::Name, &self.name, MAX_NAME, EDIT_WIDTH)
            .named(&message!("player-name-box"));
        let mut ok = Node::button_of_width(Part::Ok, &message!("dialog-ok"), OK_WIDTH).by_default();
        ok.area.h = edit.area.h;
        let controls = under_label(&message!("player-name-label"), row(CONTROL_GAP, [edit, ok]));
        match names::unusual_tiling(self.tiling()) {
            Some(name) => column(0, [Node::text(Font::Light, &name), controls]),
            None => controls,
        }
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::Name => {
                if let Change::Typed(name) = change {
                    self.name = name;
                }
                Then::StayOpen
            }
            Part::Ok => {
                self.save_name(cx);
                open(BestTimesDialog::new(self.tiling(), cx), cx);
                Then::Close
            }
        }
    }
}
