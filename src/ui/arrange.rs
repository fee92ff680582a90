//! Lays nodes out in rows, columns and boxes.
//!
//! Layout runs from the inside out. Every node is made with its own size, at the origin. Most functions here move the
//! nodes that they are given, and return a parent that is just large enough to hold them. A `least_width` is exceeded
//! when the text needs more, so that no language overlaps. All lengths are in the picture's pixels, which `geometry.rs`
//! defines.

use super::widgets::frame;
use super::widgets::list::{List, ROW_HEIGHT};
use super::widgets::scroll_bar::{Axis, ScrollBar, THICKNESS};
use super::{ByScript, Font, Node, Pos, Rect, Role, Size, font};
use crate::catalogue::message;

/// The usual space between controls.
pub const GAP: i32 = 8;
/// The two ends of a [`spread`] never come closer than this, unless one has no width.
const LEAST_GAP: i32 = 3;
/// The space between a label and the control under it.
const GAP_UNDER_LABEL: i32 = 3;
/// The distance from the top of a group box to its contents, which clears its title.
const BOX_TOP: ByScript = ByScript::new(17, 20);
/// The width that a group box adds to its contents, and the height that it adds under them.
pub const BOXED: Size = Size::new(2 * GAP, GAP - 1);

/// Makes an invisible parent for nodes that are already in their places.
fn group<I>(children: Vec<Node<I>>) -> Node<I> {
    let mut size = Size::default();
    for child in &children {
        size = size.max(child.area.extent());
    }
    Node::new(Role::Group, size.area()).holding(children)
}

/// Makes an empty node that only takes up room.
pub fn space<I>(width: i32, height: i32) -> Node<I> {
    Node::new(Role::Group, Size::new(width, height).area())
}

/// Returns the width of the widest node, or 0 if there is none.
pub fn widest<I>(nodes: &[Node<I>]) -> i32 {
    nodes.iter().map(|node| node.area.w).max().unwrap_or(0)
}

/// Widens every node to the width of the widest, or to `least_width` if that is more.
pub fn equally_wide<I>(least_width: i32, nodes: impl IntoIterator<Item = Node<I>>) -> Vec<Node<I>> {
    let nodes: Vec<_> = nodes.into_iter().collect();
    let width = widest(&nodes).max(least_width);
    nodes.into_iter().map(|node| node.wide(width)).collect()
}

/// Puts nodes one under another, with their left edges in line.
pub fn column<I>(gap: i32, nodes: impl IntoIterator<Item = Node<I>>) -> Node<I> {
    let mut children = Vec::new();
    let mut top = 0;
    for node in nodes {
        let node = node.at(Pos::new(0, top));
        top = node.area.bottom() + gap;
        children.push(node);
    }
    group(children)
}

/// Puts nodes side by side, with their top edges in line.
pub fn beside<I>(gap: i32, nodes: impl IntoIterator<Item = Node<I>>) -> Node<I> {
    let mut children = Vec::new();
    let mut left = 0;
    for node in nodes {
        let node = node.at(Pos::new(left, 0));
        left = node.area.right() + gap;
        children.push(node);
    }
    group(children)
}

/// Puts nodes side by side, with their middles in line.
pub fn row<I>(gap: i32, nodes: impl IntoIterator<Item = Node<I>>) -> Node<I> {
    let top_aligned = beside(gap, nodes);
    let height = top_aligned.area.h;
    let mut children = Vec::new();
    for node in top_aligned.children {
        let corner = Pos::new(node.area.x, (height - node.area.h + 1) / 2);
        children.push(node.at(corner));
    }
    group(children)
}

/// Returns the narrowest width at which [`spread`] can hold two nodes.
fn spread_width<I>(left: &Node<I>, right: &Node<I>) -> i32 {
    let is_one_empty = left.area.w == 0 || right.area.w == 0;
    let gap = if is_one_empty { 0 } else { LEAST_GAP };
    left.area.w + gap + right.area.w
}

/// Puts one node at each end of a row.
pub fn spread<I>(least_width: i32, left: Node<I>, right: Node<I>) -> Node<I> {
    let width = least_width.max(spread_width(&left, &right));
    row(width - left.area.w - right.area.w, [left, right])
}

/// Makes a column of [`spread`] rows, which are all as wide as the widest.
fn spread_rows<I>(least_width: i32, gap: i32, pairs: Vec<(Node<I>, Node<I>)>) -> Node<I> {
    let width = pairs
        .iter()
        .map(|(left, right)| spread_width(left, right))
        .fold(least_width, i32::max);
    let rows = pairs
        .into_iter()
        .map(|(left, right)| spread(width, left, right));
    column(gap, rows)
}

/// Puts a node in the middle of a row.
pub fn centred<I>(least_width: i32, node: Node<I>) -> Node<I> {
    let width = least_width.max(node.area.w);
    let left = (width - node.area.w) / 2;
    group(vec![node.at(Pos::new(left, 0))]).wide(width)
}

/// Returns the text of the label for a control, such as `&Height:` for `&Height`.
pub fn with_colon(name: &str) -> String {
    message!("widget-label", name = name)
}

/// Makes a row for each name and control, with the labels at the left and the controls at the right. A name has no
/// colon. It may have `&` before its access letter, which is the key that gives the control the focus.
pub fn form<I>(
    least_width: i32,
    gap: i32,
    rows: impl IntoIterator<Item = (impl AsRef<str>, Node<I>)>,
) -> Node<I> {
    let mut pairs = Vec::new();
    for (name, control) in rows {
        let name = name.as_ref();
        let label = Node::label(&with_colon(name)).enabled(!control.state.disabled);
        pairs.push((label, control.named(&font::plain(name))));
    }
    spread_rows(least_width, gap, pairs)
}

