//! Paints a tree of nodes, by handing each node to the code that draws its kind of widget.

use super::widgets::{button, check_box, counter, frame, menu_item, progress, radio_button, tab};
use super::{Font, Ink, Node, Painter, Pos, Role, Sprite};

/// Paints a node, and then its children over it.
pub fn paint<I>(painter: &mut Painter, node: &Node<I>) {
    paint_widget(painter, node);
    if node.role == Role::Clip {
        paint_children(&mut painter.clipped(node.area), node);
    } else {
        paint_children(painter, node);
    }
}

fn paint_children<I>(painter: &mut Painter, node: &Node<I>) {
    for child in &node.children {
        paint(painter, child);
    }
}

/// Paints a node without its children.
pub fn paint_widget<I>(painter: &mut Painter, node: &Node<I>) {
    let name = &node.name;
    let area = node.area;
    let state = node.state;
    match &node.role {
        Role::Group | Role::Clip => {}
        Role::GroupBox => frame::draw_group_box(painter, area, name),
        Role::Plate(plate) => plate.draw(painter, area),
        Role::Text(font) => painter.paragraph(*font, name, area, state.text_ink()),
        Role::Label => {
            let corner = area.corner() + Pos::new(0, Font::Bold.headroom());
            painter.label(Font::Bold, name, corner, state.text_ink());
        }
        Role::Picture(sprite) => painter.sprite(*sprite, area.corner()),
        Role::Button(caption) => button::draw(painter, area, name, *caption, state),
        Role::Check => check_box::draw(painter, area, name, state),
        Role::Radio => radio_button::draw(painter, area, name, state),
        Role::Tab => tab::draw(painter, area, name, state.on),
        Role::Edit(edit) => edit.draw(painter, area, state.focused),
        Role::DropDown(list) => list.draw(painter, area, state),
        Role::List(list) => list.draw(painter, area, state.focused),
        Role::ScrollBar(bar) => bar.draw(painter, area),
        Role::Slider(slider) => slider.draw(painter, area),
        Role::Progress(share) => progress::draw(painter, area, *share),
        Role::Chart(chart) => chart.draw(painter, area, state.focused),
        Role::Caption => frame::draw_caption(painter, area, name, state.on),
        Role::ControlBox => frame::draw_control_box(painter, area, state.pressed),
        Role::ResizeCorner => painter.symbol(Sprite::Grip, area, Ink::Shadow),
        Role::MenuTitle => menu_item::draw_title(painter, area, name, state.on),
        Role::MenuItem(item) => item.draw(painter, area, name, state),
        Role::MenuArrow(arrow) => menu_item::draw_arrow(painter, area, *arrow, state),
        Role::Counter(value) => counter::draw(painter, area, *value),
        Role::Face(_) if state.pressed => painter.sprite(Sprite::FaceSunk, area.corner()),
        Role::Face(face) => painter.sprite(*face, area.corner()),
        Role::Field(cells) => cells.draw(painter, area),
        Role::FieldBevel(bevel) => bevel.draw(painter),
        Role::Map(map) => map.draw(painter, area),
    }
}
