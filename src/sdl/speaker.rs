//! Plays sounds on a thread of its own. An open audio device wakes the program about 90 times a
//! second, so the device is closed whenever the sounds stop.

use super::raw::AudioDevice;
use crate::ui::sound::{SAMPLES_A_SECOND, Sound};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// The device stays open for this long after a sound is queued. It is longer than any sound, and than the second
/// between two ticks.
const KEEP_OPEN: Duration = Duration::from_millis(1200);

#[derive(Default)]
pub struct Speaker {
    /// This is `None` until the first sound starts the thread.
    sender: Option<Sender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let sender = self.sender.get_or_insert_with(start_thread);
        // This fails if the thread has ended for want of an audio device. The game is then silent.
        _ = sender.send(sound);
    }
}

fn start_thread() -> Sender<Sound> {
    let (sender, sounds) = channel();
    std::thread::spawn(move || play_all(&sounds));
    sender
}

fn play_all(sounds: &Receiver<Sound>) {
    while let Ok(first) = sounds.recv() {
        let Some(device) = AudioDevice::open(SAMPLES_A_SECOND as i32) else {
            return;
        };
        device.play(&first.samples());
        while let Ok(sound) = sounds.recv_timeout(KEEP_OPEN) {
            device.play(&sound.samples());
        }
    }
}
