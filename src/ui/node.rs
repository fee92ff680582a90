//! The tree of nodes that describes what a window shows.
//!
//! A node is plain data: a role, a name, an area and some children. The tree is built afresh for
//! each frame. Painting, the mouse, the keyboard's focus, the screen reader and the tests all read
//! the same tree, so they cannot disagree about what is where.

use super::field_bevel::FieldBevel;
use super::font::Font;
use super::widgets::State;
use super::widgets::button::{self, Caption};
use super::widgets::cells::Cells;
use super::widgets::chart::Chart;
use super::widgets::drop_down::{self, DropDown};
use super::widgets::edit::{self, Edit};
use super::widgets::frame::Plate;
use super::widgets::list::List;
use super::widgets::map::Map;
use super::widgets::menu_item::MenuItem;
use super::widgets::scroll_bar::ScrollBar;
use super::widgets::slider::Slider;
use super::widgets::{check_box, progress};
use super::{Place, Pos, Rect, Size, Sprite};
use crate::theme::Theme;

/// The kind of widget that a node is, with the value that it shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// An invisible parent.
    Group,
    /// An invisible parent that hides any part of its children that lies outside it.
    Clip,
    /// An outline round related controls. The node's name is its title.
    GroupBox,
    /// A background or a bevel.
    Plate(Plate),
    /// The node's name as text, wrapped to the node's width.
    Text(Font),
    /// The text that names the next control. Its access letter gives that control the focus.
    Label,
    Picture(Sprite),
    Button(Caption),
    /// A check box.
    Check,
    /// One of several choices, of which only one is on.
    Radio,
    Tab,
    /// A box in which to type one line.
    Edit(Edit),
    DropDown(DropDown),
    List(List),
    ScrollBar(ScrollBar),
    Slider(Slider),
    /// A progress bar, with the share that is done, from 0 to 1.
    Progress(f64),
    Chart(Chart),
    /// A dialog's title bar.
    Caption,
    /// The box at the left of a dialog's title bar, which closes the dialog.
    ControlBox,
    /// The corner that is dragged to resize a dialog.
    ResizeCorner,
    /// A word in the menu bar.
    MenuTitle,
    MenuItem(MenuItem),
    /// The arrow at one end of a menu that is too tall to show whole.
    MenuArrow(Sprite),
    /// The red digits that count mines or seconds.
    Counter(i64),
    /// The smiley button.
    Face(Sprite),
    /// The cells of the board.
    Field(Cells),
    FieldBevel(FieldBevel),
    /// The small map of a board that is too large for the window.
    Map(Map),
}

/// A part of the window that the screen reader has to find. Its name would not do, as names are translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    StatusBar,
    /// A text in the status bar whose figure changes all the time, such as the number of cells to go.
    RunningCount,
    /// The page of the side panel that holds the coach's words.
    Advice,
    /// A table in the side panel whose figures mean nothing when they are said one by one. Its name says them in
    /// sentences, a line for each row.
    Table,
    /// The options of a drop-down list that is open.
    OpenDropDown,
    /// The tip that says what a term of the glossary means.
    TermTip,
}

/// One widget, with the widgets inside it. `I` is the type of the ids that tell the controls of a tree apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<I> {
    /// A node that takes no input has no id.
    pub id: Option<I>,
    pub role: Role,
    /// The text that it shows, or else what a screen reader calls it. In a label, a push button, a check box or a menu,
    /// the first `&` marks the next character as the access letter, which is underlined and works the control from the
    /// keyboard. Elsewhere an `&` is drawn as it is.
    pub name: String,
    /// The tooltip, which is empty if there is none.
    pub tip: String,
    pub landmark: Option<Landmark>,
    /// This is in the picture's pixels. It is measured from the origin of the whole tree, and not from the parent's
    /// corner.
    pub area: Rect,
    pub state: State,
    /// They are painted in order, so later ones cover earlier ones.
    pub children: Vec<Self>,
}

/// A tree, with the position and the scale at which it is drawn in a window.
#[derive(Clone, Debug)]
pub struct Layer<I> {
    pub tree: Node<I>,
    pub place: Place,
}

/// These make single widgets. Those that take no area are at the origin, and most are sized to their text.
impl<I> Node<I> {
    pub fn new(role: Role, area: Rect) -> Self {
        Self {
            id: None,
            role,
            name: String::new(),
            tip: String::new(),
            landmark: None,
            area,
            state: State::default(),
            children: Vec::new(),
        }
    }

    /// Makes a node that takes input.
    pub fn control(id: I, role: Role, name: &str, area: Rect) -> Self {
        let mut node = Self::new(role, area).named(name);
        node.id = Some(id);
        node
    }

    pub fn plate(plate: Plate, area: Rect) -> Self {
        Self::new(Role::Plate(plate), area)
    }

    /// Makes one line of text.
    pub fn text(font: Font, text: &str) -> Self {
        let size = Size::new(font.width(text), font.line());
        Self::new(Role::Text(font), size.area()).named(text)
    }

    /// Makes text that is wrapped to `width`, and is as tall as its lines need.
    pub fn paragraph(font: Font, text: &str, width: i32) -> Self {
        let lines = font.wrap(text, width).len() as i32;
        let size = Size::new(width, lines * font.line_of(text));
        Self::new(Role::Text(font), size.area()).named(text)
    }

    pub fn label(label: &str) -> Self {
        let size = Size::new(Font::Bold.label_width(label), Font::Bold.line());
        Self::new(Role::Label, size.area()).named(label)
    }

