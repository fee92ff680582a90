//! The one tree that says what is where. Painting, hit-testing, the focus and the tests all read it.

use super::font::{self, Font};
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
use super::{Place, Pos, Rect, Size, Sprite};

/// What a node is, with its value.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Group,
    /// A group that hides whatever overhangs it.
    Clip,
    GroupBox,
    Plate(Plate),
    /// The name, wrapped.
    Text(Font),
    /// Its access letter gives the focus to the control that follows it.
    Label,
    Picture(Sprite),
    Button(Caption),
    Check,
    Tab,
    Edit(Edit),
    DropDown(DropDown),
    List(List),
    ScrollBar(ScrollBar),
    Slider(Slider),
    /// From 0 to 1.
    Progress(f64),
    Chart(Chart),
    Caption,
    ControlBox,
    Grip,
    MenuTitle,
    MenuItem(MenuItem),
    Counter(i64),
    Face(Sprite),
    Field(Cells),
    Map(Map),
}

/// `I` tells the controls of one tree apart. A node that takes no input has no id.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<I> {
    pub id: Option<I>,
    pub role: Role,
    /// A control's name has `&` before its access letter.
    pub name: String,
    /// What shows when the pointer rests on it.
    pub tip: String,
    pub area: Rect,
    pub state: State,
    pub children: Vec<Self>,
}

/// A tree, and where it lands in a window.
#[derive(Clone, Debug)]
pub struct Layer<I> {
    pub tree: Node<I>,
    pub place: Place,
}

impl<I> Node<I> {
    pub fn new(role: Role, area: Rect) -> Self {
        let (name, tip) = Default::default();
        Self {
            id: None,
            role,
            name,
            tip,
            area,
            state: State::default(),
            children: Vec::new(),
        }
    }

    pub fn control(id: I, role: Role, name: &str, area: Rect) -> Self {
        Self {
            id: Some(id),
            ..Self::new(role, area).named(name)
        }
    }

    pub fn plate(plate: Plate, area: Rect) -> Self {
        Self::new(Role::Plate(plate), area)
    }

    /// One line, as wide as it needs.
    pub fn text(font: Font, text: &str) -> Self {
        Self::new(
            Role::Text(font),
            Size::new(font.width(text), font.line()).area(),
        )
        .named(text)
    }

    pub fn paragraph(font: Font, text: &str, width: i32) -> Self {
        let height = font.wrap(text, width).len() as i32 * font.line_of(text);
        Self::new(Role::Text(font), Size::new(width, height).area()).named(text)
    }

    pub fn label(label: &str) -> Self {
        Self {
            role: Role::Label,
            ..Self::text(Font::Bold, &font::plain(label)).named(label)
        }
    }

    pub fn picture(sprite: Sprite) -> Self {
        Self::new(
            Role::Picture(sprite),
            sprite.patch(Default::default()).area.size().area(),
        )
    }

    pub fn button(id: I, label: &str) -> Self {
        let size = button::SIZE.max(Size::new(Font::Bold.width(&font::plain(label)) + 18, 0));
        Self::control(
            id,
            Role::Button(Caption::Name(Font::Bold)),
            label,
            size.area(),
        )
    }

    pub fn link(id: I, text: &str) -> Self {
        Self::control(
            id,
            Role::Button(Caption::Link),
            text,
            Size::new(Font::Bold.width(text) + 4, 15).area(),
        )
    }

    pub fn progress(done: usize, total: usize, width: i32) -> Self {
        Self::new(
            Role::Progress(done as f64 / total.max(1) as f64),
            Rect::new(0, 0, width, 17),
        )
    }

    pub fn check(id: I, label: &str, on: bool) -> Self {
        let size = Size::new(
            button::CHECK_INDENT + Font::Bold.width(&font::plain(label)),
            15,
        );
        Self::control(id, Role::Check, label, size.area()).on(on)
    }

    /// An edit box that takes at most `limit` characters.
    pub fn edit(id: I, text: &str, limit: usize, width: i32) -> Self {
        Self::control(
            id,
            Role::Edit(Edit::new(text, limit)),
            "",
            Size::new(width, edit::HEIGHT).area(),
        )
    }

    pub fn drop_down(
        id: I,
        options: impl IntoIterator<Item: Into<String>>,
        chosen: usize,
        width: i32,
    ) -> Self {
        let list = DropDown {
            options: options.into_iter().map(Into::into).collect(),
            chosen,
        };
        Self::control(
            id,
            Role::DropDown(list),
            "",
            Size::new(width, drop_down::HEIGHT).area(),
        )
    }

    pub fn named(self, name: &str) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    pub fn with_tip(self, tip: String) -> Self {
        Self { tip, ..self }
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn on(self, on: bool) -> Self {
        Self {
            state: State { on, ..self.state },
            ..self
        }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self {
            state: State {
                disabled: !enabled,
                ..self.state
            },
            ..self
        }
    }

    /// The button that Enter presses.
    pub fn by_default(self) -> Self {
        Self {
            state: State {
                default: true,
                ..self.state
            },
            ..self
        }
    }

    pub fn wide(self, w: i32) -> Self {
        Self {
            area: Rect { w, ..self.area },
            ..self
        }
    }

    /// Moves it, with all that it holds.
    pub fn at(mut self, corner: Pos) -> Self {
        let by = corner - self.area.corner();
        self.for_each(&mut |node| node.area = node.area.shifted(by));
        self
    }

    pub fn for_each(&mut self, visit: &mut impl FnMut(&mut Self)) {
        visit(self);
        self.children
            .iter_mut()
            .for_each(|child| child.for_each(visit));
    }

    /// Itself and all under it, in reading order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut stack = vec![self];
        std::iter::from_fn(move || {
            stack
                .pop()
                .inspect(|node| stack.extend(node.children.iter().rev()))
        })
    }

    /// The topmost control at `pos`.
    pub fn hit(&self, pos: Pos) -> Option<&Self> {
        if self.role == Role::Clip && !self.area.contains(pos) {
            return None;
        }
        let own = || Some(self).filter(|node| node.id.is_some() && node.area.contains(pos));
        self.children
            .iter()
            .rev()
            .find_map(|child| child.hit(pos))
            .or_else(own)
    }

    /// The same tree with other ids.
    pub fn map<J>(self, id: &impl Fn(I) -> J) -> Node<J> {
        let Self {
            role,
            name,
            tip,
            area,
            state,
            ..
        } = self;
        let children = self
            .children
            .into_iter()
            .map(|child| child.map(id))
            .collect();
        Node {
            id: self.id.map(id),
            role,
            name,
            tip,
            area,
            state,
            children,
        }
    }
}
