//! Turns SDL's events into [`Input`]. Clicks come from events and never from polling the mouse,
//! which would miss the quick ones.

use super::mouse::Mouse;
use super::window::Window;
use crate::app::{Held, Input, NOTCH, Waker};
use crate::ui::{Key, Keystroke, Pos, Size};
use anyhow::{Error, Result};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::{EventPump, EventSubsystem, Sdl, TimerSubsystem};
use std::sync::Arc;

const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD).union(Mod::LGUIMOD).union(Mod::RGUIMOD);

/// An input, and the time at which it happened.
type Timed = (Input, u32);

pub struct Pump {
    queue: EventPump,
    events: EventSubsystem,
    timer: TimerSubsystem,
    /// As of the event in hand. SDL's own record runs ahead to the end of the queue.
    modifiers: Mod,
    mouse: Mouse,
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
            queued: None,
        })
    }

    pub fn now_ms(&self) -> u32 {
        self.timer.ticks()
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

    pub fn wait(&mut self, timeout_ms: Option<u32>, window: &mut Window) -> Result<Timed> {
        if let Some(queued) = self.queued.take() {
            return Ok(queued);
        }
        let event = match timeout_ms {
            Some(timeout_ms) => self.queue.wait_event_timeout(timeout_ms),
            None => Some(self.queue.wait_event()),
        };
        event.map_or(Ok((Input::Wake, self.now_ms())), |event| self.translate(event, window))
    }

    pub fn poll(&mut self, window: &mut Window) -> Result<Option<Timed>> {
        if self.queued.is_some() {
            return Ok(self.queued.take());
        }
        self.queue.poll_event().map(|event| self.translate(event, window)).transpose()
    }

    fn translate(&mut self, event: Event, window: &mut Window) -> Result<Timed> {
        if let Event::KeyDown { keymod, .. } | Event::KeyUp { keymod, .. } = event {
            self.modifiers = keymod;
        }
        let time_ms =
            if matches!(event, Event::Unknown { .. }) { self.now_ms() } else { event.get_timestamp() };
        let held = Held {
            shift: self.modifiers.intersects(SHIFT),
            ctrl: self.modifiers.intersects(CTRL),
            touch: is_touch(&event),
        };
        let mut pointers =
            self.mouse.translate(&event, window.position()).into_iter().map(|(pointer, pos)| {
                (Input::Pointer { pointer, pos: window.pixel_at(pos.x, pos.y), held }, time_ms)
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
                let pixels = |notches: f32| (notches.clamp(-100.0, 100.0) * NOTCH as f32).round() as i32;
                Some(Input::Wheel { by: Pos::new(pixels(precise_x), -pixels(precise_y)), held })
            }
            Event::TextInput { text, .. } => Some(Input::Text(text)),
            Event::DropFile { filename, .. } => Some(Input::Dropped(filename.into())),
            Event::Window { win_event, .. } => window_input(win_event, window)?,
            Event::Quit { .. } => Some(Input::Quit),
            _ => None,
        };
        Ok((input.unwrap_or(Input::Wake), time_ms))
    }
}

/// SDL reports a finger as a mouse with this id.
fn is_touch(event: &Event) -> bool {
    matches!(event, Event::MouseButtonDown { which: u32::MAX, .. })
}

fn window_input(event: WindowEvent, window: &mut Window) -> Result<Option<Input>> {
    use WindowEvent::{
        DisplayChanged, Exposed, FocusLost, Leave, Maximized, Minimized, Moved, Resized, Restored,
        SizeChanged,
    };
    if event == Exposed {
        window.expose();
    }
    window.exposed |= matches!(event, SizeChanged(..));
    Ok(match event {
        Moved(..) | SizeChanged(..) | DisplayChanged(_) => Some(Input::Screen(window.screen()?)),
        Resized(width, height) => window.resized_from_outside(Size::new(width, height)).map(Input::Resized),
        Leave => Some(Input::PointerLeft),
        FocusLost => Some(Input::FocusLost),
        Minimized => Some(Input::Minimised(true)),
        Restored | Maximized => Some(Input::Minimised(false)),
        _ => None,
    })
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
