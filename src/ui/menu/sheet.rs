//! Lays out one sheet of a menu, which is one box of rows, and finds a place where it fits.
//!
//! Beginner's window is smaller than its Game menu, and some platforms cannot show a menu outside the
//! window. A sheet that does not fit is tried in a smaller font, and scrolls if it is still too tall. Its scale is
//! made smaller only if it is too wide, or if there is room for hardly any rows.

use super::Direction;
use super::item::{Effect, Item};
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::menu_item::MenuItem;
use crate::ui::{Font, Ink, Node, Place, Pos, Rect, Role, Size, Sprite};

const LARGE_FONT: Font = Font::Menu;
/// The font of dialogs is smaller than that of menus. With tall letters, only its rows are closer together.
const SMALL_FONT: Font = Font::Bold;
/// The thickness of the black line round a sheet.
const OUTLINE: i32 = 1;
const ARROW_HEIGHT: i32 = 10;
/// A sheet that scrolls has room for at least this many rows, if any scale allows that.
const FEWEST_ROWS: i32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The row of the item with this index.
    Row(usize),
    Arrow(Direction),
}

pub struct Sheet {
    /// Rows that are scrolled out of sight are not in the tree.
    pub tree: Node<Part>,
    pub place: Place,
    pub(super) scroll: Scroll,
}

/// How far a sheet is scrolled, counted in the items that are hidden above it.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub hidden: usize,
    /// With this many hidden, the last item shows. It is 0 for a sheet that shows whole.
    pub most_hidden: usize,
}

/// What a sheet is to show.
pub struct Contents<'a, C> {
    pub items: &'a [Item<C>],
    pub highlighted: Option<usize>,
    /// How many items to hide above a sheet that scrolls. It gives way so that the highlighted row shows.
    pub hidden: usize,
}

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
        let mut rows = sheet.tree.children.iter();
        let node = rows
            .find(|node| node.id == Some(Part::Row(row)))
            .expect("a highlighted row is in sight");
        Self {
            row: sheet.place.project(node.area),
            scale: sheet.place.scale,
            has_small_font: matches!(&node.role, Role::MenuItem(item) if item.font == SMALL_FONT),
        }
    }
}

