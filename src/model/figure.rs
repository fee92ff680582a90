//! The figures that the side panel can show. [`Figures`](super::Figures) defines and computes them.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(const_into_str)]
pub enum Figure {
    Time,
    #[strum(serialize = "3BV")]
    Bbbv,
    /// The 3BV that is solved in each second.
    #[strum(serialize = "3BV/s")]
    Rate,
    /// The number of left clicks.
    Left,
    /// The number of right clicks.
    Right,
    Chords,
    #[strum(serialize = "IOE")]
    Ioe,
    Correctness,
    Throughput,
    #[strum(serialize = "Est. time")]
    EstimatedTime,
    #[strum(serialize = "STNB")]
    Stnb,
    #[strum(serialize = "ZiNi")]
    Zini,
    /// How far the pointer travelled.
    Path,
}

impl Figure {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The figure's name in the settings file. It is stored, so it must never change.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}
