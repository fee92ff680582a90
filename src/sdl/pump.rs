//! Turns SDL's events into [`Input`]. Clicks come from events and never from polling the mouse,
//! which would miss the quick ones.

use super::keyboard;
use super::mouse::Mouse;
use super::raw::{self, Received};
use super::sleep::{Clocks, has_slept};
use super::windows::Windows;
use crate::app::{Input, NOTCH, Waker, WindowId};
use crate::ui::{Held, Key, Pos};
use anyhow::{Error, Result};
use sdl2::event::Event;
use sdl2::keyboard::{Mod, TextInputUtil};
use sdl2::{EventPump, EventSubsystem, Sdl, TimerSubsystem, VideoSubsystem};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::SystemTime;

/// An input, and the time at which it happened.
type Timed = (Input, u32);

/// The codes of the program's own events.
const WAKE: i32 = 0;
const TERMINATE: i32 = 1;

pub struct Pump {
    pub queue: EventPump,
    events: EventSubsystem,
    timer: TimerSubsystem,
    /// As of the event in hand. SDL's own record runs ahead to the end of the queue.
    modifiers: Mod,
    mouse: Mouse,
    text_input: TextInputUtil,
    is_typing: bool,
    captures_late: bool,
    latest_ms: u32,
    /// A touchpad's movement that is not yet a whole pixel.
    wheel_rest: [f32; 2],
    /// The later inputs of an event that gave several.
    queued: VecDeque<Timed>,
}

impl Pump {
    pub fn new(sdl: &Sdl, video: &VideoSubsystem) -> Result<Self> {
        video.text_input().stop();
        // SDL would hold each press back until the X server had given it the pointer. That can wait until
        // the press has been drawn, as the server keeps the pointer for the window meanwhile.
        let captures_late =
            video.current_video_driver() == "x11" && sdl2::hint::set("SDL_MOUSE_AUTO_CAPTURE", "0");
        Ok(Self {
            queue: sdl.event_pump().map_err(Error::msg)?,
            events: sdl.event().map_err(Error::msg)?,
            timer: sdl.timer().map_err(Error::msg)?,
            modifiers: Mod::NOMOD,
            mouse: Mouse::default(),
            text_input: video.text_input(),
            is_typing: false,
            captures_late,
            latest_ms: 0,
            wheel_rest: [0.0; 2],
            queued: VecDeque::new(),
        })
    }

    pub fn now_ms(&self) -> u32 {
        self.timer.ticks()
    }

    /// The time of the last event that was handed over. Those still queued may be older than now.
    pub fn latest_ms(&self) -> u32 {
        self.latest_ms
    }

    /// Whether SDL leaves it to the program to capture the pointer while a button is down.
    pub fn captures_late(&self) -> bool {
        self.captures_late
    }

    /// A way for any thread to put an event into the queue. A full queue wakes the window anyway.
    fn sender(&self, code: i32) -> Waker {
        let sender = self.events.event_sender();
        Arc::new(move || {
            let type_ = sdl2::event::EventType::User as u32;
            let nothing = std::ptr::null_mut();
            _ = sender.push_event(Event::User {
                timestamp: 0,
                window_id: 0,
                type_,
                code,
                data1: nothing,
                data2: nothing,
            });
        })
    }

    pub fn waker(&self) -> Waker {
        self.sender(WAKE)
    }

