//! Square waves, in the manner of a PC speaker.

pub const SAMPLES_A_SECOND: u32 = 22_050;
const LOUDNESS: i16 = 2500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tick,
    Win,
    Explosion,
}

impl Sound {
    /// Each tone's hertz and milliseconds.
    fn tones(self) -> Vec<(u32, u32)> {
        match self {
            Self::Tick => vec![(1400, 9)],
            Self::Win => vec![
                (523, 80),
                (659, 80),
                (784, 80),
                (1047, 140),
                (784, 70),
                (1047, 260),
            ],
            // A speaker had no noise, so games leapt between falling tones.
            Self::Explosion => (0..60)
                .map(|step| (50 + (60 - step) * (2 + step * 7 % 11), 9))
                .collect(),
        }
    }

    pub fn samples(self) -> Vec<i16> {
        let tone = |(hertz, ms): (u32, u32)| {
            let level = move |sample: u32| {
                if (sample * 2 * hertz / SAMPLES_A_SECOND).is_multiple_of(2) {
                    LOUDNESS
                } else {
                    -LOUDNESS
                }
            };
            (0..SAMPLES_A_SECOND * ms / 1000).map(level)
        };
        self.tones().into_iter().flat_map(tone).collect()
    }
}
