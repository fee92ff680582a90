//! The open dialogs. The last one takes the input.

use crate::app::context::Context;
use crate::app::dialogs::{self, Event, Shown};
use crate::app::frame::{Surface, WindowId};
use crate::app::layout::Layout;
use crate::app::request::Topic;
use crate::ui::{Held, Layer, Node, Place, Pointer, Pos, Rect, Role, Size};
use std::mem::Discriminant;

struct Entry {
    topic: Discriminant<Topic>,
    /// It is an import or an export, which stops when it closes.
    is_transfer: bool,
    serial: u64,
    dialog: Box<dyn Shown>,
}

#[derive(Default)]
pub struct Stack {
    open: Vec<Entry>,
    /// Closed ones that come back as they were left.
    kept: Vec<Entry>,
    opened: u64,
}

/// Where a dialog stands, from the game's window, and whether it is drawn inside that.
fn place(dialog: &dyn Shown, size: Size, layout: &Layout, screen: Rect) -> (Place, bool) {
    let (scale, (opening_size, dragged)) = (layout.dialog_scale, dialog.placing());
    let [game, field] = [layout.area, layout.chrome.field()].map(|area| layout.place.project(area));
    let is_inside = layout.dialogs_inside || (dialog.is_aside() && layout.menus_inside);
    let scale = if is_inside && dialog.is_aside() {
        scale.min(layout.place.scale)
    } else {
        scale
    };
    let (size, bounds) = (size * scale, if is_inside { layout.bounds } else { screen });
    let wish = if dialog.is_aside() {
        let beside = [game.right() + 12, game.x - size.w - 12].map(|x| Pos::new(x, game.y + 12));
        beside
            .into_iter()
            .find(|&at| bounds.fit(size, at).x == at.x)
            .unwrap_or(Pos::new(field.centre(size).x, field.y - size.h))
    } else {
        game.centre(opening_size * scale)
    };
    (
        Place {
            origin: bounds.fit(size, wish + Pos::new(dragged.x * scale, dragged.y * scale)),
            scale,
        },
        is_inside,
    )
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn has_transfer(&self) -> bool {
        self.open.iter().any(|entry| entry.is_transfer)
    }

    /// Whether the player is being asked about closing the window.
    pub fn asks_to_close(&self) -> bool {
        self.open
            .iter()
            .any(|entry| entry.topic == std::mem::discriminant(&Topic::Closing))
    }

    /// Whether that question is on top, so that closing the window would hide no later message.
    pub fn waits_to_close(&self) -> bool {
        self.open
            .last()
            .is_some_and(|entry| entry.topic == std::mem::discriminant(&Topic::Closing))
    }

    pub fn is_typing(&self) -> bool {
        let is_in_a_box =
            |node: &Node<()>| node.state.focused && matches!(node.role, Role::Edit(_));
        self.open
            .last()
            .is_some_and(|top| top.dialog.tree(true, 0).walk().any(is_in_a_box))
    }

    pub fn open(&mut self, topic: Topic, cx: &mut Context) {
        self.handle(Event::LetGo, cx);
        let kind = std::mem::discriminant(&topic);
        let kept = self.kept.extract_if(.., |entry| entry.topic == kind).next();
        let is_transfer = matches!(topic, Topic::Importing(..) | Topic::Exporting(_));
        self.opened += 1;
        let dialog = kept.map_or_else(|| dialogs::open(topic, cx), |entry| entry.dialog);
        self.open.push(Entry {
            topic: kind,
            is_transfer,
            serial: self.opened,
            dialog,
        });
    }

    fn close(&mut self, index: usize) {
        let mut entry = self.open.remove(index);
        if entry.dialog.put_away() {
            self.kept.push(entry);
        }
    }

    /// Closes the dialog at `depth`, and those over it.
    pub fn close_from(&mut self, depth: usize) {
        (depth..self.open.len())
            .rev()
            .for_each(|index| self.close(index));
    }

    fn send(&mut self, index: usize, event: Event, cx: &mut Context) {
        if self
            .open
            .get_mut(index)
            .is_some_and(|entry| !entry.dialog.handle(event, cx))
        {
            self.close(index);
        }
    }

    pub fn handle(&mut self, event: Event, cx: &mut Context) {
        self.send(self.open.len().wrapping_sub(1), event, cx);
    }

    pub fn tick(&mut self, cx: &mut Context) {
        (0..self.open.len())
            .rev()
            .for_each(|index| self.send(index, Event::Tick, cx));
    }

    pub fn resize(&mut self, depth: usize, pixels: Size, layout: &Layout, cx: &mut Context) {
        self.send(depth, Event::Resized(pixels / layout.dialog_scale), cx);
    }

    pub fn pointer(
        &mut self,
        window: WindowId,
        (pointer, pos, held): (Pointer, Pos, Held),
        layout: &Layout,
        cx: &mut Context,
    ) {
        let Some(top) = self.open.last() else { return };
        let (place, is_inside) = place(
            &*top.dialog,
            top.dialog.tree(true, cx.now_ms).area.size(),
            layout,
            layout.bounds,
        );
        match window {
            WindowId::Game if is_inside => {
                self.handle(Event::Pointer(pointer, place.locate(pos), held), cx)
            }
            WindowId::Dialog(depth) if depth == self.open.len() - 1 => self.handle(
                Event::Pointer(
                    pointer,
                    Place {
                        origin: Pos::default(),
                        ..place
                    }
                    .locate(pos),
                    held,
                ),
                cx,
            ),
            _ => {}
        }
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.open.last()?.dialog.sleep_ms(now_ms)
    }

    /// Adds each dialog to the game's window, or gives it one of its own. `screen` is the display.
    pub fn present(
        &self,
        layout: &Layout,
        screen: Rect,
        now_ms: u32,
        game: &mut Surface,
        others: &mut Vec<Surface>,
    ) {
        for (depth, Entry { serial, dialog, .. }) in self.open.iter().enumerate() {
            let tree = dialog.tree(depth == self.open.len() - 1, now_ms);
            match place(&**dialog, tree.area.size(), layout, screen) {
                (place, true) => game.layers.push(Layer { tree, place }),
                (place, false) => others.push(Surface {
                    id: WindowId::Dialog(depth),
                    serial: *serial,
                    title: dialog.title(),
                    area: place.project(tree.area),
                    least: dialog.least().map(|least| least * place.scale),
                    layers: vec![Layer {
                        tree,
                        place: Place {
                            origin: Pos::default(),
                            ..place
                        },
                    }],
                }),
            }
        }
    }
}
