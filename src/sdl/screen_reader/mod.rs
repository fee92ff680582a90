//! Connects the game to a screen reader, through AccessKit. Once a screen reader has asked, it is given each frame that
//! changes its tree, and the clicks that it makes come back as ordinary input.

mod handler;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "linux.rs")]
mod platform;

use crate::app::{Frame, Input, Reading, Waker};
use crate::reader::{Narrator, Tree};
use crate::ui::{Button, Held, Pointer, Pos};
use accesskit::NodeId;
use handler::{Handler, Message};
use platform::Adapters;
use sdl2::video::Window;
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// News that comes this soon after an announcement, such as a worker's answer, is added to it and does not cut it off.
const SAME_ANNOUNCEMENT: Duration = Duration::from_millis(400);

pub struct ScreenReader {
    adapters: Adapters,
    messages: Receiver<Message>,
    /// This is `None` while no screen reader is listening, so that frames then cost nothing.
    narrator: Option<Narrator>,
    last_tree: Option<Tree>,
    /// When the latest announcement began. It is `None` before the first, and if the player has pressed a key or a
    /// mouse button since.
    announced_at: Option<Instant>,
    /// The mouse input that the screen reader's clicks stand for.
    inputs: VecDeque<Input>,
}

impl ScreenReader {
    pub fn new(wake: Waker) -> Self {
        let (sender, messages) = channel();
        Self {
            adapters: Adapters::new(Handler { sender, wake }),
            messages,
            narrator: None,
            last_tree: None,
            announced_at: None,
            inputs: VecDeque::new(),
        }
    }

    /// Call this for each window before it first shows.
    pub fn attach(&mut self, window: &Window) {
        self.adapters.attach(window);
    }

    /// Tells the screen reader whether any of the game's windows has the keyboard.
    pub fn set_focused(&mut self, is_focused: bool) {
        self.adapters.set_focused(is_focused);
    }

    /// After a key or a click, the next news starts a new announcement.
    pub fn note_input(&mut self, input: &Input) {
        if matches!(
            input,
            Input::Key { .. }
                | Input::Pointer {
                    pointer: Pointer::Down(_),
                    ..
                }
        ) {
            self.announced_at = None;
        }
    }

    /// Has something read aloud with the next frame, if a screen reader is listening.
    pub fn ask(&mut self, reading: Reading) {
        if let Some(narrator) = &mut self.narrator {
            narrator.ask(reading);
        }
    }

    /// Gives a frame to the screen reader, if one is listening. `window_position` is that of the game's window in the
    /// platform's units, or `None` if the platform does not tell.
    pub fn show(&mut self, frame: &Frame, window_position: Option<Pos>) {
        self.read_messages();
        let Some(narrator) = &mut self.narrator else {
            return;
        };
        let has_just_begun = self
            .announced_at
            .is_some_and(|at| at.elapsed() < SAME_ANNOUNCEMENT);
        let old_serial = narrator.about_game.serial;
        narrator.watch(frame, has_just_begun);
        if narrator.about_game.serial != old_serial && !has_just_begun {
            self.announced_at = Some(Instant::now());
        }

        let tree = Tree::of(frame, narrator);
        if self.last_tree.as_ref() != Some(&tree) {
            let window = frame
                .game
                .area
                .size()
                .at(window_position.unwrap_or_default());
            self.adapters.show(&tree, window);
            self.last_tree = Some(tree);
        }
    }

    /// Returns the next input that the screen reader has made, if one is waiting.
    pub fn next_input(&mut self) -> Option<Input> {
        self.read_messages();
        self.inputs.pop_front()
    }

    fn read_messages(&mut self) {
        while let Ok(message) = self.messages.try_recv() {
            match message {
                #[cfg(not(windows))]
                Message::Running => self.adapters.start(),
                Message::Listening => {
                    self.narrator.get_or_insert_default();
                    self.last_tree = None;
                }
                #[cfg(not(windows))]
                Message::Gone => self.narrator = None,
                Message::Click(node) => self.click(node),
            }
        }
    }

    /// Queues the mouse input of a click in the middle of a node.
    fn click(&mut self, node: NodeId) {
        let Some((window, pos)) = self
            .last_tree
            .as_ref()
            .and_then(|tree| tree.click_target(node))
        else {
            return;
        };
        for pointer in [
            Pointer::Move,
            Pointer::Down(Button::Left),
            Pointer::Up(Button::Left),
        ] {
            self.inputs.push_back(Input::Pointer {
                window,
                pointer,
                pos,
                held: Held::default(),
            });
        }
    }
}
