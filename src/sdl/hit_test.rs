//! Tells the window manager which part of a dialog's frame the pointer is on.
//!
//! The game draws a dialog's frame and title bar itself, but the window manager does the moving
//! and the resizing. On Wayland nothing else is allowed to.

use super::density::Density;
use crate::ui::widgets::frame::{BORDER, CAPTION_HEIGHT};
use crate::ui::{Pos, Size};
use sdl2::sys::SDL_HitTestResult as Part;

/// The resizing grip reaches this many of the picture's pixels from the bottom right corner.
const GRIP: i32 = BORDER + 9;
/// The control box ends this far from the left, and the title bar this far from the top, in the picture's pixels.
const CONTROL_BOX_END: i32 = BORDER + CAPTION_HEIGHT + 2;

/// The size of one pixel of a dialog's picture, in sixteenths of the platform's unit. It is a whole
/// number so that it can be passed through SDL in place of a pointer.
#[derive(Clone, Copy)]
pub struct FrameScale(pub usize);

impl FrameScale {
    /// `scale` is the number of real pixels along one pixel of the picture.
    pub fn new(scale: i32, density: Density) -> Self {
        Self((16.0 * f64::from(scale) / density.0) as usize)
    }

    fn picture_pixels(self, units: i32) -> i32 {
        16 * units / self.0 as i32
    }
}

/// `point` and `window` are in the platform's units.
pub fn part_at(point: Pos, window: Size, scale: FrameScale, is_resizable: bool) -> Part {
    let from_left = scale.picture_pixels(point.x);
    let from_top = scale.picture_pixels(point.y);
    let from_right = scale.picture_pixels(window.w - point.x);
    let from_bottom = scale.picture_pixels(window.h - point.y);

    if is_resizable {
        if from_right < GRIP && from_bottom < GRIP {
            return Part::SDL_HITTEST_RESIZE_BOTTOMRIGHT;
        }
        if from_top < BORDER {
            return if from_left < BORDER {
                Part::SDL_HITTEST_RESIZE_TOPLEFT
            } else if from_right < BORDER {
                Part::SDL_HITTEST_RESIZE_TOPRIGHT
            } else {
                Part::SDL_HITTEST_RESIZE_TOP
            };
        }
        if from_bottom < BORDER {
            return if from_left < BORDER {
                Part::SDL_HITTEST_RESIZE_BOTTOMLEFT
            } else {
                Part::SDL_HITTEST_RESIZE_BOTTOM
            };
        }
        if from_left < BORDER {
            return Part::SDL_HITTEST_RESIZE_LEFT;
        }
        if from_right < BORDER {
            return Part::SDL_HITTEST_RESIZE_RIGHT;
        }
    }
    let is_on_title_bar = from_top < CONTROL_BOX_END && from_left >= CONTROL_BOX_END;
    if is_on_title_bar {
        Part::SDL_HITTEST_DRAGGABLE
    } else {
        Part::SDL_HITTEST_NORMAL
    }
}
