//! Turns SDL's events into [`Input`]. Clicks come from events and never from polling the mouse,
//! which would miss the quick ones.

use super::mouse::Mouse;
use super::windows::Windows;
use crate::app::{Input, NOTCH, Waker, WindowId};
use crate::ui::{Held, Key, Keystroke, Pos};
use anyhow::{Error, Result};
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod};
use sdl2::{EventPump, EventSubsystem, Sdl, TimerSubsystem};
use std::sync::Arc;

const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD);

/// An input, and the time at which it happened.
type Timed = (Input, u32);

pub struct Pump {
    pub queue: EventPump,
    events: EventSubsystem,
    timer: TimerSubsystem,
    /// As of the event in hand. SDL's own record runs ahead to the end of the queue.
    modifiers: Mod,
    mouse: Mouse,
    latest_ms: u32,
    /// A touchpad's movement that is not yet a whole pixel.
    wheel_rest: [f32; 2],
    /// The second input of an event that gave two.
    queued: Option<Timed>,
}

impl Pump {
    pub fn new(sdl: &Sdl) -> Result<Self> {
        Ok(Self {
            queue: sdl.event_pump().map_err(Error::msg)?,
            events: sdl.event().map_err(Error::msg)?,
            timer: sdl.timer().map_err(Error::msg)?,
            modifiers: Mod::NOMOD,
            mouse: Mouse::default(),
            latest_ms: 0,
            wheel_rest: [0.0; 2],
            queued: None,
        })
    }

    pub fn now_ms(&self) -> u32 {
        self.timer.ticks()
    }

    /// The time of the last event that was handed over. Those still queued may be older than now.
    pub fn latest_ms(&self) -> u32 {
        self.latest_ms
    }

    pub fn waker(&self) -> Waker {
        let sender = self.events.event_sender();
        Arc::new(move || {
            let nothing = std::ptr::null_mut();
            let type_ = sdl2::event::EventType::User as u32;
            // A full queue wakes the window anyway.
            drop(sender.push_event(Event::User {
                timestamp: 0,
                window_id: 0,
                type_,
                code: 0,
                data1: nothing,
                data2: nothing,
            }));
        })
    }

    pub fn wait(&mut self, timeout_ms: Option<u32>, windows: &mut Windows) -> Result<Timed> {
        if let Some(queued) = self.queued.take() {
            return Ok(queued);
        }
        let event = match timeout_ms {
            Some(timeout_ms) => self.queue.wait_event_timeout(timeout_ms),
            None => Some(self.queue.wait_event()),
        };
        event.map_or(Ok((Input::Wake, self.now_ms())), |event| self.translate(event, windows))
    }

    pub fn poll(&mut self, windows: &mut Windows) -> Result<Option<Timed>> {
        if self.queued.is_some() {
            return Ok(self.queued.take());
        }
        self.queue.poll_event().map(|event| self.translate(event, windows)).transpose()
    }

    fn translate(&mut self, event: Event, windows: &mut Windows) -> Result<Timed> {
        if let Event::KeyDown { keymod, .. } | Event::KeyUp { keymod, .. } = event {
            self.modifiers = keymod;
        }
        let time_ms =
            if matches!(event, Event::Unknown { .. }) { self.now_ms() } else { event.get_timestamp() };
        self.latest_ms = time_ms;
        let held = Held {
            shift: self.modifiers.intersects(SHIFT),
            ctrl: self.modifiers.intersects(CTRL),
            touch: is_touch(&event),
        };
        let sdl_id = event.get_window_id().unwrap_or(0);
        let pointers = self.mouse.translate(&event, windows.is_game(sdl_id), windows.game.position());
        let mut pointers = pointers.into_iter().map(|(pointer, units)| {
            let (window, pos) = windows.locate(sdl_id, units);
            (Input::Pointer { window, pointer, pos, held }, time_ms)
        });
        if let Some(first) = pointers.next() {
            self.queued = pointers.next();
            return Ok(first);
        }
        let input = match event {
            Event::KeyDown { keycode: Some(code), keymod, repeat, .. } => {
                keystroke(code, keymod).map(|stroke| Input::Key { stroke, repeat })
            }
            Event::MouseWheel { precise_x, precise_y, .. } => {
                let pixels = |notches: f32, rest: &mut f32| {
                    let pixels = notches.clamp(-100.0, 100.0) * NOTCH as f32 + *rest;
                    *rest = pixels.fract();
                    pixels as i32
                };
                let [across, down] = &mut self.wheel_rest;
                Some(Input::Wheel { by: Pos::new(pixels(precise_x, across), -pixels(precise_y, down)), held })
            }
            Event::TextInput { text, .. } => Some(Input::Text(text)),
            Event::DropFile { filename, .. } => Some(Input::Dropped(filename.into())),
            Event::Window { window_id, win_event, .. } => windows.input_of(window_id, win_event)?,
            Event::Quit { .. } => Some(Input::Closed(WindowId::Game)),
            _ => None,
        };
        Ok((input.unwrap_or(Input::Wake), time_ms))
    }
}

/// SDL reports a finger as a mouse with this id.
fn is_touch(event: &Event) -> bool {
    matches!(event, Event::MouseButtonDown { which: u32::MAX, .. })
}

fn keystroke(code: Keycode, modifiers: Mod) -> Option<Keystroke> {
    let number = code.into_i32();
    let function = number.wrapping_sub(Keycode::F1.into_i32());
    let key = match code {
        Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
        Keycode::ESCAPE => Key::Escape,
        Keycode::TAB => Key::Tab,
        Keycode::BACKSPACE => Key::Backspace,
        Keycode::DELETE => Key::Delete,
        Keycode::LEFT => Key::Left,
        Keycode::RIGHT => Key::Right,
        Keycode::UP => Key::Up,
        Keycode::DOWN => Key::Down,
        Keycode::HOME => Key::Home,
        Keycode::END => Key::End,
        Keycode::PAGEUP => Key::PageUp,
        Keycode::PAGEDOWN => Key::PageDown,
        Keycode::KP_PLUS => Key::Char('+'),
        Keycode::KP_MINUS => Key::Char('-'),
        _ if (0..12).contains(&function) => Key::Function(function as u8 + 1),
        _ => Key::Char(char::from_u32(number as u32).filter(|character| !character.is_control())?),
    };
    // The right Alt key is left out: on many keyboards it types characters.
    let alt = modifiers.contains(Mod::LALTMOD) || (key == Key::Enter && modifiers.contains(Mod::RALTMOD));
    Some(Keystroke { key, ctrl: modifiers.intersects(CTRL), alt, shift: modifiers.intersects(SHIFT) })
}
