//! Draws a tree. Drawing changes nothing.

use super::widgets::{button, counter, frame};
use super::{Font, Ink, Node, Painter, Pos, Rect, Role, Sprite};

pub fn paint<I>(painter: &mut Painter, node: &Node<I>) {
    let &Node {
        ref role,
        ref name,
        area,
        state,
        ..
    } = node;
    let ink = if state.disabled {
        Ink::Disabled
    } else {
        Ink::Text
    };
    match role {
        Role::Group => {}
        Role::Clip => {
            let mut painter = painter.clipped(area);
            return node
                .children
                .iter()
                .for_each(|child| paint(&mut painter, child));
        }
        Role::GroupBox => frame::draw_group_box(painter, area, name),
        Role::Plate(plate) => plate.draw(painter, area),
        Role::Text(font) => {
            let height = font.line_of(name);
            for (row, line) in (0..).zip(font.wrap(name, area.w)) {
                painter.text(*font, line, area.corner() + Pos::new(0, row * height), ink);
            }
        }
        Role::Label => painter.label(Font::Bold, name, area.corner(), ink),
        Role::Picture(sprite) => painter.sprite(*sprite, area.corner()),
        Role::Button(caption) => button::draw(painter, area, name, *caption, state),
        Role::Check => button::draw_check(painter, area, name, state),
        Role::Tab => button::draw_tab(painter, area, name, state),
        Role::Edit(edit) => edit.draw(painter, area, state.focused),
        Role::DropDown(list) => list.draw(painter, area, state),
        Role::List(list) => list.draw(painter, area, state.focused),
        Role::ScrollBar(bar) => bar.draw(painter, area),
        Role::Slider(slider) => slider.draw(painter, area),
        Role::Progress(share) => {
            painter.outline(area, Ink::Text);
            painter.fill(
                Rect {
                    w: (f64::from(area.w - 4) * share) as i32,
                    ..area.inset(2)
                },
                Ink::Accent,
            );
        }
        Role::Chart(chart) => chart.draw(painter, area),
        Role::Caption => frame::draw_caption(painter, area, name, state.on),
        Role::ControlBox => frame::draw_control_box(painter, area, state.pressed),
        Role::Grip => painter.symbol(Sprite::Grip, area, Ink::Shadow),
        Role::MenuTitle => {
            let ink = painter.highlight(area, state.on);
            painter.label(
                Font::Menu,
                name,
                area.corner()
                    + Pos::new(
                        (area.w - Font::Menu.width(&super::font::plain(name)) + 1) / 2,
                        0,
                    ),
                ink,
            );
        }
        Role::MenuItem(item) => item.draw(painter, area, name, state),
        Role::Counter(value) => counter::draw(painter, area, *value),
        Role::Face(face) => painter.sprite(
            if state.pressed {
                Sprite::FaceSunk
            } else {
                *face
            },
            area.corner(),
        ),
        Role::Field(cells) => cells.draw(painter, area),
        Role::Map(map) => map.draw(painter, area),
    }
    node.children.iter().for_each(|child| paint(painter, child));
}
