//! A dialog's controls in use: the keyboard's focus, the caret, and a list that has dropped down.

use super::dropped::Dropped;
use super::widgets::edit::{Caret, Edit};
use super::{Button, Change, Held, Key, Keystroke, Node, Pointer, Pointing, Pos, Role, font};

/// How far a key scrolls a page of text.
const PAGE: i32 = 150;

pub struct Form<I> {
    pointing: Pointing<I>,
    /// Until it is first moved, the first control has it, or the default one if all are buttons.
    focus: Option<I>,
    caret: Caret,
    dropped: Option<Dropped<I>>,
}

impl<I> Default for Form<I> {
    fn default() -> Self {
        Self {
            pointing: Pointing::default(),
            focus: None,
            caret: Caret::ALL,
            dropped: None,
        }
    }
}

fn takes_focus<I>(node: &&Node<I>) -> bool {
    !node.state.disabled
        && matches!(
            node.role,
            Role::Button(_) | Role::Check | Role::Edit(_) | Role::DropDown(_) | Role::List(_)
        )
}

impl<I: Copy + PartialEq> Form<I> {
    pub fn focus_on(&mut self, id: I) {
        (self.focus, self.caret) = (Some(id), Caret::ALL);
    }

    pub fn let_go(&mut self) {
        self.pointing.let_go();
        self.dropped = None;
    }

    /// Escape then closes the list, and not the dialog.
    pub fn has_dropped_list(&self) -> bool {
        self.dropped.is_some()
    }

