//! Works the controls of a dialog with the keyboard and the mouse, as Windows does.
//!
//! A [`Form`] remembers which control has the focus, where the caret is in an edit box, and whether a drop-down list is
//! open. Those of its methods that handle input take the dialog's current tree, and return the id of a control and what
//! happened to it, if anything did.

use super::open_drop_down::{OpenDropDown, Response};
use super::widgets::drop_down::DropDown;
use super::widgets::edit::{Caret, Edit};
use super::widgets::list::List;
use super::{
    Button, Change, Held, Key, Keystroke, NEXT_TERM_KEY, Node, Pointer, Pointing, Pos, Rect, Role,
    font,
};

/// Page Up and Page Down scroll by this many pixels, unless the control with the focus uses them. Like the wheel, they
/// move the scroll bar of whatever is under the pointer, or else the dialog's first.
const PAGE_PIXELS: i32 = 150;

pub struct Form<I> {
    pointing: Pointing<I>,
    /// This is `None` until the focus is first moved. [`Self::focused`] says who has it meanwhile.
    focus: Option<I>,
    caret: Caret,
    /// The text that an input method is composing at the caret. It shows in the edit box, but is not yet part of its text.
    composition: String,
    open_drop_down: Option<OpenDropDown<I>>,
}

/// What a key means to the control that has the focus.
enum KeyUse {
    Change(Change),
    EditText,
    OpenDropDown,
}

impl<I> Default for Form<I> {
    fn default() -> Self {
        Self {
            pointing: Pointing::default(),
            focus: None,
            caret: Caret::ALL,
            composition: String::new(),
            open_drop_down: None,
        }
    }
}

impl<I: Copy + PartialEq> Form<I> {
    /// Moves the focus. In an edit box, all the text is then selected.
    pub fn focus_on(&mut self, id: I) {
        self.focus = Some(id);
        self.caret = Caret::ALL;
        self.composition.clear();
    }

    /// Forgets a press of the mouse and any unfinished text, and closes a drop-down list.
    pub fn let_go(&mut self) {
        self.composition.clear();
        self.pointing.let_go();
        self.open_drop_down = None;
    }

    /// Returns whether a drop-down list is open. If so, Escape closes the list and not the dialog.
    pub fn has_dropped_list(&self) -> bool {
        self.open_drop_down.is_some()
    }

