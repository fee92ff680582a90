//! Keeps Ctrl+C, and the other signals that ask a program to stop, from leaving a file half written.

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// No signal has this number.
const NO_SIGNAL: usize = 0;

/// Runs `write`, and returns what it returns. If a signal to stop comes meanwhile, the program ends only once `write`
/// is done.
///
/// `write` is given a function that tells whether such a signal has come, so that long work can end early.
pub fn uninterrupted<T>(write: impl FnOnce(&dyn Fn() -> bool) -> T) -> io::Result<T> {
    let received_signal = Arc::new(AtomicUsize::new(NO_SIGNAL));
    let is_done = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        flag::register_usize(signal, received_signal.clone(), signal as usize)?;
        // A handler stays for good, so this one gives the signal its usual effect again once the writing is done.
        flag::register_conditional_default(signal, is_done.clone())?;
    }

    let outcome = write(&|| received_signal.load(Ordering::SeqCst) != NO_SIGNAL);
    is_done.store(true, Ordering::SeqCst);

    let signal = received_signal.load(Ordering::SeqCst);
    if signal != NO_SIGNAL {
        low_level::emulate_default_handler(signal as i32)?;
    }
    Ok(outcome)
}
