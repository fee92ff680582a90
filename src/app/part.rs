//! The ids of the controls in the game's window, by which a click on the tree finds its owner.

use super::command::Command;
use crate::ui::widgets::scroll_bar::Axis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The title on the menu bar with this index.
    MenuTitle(usize),
    Face,
    /// A click on it switches flag mode. It is a control only while a left click on a number chords.
    MineCounter,
    Field,
    ScrollBar(Axis),
    /// The small picture of a board that does not fit the window.
    Map,
    StatusButton(Command),
    /// The background of the side panel, which keeps clicks from the game.
    Panel,
    PanelTab(Tab),
    /// The scroll bar of the side panel's page.
    PanelPage,
    PanelButton(Command),
    /// The bar of a replay.
    Timeline,
}

/// The pages of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Coach,
    Figures,
    /// The analysis board has this in place of the figures.
    Board,
}
