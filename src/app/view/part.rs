//! The controls of the game's window.

use crate::app::command::Command;
use crate::app::shell::Tab;
use crate::ui::widgets::scroll_bar::Axis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Title(usize),
    Face,
    Counter,
    Field,
    ScrollBar(Axis),
    Map,
    /// The status bar's button.
    Status(Command),
    /// The side panel's ground, which keeps clicks from the game.
    Panel,
    Tab(Tab),
    Page,
    Timeline,
    Button(Command),
}