    /// Returns the control that has the focus. At first, or if that control is gone or disabled, it is the first
    /// control, or the default button in a dialog that has nothing but buttons.
    fn focused<'t>(&self, tree: &'t Node<I>) -> Option<&'t Node<I>> {
        if let Some(node) = focusable(tree).find(|node| node.id == self.focus) {
            return Some(node);
        }
        if focusable(tree).all(is_button)
            && let Some(default) = focusable(tree).find(|node| node.state.default)
        {
            return Some(default);
        }
        focusable(tree).find(|node| is_tab_stop(node))
    }

    /// Returns the button that Enter presses: the one with the focus, or else the dialog's default.
    fn default_button<'t>(&self, tree: &'t Node<I>) -> Option<&'t Node<I>> {
        match self.focused(tree) {
            Some(focused) if is_button(focused) => Some(focused),
            _ => focusable(tree).find(|node| node.state.default),
        }
    }

    /// Handles a motion, a press or a release of the mouse.
    pub fn pointer(
        &mut self,
        tree: &Node<I>,
        pointer: Pointer,
        pos: Pos,
        held: Held,
        now_ms: u32,
    ) -> Option<(I, Change)> {
        if let Some(open) = &mut self.open_drop_down {
            let response = open.pointer(pointer, pos, now_ms);
            return self.respond_to_drop_down(response);
        }

        let is_press = pointer == Pointer::Down(Button::Left);
        if is_press && let Some(node) = tree.hit(pos).filter(|node| takes_focus(node)) {
            self.focus = node.id;
            self.composition.clear();
            self.open_drop_down = OpenDropDown::open(node, tree.area);
        }
        let event = self.pointing.pointer(tree, pointer, pos, held, now_ms);
        if self.open_drop_down.is_some() {
            // The list that has just opened gets the rest of this press.
            self.pointing.let_go();
            return None;
        }
        if let Some((_, Change::Pointed(_))) = event {
            // A dialog has no map, so this is an edit box. A press places the caret.
            // Dragging, or a press with Shift, selects.
            let area = self.focused(tree)?.area;
            let is_selecting = held.shift || !is_press;
            return self.edit(tree, |edit| edit.point(area, pos.x, is_selecting));
        }
        event
    }

    fn respond_to_drop_down(&mut self, response: Response) -> Option<(I, Change)> {
        match response {
            Response::StayOpen => None,
            Response::Cancel => {
                self.open_drop_down = None;
                None
            }
            Response::Choose(option) => {
                let closed = self.open_drop_down.take()?;
                Some((closed.id, Change::Chose(option)))
            }
        }
    }

    /// Applies `work` to the edit box that has the focus, if one has, and reports a change of its text.
    fn edit(&mut self, tree: &Node<I>, work: impl FnOnce(&mut Edit)) -> Option<(I, Change)> {
        let node = self.focused(tree)?;
        let Role::Edit(before) = &node.role else {
            return None;
        };
        let mut after = before.with_caret(self.caret);
        work(&mut after);
        self.caret = after.caret;
        if after.text() == before.text() {
            return None;
        }
        Some((node.id?, Change::Typed(after.text())))
    }

    pub fn type_text(&mut self, tree: &Node<I>, text: &str) -> Option<(I, Change)> {
        self.composition.clear();
        self.edit(tree, |edit| edit.insert(text))
    }

    /// Takes all the text that an input method has composed so far. An empty text ends the composition.
    pub fn compose(&mut self, text: &str) {
        self.composition = text.into();
    }

    /// Handles a key. The control with the focus has the first claim on it, and then the dialog.
    pub fn key(&mut self, tree: &Node<I>, stroke: Keystroke) -> Option<(I, Change)> {
        if stroke == NEXT_TERM_KEY {
            self.pointing.show_next_term(tree);
            return None;
        }
        self.pointing.hide_tip();

        let is_select_all = stroke.key == Key::Char('a') && stroke.ctrl && !stroke.alt;
        // An edit box selects its own text instead.
        if is_select_all && !matches!(self.focused(tree)?.role, Role::Edit(_)) {
            return self.select_all_rows(tree);
        }
        if let Some(open) = &mut self.open_drop_down {
            let response = open.key(stroke.key);
            return self.respond_to_drop_down(response);
        }

        let node = self.focused(tree)?;
        match key_use(node, stroke) {
            Some(KeyUse::Change(change)) => Some((node.id?, change)),
            Some(KeyUse::EditText) => self.edit(tree, |edit| edit.key(stroke)),
            Some(KeyUse::OpenDropDown) => {
                self.open_drop_down = OpenDropDown::open(node, tree.area);
                None
            }
            None => self.dialog_key(tree, stroke),
        }
    }

    /// Handles a key that the control with the focus has no use for.
    fn dialog_key(&mut self, tree: &Node<I>, stroke: Keystroke) -> Option<(I, Change)> {
        let is_on_radio_button = self.focused(tree)?.role == Role::Radio;
        match stroke.key {
            Key::Up | Key::Left if is_on_radio_button => return self.choose_radio_button(tree, -1),
            Key::Down | Key::Right if is_on_radio_button => {
                return self.choose_radio_button(tree, 1);
            }
            Key::Enter => return Some((self.default_button(tree)?.id?, Change::Pressed)),
            Key::PageUp => return self.wheel(tree, -PAGE_PIXELS),
            Key::PageDown => return self.wheel(tree, PAGE_PIXELS),
            Key::Char(_) if stroke.alt || !stroke.ctrl => {
                return self.use_access_key(tree, stroke.key);
            }
            Key::Tab if stroke.ctrl => return next_tab(tree).map(|tab| (tab, Change::Pressed)),
            Key::Tab if stroke.shift => self.move_focus(tree, -1),
            Key::Up | Key::Left => self.move_focus(tree, -1),
            Key::Tab | Key::Down | Key::Right => self.move_focus(tree, 1),
            _ => {}
        }
        None
    }

    /// Chooses the next radio button (1) or the previous one (-1) in the group box that has the focus. After the last
    /// comes the first.
    fn choose_radio_button(&mut self, tree: &Node<I>, step: isize) -> Option<(I, Change)> {
        let focused = self.focused(tree)?.id?;
        let group = tree
            .walk()
            .filter(|node| node.role == Role::GroupBox)
            .find(|group| focusable(group).any(|node| node.id == Some(focused)))
            .unwrap_or(tree);
        let buttons = focusable(group).filter(|node| node.role == Role::Radio);
        let chosen = neighbour(buttons, focused, step)?;
        self.focus_on(chosen);
        Some((chosen, Change::Pressed))
    }

    /// Gives the focus to the dialog's list, if it has one, and selects all its rows.
    fn select_all_rows(&mut self, tree: &Node<I>) -> Option<(I, Change)> {
        let list = focusable(tree).find(|node| matches!(node.role, Role::List(_)))?;
        let id = list.id?;
        self.open_drop_down = None;
        self.focus_on(id);
        Some((id, Change::SelectedAll))
    }

    /// Moves the focus to the next control (1) or to the previous one (-1). After the last comes the first.
    fn move_focus(&mut self, tree: &Node<I>, step: isize) {
        let Some(focused) = self.focused(tree).and_then(|node| node.id) else {
            return;
        };
        let stops = focusable(tree).filter(|node| is_tab_stop(node) || node.id == Some(focused));
        if let Some(next) = neighbour(stops, focused, step) {
            self.focus_on(next);
        }
    }

    /// Presses the button or the check box that has this access key. The access key of a label only
    /// moves the focus, to the control that follows the label.
    fn use_access_key(&mut self, tree: &Node<I>, key: Key) -> Option<(I, Change)> {
        let control = tree
            .walk()
            .skip_while(|node| !has_access_key(node, key))
            .find(|node| takes_focus(node))?;
        let id = control.id?;
        self.focus_on(id);
        has_access_key(control, key).then_some((id, Change::Pressed))
    }

    /// Handles a turn of the wheel. Positive `pixels` scroll down.
    pub fn wheel(&mut self, tree: &Node<I>, pixels: i32) -> Option<(I, Change)> {
        if let Some(open) = &mut self.open_drop_down {
            open.wheel(pixels);
            return None;
        }
        self.pointing.wheel(tree, pixels)
    }

    /// Scrolls again if a scroll bar's arrow or track is being held and the time has come. The bar of an open drop-down
    /// list does not repeat.
    pub fn repeat(&mut self, tree: &Node<I>, now_ms: u32) -> Option<(I, Change)> {
        self.pointing.repeat(tree, now_ms)
    }

    /// Returns how long it is until a repeat or a tooltip is due, or `None` if neither is waiting.
    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        self.pointing.sleep_ms(now_ms)
    }

    /// Adds the focus, the caret, the default button, the pressed control, a tooltip and an open drop-down list to a
    /// tree that is about to be painted.
    pub fn decorate(&self, tree: &mut Node<I>, now_ms: u32) {
        let focused = self.focused(tree).and_then(|node| node.id);
        let default = self.default_button(tree).and_then(|node| node.id);
        tree.visit_mut(&mut |node| {
            node.state.focused = takes_focus(node) && node.id == focused;
            node.state.default = takes_focus(node) && node.id == default;
            if node.state.focused
                && let Role::Edit(edit) = &mut node.role
            {
                *edit = edit.with_caret(self.caret);
                edit.show_composition(&self.composition);
            }
        });
        self.pointing.decorate(tree, now_ms);
        if let Some(open) = &self.open_drop_down {
            tree.children.push(open.view());
        }
    }
}

