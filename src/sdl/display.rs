//! Measures the displays, and decides where on them the game's window goes. Everything here is in the platform's units.

use super::density::display_zoom;
use super::platform::Platform;
use super::raw::x11::X11Window;
use crate::app::Desktop;
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;
use sdl2::video::Window;

/// The thickness of the window manager's frame on each side of a window. The top includes the title bar.
#[derive(Clone, Copy, Default)]
struct Borders {
    top: i32,
    left: i32,
    bottom: i32,
    right: i32,
}

/// The real frame is unknown until the window shows, and some platforms never tell.
const USUAL_BORDERS: Borders = Borders {
    top: 36,
    left: 4,
    bottom: 4,
    right: 4,
};

impl Borders {
    fn of(window: &Window) -> Self {
        match window.border_size() {
            Ok((top, left, bottom, right)) => Self {
                top: top.into(),
                left: left.into(),
                bottom: bottom.into(),
                right: right.into(),
            },
            Err(_) => USUAL_BORDERS,
        }
    }

    /// Returns the contents of a window whose frame covers `outer`.
    fn inside(self, outer: Rect) -> Rect {
        Rect::new(
            outer.x + self.left,
            outer.y + self.top,
            outer.w - self.left - self.right,
            outer.h - self.top - self.bottom,
        )
    }
}

/// One display, and the frame that a window has on it.
#[derive(Clone, Copy)]
pub struct Display {
    pub whole: Rect,
    /// The display without its task bars.
    pub usable: Rect,
    borders: Borders,
}

impl Display {
    /// Returns the display with this index, as SDL knows it.
    pub fn numbered(video: &VideoSubsystem, index: i32) -> Result<Self> {
        Ok(Self {
            whole: from_sdl(video.display_bounds(index).map_err(Error::msg)?),
            usable: from_sdl(video.display_usable_bounds(index).map_err(Error::msg)?),
            borders: USUAL_BORDERS,
        })
    }

    /// Returns the display that a window is on, as it is now.
    pub fn under(window: &Window) -> Result<Self> {
        let display = match Self::from_x_server(window) {
            Some(display) => display,
            None => Self::numbered(window.subsystem(), window.display_index().unwrap_or(0))?,
        };
        Ok(Self {
            borders: Borders::of(window),
            ..display
        })
    }

    /// Under X11, SDL keeps the bounds that each display had when the program started.
    fn from_x_server(window: &Window) -> Option<Self> {
        let x11 = X11Window::of(window)?;
        let (x, y) = window.position();
        let (width, height) = window.size();
        let middle = Pos::new(x + width as i32 / 2, y + height as i32 / 2);
        let distance = |area: &Rect| (area.fit(Size::new(1, 1), middle) - middle).length();
        let whole = x11.displays()?.into_iter().min_by_key(distance)?;
        let usable = x11.work_area().and_then(|area| area.overlap(whole));
        Some(Self {
            whole,
            usable: usable.unwrap_or(whole),
            borders: USUAL_BORDERS,
        })
    }

    /// Returns the area that a window's contents can cover, with its frame still on the screen.
    pub fn room(self) -> Rect {
        self.borders.inside(self.usable)
    }

    /// Returns the largest size that the game may give its window. A frame that proves thinner than usual adds nothing
    /// to it, or a window that fills the display would grow again just after it had opened.
    pub fn largest_window(self) -> Size {
        let usual = USUAL_BORDERS.inside(self.usable);
        self.room().size().min(usual.size())
    }

    /// Returns the position nearest to `wish` at which a window does not run off the right or the bottom of the
    /// display. A window that is too large still does. If it can, it leaves the width `room_for_panel` free on one side
    /// of the window.
    pub fn keep_within(self, size: Size, room_for_panel: i32, wish: Pos) -> Pos {
        let usable = self.usable;
        let rightmost = usable.right() - size.w;
        let panel_fits_at_left = wish.x.min(rightmost) - room_for_panel >= usable.x;
        let panel_fits_nowhere = size.w + room_for_panel > usable.w;
        let free_at_right = if panel_fits_at_left || panel_fits_nowhere {
            0
        } else {
            room_for_panel
        };

        let room = self.room();
        let greatest_x = (rightmost - free_at_right).max(usable.x);
        let greatest_y = (room.bottom() - size.h).max(room.y);
        Pos::new(wish.x.min(greatest_x), wish.y.min(greatest_y))
    }
}

fn from_sdl(area: sdl2::rect::Rect) -> Rect {
    Rect::new(area.x, area.y, area.w, area.h)
}

/// Returns whether windows have positions. Wayland neither tells a window where it stands nor lets
/// it move, and the positions that SDL reports there are made up.
pub fn has_positions(video: &VideoSubsystem) -> bool {
    video.current_video_driver() != "wayland"
}

/// Describes the desktop as far as it is known before there is a window.
pub fn first_desktop(video: &VideoSubsystem) -> Result<Desktop> {
    let display = Display::numbered(video, 0)?;
    Ok(Desktop {
        window: display.whole.size(),
        display: display.whole.size(),
        room: display.largest_window(),
        bounds: display.usable.size().area(),
        places_windows: has_positions(video),
        allows_menu_windows: Platform::CURRENT.allows_menu_windows(),
        density: display_zoom(video, 0),
        maximised: false,
    })
}

/// Returns where to open the window: at the `saved` x and y, or near them, if they are still on a display, or else in
/// the middle of the first display.
pub fn opening_position(
    video: &VideoSubsystem,
    size: Size,
    room_for_panel: i32,
    saved: Option<(i32, i32)>,
) -> Result<Pos> {
    // X11 takes a new window's position to be that of its frame, and not of its contents.
    let is_x11 = video.current_video_driver() == "x11";
    let frame = if is_x11 {
        Pos::new(USUAL_BORDERS.left, USUAL_BORDERS.top)
    } else {
        Pos::default()
    };

    let mut display = Display::numbered(video, 0)?;
    let mut wish = display.room().centre(size);
    if let Some((x, y)) = saved {
        let saved = Pos::new(x, y);
        if let Some(its_display) = display_near(video, saved + frame)? {
            // The frame may be thinner than usual, so a window that would fit without one is left where it was.
            let without_frame = Display {
                borders: Borders::default(),
                ..its_display
            };
            if without_frame.keep_within(size, room_for_panel, saved) == saved {
                return Ok(saved);
            }
            display = its_display;
            wish = saved + frame;
        }
    }
    let position = display.keep_within(size, room_for_panel, wish) - frame;
    // The frame overhangs the left edge only as far as it already did at the wished position.
    let least_x = display.usable.x.min(wish.x - frame.x);
    Ok(Pos::new(position.x.max(least_x), position.y))
}

/// Returns the display that a position is on or just beside, if there is one.
fn display_near(video: &VideoSubsystem, position: Pos) -> Result<Option<Display>> {
    let count = video.num_video_displays().map_err(Error::msg)?;
    let mut displays = (0..count).filter_map(|index| Display::numbered(video, index).ok());
    Ok(displays.find(|display| display.room().inset(-USUAL_BORDERS.top).contains(position)))
}
