//! The frame round an open dialog, and the behaviour that all dialogs share. *Frame* here means a dialog's border and
//! title bar, and not the app's `Frame` of windows to draw.
//!
//! [`open`] wraps a [`Dialog`] in a [`Framed`], which the app then holds as an [`AnyDialog`] without knowing its
//! type. A new dialog needs no change here.
//!
//! Input takes this path: the app passes a key or a pointer event to the frame. The frame's [`Form`] works out which
//! control it concerns and what [`Change`] it makes. The frame deals with changes to its own parts, such as a drag of
//! the title bar, and passes all others to [`Dialog::update`].

use super::dialog::{Dialog, FrameStyle, Then};
use crate::app::context::{AnyDialog, Context, DialogInput, Placement, Request, Visibility};
use crate::catalogue::message;
use crate::ui::widgets::frame::{BORDER, CAPTION_HEIGHT, Plate};
use crate::ui::{Change, Font, Form, Key, Node, Pos, Rect, Role, Size};
use crate::words::closing::Unsaved;
use std::any::{Any, TypeId};

/// The space between the border and the contents.
const PADDING: i32 = 8;
/// A dialog that stands aside has less, so that it fits over the smallest board's counters.
const NARROW_PADDING: i32 = 3;
/// The thickness of the black lines round the title bar and the control box.
const OUTLINE: i32 = 1;
/// The side of the square in the bottom right corner by which a dialog is resized.
const GRIP_SIDE: i32 = 9;
/// The least space at each end of the title.
const TITLE_MARGIN: i32 = 4;

/// Asks the app to open a dialog, over any that are open already.
pub fn open<D: Dialog>(dialog: D, cx: &mut Context) {
    cx.request(Request::OpenDialog(Box::new(Framed::new(dialog))));
}

struct Framed<D: Dialog> {
    dialog: D,
    /// Tracks the focus, the pressed control and any list that has dropped down.
    form: Form<FramePart<D::Part>>,
    /// The size that the contents are to fill. It is zero unless the dialog is resizable.
    contents_size: Size,
    /// The size of the smallest contents that hold all their text. It is `None` unless the dialog is resizable.
    least_contents_size: Option<Size>,
    /// The size of the whole frame as it was first built, before any size was inherited. The dialog is centred by it.
    opening_size: Size,
    dragged_by: Pos,
}

/// A part of a framed dialog that takes input.
#[derive(Clone, Copy, PartialEq)]
enum FramePart<Part> {
    /// The box at the left of the title bar, which closes the dialog.
    ControlBox,
    TitleBar,
    Grip,
    /// One of the dialog's own controls.
    Inside(Part),
}

impl<D: Dialog> Framed<D> {
    /// The distance from the left, right and bottom edges of the frame to the contents.
    const MARGIN: i32 = match D::FRAME {
        FrameStyle::Fixed | FrameStyle::Resizable { .. } => BORDER + PADDING,
        FrameStyle::Aside => BORDER + NARROW_PADDING,
    };
    /// The distance from the top edge of the frame to the contents.
    const TOP_MARGIN: i32 = Self::MARGIN + CAPTION_HEIGHT + 2 * OUTLINE;
    /// The width and the height that the frame adds to the contents.
    const MARGINS: Size = Size::new(2 * Self::MARGIN, Self::TOP_MARGIN + Self::MARGIN);

    fn new(dialog: D) -> Self {
        let contents_size = match D::FRAME {
            FrameStyle::Resizable { opening, .. } => opening,
            FrameStyle::Fixed | FrameStyle::Aside => Size::default(),
        };
        let mut framed = Self {
            dialog,
            form: Form::default(),
            contents_size,
            least_contents_size: None,
            opening_size: Size::default(),
            dragged_by: Pos::default(),
        };
        framed.make_room_for_text();
        framed.opening_size = framed.view(true).area.size();
        framed
    }

    fn with_margins(contents: Size) -> Size {
        Size::new(contents.w + Self::MARGINS.w, contents.h + Self::MARGINS.h)
    }

    /// Measures how large a resizable dialog's text needs it to be, and enlarges the dialog if it is smaller than that.
    fn make_room_for_text(&mut self) {
        if let FrameStyle::Resizable { least, .. } = D::FRAME {
            let needed_width = self.dialog.view(least).area.w;
            let least = Size::new(least.w.max(needed_width), least.h);
            let needed_height = self.dialog.view(least).area.h;
            let least = Size::new(least.w, least.h.max(needed_height));
            self.least_contents_size = Some(least);
            self.contents_size = self.contents_size.max(least);
        }
    }

    /// Gives the whole frame a new size, as far as the dialog allows that.
    fn resize(&mut self, whole: Size) {
        if let Some(least) = self.least_contents_size {
            let wanted = Size::new(whole.w - Self::MARGINS.w, whole.h - Self::MARGINS.h);
            self.contents_size = wanted.max(least);
        }
    }

    /// Builds the frame with the dialog's contents in it. The title bar is highlighted if the dialog `is_active`.
    fn view(&self, is_active: bool) -> Node<FramePart<D::Part>> {
        let title = self.dialog.title();
        let contents = self.dialog.view(self.contents_size).map(&FramePart::Inside);
        let is_resizable = self.least_contents_size.is_some();
        let size = if is_resizable {
            Self::with_margins(self.contents_size)
        } else {
            Self::with_margins(contents.area.size())
        };
        let whole = Rect::new(0, 0, size.w.max(width_for_title(&title)), size.h);

        let mut parts = Vec::from(top_of_frame(whole, &title, is_active));
        parts.push(contents.at(Pos::new(Self::MARGIN, Self::TOP_MARGIN)));
        if is_resizable {
            parts.push(grip(whole));
        }
        Node::plate(Plate::Dialog, whole)
            .named(&title)
            .holding(parts)
    }

