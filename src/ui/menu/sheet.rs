//! One open drop-down: its rows, and where it fits.

use super::item::{Effect, Item};
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::menu_item::MenuItem;
use crate::ui::{Font, Ink, Layer, Node, Place, Pos, Rect, Role, Size};

/// Its rows are told apart by their numbers.
pub type Sheet = Layer<usize>;

/// Where menus may show, in the window's real pixels.
#[derive(Clone, Copy)]
pub struct Room {
    /// The open title.
    pub title: Rect,
    pub bounds: Rect,
    pub scale: i32,
}

fn rows<C>(items: &[Item<C>], chosen: Option<usize>, font: Font) -> Node<usize> {
    let look = |item: &Item<C>| MenuItem {
        font,
        shortcut: item.shortcut.clone(),
        has_submenu: !item.children().is_empty(),
    };
    let width = items
        .iter()
        .map(|item| look(item).width(&item.label))
        .max()
        .unwrap_or(0);
    let (mut y, gap) = (1, if font == Font::Menu { 7 } else { 3 });
    let row = |(index, item): (usize, &Item<C>)| {
        if matches!(item.effect, Effect::Separate) {
            y += gap;
            return Node::plate(
                Plate::Flat(Ink::Text),
                Rect::new(1, y - gap / 2 - 1, width, 1),
            );
        }
        y += font.line();
        let area = Rect::new(1, y - font.line(), width, font.line());
        let mut node = Node::control(index, Role::MenuItem(look(item)), &item.label, area)
            .on(item.ticked)
            .enabled(item.enabled);
        node.state.focused = chosen == Some(index);
        node
    };
    let rows: Vec<_> = items.iter().enumerate().map(row).collect();
    Node::plate(Plate::Sheet, Size::new(width + 2, y + 1).area()).holding(rows)
}

/// In the menu font if that fits, or else in the dialogs', or else at a smaller scale. The first
/// sheet never covers its title, where a click that opened it would choose something.
pub fn place<C>(
    items: &[Item<C>],
    chosen: Option<usize>,
    room: Room,
    parent: Option<(&Sheet, usize)>,
) -> Sheet {
    let Room { title, bounds, .. } = room;
    let below = Rect {
        y: title.bottom(),
        h: bounds.bottom() - title.bottom(),
        ..bounds
    };
    let above = Rect {
        h: title.y - bounds.y,
        ..bounds
    };
    let from = parent.and_then(|(sheet, row)| Some((sheet.place, sheet.tree.children.get(row)?)));
    let scale = from.map_or(room.scale, |(place, _)| place.scale);
    let is_small = matches!(
        from,
        Some((
            _,
            Node {
                role: Role::MenuItem(MenuItem {
                    font: Font::Bold,
                    ..
                }),
                ..
            }
        ))
    );
    let sheet = |(scale, font, space): (i32, Font, Rect)| {
        let tree = rows(items, chosen, font);
        let size = tree.area.size() * scale;
        let wish = match from.map(|(place, row)| place.project(row.area)) {
            None => Pos::new(title.x, title.bottom()),
            Some(row) if row.right() + size.w > bounds.right() && row.x - size.w >= bounds.x => {
                Pos::new(row.x - size.w, row.y - scale)
            }
            Some(row) => Pos::new(row.right(), row.y - scale),
        };
        (
            size.min(space.size()) == size,
            Layer {
                tree,
                place: Place {
                    origin: space.fit(size, wish),
                    scale,
                },
            },
        )
    };
    let spaces = if from.is_some() {
        vec![bounds]
    } else {
        vec![below, above]
    };
    let fonts = &[Font::Menu, Font::Bold][usize::from(is_small)..];
    let ways = (1..=scale)
        .rev()
        .flat_map(|scale| fonts.iter().map(move |&font| (scale, font)));
    let mut ways = ways
        .flat_map(|(scale, font)| spaces.iter().map(move |&space| (scale, font, space)))
        .map(sheet);
    ways.find(|(fits, _)| *fits)
        .unwrap_or_else(|| sheet((1, Font::Bold, spaces[0])))
        .1
}
