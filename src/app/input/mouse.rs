//! The mouse or a finger in the game's window, while no menu or dialog is open.
//!
//! Whatever takes a press keeps the pointer until the release, wherever it goes, unless [`Mouse::let_go`] ends that
//! early. That is the field, one of the controls round it, or the board as it is dragged. On a touch screen, a tap is a
//! click, a long press is a flag, and a drag moves a board that wraps or is too large for the window.
//!
//! Positions are in real pixels, as the field's are. The controls round it are told the picture's pixels.

use super::event::PointerEvent;
use super::held_buttons::HeldButtons;
use super::intent::Intent;
use crate::app::layout::Layout;
use crate::app::part::Part;
use crate::app::screens::{Screen, ScreenState};
use crate::model::{Action, Look, Point};
use crate::ui::field::Field;
use crate::ui::{Button, Change, Held, Node, Pointer, Pointing, Pos};

/// How long a finger has to rest on a cell to flag it.
const LONG_PRESS_MS: u32 = 400;

/// What the pointer is doing from a press until its release, unless that is a plain press on the field.
#[derive(Clone, Copy, PartialEq)]
enum Grab {
    /// A finger rests on a cell, and will flag it, if it is covered and the finger is still there at `due_ms`.
    Finger { pos: Pos, due_ms: u32 },
    /// The board is being dragged. The position is that of the press plus the field's pan at that time.
    Board(Pos),
    /// A button, a scroll bar or another control is being held.
    Control,
}

/// What the pointer is over.
pub struct Target<'t> {
    /// The window's tree as it was last shown.
    pub tree: &'t Node<Part>,
    pub layout: &'t Layout,
    pub field: Field,
    pub screen: &'t dyn Screen,
    pub left_click_chords: bool,
    pub now_ms: u32,
}

impl Target<'_> {
    fn can_drag_board(&self) -> bool {
        self.layout.chrome.scrolls() || self.field.grid.tiling.wraps
    }
}

/// What the app is to do about the mouse.
pub enum MouseEffect {
    TellScreen(Intent),
    /// Opens the menu with this index in the bar.
    OpenMenu(usize),
    Control(Part, Change),
    /// Scrolls and slides the board to this [`Field::pan`].
    PanTo(Pos),
    Unpause,
}

#[derive(Default)]
pub struct Mouse {
    pub buttons: HeldButtons,
    grab: Option<Grab>,
    /// Works the controls round the field, and their tips.
    controls: Pointing<Part>,
    /// Where the pointer is, in real pixels, while it is in the window.
    position: Option<Pos>,
    /// The window may have moved since `position` was reported, so the next report may differ from it although
    /// the mouse lay still.
    position_may_be_stale: bool,
    /// The latest press was a finger's.
    is_touch: bool,
    /// On a covered cell of a running game, the left button flags and the right one opens. On a number, a left click
    /// chords.
    flag_mode: bool,
}

impl Mouse {
    pub fn position(&self) -> Option<Pos> {
        self.position
    }

    /// Where the pointer is, while a button that went down on the field is held.
    pub fn press_on_field(&self) -> Option<Pos> {
        self.position.filter(|_| self.buttons.is_any_on_field())
    }

    /// Takes the pointer's new position, and returns whether the player has really moved it.
    pub fn move_to(&mut self, pixel: Pos) -> bool {
        let has_changed = self.position.is_some_and(|before| before != pixel);
        let has_moved = has_changed && !self.position_may_be_stale;
        self.position = Some(pixel);
        self.position_may_be_stale = false;
        has_moved
    }

    /// Keeps the next report of the pointer from counting as a motion.
    pub fn distrust_position(&mut self) {
        self.position_may_be_stale = true;
    }

    /// Shifts the pointer's position, as the window has moved under it.
    pub fn shift(&mut self, by: Pos) {
        self.position = self.position.map(|position| position + by);
    }

    pub fn leave_window(&mut self) {
        self.position = None;
        self.hide_tip();
    }

    pub fn hide_tip(&mut self) {
        self.controls.hide_tip();
    }

    /// Shows the tip of the next term of the glossary that is in sight.
    pub fn show_next_term(&mut self, tree: &Node<Part>) {
        self.controls.show_next_term(tree);
    }

    pub fn is_in_flag_mode(&self) -> bool {
        self.flag_mode
    }

    pub fn toggle_flag_mode(&mut self) {
        self.flag_mode = !self.flag_mode;
    }

    /// Takes note of any pointer event, in any window, once it has been handled.
    pub fn record(&mut self, event: PointerEvent) {
        self.buttons.record(event.pointer);
        if matches!(event.pointer, Pointer::Down(_)) {
            self.is_touch = event.held.touch;
        }
    }

