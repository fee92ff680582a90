//! A dialog while it is open: in its frame, with the keyboard and the mouse on its controls.

use super::dialog::{Dialog, Manner, Then};
use crate::app::context::{AnyDialog, Context, DialogInput, Placement, Request, Visibility};
use crate::ui::widgets::frame::{BORDER, CAPTION_HEIGHT, Plate};
use crate::ui::{Change, Form, Key, Keystroke, Node, Pos, Rect, Role, Size};
use crate::words::closing::Unsaved;
use std::any::{Any, TypeId};

#[derive(Clone, Copy, PartialEq)]
enum Part<P> {
    ControlBox,
    Caption,
    Grip,
    Own(P),
}

struct Framed<D: Dialog> {
    dialog: D,
    form: Form<Part<D::Part>>,
    /// Of its contents, if it can be resized.
    size: Size,
    opening_size: Size,
    dragged: Pos,
}

/// Asks the app to open a dialog, over any that are open.
pub fn open<D: Dialog>(dialog: D, cx: &mut Context) {
    let size = if let Manner::Resizable(size, _) = D::MANNER {
        size
    } else {
        Size::default()
    };
    let open = Framed {
        dialog,
        form: Form::default(),
        size,
        opening_size: size,
        dragged: Pos::default(),
    };
    cx.request(Request::OpenDialog(Box::new(Framed {
        opening_size: open.framed(true).area.size(),
        ..open
    })));
}

impl<D: Dialog> Framed<D> {
    const MARGIN: i32 = BORDER
        + if matches!(D::MANNER, Manner::Aside) {
            3
        } else {
            8
        };
    const FRAME: Size = Size::new(2 * Self::MARGIN, 2 * Self::MARGIN + CAPTION_HEIGHT + 2);

    fn framed(&self, is_active: bool) -> Node<Part<D::Part>> {
        let contents = self.dialog.view(self.size).map(&Part::Own);
        let inner = if self.least().is_some() {
            self.size
        } else {
            contents.area.size()
        };
        let whole = Rect::new(0, 0, inner.w + Self::FRAME.w, inner.h + Self::FRAME.h);
        let bar = Rect {
            h: CAPTION_HEIGHT,
            ..whole.inset(BORDER + 1)
        };
        let caption = Rect {
            x: bar.x + CAPTION_HEIGHT + 1,
            w: bar.w - CAPTION_HEIGHT - 1,
            ..bar
        };
        let grip = Rect::new(whole.w - BORDER - 9, whole.h - BORDER - 9, 9, 9);
        let parts = [
            Node::control(
                Part::ControlBox,
                Role::ControlBox,
                "Close",
                Rect {
                    w: CAPTION_HEIGHT,
                    ..bar
                },
            ),
            Node::control(Part::Caption, Role::Caption, &self.title(), caption).on(is_active),
            contents.at(Pos::new(Self::MARGIN, Self::FRAME.h - Self::MARGIN)),
        ];
        let grip = self
            .least()
            .map(|_| Node::control(Part::Grip, Role::Grip, "", grip));
        Node::plate(Plate::Dialog, whole)
            .named(&self.title())
            .holding(parts)
            .holding(grip)
    }

    fn resize(&mut self, whole: Size) {
        if let Manner::Resizable(_, least) = D::MANNER {
            self.size = Size::new(whole.w - Self::FRAME.w, whole.h - Self::FRAME.h).max(least);
        }
    }

    /// Returns whether it stays open.
    fn react(&mut self, event: DialogInput, cx: &mut Context) -> bool {
        let tree = self.framed(true);
        let changed = match event {
            DialogInput::Key(Keystroke {
                key: Key::Escape, ..
            }) if !self.form.has_dropped_list() => return false,
            DialogInput::Key(stroke) => self.form.key(&tree, stroke),
            DialogInput::Pointer(pointer, pos, held) => {
                self.form.pointer(&tree, pointer, pos, held, cx.now_ms)
            }
            DialogInput::Text(text) => self.form.type_text(&tree, text),
            DialogInput::Wheel(pixels) => self.form.wheel(&tree, pixels),
            DialogInput::Tick => self.form.repeat(&tree, cx.now_ms),
            DialogInput::Resized(size) => {
                self.resize(size);
                None
            }
            DialogInput::Covered => {
                self.form.let_go();
                None
            }
        };
        match changed {
            Some((Part::ControlBox, _)) => return false,
            Some((Part::Caption, Change::Dragged(by))) => self.dragged = self.dragged + by,
            Some((Part::Grip, Change::Dragged(by))) => {
                self.resize(Size::new(tree.area.w + by.x, tree.area.h + by.y))
            }
            Some((Part::Own(part), change)) => {
                let then = self.dialog.update(part, change, self.size, cx);
                if !self.carry_out(then) {
                    return false;
                }
            }
            _ => {}
        }
        !matches!(event, DialogInput::Tick) || {
            let then = self.dialog.collect(self.size, cx);
            self.carry_out(then)
        }
    }

    fn least(&self) -> Option<Size> {
        let Manner::Resizable(_, least) = D::MANNER else {
            return None;
        };
        Some(Size::new(least.w + Self::FRAME.w, least.h + Self::FRAME.h))
    }

    fn carry_out(&mut self, then: Then<D::Part>) -> bool {
        match then {
            Then::Stay => {}
            Then::Focus(part) => self.form.focus_on(Part::Own(part)),
            Then::Close => return false,
        }
        true
    }
}

impl<D: Dialog> AnyDialog for Framed<D> {
    fn title(&self) -> String {
        self.dialog.title()
    }

    fn tree(&self, is_active: bool, now_ms: u32) -> Node<()> {
        let mut tree = self.framed(is_active);
        if is_active {
            self.form.dress(&mut tree, now_ms);
        }
        tree.map(&drop)
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.form.sleep_ms(now_ms)
    }

    fn kind(&self) -> TypeId {
        TypeId::of::<D>()
    }

    fn handle(&mut self, input: DialogInput, cx: &mut Context) -> Visibility {
        if self.react(input, cx) {
            Visibility::Open
        } else {
            Visibility::Closed
        }
    }

    fn placement(&self) -> Placement {
        Placement {
            opening_size: self.opening_size,
            dragged_by: self.dragged,
            least_size: self.least(),
            avoids_field: D::MANNER == Manner::Aside,
        }
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.dialog.unsaved()
    }

    fn is_remembered(&self) -> bool {
        D::IS_REMEMBERED
    }

    /// It also gets the size and the place that the player gave the last one.
    fn inherit(&mut self, previous: Box<dyn AnyDialog>, cx: &Context) {
        let previous: Box<dyn Any> = previous;
        let previous = previous
            .downcast::<Self>()
            .expect("only a dialog of the same kind is inherited from");
        self.size = previous.size;
        self.dragged = previous.dragged;
        self.dialog.inherit(previous.dialog, cx);
    }
}
