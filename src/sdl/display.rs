//! The displays, and where on them a window goes. Everything here is in the platform's units.

use crate::app::Desktop;
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;

/// Allowance for the window manager's frame, whose size is unknown before the window shows.
const TITLE_BAR: i32 = 36;
const BORDER: i32 = 4;

fn rect(area: sdl2::rect::Rect) -> Rect {
    Rect::new(area.x, area.y, area.w, area.h)
}

/// Wayland neither tells a window where it stands nor lets it move. SDL makes its positions up.
pub fn has_positions(video: &VideoSubsystem) -> bool {
    video.current_video_driver() != "wayland"
}

pub fn whole(video: &VideoSubsystem, display: i32) -> Result<Rect> {
    video.display_bounds(display).map(rect).map_err(Error::msg)
}

/// A display without its task bars.
pub fn usable(video: &VideoSubsystem, display: i32) -> Result<Rect> {
    video
        .display_usable_bounds(display)
        .map(rect)
        .map_err(Error::msg)
}

/// The part of that which a window's contents can cover.
pub fn room(usable: Rect) -> Rect {
    Rect::new(
        usable.x + BORDER,
        usable.y + TITLE_BAR,
        usable.w - 2 * BORDER,
        usable.h - TITLE_BAR - BORDER,
    )
}

/// The desktop as far as it is known before there is a window.
pub fn first_desktop(video: &VideoSubsystem) -> Result<Desktop> {
    let (display, usable) = (whole(video, 0)?.size(), usable(video, 0)?);
    let (room, bounds, places_windows) = (
        room(usable).size(),
        usable.size().area(),
        has_positions(video),
    );
    let density = super::density::zoom(video, 0);
    Ok(Desktop {
        window: display,
        display,
        room,
        bounds,
        places_windows,
        density,
        maximised: false,
    })
}

/// The nearest place to `wish` from which a window does not run off the right or the bottom, and has
/// `spare` on one side or the other for the side panel.
pub fn keep_within(usable: Rect, size: Size, spare: i32, wish: Pos) -> Pos {
    let room = room(usable);
    let spare =
        if wish.x.min(usable.right() - size.w) - spare >= usable.x || size.w + spare > usable.w {
            0
        } else {
            spare
        };
    Pos::new(
        wish.x.min((usable.right() - size.w - spare).max(usable.x)),
        wish.y.min((room.bottom() - size.h).max(room.y)),
    )
}

/// Where it last stood if that is still on a display, or else in the middle of the first.
pub fn opening_position(
    video: &VideoSubsystem,
    size: Size,
    spare: i32,
    saved: Option<(i32, i32)>,
) -> Result<Pos> {
    // X11 takes a new window's position for the corner of its frame.
    let frame = if video.current_video_driver() == "x11" {
        Pos::new(BORDER, TITLE_BAR)
    } else {
        Pos::default()
    };
    let mut displays = (0..video.num_video_displays().map_err(Error::msg)?)
        .filter_map(|display| usable(video, display).ok());
    let saved = saved.map(|(x, y)| Pos::new(x, y) + frame);
    let saved = saved.and_then(|at| {
        displays
            .find(|&display| room(display).inset(-TITLE_BAR).contains(at))
            .zip(Some(at))
    });
    let first = usable(video, 0)?;
    let (display, wish) = saved.unwrap_or((first, room(first).centre(size)));
    let Pos { x, y } = keep_within(display, size, spare, wish) - frame;
    Ok(Pos::new(x.max(display.x.min(wish.x - frame.x)), y))
}