    /// Passes an input to the form, and acts on any change that it makes to a control.
    fn take_input(&mut self, input: DialogInput, cx: &mut Context) -> Visibility {
        let tree = self.view(true);
        let changed = match input {
            // While a list has dropped down, Escape closes only that list.
            DialogInput::Key(stroke)
                if stroke.key == Key::Escape && !self.form.has_dropped_list() =>
            {
                return Visibility::Closed;
            }
            DialogInput::Key(stroke) => self.form.key(&tree, stroke),
            DialogInput::Pointer(pointer, pos, held) => {
                self.form.pointer(&tree, pointer, pos, held, cx.now_ms)
            }
            DialogInput::Text(text) => self.form.type_text(&tree, text),
            DialogInput::Composing(text) => {
                self.form.compose(text);
                None
            }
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
        let Some((part, change)) = changed else {
            return Visibility::Open;
        };
        match part {
            FramePart::ControlBox => return Visibility::Closed,
            FramePart::TitleBar => {
                if let Change::Dragged(by) = change {
                    self.dragged_by = self.dragged_by + by;
                }
            }
            FramePart::Grip => {
                if let Change::Dragged(by) = change {
                    self.resize(Size::new(tree.area.w + by.x, tree.area.h + by.y));
                }
            }
            FramePart::Inside(part) => {
                let then = self.dialog.update(part, change, self.contents_size, cx);
                return self.carry_out(then);
            }
        }
        Visibility::Open
    }

    fn carry_out(&mut self, then: Then<D::Part>) -> Visibility {
        match then {
            Then::StayOpen => Visibility::Open,
            Then::Focus(part) => {
                self.form.focus_on(FramePart::Inside(part));
                Visibility::Open
            }
            Then::Close => Visibility::Closed,
        }
    }
}

/// The width of the narrowest frame that shows a title in full.
fn width_for_title(title: &str) -> i32 {
    let control_box = CAPTION_HEIGHT + OUTLINE;
    control_box + Font::Menu.width(title) + 2 * (BORDER + OUTLINE + TITLE_MARGIN)
}

/// The control box and the title bar of a frame that fills `whole`.
fn top_of_frame<Part>(whole: Rect, title: &str, is_active: bool) -> [Node<FramePart<Part>>; 2] {
    let inside = whole.inset(BORDER + OUTLINE);
    let control_box = Rect::new(inside.x, inside.y, CAPTION_HEIGHT, CAPTION_HEIGHT);
    let bar_left = control_box.right() + OUTLINE;
    let bar = Rect::new(
        bar_left,
        inside.y,
        inside.right() - bar_left,
        CAPTION_HEIGHT,
    );
    let box_name = message!("dialog-control-box");
    [
        Node::control(
            FramePart::ControlBox,
            Role::ControlBox,
            &box_name,
            control_box,
        ),
        Node::control(FramePart::TitleBar, Role::Caption, title, bar).on(is_active),
    ]
}

fn grip<Part>(whole: Rect) -> Node<FramePart<Part>> {
    let inside = whole.inset(BORDER);
    let area = Rect::new(
        inside.right() - GRIP_SIDE,
        inside.bottom() - GRIP_SIDE,
        GRIP_SIDE,
        GRIP_SIDE,
    );
    Node::control(FramePart::Grip, Role::ResizeCorner, "", area)
}

impl<D: Dialog> AnyDialog for Framed<D> {
    fn kind(&self) -> TypeId {
        TypeId::of::<D>()
    }

    fn title(&self) -> String {
        self.dialog.title()
    }

    fn tree(&self, is_active: bool, now_ms: u32) -> Node<()> {
        let mut tree = self.view(is_active);
        if is_active {
            self.form.decorate(&mut tree, now_ms);
        }
        // The app only draws this tree, so it has no use for the ids of the controls.
        tree.map(&|_| ())
    }

    fn handle(&mut self, input: DialogInput, cx: &mut Context) -> Visibility {
        let is_tick = matches!(input, DialogInput::Tick);
        let visibility = self.take_input(input, cx);
        if !is_tick || visibility == Visibility::Closed {
            return visibility;
        }
        let then = self.dialog.refresh(self.contents_size, cx);
        // An answer may have brought longer text.
        self.make_room_for_text();
        self.carry_out(then)
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.form.sleep_ms(now_ms)
    }

    fn placement(&self) -> Placement {
        Placement {
            opening_size: self.opening_size,
            dragged_by: self.dragged_by,
            least_size: self.least_contents_size.map(Self::with_margins),
            avoids_field: D::FRAME == FrameStyle::Aside,
        }
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.dialog.unsaved()
    }

    fn is_remembered(&self) -> bool {
        D::IS_REMEMBERED
    }

    fn inherit(&mut self, previous: Box<dyn AnyDialog>, cx: &Context) {
        let previous: Box<dyn Any> = previous;
        let previous = previous
            .downcast::<Self>()
            .expect("only a dialog of the same kind is inherited from");
        self.contents_size = previous.contents_size;
        self.dragged_by = previous.dragged_by;
        self.dialog.inherit(previous.dialog, cx);
    }
}
