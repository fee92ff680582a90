//! The figures that the side panel can show.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Time,
    Bbbv,
    Rate,
    Left,
    Right,
    Chords,
    Ioe,
    Correctness,
    Throughput,
    EstimatedTime,
    Stnb,
    Zini,
    Path,
}

impl Figure {
    pub const ALL: [Self; 13] = [
        Self::Time,
        Self::Bbbv,
        Self::Rate,
        Self::Left,
        Self::Right,
        Self::Chords,
        Self::Ioe,
        Self::Correctness,
        Self::Throughput,
        Self::EstimatedTime,
        Self::Stnb,
        Self::Zini,
        Self::Path,
    ];

    /// In the panel, and in the settings.
    pub const fn name(self) -> &'static str {
        [
            "Time",
            "3BV",
            "3BV/s",
            "Left",
            "Right",
            "Chords",
            "IOE",
            "Correctness",
            "Throughput",
            "Est. time",
            "STNB",
            "ZiNi",
            "Path",
        ][self as usize]
    }
}
