//! The few calls to SDL that the `sdl2` crate has no safe way to make. All the program's `unsafe` code is here,
//! or in the modules under this one.

#![allow(unsafe_code, reason = "each function says what the crate lacks")]

pub mod pointer;
pub mod present;
pub mod watch;
#[cfg(windows)]
pub mod win32;
pub mod x11;

use super::hit_test::{self, FrameScale};
use crate::formats::decode_text;
use crate::ui::{Pos, Size};
use sdl2::event::Event;
use sdl2::sys::{self, SDL_HitTestResult, SDL_Point, SDL_Window};
use sdl2::video::Window;
use sdl2::{EventPump, VideoSubsystem};
use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;
use std::path::PathBuf;

const TEXT_INPUT: u32 = sys::SDL_EventType::SDL_TEXTINPUT as u32;
const TEXT_EDITING: u32 = sys::SDL_EventType::SDL_TEXTEDITING as u32;
const LONG_TEXT_EDITING: u32 = sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32;
const DROP_TEXT: u32 = sys::SDL_EventType::SDL_DROPTEXT as u32;
const DROP_FILE: u32 = sys::SDL_EventType::SDL_DROPFILE as u32;
/// The timeout that makes SDL wait for ever.
const NO_TIMEOUT: i32 = -1;
const AUDIO_BUFFER_SAMPLES: u16 = 512;

/// An event from SDL. The crate panics on text that is not UTF-8, so events with text are read here.
pub enum Received {
    Typed(String),
    /// All the text that an input method has composed so far.
    Composing(String),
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
    // SAFETY: the caller promises that the string is valid and is ours to free.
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

/// Waits for an event, and returns `None` if the timeout ends first. With no timeout it waits for ever.
pub fn next_event(_: &mut EventPump, timeout_ms: Option<u32>) -> Option<Received> {
    let timeout = timeout_ms.map_or(NO_TIMEOUT, |ms| i32::try_from(ms).unwrap_or(i32::MAX));
    let mut event = MaybeUninit::zeroed();
    // SAFETY: the pump is borrowed, so this is SDL's thread. SDL has filled the event in if it returns 1.
    unsafe {
        if sys::SDL_WaitEventTimeout(event.as_mut_ptr(), timeout) != 1 {
            return None;
        }
        Some(read_event(event.assume_init()))
    }
}

/// Converts an event, and frees any string that it holds.
///
/// # Safety
///
/// `event` has been taken from SDL's queue, and is read only once.
unsafe fn read_event(event: sys::SDL_Event) -> Received {
    // SAFETY: the event's type says which field of the union is valid. The receiver of a long composition, or of a
    // dropped text or file, has to free its string.
    unsafe {
        match event.type_ {
            TEXT_INPUT => Received::Typed(text_before_nul(&event.text.text)),
            TEXT_EDITING => Received::Composing(text_before_nul(&event.edit.text)),
            LONG_TEXT_EDITING => {
                Received::Composing(String::from_utf8_lossy(&take_bytes(event.editExt.text)).into())
            }
            DROP_TEXT => Received::DroppedText(decode_text(&take_bytes(event.drop.file)).into()),
            DROP_FILE => Received::DroppedFile(path_of(take_bytes(event.drop.file))),
            _ => Received::Other(Event::from_ll(event)),
        }
    }
}

fn text_before_nul(buffer: &[c_char]) -> String {
    let bytes: Vec<u8> = buffer
        .iter()
        .map(|&byte| byte as u8)
        .take_while(|&byte| byte != 0)
        .collect();
    String::from_utf8_lossy(&bytes).into()
}

/// Reads the clipboard, which gives an empty text if it fails. The crate would panic on one that is not UTF-8.
pub fn clipboard_text(_: &VideoSubsystem) -> String {
    // SAFETY: the video subsystem is borrowed, and the string is the caller's to free.
    decode_text(&unsafe { take_bytes(sys::SDL_GetClipboardText()) }).into()
}

/// An open audio device. The crate's own type cannot leave the thread that draws, and opening or
/// closing a device there would hold up the picture.
pub struct AudioDevice(sys::SDL_AudioDeviceID);

impl AudioDevice {
    /// Opens the default device for one channel of 16-bit samples. Returns `None` if there is none.
    pub fn open(samples_a_second: i32) -> Option<Self> {
        // SAFETY: a zeroed specification is valid and has no callback. SDL's audio may be used from any
        // one thread, and no other thread starts or stops it.
        unsafe {
            let is_started = sys::SDL_WasInit(sys::SDL_INIT_AUDIO) != 0;
            if !is_started && sys::SDL_InitSubSystem(sys::SDL_INIT_AUDIO) != 0 {
                return None;
            }
            let wanted = sys::SDL_AudioSpec {
                freq: samples_a_second,
                format: sdl2::audio::AudioFormat::s16_sys() as u16,
                channels: 1,
                samples: AUDIO_BUFFER_SAMPLES,
                ..std::mem::zeroed()
            };
            let id =
                sys::SDL_OpenAudioDevice(std::ptr::null(), 0, &wanted, std::ptr::null_mut(), 0);
            if id == 0 {
                // The next attempt then connects to the sound server anew, as that may have been restarted.
                sys::SDL_QuitSubSystem(sys::SDL_INIT_AUDIO);
                return None;
            }
            // A new device is paused until it is told otherwise.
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

/// Asks the window manager to keep a dialog over its parent. If it cannot, nothing happens. The crate has no such call.
pub fn keep_over(dialog: &Window, parent: &Window) {
    // SAFETY: both windows are alive, as they are borrowed.
    unsafe { sys::SDL_SetWindowModalFor(dialog.raw(), parent.raw()) };
}

/// Lets the window manager move and resize a dialog by the frame that the game draws. The crate has no such call.
pub fn enable_frame_dragging(dialog: &Window, scale: FrameScale) {
    let data = std::ptr::without_provenance_mut(scale.0);
    // SAFETY: the window is alive, and the callback's data is a number that is never dereferenced.
    unsafe { sys::SDL_SetWindowHitTest(dialog.raw(), Some(hit_test_callback), data) };
}

/// SDL calls this to ask which part of a dialog is at `point`.
unsafe extern "C" fn hit_test_callback(
    window: *mut SDL_Window,
    point: *const SDL_Point,
    scale: *mut c_void,
) -> SDL_HitTestResult {
    let mut size = Size::default();
    // SAFETY: SDL passes a live window and a valid point.
    let (point, flags) = unsafe {
        sys::SDL_GetWindowSize(window, &mut size.w, &mut size.h);
        (*point, sys::SDL_GetWindowFlags(window))
    };
    let is_resizable = flags & sys::SDL_WindowFlags::SDL_WINDOW_RESIZABLE as u32 != 0;
    hit_test::part_at(
        Pos::new(point.x, point.y),
        size,
        FrameScale(scale.addr()),
        is_resizable,
    )
}

/// Sets an environment variable, for an option of SDL's that has no hint. That is safe only while
/// the program has one thread, so it does nothing if there are more.
#[cfg(target_os = "linux")]
pub fn set_variable_if_unset(name: &str, value: &str) {
    let is_alone = std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if is_alone && std::env::var_os(name).is_none() {
        // SAFETY: there is no other thread that could be reading the environment.
        unsafe { std::env::set_var(name, value) };
    }
}
