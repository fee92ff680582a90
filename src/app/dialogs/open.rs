//! A dialog while it is open: in its frame, with the keyboard and the mouse on its controls.

use super::dialog::{Dialog, Manner, Then};
use crate::app::context::Context;
use crate::ui::widgets::frame::{BORDER, CAPTION_HEIGHT, Plate};
use crate::ui::{Change, Form, Held, Key, Keystroke, Node, Pointer, Pos, Rect, Role, Size};

/// Positions and sizes are in the dialog's own pixels.
pub enum Event<'t> {
    Pointer(Pointer, Pos, Held),
    Key(Keystroke),
    Text(&'t str),
    Wheel(i32),
    Resized(Size),
    LetGo,
    Tick,
}

/// Any open dialog.
pub trait Shown {
    fn title(&self) -> String;
    fn tree(&self, is_active: bool, now_ms: u32) -> Node<()>;
    /// Returns whether it stays open.
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool;
    fn sleep_ms(&self, now_ms: u32) -> Option<u32>;
    /// How small it can be made, if it can be resized.
    fn least(&self) -> Option<Size>;
    /// Its size when it opened, and how far it has been dragged since.
    fn placing(&self) -> (Size, Pos);
    fn is_aside(&self) -> bool;
    /// Readies it to show again, and returns whether it is one that is kept for that.
    fn put_away(&mut self) -> bool;
}

#[derive(Clone, Copy, PartialEq)]
enum Part<P> {
    ControlBox,
    Caption,
    Grip,
    Own(P),
}

struct Open<D: Dialog> {
    dialog: D,
    form: Form<Part<D::Part>>,
    /// Of its contents, if it can be resized.
    size: Size,
    opening_size: Size,
    dragged: Pos,
}

pub fn shown<D: Dialog + 'static>(dialog: D) -> Box<dyn Shown> {
    let size = if let Manner::Resizable(size, _) = D::MANNER {
        size
    } else {
        Size::default()
    };
    let open = Open {
        dialog,
        form: Form::default(),
        size,
        opening_size: size,
        dragged: Pos::default(),
    };
    Box::new(Open {
        opening_size: open.framed(true).area.size(),
        ..open
    })
}

impl<D: Dialog> Open<D> {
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

    fn carry_out(&mut self, then: Then<D::Part>) -> bool {
        match then {
            Then::Stay => {}
            Then::Focus(part) => self.form.focus_on(Part::Own(part)),
            Then::Close => return false,
        }
        true
    }
}

impl<D: Dialog> Shown for Open<D> {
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

    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        let tree = self.framed(true);
        let changed = match event {
            Event::Key(Keystroke {
                key: Key::Escape, ..
            }) if !self.form.has_dropped_list() => return false,
            Event::Key(stroke) => self.form.key(&tree, stroke),
            Event::Pointer(pointer, pos, held) => {
                self.form.pointer(&tree, pointer, pos, held, cx.now_ms)
            }
            Event::Text(text) => self.form.type_text(&tree, text),
            Event::Wheel(pixels) => self.form.wheel(&tree, pixels),
            Event::Tick => self.form.repeat(&tree, cx.now_ms),
            Event::Resized(size) => {
                self.resize(size);
                None
            }
            Event::LetGo => {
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
        !matches!(event, Event::Tick) || {
            let then = self.dialog.collect(self.size, cx);
            self.carry_out(then)
        }
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.form.sleep_ms(now_ms)
    }

    fn least(&self) -> Option<Size> {
        let Manner::Resizable(_, least) = D::MANNER else {
            return None;
        };
        Some(Size::new(least.w + Self::FRAME.w, least.h + Self::FRAME.h))
    }

    fn placing(&self) -> (Size, Pos) {
        (self.opening_size, self.dragged)
    }

    fn is_aside(&self) -> bool {
        D::MANNER == Manner::Aside
    }

    fn put_away(&mut self) -> bool {
        self.form = Form::default();
        self.dialog.reopen();
        D::IS_KEPT
    }
}
