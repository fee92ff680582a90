//! The inputs that have been read from SDL, in the order in which the app is to get them.

use super::mouse::stray_press;
use super::platform::Platform;
use super::raw::Received;
use super::sleep::{Clocks, has_slept};
use super::translator::Translator;
use super::windows::Windows;
use crate::app::{Input, WindowId};
use anyhow::Result;
use sdl2::event::{Event, WindowEvent};
use std::collections::VecDeque;

/// The code of our own event that only ends a wait.
pub const WAKE: i32 = 0;
/// The code of our own event that says that a signal has asked the program to end.
pub const TERMINATE: i32 = 1;

pub struct TimedInput {
    pub input: Input,
    /// When it happened, by SDL's timer. Typed text and drops carry the time of the event before them.
    pub time_ms: u32,
}

impl TimedInput {
    pub fn new(input: Input, time_ms: u32) -> Self {
        Self { input, time_ms }
    }
}

pub struct InputQueue {
    pub translator: Translator,
    inputs: VecDeque<TimedInput>,
    latest_ms: u32,
}

impl InputQueue {
    pub fn new(platform: Platform) -> Self {
        Self {
            translator: Translator::new(platform),
            inputs: VecDeque::new(),
            latest_ms: 0,
        }
    }

    /// Returns the time of the last event that was read, not counting text and drops.
    pub fn latest_ms(&self) -> u32 {
        self.latest_ms
    }

    pub fn pop(&mut self) -> Option<TimedInput> {
        self.inputs.pop_front()
    }

    /// Adds an input, with the time of the last event.
    pub fn push(&mut self, input: Input) {
        self.inputs
            .push_back(TimedInput::new(input, self.latest_ms));
    }

    /// Adds [`Input::Suspended`] if the computer slept during a wait. Call it before adding the event that ended the
    /// wait, so that the app can stop the game's clock in time.
    pub fn note_wait(&mut self, before: Clocks, after: Clocks, timeout_ms: Option<u32>) {
        if has_slept(before, after, timeout_ms) {
            self.inputs
                .push_back(TimedInput::new(Input::Suspended, before.timer_ms));
        }
    }

    /// Adds the inputs that an event gives. One that means nothing to the app gives [`Input::Wake`].
    pub fn add(&mut self, received: Received, now_ms: u32, windows: &mut Windows) -> Result<()> {
        let mut inputs = Vec::new();
        if let Received::Other(event) = &received {
            self.latest_ms = match event {
                Event::Unknown { .. } => now_ms,
                _ => event.get_timestamp(),
            };
            let is_for_game = windows.is_game(event.get_window_id().unwrap_or(0));
            if is_for_game
                && is_a_move(event)
                && let Some(corner) = windows.game.position()
            {
                let pointer = windows.game.pointer_on_desktop() - corner;
                self.translator.mouse.note_window_moved(pointer);
            }
            if let Some(reported) = stray_press(event)
                && let Some(corner) = windows.game.position()
            {
                let pointer = windows.game.pointer_on_desktop() - corner;
                self.translator.mouse.note_stray_press(reported, pointer);
            }
            inputs.extend(input_from_system(event, windows)?);
        }
        let locate = |sdl_window, units| windows.locate(sdl_window, units);
        inputs.extend(self.translator.translate(received, locate));
        if inputs.is_empty() {
            inputs.push(Input::Wake);
        }
        for input in inputs {
            self.push(input);
        }
        Ok(())
    }
}

fn is_a_move(event: &Event) -> bool {
    matches!(
        event,
        Event::Window {
            win_event: WindowEvent::Moved(..),
            ..
        }
    )
}

/// Returns the input for an event of a window, or for a request to end the program.
fn input_from_system(event: &Event, windows: &mut Windows) -> Result<Option<Input>> {
    let input = match *event {
        Event::Window {
            window_id,
            win_event,
            ..
        } => windows.handle_event(window_id, win_event)?,
        Event::User {
            code: TERMINATE, ..
        } => Some(Input::Terminated),
        Event::Quit { .. } => Some(Input::Closed(WindowId::Game)),
        _ => None,
    };
    Ok(input)
}