    /// Whether a button of a real mouse is down.
    pub fn is_dragging(&self) -> bool {
        self.buttons.is_any_down() && !self.is_touch
    }

    /// Ends whatever the pointer was doing. Returns whether the field had it, and so has to be told.
    pub fn let_go(&mut self) -> bool {
        let was_on_field = self.buttons.is_any_on_field();
        self.buttons.take_from_field();
        self.grab = None;
        if self.controls.is_holding() {
            self.controls.let_go();
        }
        was_on_field
    }

    pub fn handle(&mut self, event: PointerEvent, target: &Target) -> Vec<MouseEffect> {
        let pos = event.pixel;
        match self.grab {
            Some(Grab::Control) => self.work_control(event, target),
            Some(Grab::Board(grabbed)) => self.drag_board(event.pointer, grabbed - pos),
            Some(Grab::Finger { pos: landed, .. }) if event.pointer == Pointer::Move => {
                self.move_finger(event, landed, target)
            }
            Some(Grab::Finger { .. }) => self.play(event, target),
            None if self.buttons.is_any_on_field() => self.play(event, target),
            None => self.find_taker(event, target),
        }
    }

    /// Handles an event while nothing has the pointer, so that what is under it decides.
    fn find_taker(&mut self, event: PointerEvent, target: &Target) -> Vec<MouseEffect> {
        let in_picture = target.layout.place.locate(event.pixel);
        if event.pointer == Pointer::Move {
            // The controls need every motion for their tips, and the game needs it for the pointer's path.
            self.controls.pointer(
                target.tree,
                event.pointer,
                in_picture,
                event.held,
                target.now_ms,
            );
            return self.play(event, target);
        }
        // The black border round a fullscreen game is no part of it.
        if !target.layout.area.contains(in_picture) {
            return Vec::new();
        }
        if event.pointer != Pointer::Down(Button::Left) {
            return self.play(event, target);
        }
        match target.tree.hit(in_picture).and_then(|node| node.id) {
            Some(Part::MenuTitle(title)) => vec![MouseEffect::OpenMenu(title)],
            Some(Part::Field) if event.held.ctrl && target.can_drag_board() => {
                self.grab = Some(Grab::Board(target.field.pan() + event.pixel));
                Vec::new()
            }
            // As in the original, a press on the grey frame can still slide onto a cell.
            Some(Part::Field) | None => self.play(event, target),
            Some(_) => {
                self.grab = Some(Grab::Control);
                self.work_control(event, target)
            }
        }
    }

    fn work_control(&mut self, event: PointerEvent, target: &Target) -> Vec<MouseEffect> {
        if event.pointer == Pointer::Up(Button::Left) {
            self.grab = None;
        }
        control_effects(self.controls.pointer(
            target.tree,
            event.pointer,
            target.layout.place.locate(event.pixel),
            event.held,
            target.now_ms,
        ))
    }

    fn drag_board(&mut self, pointer: Pointer, pan: Pos) -> Vec<MouseEffect> {
        if pointer == Pointer::Up(Button::Left) {
            self.grab = None;
        }
        vec![MouseEffect::PanTo(pan)]
    }

    fn move_finger(
        &mut self,
        event: PointerEvent,
        landed: Pos,
        target: &Target,
    ) -> Vec<MouseEffect> {
        let pos = event.pixel;
        // A finger may wobble by half a cell, and still make a long press.
        if (pos - landed).length() <= target.field.cell_side / 2 {
            return Vec::new();
        }
        if !target.can_drag_board() {
            return self.play(event, target);
        }
        self.let_go();
        let grabbed = target.field.pan() + landed;
        self.grab = Some(Grab::Board(grabbed));
        vec![
            MouseEffect::TellScreen(Intent::LetGo),
            MouseEffect::PanTo(grabbed - pos),
        ]
    }

    /// Turns an event into what the screen is told.
    fn play(&mut self, event: PointerEvent, target: &Target) -> Vec<MouseEffect> {
        let is_press = matches!(event.pointer, Pointer::Down(_));
        if is_press && target.screen.state() == ScreenState::Paused {
            return vec![MouseEffect::Unpause];
        }
        self.grab = None;
        let pos = event.pixel;
        let cell = target.field.cell_at(pos);
        if let Some(click) = self.flag_mode_click(event.pointer, cell, target) {
            return vec![MouseEffect::TellScreen(click)];
        }
        let action = match event.pointer {
            Pointer::Move => Action::Motion,
            Pointer::Down(button) => {
                self.buttons.give_to_field(button);
                press_action(
                    button,
                    event.held,
                    target.left_click_chords || self.flag_mode,
                )
            }
            Pointer::Up(button) if self.buttons.is_on_field(button) => release_action(button),
            // The field did not get its press as a press, or has let go of it since.
            Pointer::Up(_) => return Vec::new(),
        };
        let is_finger_on_cell = event.held.touch && cell.is_some();
        if is_finger_on_cell && action == Action::ChordingLeftDown {
            self.grab = Some(Grab::Finger {
                pos,
                due_ms: target.now_ms.saturating_add(LONG_PRESS_MS),
            });
        }
        vec![MouseEffect::TellScreen(Intent::Mouse(
            action,
            target.field.board_pixel(pos),
        ))]
    }

