//! Waits for SDL's events, and hands them out as inputs for the app.
//!
//! Clicks always come from events. Asking for the state of the mouse instead would miss the quick ones.

use super::density::Density;
use super::input_method::{self, TextInputCall};
use super::input_queue::{InputQueue, TimedInput, WAKE};
use super::platform::Platform;
use super::raw::{self, Received, watch};
use super::renderer::sdl_rect;
use super::sleep::Clocks;
use super::windows::Windows;
use crate::app::{Frame, Input, Waker};
use anyhow::{Error, Result};
use sdl2::event::{Event, EventType};
use sdl2::keyboard::TextInputUtil;
use sdl2::{EventPump, EventSubsystem, Sdl, TimerSubsystem, VideoSubsystem};
use std::sync::Arc;
use std::time::SystemTime;

/// What keeps the program going while the system holds up SDL's wait. It is given the inputs that have come meanwhile,
/// the time by SDL's timer, and the windows to draw.
pub type DuringDrag<'a> = &'a mut dyn FnMut(&mut InputQueue, u32, &mut Windows) -> Result<()>;

pub struct Pump {
    pub sdl_events: EventPump,
    event_subsystem: EventSubsystem,
    timer: TimerSubsystem,
    text_input: TextInputUtil,
    platform: Platform,
    leaves_capture_to_us: bool,
    /// These come before the events that are still in SDL's queue.
    inputs: InputQueue,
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
            text_input: video.text_input(),
            platform: Platform::CURRENT,
            leaves_capture_to_us,
            inputs: InputQueue::new(Platform::CURRENT),
        })
    }

    pub fn now_ms(&self) -> u32 {
        self.timer.ticks()
    }

    /// Returns the time of the last event that was read, not counting text and drops. An input that the program makes
    /// up while events may be unread is given this time, as events that are still in the queue may be older than
    /// [`Self::now_ms`].
    pub fn latest_ms(&self) -> u32 {
        self.inputs.latest_ms()
    }

    /// Adds an input that the program has made up. It comes before the events that are still in SDL's queue.
    pub fn push(&mut self, input: Input) {
        self.inputs.push(input);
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

    /// Returns a function that any thread can call to end a wait in [`Self::next_input`].
    pub fn waker(&self) -> Waker {
        self.event_sender(WAKE)
    }

    /// Turns the signals that ask the program to end into events. SDL's own handler only sets a
    /// flag, which a wait that is just beginning would miss.
    #[cfg(unix)]
    pub fn quit_on_signals(&self) -> Result<()> {
        use super::input_queue::TERMINATE;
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

    /// Turns text input on for the text box that has the focus in a frame, or off if none has.
    pub fn match_text_input(&mut self, frame: &Frame, density: Density) {
        let text_box = input_method::focused_text_box(frame);
        for call in self.inputs.translator.input_method.follow(text_box) {
            match call {
                TextInputCall::Start => self.text_input.start(),
                TextInputCall::Stop => self.text_input.stop(),
                TextInputCall::PlaceBeside(area) => {
                    let corner = density.unit_at(area.corner());
                    let in_units = density.units(area.size()).at(corner);
                    self.text_input.set_rect(sdl_rect(in_units));
                }
            }
        }
    }

    /// Sleeps until there is an input, and returns `None` if the timeout ends first. With a timeout of 0 it never
    /// sleeps, and with none it may wait for ever.
    pub fn next_input(
        &mut self,
        timeout_ms: Option<u32>,
        windows: &mut Windows,
        during_drag: DuringDrag,
    ) -> Result<Option<TimedInput>> {
        if let Some(input) = self.inputs.pop() {
            return Ok(Some(input));
        }
        let mut last_awake = clocks(&self.timer);
        let received = if self.platform.blocks_during_drags() {
            self.wait_through_drags(timeout_ms, &mut last_awake, windows, during_drag)?
        } else {
            raw::next_event(&mut self.sdl_events, timeout_ms)
        };

        let now = clocks(&self.timer);
        self.inputs.note_wait(last_awake, now, timeout_ms);
        if let Some(received) = received {
            self.inputs.add(received, now.timer_ms, windows)?;
        }
        Ok(self.inputs.pop())
    }

    /// Waits for an event. During a drag the wait does not end, but SDL goes on queueing events, and asks for the window
    /// to be drawn at each step and, in version 2.32, on a timer. Each time, this reads the queue and
    /// calls `during_drag`. It also moves `last_awake` on, so that a long drag is not taken for a suspension.
    fn wait_through_drags(
        &mut self,
        timeout_ms: Option<u32>,
        last_awake: &mut Clocks,
        windows: &mut Windows,
        during_drag: DuringDrag,
    ) -> Result<Option<Received>> {
        let mut take_turn = |exposure: Event| -> Result<()> {
            let now = clocks(&self.timer);
            self.inputs.note_wait(*last_awake, now, timeout_ms);
            *last_awake = now;
            while let Some(received) = watch::queued_event(&self.event_subsystem) {
                self.inputs.add(received, now.timer_ms, windows)?;
            }
            self.inputs
                .add(Received::Other(exposure), now.timer_ms, windows)?;
            during_drag(&mut self.inputs, now.timer_ms, windows)
        };
        // An error cannot pass through SDL, so it is kept until the wait ends.
        let mut outcome = Ok(());
        let mut on_exposed = |exposure| {
            if outcome.is_ok() {
                outcome = take_turn(exposure);
            }
        };
        let received = watch::watching_exposure(&self.event_subsystem, &mut on_exposed, || {
            raw::next_event(&mut self.sdl_events, timeout_ms)
        });
        outcome.map(|()| received)
    }
}

fn clocks(timer: &TimerSubsystem) -> Clocks {
    Clocks {
        calendar: SystemTime::now(),
        timer_ms: timer.ticks(),
    }
}
