//! The sets of colours and pictures that the player can choose. The settings store the choice and
//! the window draws it, so the type belongs to neither.

use strum::{IntoStaticStr, VariantArray};

/// The variants are in the order of the columns of `assets/palette.txt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Classic,
    Mono,
    Dark,
    Contrast,
    Bees,
}

impl Theme {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The theme's name in settings and options. It is stored, so it must never change.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}
