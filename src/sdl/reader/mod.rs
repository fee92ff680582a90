//! Hands each frame to a screen reader, once one has asked, and its clicks back to the game.

mod handler;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "linux.rs")]
mod platform;

use crate::app::{Frame, Input, Reading, Waker};
use crate::reader::{Narrator, Tree};
use crate::ui::{Button, Held, Pointer, Pos};
use handler::{Handler, Message};
use platform::Adapters;
use sdl2::video::Window;
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// A worker's answer within this time belongs to the same words.
const BREATH: Duration = Duration::from_millis(400);

pub struct Reader {
    adapters: Adapters,
    messages: Receiver<Message>,
    /// `None` while nobody listens, so that a frame costs nothing.
    narrator: Option<Narrator>,
    shown: Option<Tree>,
    /// When the latest words began, unless the player has done something since.
    spoke_at: Option<Instant>,
    inputs: VecDeque<Input>,
}

impl Reader {
    pub fn new(wake: Waker) -> Self {
        let (sender, messages) = channel();
        Self {
            adapters: Adapters::new(Handler { sender, wake }),
            messages,
            narrator: None,
            shown: None,
            spoke_at: None,
            inputs: VecDeque::new(),
        }
    }

    /// Call for each window before it first shows.
    pub fn attach(&mut self, window: &Window) {
        self.adapters.attach(window);
    }

    /// Whether any of the game's windows has the keyboard.
    pub fn set_focused(&mut self, is_focused: bool) {
        self.adapters.set_focused(is_focused);
    }

    pub fn note(&mut self, input: &Input) {
        if matches!(
            input,
            Input::Key { .. }
                | Input::Pointer {
                    pointer: Pointer::Down(_),
                    ..
                }
        ) {
            self.spoke_at = None;
        }
    }

    pub fn ask(&mut self, reading: Reading) {
        self.narrator
            .iter_mut()
            .for_each(|narrator| narrator.ask(reading));
    }

    /// `at` is where the game's window stands.
    pub fn show(&mut self, frame: &Frame, at: Option<Pos>) {
        self.listen();
        let Some(narrator) = &mut self.narrator else {
            return;
        };
        let said = narrator.of_game.0;
        narrator.watch(frame, self.spoke_at.is_some_and(|at| at.elapsed() < BREATH));
        if narrator.of_game.0 != said {
            self.spoke_at = self
                .spoke_at
                .filter(|at| at.elapsed() < BREATH)
                .or(Some(Instant::now()));
        }
        let tree = Tree::of(frame, narrator);
        if self.shown.as_ref() != Some(&tree) {
            self.adapters
                .show(&tree, frame.game.area.size().at(at.unwrap_or_default()));
            self.shown = Some(tree);
        }
    }

    pub fn next_input(&mut self) -> Option<Input> {
        self.listen();
        self.inputs.pop_front()
    }

    fn listen(&mut self) {
        while let Ok(message) = self.messages.try_recv() {
            match message {
                #[cfg(not(windows))]
                Message::Running => self.adapters.start(),
                Message::Listening => {
                    self.narrator.get_or_insert_default();
                    self.shown = None;
                }
                #[cfg(not(windows))]
                Message::Gone => self.narrator = None,
                Message::Click(node) => {
                    let Some((window, pos)) =
                        self.shown.as_ref().and_then(|tree| tree.target(node))
                    else {
                        continue;
                    };
                    let edges = [
                        Pointer::Move,
                        Pointer::Down(Button::Left),
                        Pointer::Up(Button::Left),
                    ];
                    self.inputs.extend(edges.map(|pointer| Input::Pointer {
                        window,
                        pointer,
                        pos,
                        held: Held::default(),
                    }));
                }
            }
        }
    }
}
