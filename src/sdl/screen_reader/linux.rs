//! Talks to screen readers on Linux, through AT-SPI, the desktop's accessibility service on D-Bus.
//!
//! An adapter is AccessKit's link to that service. Here, one adapter speaks for all the game's windows.

use super::handler::{Handler, Message};
use crate::reader::Tree;
use crate::ui::Rect;
use accesskit_unix::Adapter;
use sdl2::video::Window;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

/// Each of these commands asks D-Bus whether accessibility is on. The first that can be run is believed.
const QUESTIONS: [&str; 3] = [
    "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Get \
        string:org.a11y.Status string:IsEnabled",
    "busctl --user get-property org.a11y.Bus /org/a11y/bus org.a11y.Status IsEnabled",
    "gdbus call --session --dest org.a11y.Bus --object-path /org/a11y/bus \
        --method org.freedesktop.DBus.Properties.Get org.a11y.Status IsEnabled",
];

pub struct Adapters {
    handler: Handler,
    /// This is `None` until accessibility is known to be on.
    adapter: Option<Adapter>,
    is_focused: bool,
    /// The thread that last asked whether accessibility is on.
    question: Option<thread::JoinHandle<()>>,
}

/// Returns whether accessibility is on. It runs another program to find out, since a D-Bus client of
/// our own would leave threads behind that wake twice a second.
fn is_enabled() -> bool {
    for question in QUESTIONS {
        let words: Vec<&str> = question.split_whitespace().collect();
        let answer = Command::new(words[0])
            .args(&words[1..])
            .stdin(Stdio::null())
            .output();
        if let Ok(answer) = answer {
            return String::from_utf8_lossy(&answer.stdout).contains("true");
        }
    }
    false
}

fn has_session_bus() -> bool {
    let has_socket = env::var_os("XDG_RUNTIME_DIR")
        .is_some_and(|folder| Path::new(&folder).join("bus").exists());
    env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some() || has_socket
}

impl Adapters {
    pub fn new(handler: Handler) -> Self {
        Self {
            handler,
            adapter: None,
            is_focused: false,
            question: None,
        }
    }

    /// This does nothing, as no window needs an adapter of its own.
    pub fn attach(&mut self, _: &Window) {}

    /// A screen reader that starts after the game is noticed when the player comes back to its window.
    pub fn set_focused(&mut self, is_focused: bool) {
        self.is_focused = is_focused;
        if let Some(adapter) = &mut self.adapter {
            adapter.update_window_focus_state(is_focused);
        } else if is_focused {
            self.look_for_screen_reader();
        }
    }

    /// Asks on another thread, which sends [`Message::Running`] if accessibility is on.
    fn look_for_screen_reader(&mut self) {
        let is_still_asking = self
            .question
            .as_ref()
            .is_some_and(|thread| !thread.is_finished());
        if is_still_asking || !has_session_bus() {
            return;
        }
        let handler = self.handler.clone();
        self.question = Some(thread::spawn(move || {
            if is_enabled() {
                handler.send(Message::Running);
            }
        }));
    }

    /// Makes the adapter, once [`Message::Running`] has come.
    pub fn start(&mut self) {
        let handler = &self.handler;
        let adapter = self
            .adapter
            .get_or_insert_with(|| Adapter::new(handler.clone(), handler.clone(), handler.clone()));
        adapter.update_window_focus_state(self.is_focused);
    }

    /// Hands a tree to the screen reader. `window` is where the game's window is on the desktop, with its corner in the
    /// platform's units and its size in real pixels.
    pub fn show(&mut self, tree: &Tree, window: Rect) {
        if let Some(adapter) = &mut self.adapter {
            let bounds = accesskit::Rect::new(
                window.x.into(),
                window.y.into(),
                window.right().into(),
                window.bottom().into(),
            );
            adapter.set_root_window_bounds(bounds, bounds);
            adapter.update_if_active(|| tree.update());
        }
    }
}