    pub fn picture(sprite: Sprite) -> Self {
        // A sprite has the same size in every theme.
        let size = sprite.patch(Theme::default()).area.size();
        Self::new(Role::Picture(sprite), size.area())
    }

    /// Makes a push button of the usual size, or wider if its label needs that.
    pub fn button(id: I, label: &str) -> Self {
        let roomy_width = Font::Bold.label_width(label) + button::ROOMY_PADDING;
        Self::button_of_width(id, label, roomy_width.max(button::SIZE.w))
    }

    /// Makes a push button that is wider than `least_width` only if its label would not fit.
    pub fn button_of_width(id: I, label: &str, least_width: i32) -> Self {
        let width = least_width.max(button::width_for(Font::Bold, label));
        let role = Role::Button(Caption::Name(Font::Bold));
        Self::control(id, role, label, Size::new(width, button::SIZE.h).area())
    }

    pub fn link(id: I, text: &str) -> Self {
        Self::control(
            id,
            Role::Button(Caption::Link),
            text,
            button::link_size(text).area(),
        )
    }

    pub fn progress(done: usize, total: usize, width: i32) -> Self {
        let share = done as f64 / total.max(1) as f64;
        Self::new(
            Role::Progress(share),
            Size::new(width, progress::HEIGHT).area(),
        )
    }

    /// Makes a check box.
    pub fn check(id: I, label: &str, is_checked: bool) -> Self {
        Self::control(id, Role::Check, label, check_box::size(label).area()).on(is_checked)
    }

    pub fn radio(id: I, label: &str, is_chosen: bool) -> Self {
        Self::control(id, Role::Radio, label, check_box::size(label).area()).on(is_chosen)
    }

    /// Makes an edit box that takes at most `limit` characters.
    pub fn edit(id: I, text: &str, limit: usize, width: i32) -> Self {
        let size = Size::new(width, edit::HEIGHT);
        Self::control(id, Role::Edit(Edit::new(text, limit)), "", size.area())
    }

    /// Makes a drop-down list of exactly this width, which shortens an option that is too long.
    pub fn drop_down(
        id: I,
        options: impl IntoIterator<Item: Into<String>>,
        chosen: usize,
        width: i32,
    ) -> Self {
        let options = options.into_iter().map(Into::into).collect();
        let size = Size::new(width, drop_down::HEIGHT.get());
        Self::control(
            id,
            Role::DropDown(DropDown { options, chosen }),
            "",
            size.area(),
        )
    }

    /// Makes a drop-down list that is wide enough for its longest option.
    pub fn fitted_drop_down(
        id: I,
        options: impl IntoIterator<Item: Into<String>>,
        chosen: usize,
        least_width: i32,
    ) -> Self {
        let options: Vec<String> = options.into_iter().map(Into::into).collect();
        let width = least_width.max(drop_down::width_for(&options));
        Self::drop_down(id, options, chosen, width)
    }
}

/// These change one thing about a node and return it, so that calls can be chained.
impl<I> Node<I> {
    pub fn named(mut self, name: &str) -> Self {
        self.name = name.into();
        self
    }

    pub fn with_tip(mut self, tip: String) -> Self {
        self.tip = tip;
        self
    }

    pub fn marked_as(mut self, landmark: Landmark) -> Self {
        self.landmark = Some(landmark);
        self
    }

    /// Adds children, and leaves them where they are.
    pub fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Sets [`State::on`].
    pub fn on(mut self, is_on: bool) -> Self {
        self.state.on = is_on;
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.state.disabled = !is_enabled;
        self
    }

    /// Makes this the default button, which Enter presses unless the control with the focus uses that key or is a
    /// button.
    pub fn by_default(mut self) -> Self {
        self.state.default = true;
        self
    }

    /// Sets the width, even if the node's text then does not fit.
    pub fn wide(mut self, width: i32) -> Self {
        self.area.w = width;
        self
    }

    pub fn at_least_wide(mut self, least_width: i32) -> Self {
        self.area.w = self.area.w.max(least_width);
        self
    }

    /// Moves the node's top left corner to `corner`. Its children move with it.
    pub fn at(mut self, corner: Pos) -> Self {
        let distance = corner - self.area.corner();
        self.visit_mut(&mut |node| node.area = node.area.shifted(distance));
        self
    }
}

/// These work on a whole tree.
impl<I> Node<I> {
    /// Lets `visit` change this node and every node under it.
    pub fn visit_mut(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        for child in &mut self.children {
            child.visit_mut(visit);
        }
    }

    /// Returns this node and every node under it, in reading order: each parent before its children.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(node.children.iter().rev());
            Some(node)
        })
    }

    /// Returns the topmost node at `pos` that has an id, even if it is disabled.
    pub fn hit(&self, pos: Pos) -> Option<&Self> {
        let is_inside = self.area.contains(pos);
        if self.role == Role::Clip && !is_inside {
            return None;
        }
        for child in self.children.iter().rev() {
            if let Some(control) = child.hit(pos) {
                return Some(control);
            }
        }
        (is_inside && self.id.is_some()).then_some(self)
    }

    /// Returns the same tree with each id converted to another type.
    pub fn map<J>(self, convert: &impl Fn(I) -> J) -> Node<J> {
        Node {
            id: self.id.map(convert),
            role: self.role,
            name: self.name,
            tip: self.tip,
            landmark: self.landmark,
            area: self.area,
            state: self.state,
            children: self
                .children
                .into_iter()
                .map(|child| child.map(convert))
                .collect(),
        }
    }
}
