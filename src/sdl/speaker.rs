//! Plays sounds, on a thread of its own. An open audio device wakes the program some 90 times a
//! second, so it is closed whenever they stop.

use super::raw::AudioDevice;
use crate::ui::sound::{SAMPLES_A_SECOND, Sound};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// Longer than any sound and than the gap between ticks.
const LINGER: Duration = Duration::from_millis(1200);

/// Its thread starts with the first sound.
#[derive(Default)]
pub struct Speaker(Option<Sender<Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let start = || {
            let (sender, sounds) = channel();
            std::thread::spawn(move || play_all(&sounds));
            sender
        };
        // The thread ends where there is no audio device, which is no error.
        _ = self.0.get_or_insert_with(start).send(sound);
    }
}

fn play_all(sounds: &Receiver<Sound>) -> Option<()> {
    loop {
        let (first, device) = (
            sounds.recv().ok()?,
            AudioDevice::open(SAMPLES_A_SECOND as i32)?,
        );
        let next = std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok());
        [first]
            .into_iter()
            .chain(next)
            .for_each(|sound| device.play(&sound.samples()));
    }
}
