//! Lets the program draw from inside SDL's wait, which does not return while a window is dragged on Windows or macOS.
//!
//! The crate's own event watch would run its closure on every thread that sends an event, and panics on text that is
//! not UTF-8.

use super::{Received, read_event};
use sdl2::EventSubsystem;
use sdl2::event::Event;
use sdl2::sys::{self, SDL_EventType, SDL_WindowEventID, SDL_eventaction};
use std::cell::RefCell;
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;

/// The cell keeps the closure from being called again from within itself.
type OnExposed<'a> = RefCell<&'a mut dyn FnMut(Event)>;

/// Keeps a closure registered with SDL until it is dropped.
struct Watch<'a, 'b>(&'a OnExposed<'b>);

impl Watch<'_, '_> {
    fn data(&self) -> *mut c_void {
        std::ptr::from_ref(self.0).cast_mut().cast()
    }
}

impl Drop for Watch<'_, '_> {
    fn drop(&mut self) {
        // SAFETY: SDL only compares the two pointers with those that it holds.
        unsafe { sys::SDL_DelEventWatch(Some(watch_callback), self.data()) };
    }
}

/// Runs `work`. Meanwhile it calls `on_exposed` with each event that asks for a window to be drawn, just before that
/// event enters SDL's queue.
pub fn watching_exposure<T>(
    _: &EventSubsystem,
    on_exposed: &mut dyn FnMut(Event),
    work: impl FnOnce() -> T,
) -> T {
    let on_exposed: OnExposed = RefCell::new(on_exposed);
    let watch = Watch(&on_exposed);
    // SAFETY: the watch is removed before the closure that it points to goes out of scope.
    unsafe { sys::SDL_AddEventWatch(Some(watch_callback), watch.data()) };
    work()
}

/// SDL calls this for every event, on the thread that sends it.
unsafe extern "C" fn watch_callback(data: *mut c_void, event: *mut sys::SDL_Event) -> c_int {
    // SAFETY: SDL passes a valid event, whose type says which field of the union is valid.
    let is_exposure = unsafe {
        (*event).type_ == SDL_EventType::SDL_WINDOWEVENT as u32
            && (*event).window.event == SDL_WindowEventID::SDL_WINDOWEVENT_EXPOSED as u8
    };
    if is_exposure {
        // SAFETY: the data is that of a live `Watch`. Only SDL's own thread sends events of windows, and the watch was
        // made there, as the event subsystem cannot leave that thread.
        let (on_exposed, event) = unsafe { (&*data.cast::<OnExposed>(), *event) };
        if let Ok(mut on_exposed) = on_exposed.try_borrow_mut() {
            on_exposed(Event::from_ll(event));
        }
    }
    // SDL ignores what a watch returns.
    0
}

/// Takes the first event from SDL's queue. It fetches no new ones from the system, so a watch may call it.
pub fn queued_event(_: &EventSubsystem) -> Option<Received> {
    let mut event = MaybeUninit::zeroed();
    // SAFETY: there is room for one event. SDL has filled it in, and given it up, if it returns 1.
    unsafe {
        let count = sys::SDL_PeepEvents(
            event.as_mut_ptr(),
            1,
            SDL_eventaction::SDL_GETEVENT,
            SDL_EventType::SDL_FIRSTEVENT as u32,
            SDL_EventType::SDL_LASTEVENT as u32,
        );
        if count != 1 {
            return None;
        }
        Some(read_event(event.assume_init()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sdl2::event::WindowEvent;

    fn window_event(win_event: WindowEvent) -> Event {
        Event::Window {
            timestamp: 0,
            window_id: 1,
            win_event,
        }
    }

    /// Windows sends these events for each step of a resize, while SDL's wait does not return.
    #[test]
    fn each_step_of_a_drag_is_seen_before_the_wait_ends() {
        let sdl = sdl2::init().unwrap();
        let events = sdl.event().unwrap();
        let steps = [WindowEvent::Resized(300, 200), WindowEvent::Moved(5, 6)];
        let seen = RefCell::new(Vec::new());
        let mut on_exposed = |_| {
            while let Some(Received::Other(Event::Window { win_event, .. })) = queued_event(&events)
            {
                seen.borrow_mut().push(win_event);
            }
        };
        watching_exposure(&events, &mut on_exposed, || {
            for step in steps {
                events.push_event(window_event(step)).unwrap();
                assert!(!seen.borrow().contains(&step));
                events
                    .push_event(window_event(WindowEvent::Exposed))
                    .unwrap();
                assert_eq!(seen.borrow().last(), Some(&step));
            }
        });

        seen.borrow_mut().clear();
        events
            .push_event(window_event(WindowEvent::Exposed))
            .unwrap();
        assert!(seen.borrow().is_empty(), "the watch outlived its work");
    }
}
