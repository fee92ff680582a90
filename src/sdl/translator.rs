//! Turns SDL's events of the keyboard and the mouse into inputs for the app. It needs no window, so tests can feed it.

use super::input_method::InputMethod;
use super::keyboard::{self, KeyReading};
use super::mouse::{self, Mouse};
use super::platform::Platform;
use super::raw::Received;
use crate::app::{Input, WindowId};
use crate::ui::{Held, Key, Keystroke, Pos};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};

pub struct Translator {
    platform: Platform,
    pub mouse: Mouse,
    pub input_method: InputMethod,
    /// The modifier keys at the time of the event being read. SDL's own record of them is already at the end of its
    /// queue.
    modifiers: Mod,
    /// The input method holds text that is not finished.
    is_composing: bool,
}

impl Translator {
    pub fn new(platform: Platform) -> Self {
        Self {
            platform,
            mouse: Mouse::new(platform),
            input_method: InputMethod::new(platform),
            modifiers: Mod::NOMOD,
            is_composing: false,
        }
    }

    /// Returns the inputs that an event gives. Every event must be passed in, though those of a window give none.
    /// `locate` takes SDL's id of a window and a position in it, and returns the window and the pixel that are meant.
    pub fn translate(
        &mut self,
        received: Received,
        locate: impl Fn(u32, Pos) -> (WindowId, Pos),
    ) -> Vec<Input> {
        match received {
            Received::Typed(text) => {
                self.is_composing = false;
                vec![Input::Text(text)]
            }
            Received::Composing(text) => {
                self.is_composing = !text.is_empty();
                vec![Input::Composing(text)]
            }
            Received::DroppedText(text) => vec![Input::Pasted(text)],
            Received::DroppedFile(path) => vec![Input::Dropped(path)],
            Received::Other(event) => self.translate_event(&event, locate),
        }
    }

    fn translate_event(
        &mut self,
        event: &Event,
        locate: impl Fn(u32, Pos) -> (WindowId, Pos),
    ) -> Vec<Input> {
        self.note_modifiers_and_focus(event);
        let held = Held {
            touch: mouse::is_touch(event),
            ..keyboard::held(self.modifiers)
        };
        if let Some((pointer, units)) = self.mouse.translate(event) {
            let (window, pos) = locate(event.get_window_id().unwrap_or(0), units);
            return vec![Input::Pointer {
                window,
                pointer,
                pos,
                held,
            }];
        }
        match *event {
            Event::KeyDown {
                keycode,
                scancode,
                repeat,
                ..
            } => self.translate_key(keycode, scancode, repeat),
            Event::MouseWheel {
                precise_x,
                precise_y,
                ..
            } => {
                let by = self.mouse.wheel_pixels(precise_x, precise_y);
                vec![Input::Wheel { by, held }]
            }
            _ => Vec::new(),
        }
    }

    fn note_modifiers_and_focus(&mut self, event: &Event) {
        match *event {
            Event::KeyDown { keymod, .. } | Event::KeyUp { keymod, .. } => {
                self.modifiers = keyboard::true_modifiers(keymod, self.platform);
            }
            Event::Window {
                win_event: WindowEvent::FocusGained,
                ..
            } => self.input_method.note_focus_gained(),
            Event::Window {
                win_event: WindowEvent::FocusLost,
                ..
            } => {
                self.is_composing = false;
                self.mouse.note_focus_lost();
            }
            _ => {}
        }
    }

    fn translate_key(
        &mut self,
        keycode: Option<Keycode>,
        scancode: Option<Scancode>,
        repeat: bool,
    ) -> Vec<Input> {
        let is_typing = self.input_method.is_on();
        if !is_typing {
            self.is_composing = false;
        }
        // Only macOS also reports the keys that the input method uses, such as the Enter that accepts its text.
        if self.is_composing && self.platform == Platform::MacOs {
            return Vec::new();
        }
        let Some(KeyReading { mut stroke, alias }) =
            keyboard::read(keycode, scancode, self.modifiers)
        else {
            return Vec::new();
        };

        let types_a_third_character = keyboard::is_third_level(self.modifiers, self.platform);
        if is_typing && types_a_third_character && matches!(stroke.key, Key::Char(_)) {
            stroke.ctrl = false;
            stroke.alt = false;
        }
        let mut inputs = vec![Input::Key {
            stroke,
            alias,
            repeat,
        }];
        // A quick typist can press a key before its text box has shown and turned text input on. SDL sends no text for
        // such a key, so the text is made here, where the key tells what it is.
        if !is_typing && !types_a_third_character {
            inputs.extend(text_of(stroke).map(Input::Text));
        }
        inputs
    }
}

/// Returns what a keystroke types, if anything.
fn text_of(stroke: Keystroke) -> Option<String> {
    match stroke.key {
        Key::Char(_) if stroke.ctrl => None,
        Key::Char(letter) if stroke.shift => Some(letter.to_ascii_uppercase().into()),
        Key::Char(letter) => Some(letter.into()),
        _ => None,
    }
}
