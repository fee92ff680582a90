//! Measures the displays, and decides where on them the game's window goes. Everything here is in the platform's units.

use super::density::display_zoom;
use super::platform::Platform;
use crate::app::Desktop;
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;

// These allow for the window manager's frame, whose real size is unknown until the window shows.
const TITLE_BAR: i32 = 36;
const BORDER: i32 = 4;

fn from_sdl(area: sdl2::rect::Rect) -> Rect {
    Rect::new(area.x, area.y, area.w, area.h)
}

/// Returns whether windows have positions. Wayland neither tells a window where it stands nor lets
/// it move, and the positions that SDL reports there are made up.
pub fn has_positions(video: &VideoSubsystem) -> bool {
    video.current_video_driver() != "wayland"
}

/// Returns the whole area of the display with this index.
pub fn whole(video: &VideoSubsystem, display: i32) -> Result<Rect> {
    video
        .display_bounds(display)
        .map(from_sdl)
        .map_err(Error::msg)
}

/// Returns the area of a display without its task bars.
pub fn usable(video: &VideoSubsystem, display: i32) -> Result<Rect> {
    video
        .display_usable_bounds(display)
        .map(from_sdl)
        .map_err(Error::msg)
}

/// Returns the part of a usable area that a window's contents can cover, with its frame still on the screen.
pub fn room(usable: Rect) -> Rect {
    Rect::new(
        usable.x + BORDER,
        usable.y + TITLE_BAR,
        usable.w - 2 * BORDER,
        usable.h - TITLE_BAR - BORDER,
    )
}

/// Describes the desktop as far as it is known before there is a window.
pub fn first_desktop(video: &VideoSubsystem) -> Result<Desktop> {
    let display = whole(video, 0)?.size();
    let usable = usable(video, 0)?;
    Ok(Desktop {
        window: display,
        display,
        room: room(usable).size(),
        bounds: usable.size().area(),
        places_windows: has_positions(video),
        allows_menu_windows: Platform::CURRENT.allows_menu_windows(),
        density: display_zoom(video, 0),
        maximised: false,
    })
}

/// Returns the position nearest to `wish` at which a window does not run off the right or the bottom of the display. A
/// window that is too large still does. If it can, it leaves the width `room_for_panel` free on one side of the window.
pub fn keep_within(usable: Rect, size: Size, room_for_panel: i32, wish: Pos) -> Pos {
    let rightmost = usable.right() - size.w;
    let panel_fits_at_left = wish.x.min(rightmost) - room_for_panel >= usable.x;
    let panel_fits_nowhere = size.w + room_for_panel > usable.w;
    let free_at_right = if panel_fits_at_left || panel_fits_nowhere {
        0
    } else {
        room_for_panel
    };

    let room = room(usable);
    let greatest_x = (rightmost - free_at_right).max(usable.x);
    let greatest_y = (room.bottom() - size.h).max(room.y);
    Pos::new(wish.x.min(greatest_x), wish.y.min(greatest_y))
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
        Pos::new(BORDER, TITLE_BAR)
    } else {
        Pos::default()
    };

    let mut display = usable(video, 0)?;
    let mut wish = room(display).centre(size);
    if let Some((x, y)) = saved {
        let saved = Pos::new(x, y) + frame;
        if let Some(its_display) = display_near(video, saved)? {
            display = its_display;
            wish = saved;
        }
    }
    let position = keep_within(display, size, room_for_panel, wish) - frame;
    // The frame overhangs the left edge only as far as it already did at the wished position.
    let least_x = display.x.min(wish.x - frame.x);
    Ok(Pos::new(position.x.max(least_x), position.y))
}

/// Returns the usable area of the display that a position is on or just beside, if there is one.
fn display_near(video: &VideoSubsystem, position: Pos) -> Result<Option<Rect>> {
    let count = video.num_video_displays().map_err(Error::msg)?;
    let mut displays = (0..count).filter_map(|index| usable(video, index).ok());
    Ok(displays.find(|&display| room(display).inset(-TITLE_BAR).contains(position)))
}
