//! What F1 shows.

use super::dialog::{Dialog, Then};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::keys::{Binding, Keys};
use crate::ui::arrange::{BOXED, GAP, beside, boxed, centred, column, facts};
use crate::ui::{Change, Font, Node, Size};
use crate::words::help;

const WIDTH: i32 = 480;

pub struct Help(pub Keys);

impl Dialog for Help {
    type Part = ();

    fn title(&self) -> String {
        Command::Help.name()
    }

    fn view(&self, _: Size) -> Node<()> {
        let commands = Binding::ALL.iter().map(|&binding| Command::of(binding));
        let keys = |command: Command| {
            command.keys(&self.0).take(2).map(|key| key.to_string()).collect::<Vec<_>>().join(", ")
        };
        let rows: Vec<_> = commands
            .filter(|command| !matches!(command, Command::MoveCursor(_)))
            .map(|command| (command.name(), keys(command)))
            .collect();
        let columns = rows.chunks(rows.len().div_ceil(3)).map(|rows| facts(Font::Light, 140, rows.to_vec()));
        let keys =
            column(GAP, [beside(22, columns), Node::paragraph(Font::Light, help::MOVING, WIDTH - BOXED.w)]);
        column(
            GAP,
            [
                Node::paragraph(Font::Bold, help::RULES, WIDTH),
                boxed("Keys", keys),
                centred(WIDTH, Node::button((), "OK").by_default()),
            ],
        )
    }

    fn update(&mut self, (): (), _: Change, _: Size, _: &mut Context) -> Then<()> {
        Then::Close
    }
}
