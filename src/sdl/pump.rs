//! Takes events from SDL's queue, and turns each into an [`Input`] for the app.
//!
//! Clicks always come from events. Asking for the state of the mouse instead would miss the quick ones.

use super::keyboard::{self, KeyReading};
use super::mouse::{self, Mouse};
use super::raw::{self, Received};
use super::sleep::{Clocks, has_slept};
use super::windows::Windows;
use crate::app::{Input, Waker, WindowId};
use crate::ui::{Held, Key, Keystroke};
use anyhow::{Error, Result};
use sdl2::event::{Event, EventType};
use sdl2::keyboard::{Mod, TextInputUtil};
use sdl2::{EventPump, EventSubsystem, Sdl, TimerSubsystem, VideoSubsystem};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::SystemTime;

/// The code of our own event that only ends a wait.
const WAKE: i32 = 0;
/// The code of our own event that says that a signal has asked the program to end.
const TERMINATE: i32 = 1;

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

pub struct Pump {
    pub sdl_events: EventPump,
    event_subsystem: EventSubsystem,
    timer: TimerSubsystem,
    /// The modifier keys at the time of the event being read. SDL's own record of them is already at the end of its
    /// queue.
    modifiers: Mod,
    mouse: Mouse,
    text_input: TextInputUtil,
    is_typing: bool,
    leaves_capture_to_us: bool,
    latest_ms: u32,
    /// Inputs that come before those in SDL's queue: the text made for a key, and the input that followed a suspension.
    pending: VecDeque<TimedInput>,
}

impl Pump {
    pub fn new(sdl: &Sdl, video: &VideoSubsystem) -> Result<Self> {
        video.text_input().stop();
        // A captured pointer is reported even outside the window. SDL would capture it at each press,
        // and hold the press back until the X server had answered. We capture it after the press has
        // been drawn, which loses nothing, as the server keeps the pointer for the window meanwhile.
        let mut leaves_capture_to_us = false;
        if video.current_video_driver() == "x11" {
            leaves_capture_to_us = sdl2::hint::set("SDL_MOUSE_AUTO_CAPTURE", "0");
        }
        Ok(Self {
            sdl_events: sdl.event_pump().map_err(Error::msg)?,
            event_subsystem: sdl.event().map_err(Error::msg)?,
            timer: sdl.timer().map_err(Error::msg)?,
            modifiers: Mod::NOMOD,
            mouse: Mouse::default(),
            text_input: video.text_input(),
            is_typing: false,
            leaves_capture_to_us,
            latest_ms: 0,
            pending: VecDeque::new(),
        })
    }

    pub fn now_ms(&self) -> u32 {
        self.timer.ticks()
    }

    /// Returns the time of the last event that was read, not counting text and drops. An input that the program makes
    /// up while events may be unread is given this time, as events that are still in the queue may be older than
    /// [`Self::now_ms`].
    pub fn latest_ms(&self) -> u32 {
        self.latest_ms
    }

    /// Returns whether the program has to capture the pointer itself while a button is down.
    pub fn leaves_capture_to_us(&self) -> bool {
        self.leaves_capture_to_us
    }

    /// Returns a function that any thread can call to put one of our own events into the queue.
    fn event_sender(&self, code: i32) -> Waker {
        let sender = self.event_subsystem.event_sender();
        Arc::new(move || {
            let event = Event::User {
                timestamp: 0,
                window_id: 0,
                type_: EventType::User as u32,
                code,
                data1: std::ptr::null_mut(),
                data2: std::ptr::null_mut(),
            };
            // This fails only if the queue is full, which ends the wait anyway.
            _ = sender.push_event(event);
        })
    }

    /// Returns a function that any thread can call to end a [`Self::wait`].
    pub fn waker(&self) -> Waker {
        self.event_sender(WAKE)
    }

