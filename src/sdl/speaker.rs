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
        // This fails only if the thread has panicked. The game then goes on in silence.
        _ = sender.send(sound);
    }
}

fn start_thread() -> Sender<Sound> {
    let (sender, sounds) = channel();
    std::thread::spawn(move || play_all(&sounds, open_device));
    sender
}

/// Returns a function that plays a sound, or `None` if no device opens. Dropping the function closes the device.
fn open_device() -> Option<impl Fn(Sound)> {
    let device = AudioDevice::open(SAMPLES_A_SECOND as i32)?;
    Some(move |sound: Sound| device.play(&sound.samples()))
}

fn play_all<Play: Fn(Sound)>(sounds: &Receiver<Sound>, mut open: impl FnMut() -> Option<Play>) {
    while let Ok(first) = sounds.recv() {
        let Some(play) = open() else {
            // A device may be busy or unplugged only for now, so the next sound tries again. Failing can take seconds,
            // and the sounds that came meanwhile are out of date.
            while sounds.try_recv().is_ok() {}
            continue;
        };
        play(first);
        while let Ok(sound) = sounds.recv_timeout(KEEP_OPEN) {
            play(sound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc::sync_channel;
    use std::thread;

    #[test]
    fn sounds_play_again_after_the_device_has_failed_to_open() {
        // This channel holds nothing, so each sound has been taken before the next is sent.
        let (sender, sounds) = sync_channel(0);
        let (report, played) = channel();
        thread::spawn(move || {
            let mut attempts = 0;
            play_all(&sounds, || {
                attempts += 1;
                (attempts > 1).then_some(|sound| report.send(sound).unwrap())
            });
        });

        sender.send(Sound::Tick).unwrap();
        // A sound that comes just as the device fails is dropped too, so this one is sent until it is heard.
        let heard = (0..100).find_map(|_| {
            sender.send(Sound::Win).expect("the thread has given up");
            played.recv_timeout(Duration::from_millis(100)).ok()
        });
        assert_eq!(heard, Some(Sound::Win));
    }
}