    /// SDL's own handler only sets a flag, which a wait that is about to begin would miss.
    #[cfg(unix)]
    pub fn quit_on_signals(&self) -> Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
        let quit = self.sender(TERMINATE);
        std::thread::spawn(move || signals.forever().for_each(|_| quit()));
        Ok(())
    }

    /// An input method would compose the game's keys, so it is on only for a text box.
    pub fn set_typing(&mut self, is_typing: bool) {
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            if is_typing {
                self.text_input.start()
            } else {
                self.text_input.stop()
            }
        }
    }

    pub fn wait(&mut self, timeout_ms: Option<u32>, windows: &mut Windows) -> Result<Timed> {
        let before = self.clocks();
        let input = self
            .next(timeout_ms, windows)?
            .unwrap_or((Input::Wake, self.now_ms()));
        if !has_slept(before, self.clocks(), timeout_ms) {
            return Ok(input);
        }
        self.queued.push_front(input);
        Ok((Input::Suspended, before.timer_ms))
    }

    fn clocks(&self) -> Clocks {
        Clocks {
            calendar: SystemTime::now(),
            timer_ms: self.now_ms(),
        }
    }

    pub fn poll(&mut self, windows: &mut Windows) -> Result<Option<Timed>> {
        self.next(Some(0), windows)
    }

    fn next(&mut self, timeout_ms: Option<u32>, windows: &mut Windows) -> Result<Option<Timed>> {
        if let Some(input) = self.queued.pop_front() {
            return Ok(Some(input));
        }
        let input = match raw::next_event(&mut self.queue, timeout_ms) {
            None => return Ok(None),
            Some(Received::Other(event)) => return self.translate(event, windows).map(Some),
            Some(Received::Typed(text)) => Input::Text(text),
            Some(Received::DroppedText(text)) => Input::Pasted(text),
            Some(Received::DroppedFile(path)) => Input::Dropped(path),
            Some(Received::Composing) => Input::Wake,
        };
        Ok(Some((input, self.latest_ms)))
    }

    fn translate(&mut self, event: Event, windows: &mut Windows) -> Result<Timed> {
        if let Event::KeyDown { keymod, .. } | Event::KeyUp { keymod, .. } = event {
            self.modifiers = keymod;
        }
        let time_ms = if matches!(event, Event::Unknown { .. }) {
            self.now_ms()
        } else {
            event.get_timestamp()
        };
        self.latest_ms = time_ms;
        let held = Held {
            touch: is_touch(&event),
            ..keyboard::held(self.modifiers)
        };
        let sdl_id = event.get_window_id().unwrap_or(0);
        let pointer_event =
            self.mouse
                .translate(&event, windows.is_game(sdl_id), windows.game.position());
        if let Some((pointer, units)) = pointer_event {
            let (window, pos) = windows.locate(sdl_id, units);
            return Ok((
                Input::Pointer {
                    window,
                    pointer,
                    pos,
                    held,
                },
                time_ms,
            ));
        }
        let input = match event {
            Event::KeyDown {
                keycode,
                scancode,
                keymod,
                repeat,
                ..
            } => {
                keyboard::keystroke(keycode, scancode, keymod).map(|(stroke, alias)| {
                    // A key that came in before its text box showed brings no text of its own.
                    if let (Key::Char(letter), false) = (stroke.key, self.is_typing || stroke.ctrl)
                    {
                        self.queued.push_back((
                            Input::Text(
                                if stroke.shift {
                                    letter.to_ascii_uppercase()
                                } else {
                                    letter
                                }
                                .into(),
                            ),
                            time_ms,
                        ));
                    }
                    Input::Key {
                        stroke,
                        alias,
                        repeat,
                    }
                })
            }
            Event::MouseWheel {
                precise_x,
                precise_y,
                ..
            } => {
                let pixels = |notches: f32, rest: &mut f32| {
                    let pixels = notches.clamp(-100.0, 100.0) * NOTCH as f32 + *rest;
                    *rest = pixels.fract();
                    pixels as i32
                };
                let [across, down] = &mut self.wheel_rest;
                Some(Input::Wheel {
                    by: Pos::new(pixels(precise_x, across), -pixels(precise_y, down)),
                    held,
                })
            }
            Event::Window {
                window_id,
                win_event,
                ..
            } => windows.input_of(window_id, win_event)?,
            Event::User {
                code: TERMINATE, ..
            } => Some(Input::Terminated),
            Event::Quit { .. } => Some(Input::Closed(WindowId::Game)),
            _ => None,
        };
        Ok((input.unwrap_or(Input::Wake), time_ms))
    }
}

/// SDL reports a finger as a mouse with this id.
fn is_touch(event: &Event) -> bool {
    matches!(
        event,
        Event::MouseButtonDown {
            which: u32::MAX,
            ..
        }
    )
}