    /// Turns the signals that ask the program to end into events. SDL's own handler only sets a
    /// flag, which a wait that is just beginning would miss.
    #[cfg(unix)]
    pub fn quit_on_signals(&self) -> Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
        let send_terminate = self.event_sender(TERMINATE);
        std::thread::spawn(move || {
            for _ in signals.forever() {
                send_terminate();
            }
        });
        Ok(())
    }

    /// Turns text input on or off. It is on only for an edit box, as an input method would otherwise swallow the game's
    /// keys.
    pub fn set_typing(&mut self, is_typing: bool) {
        if is_typing == self.is_typing {
            return;
        }
        self.is_typing = is_typing;
        if is_typing {
            self.text_input.start();
        } else {
            self.text_input.stop();
        }
    }

    /// Sleeps until there is an input. It returns [`Input::Wake`] if the timeout ends first, or for an event that means
    /// nothing to the app. With no timeout it may wait for ever.
    pub fn wait(&mut self, timeout_ms: Option<u32>, windows: &mut Windows) -> Result<TimedInput> {
        let before = self.clocks();
        let input = match self.next_input(timeout_ms, windows)? {
            Some(input) => input,
            None => TimedInput::new(Input::Wake, self.now_ms()),
        };
        if has_slept(before, self.clocks(), timeout_ms) {
            // The app hears of the suspension first, so that it can stop the game's clock in time.
            self.pending.push_front(input);
            return Ok(TimedInput::new(Input::Suspended, before.timer_ms));
        }
        Ok(input)
    }

    /// Returns an input if one is waiting, and never sleeps.
    pub fn poll(&mut self, windows: &mut Windows) -> Result<Option<TimedInput>> {
        self.next_input(Some(0), windows)
    }

    fn clocks(&self) -> Clocks {
        Clocks {
            calendar: SystemTime::now(),
            timer_ms: self.now_ms(),
        }
    }

    fn next_input(
        &mut self,
        timeout_ms: Option<u32>,
        windows: &mut Windows,
    ) -> Result<Option<TimedInput>> {
        if let Some(input) = self.pending.pop_front() {
            return Ok(Some(input));
        }
        let Some(received) = raw::next_event(&mut self.sdl_events, timeout_ms) else {
            return Ok(None);
        };
        let input = match received {
            Received::Typed(text) => Input::Text(text),
            Received::DroppedText(text) => Input::Pasted(text),
            Received::DroppedFile(path) => Input::Dropped(path),
            Received::Composing => Input::Wake,
            Received::Other(event) => {
                self.note_time_and_modifiers(&event);
                self.translate(&event, windows)?.unwrap_or(Input::Wake)
            }
        };
        Ok(Some(TimedInput::new(input, self.latest_ms)))
    }

    fn note_time_and_modifiers(&mut self, event: &Event) {
        self.latest_ms = match event {
            Event::Unknown { .. } => self.now_ms(),
            _ => event.get_timestamp(),
        };
        if let Event::KeyDown { keymod, .. } | Event::KeyUp { keymod, .. } = *event {
            self.modifiers = keymod;
        }
    }

    /// Returns `None` for an event that means nothing to the app.
    fn translate(&mut self, event: &Event, windows: &mut Windows) -> Result<Option<Input>> {
        let held = Held {
            touch: mouse::is_touch(event),
            ..keyboard::held(self.modifiers)
        };
        let sdl_window = event.get_window_id().unwrap_or(0);
        self.mouse
            .follow_window(event, windows.is_game(sdl_window), windows.game.position());
        if let Some((pointer, units)) = self.mouse.translate(event) {
            let (window, pos) = windows.locate(sdl_window, units);
            return Ok(Some(Input::Pointer {
                window,
                pointer,
                pos,
                held,
            }));
        }

        let input = match *event {
            Event::KeyDown {
                keycode,
                scancode,
                keymod,
                repeat,
                ..
            } => {
                let Some(KeyReading { stroke, alias }) = keyboard::read(keycode, scancode, keymod)
                else {
                    return Ok(None);
                };
                self.add_text_for(stroke);
                Some(Input::Key {
                    stroke,
                    alias,
                    repeat,
                })
            }
            Event::MouseWheel {
                precise_x,
                precise_y,
                ..
            } => {
                let by = self.mouse.wheel_pixels(precise_x, precise_y);
                Some(Input::Wheel { by, held })
            }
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

    /// A quick typist can press a key before its edit box has shown and turned text input on. SDL sends no text for
    /// such a key, so the text is made here, for every character key pressed without Ctrl while text input is off.
    fn add_text_for(&mut self, stroke: Keystroke) {
        if self.is_typing || stroke.ctrl {
            return;
        }
        if let Key::Char(letter) = stroke.key {
            let letter = if stroke.shift {
                letter.to_ascii_uppercase()
            } else {
                letter
            };
            self.pending
                .push_back(TimedInput::new(Input::Text(letter.into()), self.latest_ms));
        }
    }
}
