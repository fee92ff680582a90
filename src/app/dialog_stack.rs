//! The dialogs that are open, one over another, and where each stands. Only the top one takes input.

use super::context::{AnyDialog, Context, DialogInput, Placement, Visibility};
use super::frame::{Frame, Surface, WindowId};
use super::input::PointerEvent;
use super::layout::Layout;
use crate::ui::{Layer, Node, Place, Pos, Rect, Role, Size};
use crate::words::closing::Unsaved;
use std::any::TypeId;

/// The gap between the game and a dialog that stands beside it, in real pixels.
const GAP_BESIDE_GAME: i32 = 12;

struct Entry {
    /// No two openings have the same, so the platform can tell a new dialog from the last one at that depth.
    serial: u64,
    dialog: Box<dyn AnyDialog>,
}

#[derive(Default)]
pub struct DialogStack {
    /// From the bottom to the top. A dialog's index here is its *depth*.
    open: Vec<Entry>,
    /// Closed dialogs that the next one of the same kind inherits from.
    remembered: Vec<Box<dyn AnyDialog>>,
    last_serial: u64,
}

impl DialogStack {
    /// Has every dialog open afresh the next time.
    pub fn forget_closed_dialogs(&mut self) {
        self.remembered.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn has<D: 'static>(&self) -> bool {
        self.open
            .iter()
            .any(|entry| entry.dialog.kind() == TypeId::of::<D>())
    }

    pub fn top_is<D: 'static>(&self) -> bool {
        self.open
            .last()
            .is_some_and(|entry| entry.dialog.kind() == TypeId::of::<D>())
    }

    /// What the open dialogs would lose if the program ended now. Edits that only wait for OK do not count.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        self.open
            .iter()
            .filter_map(|entry| entry.dialog.unsaved())
            .collect()
    }

    /// Whether a text box has the focus.
    pub fn is_typing(&self) -> bool {
        let Some(top) = self.open.last() else {
            return false;
        };
        let is_focused_box =
            |node: &Node<()>| node.state.focused && matches!(node.role, Role::Edit(_));
        top.dialog.tree(true, 0).walk().any(is_focused_box)
    }

    pub fn open(&mut self, mut dialog: Box<dyn AnyDialog>, cx: &mut Context) {
        self.send_to_top(DialogInput::Covered, cx);
        let previous = self
            .remembered
            .iter()
            .position(|previous| previous.kind() == dialog.kind());
        if let Some(index) = previous {
            dialog.inherit(self.remembered.remove(index), cx);
        }
        self.last_serial += 1;
        self.open.push(Entry {
            serial: self.last_serial,
            dialog,
        });
    }

    fn close(&mut self, depth: usize) {
        let dialog = self.open.remove(depth).dialog;
        if dialog.is_remembered() {
            self.remembered.push(dialog);
        }
    }

    pub fn close_top(&mut self) {
        self.close_from(self.open.len().saturating_sub(1));
    }

    /// Closes the dialog at `depth`, and all those over it.
    pub fn close_from(&mut self, depth: usize) {
        for depth in (depth..self.open.len()).rev() {
            self.close(depth);
        }
    }

    fn send(&mut self, depth: usize, input: DialogInput, cx: &mut Context) {
        if let Some(entry) = self.open.get_mut(depth)
            && entry.dialog.handle(input, cx) == Visibility::Closed
        {
            self.close(depth);
        }
    }

    pub fn send_to_top(&mut self, input: DialogInput, cx: &mut Context) {
        if let Some(top) = self.open.len().checked_sub(1) {
            self.send(top, input, cx);
        }
    }

    /// Lets every dialog collect its answers. It goes from the top down, as a dialog may close on the way.
    pub fn update(&mut self, cx: &mut Context) {
        for depth in (0..self.open.len()).rev() {
            self.send(depth, DialogInput::Tick, cx);
        }
    }

    pub fn resize(&mut self, depth: usize, real_pixels: Size, layout: &Layout, cx: &mut Context) {
        if let Some(entry) = self.open.get(depth) {
            let size = entry.dialog.tree(true, cx.now_ms).area.size();
            let scale = fitting_scale(entry.dialog.placement(), size, layout);
            self.send(depth, DialogInput::Resized(real_pixels / scale), cx);
        }
    }

    /// Hands a pointer event to the top dialog, if it came from the window that the dialog is drawn in.
    pub fn pointer(
        &mut self,
        window: WindowId,
        event: PointerEvent,
        layout: &Layout,
        cx: &mut Context,
    ) {
        let Some(top) = self.open.last() else {
            return;
        };
        let size = top.dialog.tree(true, cx.now_ms).area.size();
        let site = Site::find(top.dialog.placement(), size, layout, layout.bounds);
        let place = match window {
            WindowId::Game if site.is_inside_game_window => site.place,
            WindowId::Dialog(depth) if depth + 1 == self.open.len() => site.place_in_own_window(),
            WindowId::Game | WindowId::Dialog(_) | WindowId::Menu(_) => return,
        };
        self.send_to_top(
            DialogInput::Pointer(event.pointer, place.locate(event.pixel), event.held),
            cx,
        );
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.open.last()?.dialog.sleep_ms(now_ms)
    }

    /// Adds each dialog to a frame: as a layer of the game's window, or with a window of its own on `display`.
    pub fn add_to_frame(&self, frame: &mut Frame, layout: &Layout, display: Rect, now_ms: u32) {
        for (depth, Entry { serial, dialog }) in self.open.iter().enumerate() {
            let is_top = depth + 1 == self.open.len();
            let tree = dialog.tree(is_top, now_ms);
            let site = Site::find(dialog.placement(), tree.area.size(), layout, display);
            if site.is_inside_game_window {
                frame.game.layers.push(Layer {
                    tree,
                    place: site.place,
                });
                continue;
            }
            frame.others.push(Surface {
                id: WindowId::Dialog(depth),
                serial: *serial,
                title: dialog.title(),
                area: site.place.project(tree.area),
                least: dialog
                    .placement()
                    .least_size
                    .map(|size| size * site.place.scale),
                layers: vec![Layer {
                    tree,
                    place: site.place_in_own_window(),
                }],
            });
        }
    }
}

