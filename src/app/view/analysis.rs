//! The analysis board's controls in the side panel: the palette, and the page of its Board tab.

use super::panel::{BUTTON_HEIGHT, Contents, tip};
use crate::app::command::{AnalysisCommand, Command, Offer, Tool};
use crate::app::part::Part;
use crate::catalogue::message;
use crate::model::{CELL_PIXELS, Look, Tile};
use crate::ui::arrange::column;
use crate::ui::widgets::button::Caption;
use crate::ui::{Font, Node, Rect, Role, Size};
use crate::words::analysis;

const TOOLS_IN_A_ROW: usize = 6;
/// A tool is a cell, with room round it for the line that shows which is chosen.
const TOOL_HEIGHT: i32 = CELL_PIXELS + 4;

/// The rows of tools, of which the chosen one says what a click on the field does.
pub fn palette(contents: &Contents, width: i32) -> Node<Part> {
    let mut tools = vec![
        Tool::CountUp,
        Tool::Set(Tile::Covered),
        Tool::Set(Tile::Flagged),
    ];
    let highest_number = contents.tiling.shape.neighbour_count() as u8;
    tools.extend((0..=highest_number).map(|number| Tool::Set(Tile::Open(number))));

    let tool_width = width / TOOLS_IN_A_ROW as i32;
    let margin = width % TOOLS_IN_A_ROW as i32 / 2;
    let rows = tools.len().div_ceil(TOOLS_IN_A_ROW) as i32;
    let mut palette = Node::new(Role::Group, Size::new(width, rows * TOOL_HEIGHT).area());
    for (index, tool) in tools.into_iter().enumerate() {
        let x = margin + (index % TOOLS_IN_A_ROW) as i32 * tool_width;
        let y = (index / TOOLS_IN_A_ROW) as i32 * TOOL_HEIGHT;
        let area = Rect::new(x, y, tool_width - 1, TOOL_HEIGHT);
        palette.children.push(tool_button(contents, tool, area));
    }
    palette
}

fn tool_button(contents: &Contents, tool: Tool, area: Rect) -> Node<Part> {
    let (caption, tip) = match tool {
        Tool::CountUp => (Caption::Text("+1"), message!("analysis-tip-count-up")),
        Tool::Set(tile) => (Caption::Cell(Look::of(tile)), analysis::tool_tip(tile)),
    };
    let command = Command::from(AnalysisCommand::Choose(tool));
    let role = Role::Button(caption);
    Node::control(Part::PanelButton(command), role, &command.name(), area)
        .with_tip(tip)
        .on((contents.offer)(command) == Offer::Ticked)
}

/// All that can be done with the position as a whole.
pub fn board_page(contents: &Contents, width: i32) -> Node<Part> {
    let button = |command: AnalysisCommand| {
        let role = Role::Button(Caption::Name(Font::Light));
        let area = Size::new(width, BUTTON_HEIGHT.get()).area();
        control(contents, command, role, area)
    };
    let trust_flags = AnalysisCommand::TrustFlags;
    let check_box = Node::check((), &Command::from(trust_flags).name(), false);
    column(
        2,
        [
            control(contents, trust_flags, Role::Check, check_box.area),
            button(AnalysisCommand::AskForSize),
            button(AnalysisCommand::Clear),
            button(AnalysisCommand::Copy),
            button(AnalysisCommand::PlayOn),
        ],
    )
}

fn control(contents: &Contents, command: AnalysisCommand, role: Role, area: Rect) -> Node<Part> {
    let command = Command::from(command);
    let offer = (contents.offer)(command);
    Node::control(Part::PanelButton(command), role, &command.name(), area)
        .with_tip(tip(command, contents.settings))
        .on(offer == Offer::Ticked)
        .enabled(offer.is_enabled())
}