    /// In flag mode the two buttons change places on a covered cell. That holds only in a running game, so the first
    /// left click still opens. It gives `None` if the event is to be handled as usual.
    fn flag_mode_click(
        &self,
        pointer: Pointer,
        cell: Option<Point>,
        target: &Target,
    ) -> Option<Intent> {
        let is_in_force = self.flag_mode && target.screen.state() == ScreenState::Running;
        let cell = cell?;
        if !is_in_force || self.buttons.is_any_on_field() || !is_covered(target.screen.look(cell)) {
            return None;
        }
        match pointer {
            Pointer::Down(Button::Left) => Some(Intent::Click(Action::Mark, cell)),
            Pointer::Down(Button::Right) => Some(Intent::Click(Action::Open, cell)),
            Pointer::Down(Button::Middle) | Pointer::Up(_) | Pointer::Move => None,
        }
    }

    /// Whether [`Self::tick`] may have something to do.
    pub fn is_holding_something(&self) -> bool {
        self.grab.is_some()
    }

    /// Does what comes of holding a button for a time: a long press flags, and a scroll arrow repeats.
    pub fn tick(&mut self, target: &Target) -> Vec<MouseEffect> {
        match self.grab {
            Some(Grab::Finger { pos, due_ms }) if target.now_ms >= due_ms => {
                self.long_press(pos, target)
            }
            Some(Grab::Control) => {
                control_effects(self.controls.repeat(target.tree, target.now_ms))
            }
            Some(Grab::Finger { .. } | Grab::Board(_)) | None => Vec::new(),
        }
    }

    /// On a number, the press goes on as a plain one, and chords when the finger lifts.
    fn long_press(&mut self, pos: Pos, target: &Target) -> Vec<MouseEffect> {
        self.grab = None;
        match target.field.cell_at(pos) {
            Some(cell) if is_covered(target.screen.look(cell)) => {
                self.let_go();
                let flag = Intent::Click(Action::Mark, cell);
                vec![
                    MouseEffect::TellScreen(Intent::LetGo),
                    MouseEffect::TellScreen(flag),
                ]
            }
            Some(_) | None => Vec::new(),
        }
    }

    /// Takes a turn of the wheel over the side panel, and returns the new offset of its page from the top. It gives
    /// `None` if there is no page to scroll.
    pub fn scroll_panel(&mut self, tree: &Node<Part>, pixels: i32) -> Option<i32> {
        match self.controls.wheel(tree, pixels)? {
            (Part::PanelPage, Change::Scrolled(offset)) => Some(offset),
            _ => None,
        }
    }

    /// How long until a long press, a repeat or a tip is due.
    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        match self.grab {
            Some(Grab::Finger { due_ms, .. }) => Some(due_ms.saturating_sub(now_ms).max(1)),
            Some(Grab::Board(_) | Grab::Control) | None => self.controls.sleep_ms(now_ms),
        }
    }

    /// Shows on a tree which control is pressed, and any tip that is due.
    pub fn decorate(&self, tree: &mut Node<Part>, now_ms: u32) {
        self.controls.decorate(tree, now_ms);
    }
}

fn control_effects(change: Option<(Part, Change)>) -> Vec<MouseEffect> {
    match change {
        Some((part, change)) => vec![MouseEffect::Control(part, change)],
        None => Vec::new(),
    }
}

/// Whether a cell shows no number. A flagged cell counts as covered.
fn is_covered(look: Look) -> bool {
    !matches!(look, Look::Number(_))
}

fn press_action(button: Button, held: Held, left_click_chords: bool) -> Action {
    match button {
        Button::Left if held.shift => Action::ShiftLeftDown,
        Button::Left if left_click_chords || held.touch => Action::ChordingLeftDown,
        Button::Left => Action::LeftDown,
        Button::Middle => Action::MiddleDown,
        Button::Right => Action::RightDown,
    }
}

fn release_action(button: Button) -> Action {
    match button {
        Button::Left => Action::LeftUp,
        Button::Middle => Action::MiddleUp,
        Button::Right => Action::RightUp,
    }
}