    fn focused<'t>(&self, tree: &'t Node<I>) -> Option<&'t Node<I>> {
        let controls = || tree.walk().filter(takes_focus);
        controls().find(|node| node.id == self.focus).or_else(|| {
            let only_buttons = controls().all(|node| matches!(node.role, Role::Button(_)));
            controls()
                .find(|node| only_buttons && node.state.default)
                .or_else(|| controls().next())
        })
    }

    /// The button that Enter presses.
    fn default_button<'t>(&self, tree: &'t Node<I>) -> Option<&'t Node<I>> {
        let focused = self
            .focused(tree)
            .filter(|node| matches!(node.role, Role::Button(_)));
        focused.or_else(|| {
            tree.walk()
                .filter(takes_focus)
                .find(|node| node.state.default)
        })
    }

    pub fn pointer(
        &mut self,
        tree: &Node<I>,
        pointer: Pointer,
        pos: Pos,
        held: Held,
        now_ms: u32,
    ) -> Option<(I, Change)> {
        if let Some(dropped) = &mut self.dropped {
            let chosen = dropped.pointer(pointer, pos, now_ms)?;
            return self
                .dropped
                .take()
                .map(|dropped| dropped.id)
                .zip(chosen.map(Change::Chose));
        }
        let is_press = pointer == Pointer::Down(Button::Left);
        if let Some(node) = tree.hit(pos).filter(takes_focus).filter(|_| is_press) {
            self.focus = node.id;
            self.dropped = Dropped::under(node, tree.area);
        }
        match self
            .pointing
            .pointer(tree, pointer, pos, held, now_ms)
            .filter(|_| self.dropped.is_none())
        {
            Some((_, Change::Pointed(_))) => {
                let area = self.focused(tree)?.area;
                self.edit(tree, |edit| {
                    edit.point(area, pos.x, held.shift || !is_press)
                })
            }
            None if self.dropped.is_some() => {
                self.pointing.let_go();
                None
            }
            change => change,
        }
    }

    /// Works on the edit box that has the focus, if one has.
    fn edit(&mut self, tree: &Node<I>, work: impl FnOnce(&mut Edit)) -> Option<(I, Change)> {
        let Node {
            id,
            role: Role::Edit(before),
            ..
        } = self.focused(tree)?
        else {
            return None;
        };
        let mut edit = before.with_caret(self.caret);
        work(&mut edit);
        self.caret = edit.caret;
        id.zip((edit.text() != before.text()).then(|| Change::Typed(edit.text())))
    }

    pub fn type_text(&mut self, tree: &Node<I>, text: &str) -> Option<(I, Change)> {
        self.edit(tree, |edit| edit.insert(text))
    }

    pub fn key(&mut self, tree: &Node<I>, stroke: Keystroke) -> Option<(I, Change)> {
        let is_select_all = stroke.key == Key::Char('a') && stroke.ctrl && !stroke.alt;
        // An edit box selects its own text.
        if is_select_all && !matches!(self.focused(tree)?.role, Role::Edit(_)) {
            return self.select_all_rows(tree);
        }
        if let Some(dropped) = &mut self.dropped {
            let chosen = dropped.key(stroke.key)?;
            return self
                .dropped
                .take()
                .map(|dropped| dropped.id)
                .zip(chosen.map(Change::Chose));
        }
        let node = self.focused(tree)?;
        let held = Held {
            shift: stroke.shift,
            ctrl: stroke.ctrl,
            touch: false,
        };
        let in_list = match (stroke.key, &node.role) {
            (Key::Char(letter), Role::DropDown(list)) => {
                list.starting_with(letter, list.chosen).map(Change::Chose)
            }
            (key, Role::List(list)) => list
                .row_for(node.area, key)
                .map(|row| Change::Selected(row, held))
                .or(list.column_for(key).map(Change::Sorted)),
            _ => None,
        };
        let change = match (stroke.key, &node.role) {
            (Key::Tab, _) => return self.step(tree, !stroke.shift),
            (Key::Enter, Role::List(list)) if list.total > 0 => {
                Change::Opened(list.position.cursor)
            }
            (Key::Enter, _) => return self.default_button(tree)?.id.zip(Some(Change::Pressed)),
            (Key::Char(_), _) if stroke.alt => return self.access(tree, stroke.key),
            (_, Role::Edit(edit))
                if matches!(stroke.key, Key::Char(_)) || edit.clone().key(stroke) =>
            {
                return self.edit(tree, |edit| _ = edit.key(stroke));
            }
            (key, Role::DropDown(_))
                if key == Key::Char(' ') || (key == Key::Down && stroke.alt) =>
            {
                self.dropped = Dropped::under(node, tree.area);
                return None;
            }
            (Key::Up | Key::Left, Role::DropDown(list)) => {
                Change::Chose(list.chosen.saturating_sub(1))
            }
            (Key::Down | Key::Right, Role::DropDown(list)) => {
                Change::Chose((list.chosen + 1).min(list.options.len() - 1))
            }
            _ if in_list.is_some() => in_list?,
            (Key::PageUp, _) => return self.wheel(tree, -PAGE),
            (Key::PageDown, _) => return self.wheel(tree, PAGE),
            (Key::Char(' '), Role::Button(_) | Role::Check) => Change::Pressed,
            (Key::Char(_), _) if !stroke.ctrl => return self.access(tree, stroke.key),
            (Key::Down | Key::Right, _) => return self.step(tree, true),
            (Key::Up | Key::Left, _) => return self.step(tree, false),
            _ => return None,
        };
        node.id.zip(Some(change))
    }

    /// Gives the focus to the dialog's list, if it has one, and selects all of it.
    fn select_all_rows(&mut self, tree: &Node<I>) -> Option<(I, Change)> {
        let list = tree
            .walk()
            .filter(takes_focus)
            .find(|node| matches!(node.role, Role::List(_)))?
            .id?;
        self.dropped = None;
        self.focus_on(list);
        Some((list, Change::SelectedAll))
    }

    fn step(&mut self, tree: &Node<I>, forwards: bool) -> Option<(I, Change)> {
        let (ids, now): (Vec<I>, _) = (
            tree.walk()
                .filter(takes_focus)
                .filter_map(|node| node.id)
                .collect(),
            self.focused(tree)?.id?,
        );
        let at = ids.iter().position(|&id| id == now)?;
        self.focus_on(ids[(at + if forwards { 1 } else { ids.len() - 1 }) % ids.len()]);
        None
    }

    /// Goes to the control with this access letter, and presses it if it is a button or a check box.
    fn access(&mut self, tree: &Node<I>, key: Key) -> Option<(I, Change)> {
        let is_meant = |node: &&Node<I>| {
            matches!(node.role, Role::Label | Role::Button(_) | Role::Check)
                && !node.state.disabled
                && font::access_key(&node.name) == Some(key)
        };
        let node = tree
            .walk()
            .skip_while(|node| !is_meant(node))
            .find(takes_focus)?;
        self.focus_on(node.id?);
        node.id.zip(is_meant(&node).then_some(Change::Pressed))
    }

    pub fn wheel(&mut self, tree: &Node<I>, pixels: i32) -> Option<(I, Change)> {
        match &mut self.dropped {
            Some(dropped) => {
                dropped.wheel(pixels);
                None
            }
            None => self.pointing.wheel(tree, pixels),
        }
    }

    pub fn repeat(&mut self, tree: &Node<I>, now_ms: u32) -> Option<(I, Change)> {
        self.pointing.repeat(tree, now_ms)
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.pointing.sleep_ms(now_ms)
    }

    /// Shows on a tree where the keyboard and the mouse are.
    pub fn dress(&self, tree: &mut Node<I>, now_ms: u32) {
        let [focus, default] = [self.focused(tree), self.default_button(tree)].map(|node| node?.id);
        tree.visit_mut(&mut |node| {
            let is_control = takes_focus(&&*node);
            (node.state.focused, node.state.default) = (
                is_control && node.id == focus,
                is_control && node.id == default,
            );
            if let (Role::Edit(edit), true) = (&mut node.role, node.state.focused) {
                *edit = edit.with_caret(self.caret);
            }
        });
        self.pointing.dress(tree, now_ms);
        tree.children
            .extend(self.dropped.as_ref().map(Dropped::view));
    }
}
