//! The status bar under the field: panes of text, and perhaps a button at the right.

use crate::app::command::{AppCommand, Command};
use crate::app::part::Part;
use crate::app::screens::{Pane, Status};
use crate::catalogue::message;
use crate::ui::chrome::STATUS_HEIGHT;
use crate::ui::widgets::button::Caption;
use crate::ui::widgets::frame::Plate;
use crate::ui::{Font, Ink, Landmark, Node, Pos, Rect, Role};
use crate::words;

const EXPLAIN_TROUBLE: Command = Command::App(AppCommand::ExplainTrouble);
const FONT: Font = Font::Light;
/// The gap between panes, and at each end of the bar.
const GAP: i32 = 2;
/// A pane asks for at least this width, so that one with a number in it does not change its width with each digit.
const LEAST_PANE_WIDTH: i32 = 52;
/// What a pane needs beyond the width of its text. It gets a little more where there is room.
const LEAST_PANE_PADDING: i32 = 4;
const PANE_PADDING: i32 = 7;
const BUTTON_PADDING: i32 = 11;

/// Builds the bar. With `has_trouble`, a pane on the failure to save comes before the screen's own, and the button that
/// explains it replaces the screen's.
pub fn view(mut status: Status, has_trouble: bool, area: Rect) -> Node<Part> {
    if has_trouble {
        status.panes.insert(0, message!("window-not-saved").into());
        status.button = Some((EXPLAIN_TROUBLE.name(), EXPLAIN_TROUBLE));
    }
    let mut room = Rect::new(area.x + GAP, area.y + 2, area.w - 2 * GAP, area.h - 3);
    let mut button = None;
    if let Some((label, command)) = &status.button {
        let width = button_width(label);
        let place = Rect::new(room.right() - width, room.y - 1, width, room.h + 2);
        button = Some(Node::control(
            Part::StatusButton(*command),
            Role::Button(Caption::Name(FONT)),
            label,
            place,
        ));
        room.w -= width + GAP;
    }
    Node::plate(Plate::Flat(Ink::Face), area)
        .named(&message!("window-status-bar"))
        .marked_as(Landmark::StatusBar)
        .holding(lay_out_panes(status.panes, room))
        .holding(button)
}

/// The least width of a bar that shows every first pane whole, beside its button.
pub fn least_width() -> i32 {
    let mut first_panes = words::status::longest_first_panes();
    first_panes.push((message!("window-not-saved"), Some(EXPLAIN_TROUBLE.name())));
    let mut widest = 0;
    for (text, button) in first_panes {
        let beside = button.map_or(0, |label| button_width(&label) + GAP);
        widest = widest.max(FONT.width(&text) + LEAST_PANE_PADDING + beside);
    }
    widest + 2 * GAP
}

fn button_width(label: &str) -> i32 {
    FONT.width(label) + BUTTON_PADDING
}

fn pane_width(text: &str) -> i32 {
    (FONT.width(text) + PANE_PADDING).max(LEAST_PANE_WIDTH)
}

/// The width of panes that stand side by side, with the gap before each.
fn width_with_gaps(panes: &[Pane]) -> i32 {
    panes.iter().map(|pane| GAP + pane_width(&pane.text)).sum()
}

/// As many of the panes with text as fit, from the first. That one always shows, and takes all the room that the others
/// leave.
fn lay_out_panes(mut panes: Vec<Pane>, room: Rect) -> Vec<Node<Part>> {
    panes.retain(|pane| !pane.text.is_empty());
    while panes.len() > 1 && width_with_gaps(&panes) - GAP > room.w {
        panes.pop();
    }
    let is_tall = panes
        .iter()
        .any(|pane| FONT.line_of(&pane.text) > FONT.line());
    let mut nodes = Vec::new();
    let mut x = room.x;
    for (index, pane) in panes.iter().enumerate() {
        let w = if index == 0 {
            room.w - width_with_gaps(&panes[1..])
        } else {
            pane_width(&pane.text)
        };
        nodes.push(pane_node(pane, Rect { x, w, ..room }, is_tall));
        x += w + GAP;
    }
    nodes
}

/// `is_tall` says that some pane has letters taller than those of the language, as in a Chinese name. Each pane then
/// takes the bar's whole height.
fn pane_node(pane: &Pane, area: Rect, is_tall: bool) -> Node<Part> {
    let shown = FONT.shorten(&pane.text, area.w - LEAST_PANE_PADDING);
    let mut text = Node::text(FONT, &shown).at(area.corner() + Pos::new(3, 1));
    if pane.is_running_count {
        text = text.marked_as(Landmark::RunningCount);
    }
    let area = if is_tall {
        Rect {
            y: area.y - 2,
            h: STATUS_HEIGHT.get(),
            ..area
        }
    } else {
        area
    };
    Node::plate(Plate::Sunken(1), area)
        .holding([Node::new(Role::Clip, area.inset(1)).holding([text])])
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
            let letters = blits
                .iter()
                .filter(|blit| !matches!(blit.source, Source::Fill(_)));
            letters
                .map(|blit| blit.target.w * blit.target.h)
                .sum::<i32>()
        };
        for name in ["王嘉宁", "さくら", "지뢰", "Дмитрий", "Ψυχή"] {
            let status = Status {
                panes: vec![name.to_string().into()],
                ..Status::default()
            };
            let bar = view(status, false, Rect::new(0, 20, 200, STATUS_HEIGHT.get()));
            let whole = ink(&|painter| painter.text(FONT, name, Pos::new(0, 20), Ink::Text));
            assert!(whole > 0, "{name}");
            assert_eq!(ink(&|painter| paint(painter, &bar)), whole, "{name}");
        }
    }
}