fn takes_focus<I>(node: &Node<I>) -> bool {
    let takes_keys = matches!(
        node.role,
        Role::Button(_)
            | Role::Check
            | Role::Radio
            | Role::Edit(_)
            | Role::DropDown(_)
            | Role::List(_)
    );
    let is_readable_chart =
        node.id.is_some() && matches!(&node.role, Role::Chart(chart) if chart.stop_count() > 0);
    (takes_keys || is_readable_chart) && !node.state.disabled
}

/// Returns the controls that can have the focus, in the order in which Tab visits them.
fn focusable<I>(tree: &Node<I>) -> impl Iterator<Item = &Node<I>> {
    tree.walk().filter(|node| takes_focus(node))
}

/// Tab visits only the radio button that is chosen. The arrows reach the others.
fn is_tab_stop<I>(control: &Node<I>) -> bool {
    control.role != Role::Radio || control.state.on
}

/// Returns the control that is `step` places from the one with the id `from`. After the last comes the first.
fn neighbour<'t, I: Copy + PartialEq + 't>(
    controls: impl Iterator<Item = &'t Node<I>>,
    from: I,
    step: isize,
) -> Option<I> {
    let ids: Vec<I> = controls.filter_map(|node| node.id).collect();
    let index = ids.iter().position(|&id| id == from)?;
    let next = (index as isize + step).rem_euclid(ids.len() as isize);
    Some(ids[next as usize])
}

