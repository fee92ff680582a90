//! Lays out one sheet of a menu, which is one box of rows, and finds a place where it fits.
//!
//! Beginner's window is smaller than its Game menu, and some platforms cannot show a menu outside the
//! window. A sheet that does not fit is tried in a smaller font, and then at a smaller scale.

use super::item::{Effect, Item};
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::menu_item::MenuItem;
use crate::ui::{Font, Ink, Layer, Node, Place, Pos, Rect, Role, Size};

const LARGE_FONT: Font = Font::Menu;
/// The font of dialogs is smaller than that of menus.
const SMALL_FONT: Font = Font::Bold;
/// The thickness of the black line round a sheet.
const OUTLINE: i32 = 1;

/// The id of each row is the index of its item.
pub type Sheet = Layer<usize>;

/// Where menus may show. The areas are in the window's pixels.
#[derive(Clone, Copy)]
pub struct Room {
    /// The area of the open title in the menu bar.
    pub title: Rect,
    /// Sheets stay inside this area, unless even their smallest form is too large.
    pub bounds: Rect,
    /// The scale at which sheets are drawn if they fit.
    pub scale: i32,
}

/// The row that a submenu opens from. A submenu is never in a larger font or scale than its parent.
#[derive(Clone, Copy)]
pub struct Parent {
    /// This is in the window's pixels.
    row: Rect,
    scale: i32,
    has_small_font: bool,
}

impl Parent {
    pub fn new(sheet: &Sheet, row: usize) -> Self {
        let node = &sheet.tree.children[row];
        Self {
            row: sheet.place.project(node.area),
            scale: sheet.place.scale,
            has_small_font: matches!(&node.role, Role::MenuItem(item) if item.font == SMALL_FONT),
        }
    }
}

/// Lays out a sheet in the largest form that fits. If none fits, it is laid out in the smallest.
pub fn lay_out<C>(
    items: &[Item<C>],
    highlighted: Option<usize>,
    room: Room,
    parent: Option<Parent>,
) -> Sheet {
    let spaces = match parent {
        Some(_) => vec![room.bounds],
        None => spaces_below_and_above_title(room),
    };
    let fonts: &[Font] = match parent {
        Some(parent) if parent.has_small_font => &[SMALL_FONT],
        _ => &[LARGE_FONT, SMALL_FONT],
    };
    let largest_scale = parent.map_or(room.scale, |parent| parent.scale);

    let place_in = |tree: Node<usize>, scale: i32, space: Rect| {
        let size = tree.area.size() * scale;
        let origin = space.fit(size, preferred_corner(size, scale, room, parent));
        Layer {
            tree,
            place: Place { origin, scale },
        }
    };
    for scale in (1..=largest_scale).rev() {
        for &font in fonts {
            let tree = view(items, highlighted, font);
            let size = tree.area.size() * scale;
            if let Some(&space) = spaces
                .iter()
                .find(|space| size.w <= space.w && size.h <= space.h)
            {
                return place_in(tree, scale, space);
            }
        }
    }
    place_in(view(items, highlighted, SMALL_FONT), 1, spaces[0])
}

/// The first sheet must not cover its title, or the click that opened it would also choose a row.
fn spaces_below_and_above_title(room: Room) -> Vec<Rect> {
    let Room { title, bounds, .. } = room;
    let below = Rect::new(
        bounds.x,
        title.bottom(),
        bounds.w,
        bounds.bottom() - title.bottom(),
    );
    let above = bounds.with_height(title.y - bounds.y);
    vec![below, above]
}

/// The first sheet hangs from its title. A submenu opens at the right of its row, or at the left if only that side has
/// room.
fn preferred_corner(size: Size, scale: i32, room: Room, parent: Option<Parent>) -> Pos {
    let Some(Parent { row, .. }) = parent else {
        return Pos::new(room.title.x, room.title.bottom());
    };
    let fits_at_right = row.right() + size.w <= room.bounds.right();
    let fits_at_left = row.x - size.w >= room.bounds.x;
    let left = if fits_at_left && !fits_at_right {
        row.x - size.w
    } else {
        row.right()
    };
    Pos::new(left, row.y - OUTLINE * scale)
}

fn row_widget<C>(item: &Item<C>, font: Font) -> MenuItem {
    MenuItem {
        font,
        shortcut: item.shortcut.clone(),
        has_submenu: !item.children().is_empty(),
    }
}

/// Makes a sheet's tree, which has one child for each item.
fn view<C>(items: &[Item<C>], highlighted: Option<usize>, font: Font) -> Node<usize> {
    let widths = items
        .iter()
        .map(|item| row_widget(item, font).width(&item.label));
    let width = widths.max().unwrap_or(0);
    let separator_height = if font == LARGE_FONT { 7 } else { 3 };

    let mut rows = Vec::new();
    let mut top = OUTLINE;
    for (index, item) in items.iter().enumerate() {
        if let Effect::Separator = item.effect {
            let line = Rect::new(OUTLINE, top + separator_height / 2, width, 1);
            rows.push(Node::plate(Plate::Flat(Ink::Text), line));
            top += separator_height;
        } else {
            let area = Rect::new(OUTLINE, top, width, font.line());
            let role = Role::MenuItem(row_widget(item, font));
            let mut row = Node::control(index, role, &item.label, area)
                .on(item.ticked)
                .enabled(item.enabled);
            row.state.focused = highlighted == Some(index);
            rows.push(row);
            top += font.line();
        }
    }
    let size = Size::new(width + 2 * OUTLINE, top + OUTLINE);
    Node::plate(Plate::Sheet, size.area()).holding(rows)
}
