//! Puts nodes together. Each comes with its size, and leaves with its place.

use super::widgets::list::{List, ROW_HEIGHT};
use super::widgets::scroll_bar::{Axis, ScrollBar, THICKNESS};
use super::{Font, Node, Pos, Rect, Role, Size, font};

/// The usual space between controls.
pub const GAP: i32 = 8;

fn group<I>(children: Vec<Node<I>>) -> Node<I> {
    let size = children
        .iter()
        .fold(Size::default(), |size, child| size.max(child.area.extent()));
    Node::new(Role::Group, size.area()).holding(children)
}

pub fn space<I>(w: i32, h: i32) -> Node<I> {
    Node::new(Role::Group, Size::new(w, h).area())
}

/// One under another, flush left.
pub fn column<I>(gap: i32, nodes: impl IntoIterator<Item = Node<I>>) -> Node<I> {
    let mut y = 0;
    let place = |node: Node<I>| {
        let top = y;
        y += node.area.h + gap;
        node.at(Pos::new(0, top))
    };
    group(nodes.into_iter().map(place).collect())
}

/// Side by side, flush at the top.
pub fn beside<I>(gap: i32, nodes: impl IntoIterator<Item = Node<I>>) -> Node<I> {
    let mut x = 0;
    let place = |node: Node<I>| {
        let left = x;
        x += node.area.w + gap;
        node.at(Pos::new(left, 0))
    };
    group(nodes.into_iter().map(place).collect())
}

/// Side by side, with their middles in line.
pub fn row<I>(gap: i32, nodes: impl IntoIterator<Item = Node<I>>) -> Node<I> {
    let Node { area, children, .. } = beside(gap, nodes);
    let centre = |node: Node<I>| {
        let corner = Pos::new(node.area.x, (area.h - node.area.h + 1) / 2);
        node.at(corner)
    };
    group(children.into_iter().map(centre).collect())
}

/// One at each end of a row.
pub fn spread<I>(width: i32, left: Node<I>, right: Node<I>) -> Node<I> {
    row(width - left.area.w - right.area.w, [left, right])
}

pub fn centred<I>(width: i32, node: Node<I>) -> Node<I> {
    let x = (width - node.area.w) / 2;
    group(vec![node.at(Pos::new(x, 0))]).wide(width)
}

/// A control at the right end of a row, named by the label at its left.
pub fn labelled<I>(width: i32, label: &str, control: Node<I>) -> Node<I> {
    spread(
        width,
        Node::label(label).enabled(!control.state.disabled),
        named_by(label, control),
    )
}

/// A control under the label that names it.
pub fn headed<I>(label: &str, control: Node<I>) -> Node<I> {
    column(3, [Node::label(label), named_by(label, control)])
}

fn named_by<I>(label: &str, control: Node<I>) -> Node<I> {
    control.named(font::plain(label).trim_end_matches(':'))
}

/// Names at the left, and their values at the right.
pub fn facts<I>(
    font: Font,
    width: i32,
    rows: impl IntoIterator<Item = (impl AsRef<str>, String)>,
) -> Node<I> {
    let line = |(name, value): (_, String)| {
        spread(
            width,
            Node::text(font, AsRef::as_ref(&name)),
            Node::text(font, &value),
        )
    };
    column(i32::from(font == Font::Bold), rows.into_iter().map(line))
}

/// The space that a group box takes round its contents.
pub const BOXED: Size = Size::new(2 * GAP, 17 + GAP - 1);

pub fn boxed<I>(title: &str, contents: Node<I>) -> Node<I> {
    let size = Size::new(contents.area.w + BOXED.w, contents.area.h + BOXED.h);
    Node::new(Role::GroupBox, size.area())
        .named(title)
        .holding([contents.at(Pos::new(GAP, 17))])
}

/// A list with a scroll bar at its right, both of the same id.
pub fn list<I: Copy>(id: I, list: List, size: Size) -> Node<I> {
    let rows = Rect::new(0, 0, size.w - THICKNESS + 1, size.h);
    let (total, shown, offset) = (
        list.total as i32,
        list.shown(rows) as i32,
        list.position.top as i32,
    );
    let bar = scroll_bar(
        id,
        size,
        ScrollBar {
            axis: Axis::Down,
            total,
            shown,
            offset,
            unit: ROW_HEIGHT,
        },
    );
    group(vec![Node::control(id, Role::List(list), "", rows), bar])
}

/// A table with no scroll bar, and room for `rows`.
pub fn table<I>(id: I, name: &str, list: List, width: i32, rows: usize) -> Node<I> {
    Node::control(
        id,
        Role::List(list),
        name,
        Size::new(width, List::height_of(rows)).area(),
    )
}

fn scroll_bar<I>(id: I, beside: Size, bar: ScrollBar) -> Node<I> {
    Node::control(
        id,
        Role::ScrollBar(bar),
        "Scroll",
        Rect::new(beside.w - THICKNESS, 0, THICKNESS, beside.h),
    )
}

/// A page in a box of `size`, with a scroll bar if it is too long. `page` is given the width to fill.
pub fn scrolled<I>(
    id: I,
    size: Size,
    margin: i32,
    offset: i32,
    page: impl Fn(i32) -> Node<I>,
) -> Node<I> {
    let (whole, shown) = (page(size.w - 2 * margin), size.h - 2 * margin);
    if whole.area.h <= shown {
        return Node::new(Role::Group, size.area()).holding([whole.at(Pos::new(margin, margin))]);
    }
    let page = page(size.w - 2 * margin - THICKNESS + 2);
    let (total, offset) = (page.area.h, offset.clamp(0, (page.area.h - shown).max(0)));
    let window = Node::new(Role::Clip, size.area().inset(1))
        .holding([page.at(Pos::new(margin, margin - offset))]);
    group(vec![
        window,
        scroll_bar(
            id,
            size,
            ScrollBar {
                axis: Axis::Down,
                total,
                shown,
                offset,
                unit: 1,
            },
        ),
    ])
}