/// Lays out a sheet in the largest form that fits. If none fits, it is laid out in the smallest.
pub fn lay_out<C>(contents: &Contents<C>, room: Room, parent: Option<Parent>) -> Sheet {
    let spaces = match parent {
        Some(_) => vec![room.bounds],
        None => spaces_below_and_above_title(room),
    };
    let fonts: &[Font] = match parent {
        Some(parent) if parent.has_small_font => &[SMALL_FONT],
        _ => &[LARGE_FONT, SMALL_FONT],
    };
    let largest_scale = parent.map_or(room.scale, |parent| parent.scale);

    let place_in = |tree: Node<Part>, scroll: Scroll, scale: i32, space: Rect| {
        let size = tree.area.size() * scale;
        let origin = space.fit(size, preferred_corner(size, scale, room, parent));
        Sheet {
            tree,
            place: Place { origin, scale },
            scroll,
        }
    };
    let tallest_space = spaces
        .iter()
        .copied()
        .max_by_key(|space| space.h)
        .expect("there is a space");
    let least_height = FEWEST_ROWS * SMALL_FONT.line() + 2 * (ARROW_HEIGHT + OUTLINE);

    for scale in (1..=largest_scale).rev() {
        for &font in fonts {
            let tree = whole_view(contents, font);
            let size = tree.area.size() * scale;
            if let Some(&space) = spaces
                .iter()
                .find(|space| size.w <= space.w && size.h <= space.h)
            {
                return place_in(tree, Scroll::default(), scale, space);
            }
        }
        let whole = whole_view(contents, SMALL_FONT).area;
        let height = tallest_space.h / scale;
        let is_readable = whole.w * scale <= tallest_space.w && height >= least_height;
        let height = height.max(least_height);
        if whole.h > height && (is_readable || scale == 1) {
            let (tree, scroll) = scrolling_view(contents, height);
            return place_in(tree, scroll, scale, tallest_space);
        }
    }
    place_in(
        whole_view(contents, SMALL_FONT),
        Scroll::default(),
        1,
        tallest_space,
    )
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

fn row_height<C>(item: &Item<C>, font: Font) -> i32 {
    match item.effect {
        Effect::Separator if font == LARGE_FONT => 7,
        Effect::Separator => 3,
        // The names of Chinese and Japanese are tall in any language.
        Effect::Run(_) | Effect::Submenu(_) if font.is_tall(&item.label) => font.tall_line(),
        Effect::Run(_) | Effect::Submenu(_) => font.line(),
    }
}

fn height_of<C>(items: &[Item<C>], font: Font) -> i32 {
    items.iter().map(|item| row_height(item, font)).sum()
}

fn width_of<C>(items: &[Item<C>], font: Font) -> i32 {
    let widths = items
        .iter()
        .map(|item| row_widget(item, font).width(&item.label));
    widths.max().unwrap_or(0)
}

fn whole_view<C>(contents: &Contents<C>, font: Font) -> Node<Part> {
    let items = contents.items;
    let size = Size::new(
        width_of(items, font) + 2 * OUTLINE,
        height_of(items, font) + 2 * OUTLINE,
    );
    let rows = rows_in(size.area().inset(OUTLINE), contents, 0, font);
    Node::plate(Plate::Sheet, size.area()).holding(rows)
}

/// Makes a sheet of this height, with an arrow at each end and as many rows as fit between them.
fn scrolling_view<C>(contents: &Contents<C>, height: i32) -> (Node<Part>, Scroll) {
    let width = width_of(contents.items, SMALL_FONT);
    let area = Size::new(width + 2 * OUTLINE, height).area();
    let top_end = area.inset(OUTLINE).with_height(ARROW_HEIGHT);
    let bottom_end = Rect {
        y: height - OUTLINE - ARROW_HEIGHT,
        ..top_end
    };
    let between_ends = Rect::new(
        OUTLINE,
        top_end.bottom(),
        width,
        bottom_end.y - top_end.bottom(),
    );
    let scroll = scroll_for(contents, between_ends.h);

    let arrow = |direction, sprite, area| {
        Node::control(Part::Arrow(direction), Role::MenuArrow(sprite), "", area)
    };
    let up = arrow(Direction::Backwards, Sprite::ArrowUp, top_end).enabled(scroll.hidden > 0);
    let down = arrow(Direction::Forwards, Sprite::ArrowDown, bottom_end)
        .enabled(scroll.hidden < scroll.most_hidden);
    let tree = Node::plate(Plate::Sheet, area)
        .holding(rows_in(between_ends, contents, scroll.hidden, SMALL_FONT))
        .holding([up, down]);
    (tree, scroll)
}

/// Scrolls as near to what is asked for as it can, if the rows have this much height to show in.
fn scroll_for<C>(contents: &Contents<C>, height: i32) -> Scroll {
    let items = contents.items;
    let fewest_hidden_to_show = |row: usize| {
        (0..row)
            .find(|&first| height_of(&items[first..=row], SMALL_FONT) <= height)
            .unwrap_or(row)
    };
    let most_hidden = fewest_hidden_to_show(items.len() - 1);
    let mut hidden = contents.hidden.min(most_hidden);
    if let Some(row) = contents.highlighted {
        hidden = hidden.clamp(fewest_hidden_to_show(row), row);
    }
    Scroll {
        hidden,
        most_hidden,
    }
}

/// Makes the rows of the items from the index `first` on, for as long as they fit in `space`.
fn rows_in<C>(space: Rect, contents: &Contents<C>, first: usize, font: Font) -> Vec<Node<Part>> {
    let mut rows = Vec::new();
    let mut top = space.y;
    for (index, item) in contents.items.iter().enumerate().skip(first) {
        let area = Rect::new(space.x, top, space.w, row_height(item, font));
        if area.bottom() > space.bottom() {
            break;
        }
        if let Effect::Separator = item.effect {
            let line = Rect::new(area.x, top + area.h / 2, area.w, 1);
            rows.push(Node::plate(Plate::Flat(Ink::Text), line));
        } else {
            let role = Role::MenuItem(row_widget(item, font));
            let mut row = Node::control(Part::Row(index), role, &item.label, area)
                .on(item.ticked)
                .enabled(item.enabled);
            row.state.focused = contents.highlighted == Some(index);
            rows.push(row);
        }
        top = area.bottom();
    }
    rows
}
