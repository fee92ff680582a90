//! The game's three sounds. They are square waves, which is all that a PC speaker could play.

pub const SAMPLES_A_SECOND: u32 = 22_050;
const LOUDNESS: i16 = 2500;
const EXPLOSION_TONES: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tick,
    Win,
    Explosion,
}

struct Tone {
    hertz: u32,
    ms: u32,
}

impl Sound {
    fn tones(self) -> Vec<Tone> {
        match self {
            Self::Tick => vec![Tone { hertz: 1400, ms: 9 }],
            // The notes are C, E, G, high C, G and high C.
            Self::Win => vec![
                Tone { hertz: 523, ms: 80 },
                Tone { hertz: 659, ms: 80 },
                Tone { hertz: 784, ms: 80 },
                Tone {
                    hertz: 1047,
                    ms: 140,
                },
                Tone { hertz: 784, ms: 70 },
                Tone {
                    hertz: 1047,
                    ms: 260,
                },
            ],
            Self::Explosion => (0..EXPLOSION_TONES).map(explosion_tone).collect(),
        }
    }

    pub fn samples(self) -> Vec<i16> {
        let mut samples = Vec::new();
        for tone in self.tones() {
            for index in 0..SAMPLES_A_SECOND * tone.ms / 1000 {
                let half_waves = index * 2 * tone.hertz / SAMPLES_A_SECOND;
                let is_high = half_waves.is_multiple_of(2);
                samples.push(if is_high { LOUDNESS } else { -LOUDNESS });
            }
        }
        samples
    }
}

/// A PC speaker could not make noise, so games imitated it with short tones that leap about as they fall.
fn explosion_tone(step: u32) -> Tone {
    let steps_left = EXPLOSION_TONES - step;
    let leap = 2 + step * 7 % 11;
    Tone {
        hertz: 50 + steps_left * leap,
        ms: 9,
    }
}