/// Makes a [`form`] of one row.
pub fn beside_label<I>(least_width: i32, name: &str, control: Node<I>) -> Node<I> {
    form(least_width, 0, [(name, control)])
}

/// Puts a control under its label. The name has no colon.
pub fn under_label<I>(name: &str, control: Node<I>) -> Node<I> {
    let label = Node::label(&with_colon(name));
    column(GAP_UNDER_LABEL, [label, control.named(&font::plain(name))])
}

/// Makes a line of text for each name and value, with the names at the left and the values at the right.
pub fn facts<I>(
    font: Font,
    least_width: i32,
    rows: impl IntoIterator<Item = (impl AsRef<str>, String)>,
) -> Node<I> {
    let pairs = rows
        .into_iter()
        .map(|(name, value)| (Node::text(font, name.as_ref()), Node::text(font, &value)))
        .collect();
    let gap = if font == Font::Bold { 1 } else { 0 };
    spread_rows(least_width, gap, pairs)
}

/// Puts a group box with a title round a node.
pub fn boxed<I>(title: &str, contents: Node<I>) -> Node<I> {
    let width = (contents.area.w + BOXED.w).max(frame::least_group_box_width(title));
    let size = Size::new(width, BOX_TOP.get() + contents.area.h + BOXED.h);
    Node::new(Role::GroupBox, size.area())
        .named(title)
        .holding([contents.at(Pos::new(GAP, BOX_TOP.get()))])
}

/// Makes a list with a scroll bar at its right. Both have the same id, and together they fill `size`.
pub fn list<I: Copy>(id: I, list: List, size: Size) -> Node<I> {
    // The list's right edge and the bar's left edge are the same black line.
    let list_area = Rect::new(0, 0, size.w - THICKNESS + 1, size.h);
    let bar = ScrollBar {
        axis: Axis::Down,
        total: list.total as i32,
        shown: list.shown(list_area) as i32,
        offset: list.position.top as i32,
        unit: ROW_HEIGHT.get(),
    };
    group(vec![
        Node::control(id, Role::List(list), "", list_area),
        scroll_bar_at_right(id, size, bar),
    ])
}

/// Makes a table that has room for `rows` rows, and no scroll bar.
pub fn table<I>(id: I, name: &str, list: List, least_width: i32, rows: usize) -> Node<I> {
    let size = Size::new(least_width.max(list.least_width()), List::height_of(rows));
    Node::control(id, Role::List(list), name, size.area())
}

/// Makes a scroll bar that lies just inside the right edge of a box of `size`.
fn scroll_bar_at_right<I>(id: I, size: Size, bar: ScrollBar) -> Node<I> {
    let area = Rect::new(size.w - THICKNESS, 0, THICKNESS, size.h);
    Node::control(
        id,
        Role::ScrollBar(bar),
        &message!("widget-scroll-bar"),
        area,
    )
}

/// Shows a page in a box of `size`, scrolled down by `offset` pixels. A page that is too long gets
/// a scroll bar. `make_page` is given the width to fill, which is less when there is a bar.
pub fn scrolled<I>(
    id: I,
    size: Size,
    margin: i32,
    offset: i32,
    make_page: impl Fn(i32) -> Node<I>,
) -> Node<I> {
    let room = size.area().inset(margin);
    let page = make_page(room.w);
    if page.area.h <= room.h {
        return space(size.w, size.h).holding([page.at(room.corner())]);
    }

    let page = make_page(room.w - THICKNESS + 2);
    let greatest_offset = (page.area.h - room.h).max(0);
    let bar = ScrollBar {
        axis: Axis::Down,
        total: page.area.h,
        shown: room.h,
        offset: offset.clamp(0, greatest_offset),
        unit: 1,
    };
    let page = page.at(Pos::new(room.x, room.y - bar.offset));
    let viewport = Node::new(Role::Clip, size.area().inset(1)).holding([page]);
    group(vec![viewport, scroll_bar_at_right(id, size, bar)])
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: &str = "A name that is far longer than the room for it";

    #[test]
    fn a_form_grows_to_its_longest_row_and_keeps_its_controls_in_line() {
        let rows = [
            ("&Short", Node::edit(1, "", 8, 66)),
            (LONG, Node::edit(2, "", 8, 66)),
        ];
        let form = form(100, 4, rows);
        for row in &form.children {
            let label = &row.children[0];
            let control = &row.children[1];
            assert!(label.area.right() < control.area.x);
            assert_eq!(control.area.right(), form.area.right());
        }
        let names: Vec<_> = form.children[0]
            .children
            .iter()
            .map(|node| &node.name)
            .collect();
        assert_eq!(names, ["&Short:", "Short"]);
    }

    #[test]
    fn a_row_that_fits_keeps_the_width_that_was_asked_for() {
        assert_eq!(spread::<()>(100, space(20, 5), space(30, 5)).area.w, 100);
        assert_eq!(centred::<()>(100, space(20, 5)).area.w, 100);
    }

    #[test]
    fn a_group_box_and_a_drop_down_list_are_wider_than_their_text() {
        let text_width = Font::Bold.width(LONG);
        assert!(boxed::<()>(LONG, space(10, 10)).area.w > text_width);
        assert!(Node::fitted_drop_down((), ["Short", LONG], 0, 50).area.w > text_width);
    }
}
