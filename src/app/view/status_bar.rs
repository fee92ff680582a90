//! The line under the field.

use crate::app::command::{AppCommand, Command};
use crate::app::part::Part;
use crate::app::screens::Status;
use crate::catalogue::message;
use crate::ui::chrome::STATUS_HEIGHT;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::frame::Plate;
use crate::ui::{Font, Ink, Node, Pos, Rect, Role};

const FONT: Font = Font::Light;
const GAP: i32 = 2;
/// So that a pane does not change its width with each digit.
const LEAST_PANE: i32 = 52;

/// A tall pane takes the bar's whole height, and its text stays where it was.
fn pane(text: &str, area: Rect, is_tall: bool) -> Node<Part> {
    let text = Node::text(FONT, &FONT.shorten(text, area.w - 4)).at(area.corner() + Pos::new(3, 1));
    let area = if is_tall {
        Rect {
            y: area.y - 2,
            h: STATUS_HEIGHT,
            ..area
        }
    } else {
        area
    };
    Node::plate(Plate::Sunken(1), area)
        .holding([Node::new(Role::Clip, area.inset(1)).holding([text])])
}

pub fn view(mut status: Status, has_trouble: bool, area: Rect) -> Node<Part> {
    if has_trouble {
        status.panes.insert(0, message!("window-not-saved"));
        let explain = Command::App(AppCommand::ExplainTrouble);
        status.button = Some((explain.name(), explain));
    }
    let (mut room, mut parts) = (
        Rect::new(area.x + GAP, area.y + 2, area.w - 2 * GAP, area.h - 3),
        Vec::new(),
    );
    let mut take = |room: &mut Rect, width: i32, node: &dyn Fn(Rect) -> Node<Part>| {
        parts.insert(
            0,
            node(Rect {
                x: room.right() - width,
                w: width,
                ..*room
            }),
        );
        room.w -= width + GAP;
    };
    if let Some((label, command)) = &status.button {
        let button = |area: Rect| Rect {
            y: area.y - 1,
            h: area.h + 2,
            ..area
        };
        take(&mut room, FONT.width(label) + 11, &|area| {
            Node::control(
                Part::StatusButton(*command),
                Role::Button(Caption::Name(FONT)),
                label,
                button(area),
            )
        });
    }
    status.panes.retain(|text| !text.is_empty());
    let width = |text: &String| (FONT.width(text) + 7).max(LEAST_PANE);
    while status.panes.len() > 1
        && status
            .panes
            .iter()
            .map(|text| width(text) + GAP)
            .sum::<i32>()
            - GAP
            > room.w
    {
        status.panes.pop();
    }
    let is_tall = status.panes.iter().any(|text| FONT.is_tall(text));
    for (index, text) in status.panes.iter().enumerate().rev() {
        let width = if index == 0 { room.w } else { width(text) };
        take(&mut room, width, &|area| pane(text, area, is_tall));
    }
    Node::plate(Plate::Flat(Ink::Face), area)
        .named("Status bar")
        .holding(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::Theme;
    use crate::ui::{Painter, Source, paint};

    #[test]
    fn a_name_in_any_script_keeps_every_stroke() {
        let (window, theme) = (Rect::new(0, 0, 200, 60), Theme::Classic);
        let ink = |draw: &dyn Fn(&mut Painter)| {
            let mut blits = Vec::new();
            draw(&mut Painter::new(&mut blits, window, theme));
            blits
                .iter()
                .filter(|blit| blit.source == Source::Fill(Ink::Text.rgb(theme)))
                .count()
        };
        for name in ["王嘉宁", "さくら", "지뢰", "Дмитрий", "Ψυχή"] {
            let status = Status {
                panes: vec![name.into()],
                ..Status::default()
            };
            let bar = view(status, false, Rect::new(0, 20, 200, STATUS_HEIGHT));
            let whole = ink(&|painter| painter.text(FONT, name, Pos::new(0, 20), Ink::Text));
            assert!(whole > 0, "{name}");
            assert_eq!(ink(&|painter| paint(painter, &bar)), whole, "{name}");
        }
    }
}
