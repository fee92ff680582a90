//! Real pixels, and the units that the platform counts windows and the pointer in.

use crate::ui::{Pos, Size};
use sdl2::VideoSubsystem;

/// How many times larger the player has asked for everything on a display to be. Windows counts in real
/// pixels whatever that is, while the other platforms enlarge their units.
pub fn zoom(video: &VideoSubsystem, display: i32) -> i32 {
    const PLAIN_DPI: f32 = 96.0;
    let dpi = if cfg!(windows) {
        video.display_dpi(display).ok()
    } else {
        None
    };
    dpi.map_or(1, |(_, across, _)| {
        ((across / PLAIN_DPI).round() as i32).max(1)
    })
}

/// Real pixels to a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Density(pub f64);

impl Density {
    /// Under a fractional scale a window's pixels are rounded, so each size of window gives a slightly
    /// different ratio. A density that followed those would never let the size settle.
    pub fn follow(&mut self, units: i32, pixels: i32) {
        if (f64::from(units) * self.0 - f64::from(pixels)).abs() > 2.0 + 0.01 * f64::from(pixels) {
            self.0 = f64::from(pixels.max(1)) / f64::from(units.max(1));
        }
    }

    pub fn pixel_at(self, units: Pos) -> Pos {
        let convert = |units: i32| (f64::from(units) * self.0).floor() as i32;
        Pos::new(convert(units.x), convert(units.y))
    }

    pub fn unit_at(self, pixel: Pos) -> Pos {
        Self(1.0 / self.0).pixel_at(pixel)
    }

    pub fn pixels(self, units: Size) -> Size {
        let Pos { x, y } = self.pixel_at(Pos::new(units.w, units.h));
        Size::new(x, y)
    }

    /// Enough to hold that many pixels.
    pub fn units(self, pixels: Size) -> Size {
        let convert = |pixels: i32| (f64::from(pixels) / self.0).ceil() as i32;
        Size::new(convert(pixels.w), convert(pixels.h))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_settles_at_once_under_every_fractional_scale() {
        for (scale, wish) in (100..=200)
            .step_by(5)
            .flat_map(|scale| (152..2000).map(move |wish| (f64::from(scale) / 100.0, wish)))
        {
            let (mut density, mut units) = (Density(1.0), wish);
            let mut resize = || {
                density.follow(units, (f64::from(units) * scale).round() as i32);
                units = density.units(Size::new(wish, wish)).w;
                units
            };
            assert_eq!(resize(), resize(), "{wish} at {scale}");
        }
    }
}
