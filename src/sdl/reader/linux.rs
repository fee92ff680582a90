//! AT-SPI. One adapter speaks for all the game's windows.

use super::handler::{Handler, Message};
use crate::reader::Tree;
use crate::ui::Rect;
use accesskit_unix::Adapter;
use sdl2::video::Window;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

/// Ways to ask the session's bus whether accessibility is on. A desktop has at least one of them.
const QUESTIONS: [&str; 3] = [
    "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Get \
        string:org.a11y.Status string:IsEnabled",
    "busctl --user get-property org.a11y.Bus /org/a11y/bus org.a11y.Status IsEnabled",
    "gdbus call --session --dest org.a11y.Bus --object-path /org/a11y/bus \
        --method org.freedesktop.DBus.Properties.Get org.a11y.Status IsEnabled",
];

pub struct Adapters {
    handler: Handler,
    adapter: Option<Adapter>,
    is_focused: bool,
    question: Option<thread::JoinHandle<()>>,
}

/// Another program asks, since a D-Bus client of our own would leave threads behind that wake twice a second.
fn is_enabled() -> bool {
    let ask = |question: &str| {
        let mut words = question.split_whitespace();
        Command::new(words.next()?)
            .args(words)
            .stdin(Stdio::null())
            .output()
            .ok()
    };
    QUESTIONS
        .into_iter()
        .find_map(ask)
        .is_some_and(|answer| String::from_utf8_lossy(&answer.stdout).contains("true"))
}

fn has_a_bus() -> bool {
    env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
        || env::var_os("XDG_RUNTIME_DIR")
            .is_some_and(|folder| Path::new(&folder).join("bus").exists())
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

    pub fn attach(&mut self, _: &Window) {}

    /// A screen reader that starts after the game is noticed when the player comes back to its window.
    pub fn set_focused(&mut self, is_focused: bool) {
        self.is_focused = is_focused;
        match &mut self.adapter {
            Some(adapter) => adapter.update_window_focus_state(is_focused),
            None if is_focused
                && has_a_bus()
                && self
                    .question
                    .as_ref()
                    .is_none_or(|asked| asked.is_finished()) =>
            {
                let handler = self.handler.clone();
                self.question = Some(thread::spawn(move || {
                    _ = is_enabled().then(|| handler.send(Message::Running))
                }));
            }
            None => {}
        }
    }

    pub fn start(&mut self) {
        let handler = &self.handler;
        let adapter = self
            .adapter
            .get_or_insert_with(|| Adapter::new(handler.clone(), handler.clone(), handler.clone()));
        adapter.update_window_focus_state(self.is_focused);
    }

    pub fn show(&mut self, tree: &Tree, window: Rect) {
        if let Some(adapter) = &mut self.adapter {
            let [left, top, right, bottom] =
                [window.x, window.y, window.right(), window.bottom()].map(f64::from);
            let bounds = accesskit::Rect::new(left, top, right, bottom);
            adapter.set_root_window_bounds(bounds, bounds);
            adapter.update_if_active(|| tree.update());
        }
    }
}
