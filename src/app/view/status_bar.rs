//! The line under the field.

use super::part::Part;
use crate::app::command::Command;
use crate::app::screens::Status;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::frame::Plate;
use crate::ui::{Font, Ink, Node, Pos, Rect, Role};
use crate::words::status;

const FONT: Font = Font::Light;
const GAP: i32 = 2;
/// So that a pane does not change its width with each digit.
const LEAST_PANE: i32 = 52;

fn pane(text: &str, area: Rect) -> Node<Part> {
    let text = Node::text(FONT, &FONT.shorten(text, area.w - 4)).at(area.corner() + Pos::new(3, 1));
    Node::plate(Plate::Sunken(1), area).holding([Node::new(Role::Clip, area.inset(1)).holding([text])])
}

pub fn view(mut status: Status, has_trouble: bool, area: Rect) -> Node<Part> {
    if has_trouble {
        status.panes.insert(0, status::NOT_SAVED.into());
        status.button = Some((Command::Trouble.label(), Command::Trouble));
    }
    let (mut room, mut parts) =
        (Rect::new(area.x + GAP, area.y + 2, area.w - 2 * GAP, area.h - 3), Vec::new());
    let mut take = |room: &mut Rect, width: i32, node: &dyn Fn(Rect) -> Node<Part>| {
        parts.insert(0, node(Rect { x: room.right() - width, w: width, ..*room }));
        room.w -= width + GAP;
    };
    if let Some((label, command)) = status.button {
        let button = |area: Rect| Rect { y: area.y - 1, h: area.h + 2, ..area };
        take(&mut room, FONT.width(label) + 11, &|area| {
            Node::control(Part::Status(command), Role::Button(Caption::Name(FONT)), label, button(area))
        });
    }
    status.panes.retain(|text| !text.is_empty());
    let width = |text: &String| (FONT.width(text) + 7).max(LEAST_PANE);
    while status.panes.len() > 1
        && status.panes.iter().map(|text| width(text) + GAP).sum::<i32>() - GAP > room.w
    {
        status.panes.pop();
    }
    for (index, text) in status.panes.iter().enumerate().rev() {
        let width = if index == 0 { room.w } else { width(text) };
        take(&mut room, width, &|area| pane(text, area));
    }
    Node::plate(Plate::Flat(Ink::Face), area).named("Status bar").holding(parts)
}