/// Returns the tab after the open one, if the dialog has tabs.
fn next_tab<I: Copy + PartialEq>(tree: &Node<I>) -> Option<I> {
    let tabs = || tree.walk().filter(|node| node.role == Role::Tab);
    let open = tabs().find(|tab| tab.state.on)?.id?;
    neighbour(tabs(), open, 1)
}

fn is_button<I>(node: &Node<I>) -> bool {
    matches!(node.role, Role::Button(_))
}

fn has_access_key<I>(node: &Node<I>, key: Key) -> bool {
    let shows_its_label = matches!(
        node.role,
        Role::Label | Role::Button(_) | Role::Check | Role::Radio
    );
    let can_be_reached = shows_its_label && !node.state.disabled;
    can_be_reached && font::access_key(&node.name) == Some(key)
}

/// Returns what a key means to a control, or `None` if the key is left to the dialog.
fn key_use<I>(control: &Node<I>, stroke: Keystroke) -> Option<KeyUse> {
    let is_character = matches!(stroke.key, Key::Char(_));
    if is_character && stroke.alt {
        return None;
    }
    match &control.role {
        // An edit box keeps every character from being an access key. The character itself arrives later, as text.
        Role::Edit(_) if is_character || Edit::is_editing_key(stroke.key) => Some(KeyUse::EditText),
        Role::DropDown(drop_down) => drop_down_key_use(drop_down, stroke),
        Role::List(list) => list_change(list, control.area, stroke).map(KeyUse::Change),
        Role::Chart(chart) => chart.change_for(stroke.key).map(KeyUse::Change),
        Role::Button(_) | Role::Check | Role::Radio if stroke.key == Key::Char(' ') => {
            Some(KeyUse::Change(Change::Pressed))
        }
        _ => None,
    }
}

fn drop_down_key_use(drop_down: &DropDown, stroke: Keystroke) -> Option<KeyUse> {
    let option = match stroke.key {
        Key::Char(' ') => return Some(KeyUse::OpenDropDown),
        Key::Down if stroke.alt => return Some(KeyUse::OpenDropDown),
        Key::Up | Key::Left => drop_down.chosen.saturating_sub(1),
        Key::Down | Key::Right => (drop_down.chosen + 1).min(drop_down.options.len() - 1),
        Key::Char(letter) => drop_down.starting_with(letter, drop_down.chosen)?,
        _ => return None,
    };
    Some(KeyUse::Change(Change::Chose(option)))
}

fn list_change(list: &List, area: Rect, stroke: Keystroke) -> Option<Change> {
    if stroke.key == Key::Enter && list.total > 0 {
        return Some(Change::Opened(list.position.cursor));
    }
    if let Some(row) = list.row_for(area, stroke.key) {
        let held = Held {
            shift: stroke.shift,
            ctrl: stroke.ctrl,
            touch: false,
        };
        return Some(Change::Selected(row, held));
    }
    list.column_for(stroke.key).map(Change::Sorted)
}
