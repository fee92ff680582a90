//! The few calls of SDL's that the `sdl2` crate has no safe way to make.

#![allow(unsafe_code, reason = "each function says what the crate lacks")]

use crate::formats::decode_text;
use sdl2::event::Event;
use sdl2::sys::{self, SDL_HitTestResult, SDL_Point, SDL_Window};
use sdl2::video::Window;
use sdl2::{EventPump, VideoSubsystem};
use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;
use std::path::PathBuf;

/// An event. The crate panics on text that is not UTF-8, so those with text are read here.
pub enum Received {
    Typed(String),
    Composing,
    DroppedText(String),
    DroppedFile(PathBuf),
    Other(Event),
}

/// Copies a string that SDL has handed over, and frees it.
///
/// # Safety
///
/// `text` is null, or a C string from SDL's allocator that nothing else frees.
unsafe fn take_bytes(text: *mut c_char) -> Vec<u8> {
    // SAFETY: as the caller promises.
    unsafe {
        let bytes = if text.is_null() {
            Vec::new()
        } else {
            CStr::from_ptr(text).to_bytes().to_vec()
        };
        sys::SDL_free(text.cast());
        bytes
    }
}

#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// Waits for an event, for ever if there is no timeout.
pub fn next_event(_: &mut EventPump, timeout_ms: Option<u32>) -> Option<Received> {
    const TEXT_INPUT: u32 = sys::SDL_EventType::SDL_TEXTINPUT as u32;
    const TEXT_EDITING: u32 = sys::SDL_EventType::SDL_TEXTEDITING as u32;
    const DROP_TEXT: u32 = sys::SDL_EventType::SDL_DROPTEXT as u32;
    const DROP_FILE: u32 = sys::SDL_EventType::SDL_DROPFILE as u32;
    let (mut event, timeout) = (
        MaybeUninit::zeroed(),
        timeout_ms.map_or(-1, |ms| ms.min(i32::MAX as u32) as i32),
    );
    // SAFETY: the pump is borrowed, so this is SDL's thread. SDL fills the event in where it returns 1,
    // its type says which of the union's fields hold, and what is dropped is the receiver's to free.
    unsafe {
        let event = (sys::SDL_WaitEventTimeout(event.as_mut_ptr(), timeout) == 1)
            .then(|| event.assume_init())?;
        Some(match event.type_ {
            TEXT_INPUT => {
                let bytes: Vec<u8> = event
                    .text
                    .text
                    .iter()
                    .map(|&byte| byte as u8)
                    .take_while(|&byte| byte != 0)
                    .collect();
                Received::Typed(String::from_utf8_lossy(&bytes).into())
            }
            TEXT_EDITING => Received::Composing,
            DROP_TEXT => Received::DroppedText(decode_text(&take_bytes(event.drop.file)).into()),
            DROP_FILE => Received::DroppedFile(path_of(take_bytes(event.drop.file))),
            _ => Received::Other(Event::from_ll(event)),
        })
    }
}

/// The crate panics on a clipboard that is not UTF-8.
pub fn clipboard_text(_: &VideoSubsystem) -> String {
    // SAFETY: the video subsystem is borrowed, and the string is the caller's to free.
    decode_text(&unsafe { take_bytes(sys::SDL_GetClipboardText()) }).into()
}

/// An open audio device. The crate's own cannot leave the thread that draws, which opening and
/// closing one would hold up.
pub struct AudioDevice(sys::SDL_AudioDeviceID);

impl AudioDevice {
    /// For one channel of 16-bit samples.
    pub fn open(samples_a_second: i32) -> Option<Self> {
        // SAFETY: a zeroed specification is valid and has no callback. SDL's audio may be used from any
        // one thread, and the program never shuts SDL down.
        unsafe {
            let format = sdl2::audio::AudioFormat::s16_sys() as u16;
            let wanted = sys::SDL_AudioSpec {
                freq: samples_a_second,
                format,
                channels: 1,
                samples: 512,
                ..std::mem::zeroed()
            };
            (sys::SDL_WasInit(sys::SDL_INIT_AUDIO) != 0
                || sys::SDL_InitSubSystem(sys::SDL_INIT_AUDIO) == 0)
                .then_some(())?;
            let id = Some(sys::SDL_OpenAudioDevice(
                std::ptr::null(),
                0,
                &wanted,
                std::ptr::null_mut(),
                0,
            ))
            .filter(|&id| id != 0)?;
            sys::SDL_PauseAudioDevice(id, 0);
            Some(Self(id))
        }
    }

