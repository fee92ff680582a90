//! Plays sounds. An open audio device wakes the program some 90 times a second, so it is closed
//! whenever they stop.

use crate::ui::sound::{SAMPLES_A_SECOND, Sound};
use sdl2::Sdl;
use sdl2::audio::{AudioQueue, AudioSpecDesired};

/// Longer than any sound and than the gap between ticks. Opening the device for each tick would
/// hold up a click every second.
const LINGER_MS: u32 = 1200;

pub struct Speaker {
    /// `None` once it is known that there is no audio device, which is no error.
    sdl: Option<Sdl>,
    /// The device, and when it was last given a sound.
    playing: Option<(AudioQueue<i16>, u32)>,
}

impl Speaker {
    pub fn new(sdl: &Sdl) -> Self {
        Self { sdl: Some(sdl.clone()), playing: None }
    }

    fn open(&mut self) -> Option<AudioQueue<i16>> {
        let wanted =
            AudioSpecDesired { freq: Some(SAMPLES_A_SECOND as i32), channels: Some(1), samples: Some(512) };
        let queue = self.sdl.as_ref()?.audio().and_then(|audio| audio.open_queue(None, &wanted));
        queue.inspect(AudioQueue::resume).inspect_err(|_| self.sdl = None).ok()
    }

    pub fn play(&mut self, sound: Sound, now_ms: u32) {
        let queue = self.playing.take().map(|(queue, _)| queue).or_else(|| self.open());
        self.playing =
            queue.filter(|queue| queue.queue_audio(&sound.samples()).is_ok()).map(|queue| (queue, now_ms));
    }

    /// Closes a device that has fallen silent. Otherwise returns when to look again.
    pub fn sleep_ms(&mut self, now_ms: u32) -> Option<u32> {
        self.playing.take_if(|(_, since_ms)| now_ms.wrapping_sub(*since_ms) >= LINGER_MS);
        self.playing.as_ref().map(|(_, since_ms)| LINGER_MS - now_ms.wrapping_sub(*since_ms))
    }
}
