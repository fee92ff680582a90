//! Keeps Ctrl+C from leaving half a file.

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Holds a signal to stop back until `write` is done, and then obeys it. `write` can ask whether one has come.
pub fn uninterrupted<T>(write: impl FnOnce(&dyn Fn() -> bool) -> T) -> io::Result<T> {
    let (is_done, received) = (
        Arc::new(AtomicBool::new(false)),
        Arc::new(AtomicUsize::new(0)),
    );
    for &signal in TERM_SIGNALS {
        flag::register_usize(signal, received.clone(), signal as usize)?;
        flag::register_conditional_default(signal, is_done.clone())?;
    }
    let outcome = write(&|| received.load(Ordering::SeqCst) != 0);
    is_done.store(true, Ordering::SeqCst);
    if let signal @ 1.. = received.load(Ordering::SeqCst) {
        low_level::emulate_default_handler(signal as i32)?;
    }
    Ok(outcome)
}
