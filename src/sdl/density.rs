//! Converts between real pixels and the platform's units.
//!
//! The platform counts the sizes of windows and the position of the pointer in its own units. On
//! an ordinary display a unit is one pixel. On a dense display it may be two, or one and a half.

use crate::ui::{Pos, Size};
use sdl2::VideoSubsystem;

/// The dots per inch that Windows reports for a display at 100%.
const PLAIN_DPI: f32 = 96.0;

/// Returns how many times larger the player has asked Windows to make everything on a display. That is rounded to a
/// whole number. It is 1 on other platforms, which enlarge their units instead.
pub fn display_zoom(video: &VideoSubsystem, display: i32) -> i32 {
    if cfg!(windows)
        && let Ok((_, horizontal_dpi, _)) = video.display_dpi(display)
    {
        return ((horizontal_dpi / PLAIN_DPI).round() as i32).max(1);
    }
    1
}

/// The number of real pixels in one unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Density(pub f64);

impl Density {
    /// Learns the density from a window's width in units and in pixels.
    ///
    /// Under a fractional scale the pixels are rounded, so each size of window gives a slightly
    /// different ratio. Small differences are ignored, or the window's size would never settle.
    pub fn update(&mut self, units: i32, pixels: i32) {
        let error = (f64::from(units) * self.0 - f64::from(pixels)).abs();
        let tolerance = 2.0 + 0.01 * f64::from(pixels);
        if error > tolerance {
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

    /// Returns the smallest size in units that holds this many pixels.
    pub fn units(self, pixels: Size) -> Size {
        let convert = |pixels: i32| (f64::from(pixels) / self.0).ceil() as i32;
        Size::new(convert(pixels.w), convert(pixels.h))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Measures a window of `units` under a scale, and returns the width to ask for next.
    fn resize(density: &mut Density, units: i32, scale: f64, wanted_pixels: i32) -> i32 {
        density.update(units, (f64::from(units) * scale).round() as i32);
        density.units(Size::new(wanted_pixels, wanted_pixels)).w
    }

    #[test]
    fn a_window_settles_at_once_under_every_fractional_scale() {
        for percent in (100..=200).step_by(5) {
            let scale = f64::from(percent) / 100.0;
            for wanted in 152..2000 {
                let mut density = Density(1.0);
                let first = resize(&mut density, wanted, scale, wanted);
                let second = resize(&mut density, first, scale, wanted);
                assert_eq!(first, second, "{wanted} at {scale}");
            }
        }
    }
}