    pub fn play(&self, samples: &[i16]) {
        // SAFETY: the device is open, and SDL copies just that many bytes.
        unsafe {
            sys::SDL_QueueAudio(self.0, samples.as_ptr().cast(), size_of_val(samples) as u32)
        };
    }
}

impl Drop for AudioDevice {
    fn drop(&mut self) {
        // SAFETY: it is open, and is closed only here.
        unsafe { sys::SDL_CloseAudioDevice(self.0) }
    }
}

/// Has the window manager keep a dialog over its parent. Where it cannot, nothing happens.
/// The crate has no such call, nor one for the next function's.
pub fn keep_over(dialog: &Window, parent: &Window) {
    // SAFETY: both windows are alive, as they are borrowed.
    unsafe { sys::SDL_SetWindowModalFor(dialog.raw(), parent.raw()) };
}

/// Has the window manager move a dialog by the caption that the game draws, and resize it by its
/// frame if it is resizable. On Wayland there is no other way. `unit` is a pixel of the dialog, in
/// sixteenths of the platform's unit.
pub fn hand_over_frame(dialog: &Window, unit: usize) {
    // SAFETY: the window is alive, and the callback's data is a number that is never dereferenced.
    unsafe {
        sys::SDL_SetWindowHitTest(
            dialog.raw(),
            Some(hit_test),
            std::ptr::without_provenance_mut(unit),
        )
    };
}

unsafe extern "C" fn hit_test(
    window: *mut SDL_Window,
    point: *const SDL_Point,
    unit: *mut c_void,
) -> SDL_HitTestResult {
    use crate::ui::widgets::frame::{BORDER, CAPTION_HEIGHT};
    use SDL_HitTestResult::*;
    let (mut width, mut height) = (0, 0);
    // SAFETY: SDL calls this with a live window and a valid point.
    let (SDL_Point { x, y }, flags) = unsafe {
        sys::SDL_GetWindowSize(window, &mut width, &mut height);
        (*point, sys::SDL_GetWindowFlags(window))
    };
    let [left, top, right, bottom] =
        [x, y, width - x, height - y].map(|units| 16 * units / unit.addr() as i32);
    let (is_resizable, past_the_box) = (
        flags & sys::SDL_WindowFlags::SDL_WINDOW_RESIZABLE as u32 != 0,
        BORDER + CAPTION_HEIGHT + 2,
    );
    match [left, top, right, bottom].map(|distance| is_resizable && distance < BORDER) {
        _ if is_resizable && right.max(bottom) < BORDER + 9 => SDL_HITTEST_RESIZE_BOTTOMRIGHT,
        [true, true, ..] => SDL_HITTEST_RESIZE_TOPLEFT,
        [_, true, true, _] => SDL_HITTEST_RESIZE_TOPRIGHT,
        [true, .., true] => SDL_HITTEST_RESIZE_BOTTOMLEFT,
        [true, ..] => SDL_HITTEST_RESIZE_LEFT,
        [_, true, ..] => SDL_HITTEST_RESIZE_TOP,
        [.., true, _] => SDL_HITTEST_RESIZE_RIGHT,
        [.., true] => SDL_HITTEST_RESIZE_BOTTOM,
        _ if top < past_the_box && left >= past_the_box => SDL_HITTEST_DRAGGABLE,
        _ => SDL_HITTEST_NORMAL,
    }
}

/// For what SDL reads from the environment and has no hint for. It does nothing beside other threads.
#[cfg(target_os = "linux")]
pub fn set_variable_if_unset(name: &str, value: &str) {
    let is_alone = std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if is_alone && std::env::var_os(name).is_none() {
        // SAFETY: there is no other thread that could be reading the environment.
        unsafe { std::env::set_var(name, value) };
    }
}