/// Where a dialog stands.
struct Site {
    /// Its corner and its scale. The corner is in real pixels, from that of the game's window.
    place: Place,
    /// It is drawn as a layer of the game's window, and has no window of its own.
    is_inside_game_window: bool,
}

impl Site {
    fn find(placement: Placement, size: Size, layout: &Layout, display: Rect) -> Self {
        let is_inside_game_window =
            layout.dialogs_inside || (placement.avoids_field && layout.menus_inside);
        let mut scale = fitting_scale(placement, size, layout);
        if is_inside_game_window && placement.avoids_field {
            scale = scale.min(layout.place.scale);
        }
        let bounds = if is_inside_game_window {
            layout.bounds
        } else {
            display
        };
        let size = size * scale;
        let corner = if placement.avoids_field {
            clear_of_field(size, layout, bounds)
        } else {
            layout
                .place
                .project(layout.area)
                .centre(placement.opening_size * scale)
        };
        let dragged_by = Pos::new(
            placement.dragged_by.x * scale,
            placement.dragged_by.y * scale,
        );
        Self {
            place: Place {
                origin: bounds.fit(size, corner + dragged_by),
                scale,
            },
            is_inside_game_window,
        }
    }

    fn place_in_own_window(&self) -> Place {
        Place {
            origin: Pos::default(),
            ..self.place
        }
    }
}

/// The scale of a dialog of `size`. It is the same for all, except one that its language makes too large for the display.
fn fitting_scale(placement: Placement, size: Size, layout: &Layout) -> i32 {
    let least_size = placement.least_size.unwrap_or(size);
    least_size
        .times_into(layout.dialog_room)
        .clamp(1, layout.dialog_scale)
}

/// Where to put the top left corner of a dialog of `size`: to the right of the game, or else to its left, or else just
/// above the field. All is in real pixels.
fn clear_of_field(size: Size, layout: &Layout, bounds: Rect) -> Pos {
    let game = layout.place.project(layout.area);
    for x in [
        game.right() + GAP_BESIDE_GAME,
        game.x - size.w - GAP_BESIDE_GAME,
    ] {
        let corner = Pos::new(x, game.y + GAP_BESIDE_GAME);
        let has_room = bounds.fit(size, corner).x == x;
        if has_room {
            return corner;
        }
    }
    Pos::new(layout.field.centre(size).x, layout.field.y - size.h)
}
