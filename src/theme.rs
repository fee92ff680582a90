//! The looks that the game can take. Both the settings and the window use these.

/// In the order of the columns of `assets/palette.txt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Classic,
    Mono,
    Dark,
    Contrast,
    Bees,
}

impl Theme {
    pub const ALL: [Self; 5] = [
        Self::Classic,
        Self::Mono,
        Self::Dark,
        Self::Contrast,
        Self::Bees,
    ];

    pub const fn name(self) -> &'static str {
        ["classic", "mono", "dark", "contrast", "bees"][self as usize]
    }
}
