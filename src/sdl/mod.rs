//! The platform: windows, input, sound and the clipboard. This is the only module that uses `sdl2`.
//!
//! A click reaches the screen like this:
//!
//! 1. `pump` receives SDL's event, and `translator` turns it into an `Input`.
//! 2. `event_loop` hands that to the `App`. When no more input is waiting, it asks the app for a `Frame`.
//! 3. `game_window` gives the window the size and the title that the frame asks for, and `windows`
//!    shows or hides the `popup` windows of menus and dialogs.
//! 4. Each window's `renderer` paints the frame, and draws the parts that differ from the last one.
//! 5. The loop sleeps until the next event, or until the app has something due.

mod clipboard;
mod density;
mod display;
mod event_loop;
mod game_window;
mod hit_test;
pub mod identity;
mod input_method;
mod input_queue;
mod keyboard;
mod mouse;
mod placement;
mod platform;
mod popup;
mod pump;
mod raw;
mod renderer;
#[cfg_attr(
    not(all(feature = "screen-reader", any(windows, target_os = "linux"))),
    path = "screen_reader/absent.rs"
)]
mod screen_reader;
mod sleep;
mod speaker;
#[cfg(test)]
mod tests;
mod translator;
mod windows;

use crate::app::Launch;
use crate::words::closing;
use anyhow::{Context, Error, Result, ensure};
use event_loop::EventLoop;
use game_window::GameWindow;
use pump::Pump;
use screen_reader::ScreenReader;
use sdl2::{Sdl, VideoSubsystem};
use std::env;
use std::io::Write;
use windows::Windows;

const NO_DISPLAY: &str =
    "there is no display to open a window on (the subcommands need none: see --help)";
/// SDL falls back on one of these drivers when there is no display. The game would then run unseen for ever.
const INVISIBLE_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];

/// Opens the game's window, and returns when the player has quit.
pub fn run(launch: Launch) -> Result<()> {
    let (sdl, video) = start_sdl()?;
    let pump = Pump::new(&sdl, &video)?;
    #[cfg(unix)]
    pump.quit_on_signals()?;

    let fullscreen = launch.fullscreen;
    let (mut app, first_screen) = launch.start(display::first_desktop(&video)?, pump.waker())?;
    let mut screen_reader = ScreenReader::new(pump.waker());
    let game_window = GameWindow::open(
        &video,
        app.opening_size(),
        fullscreen,
        app.saved_position(),
        &mut screen_reader,
    )?;

    let mut event_loop = EventLoop::new(pump, Windows::new(game_window, screen_reader));
    let result = event_loop.run(&mut app, first_screen);

    for unsaved in app.finish(event_loop.windows.game.moved_to()) {
        // The terminal may be gone by now. That error is ignored, as there is nowhere else to report it.
        _ = writeln!(std::io::stderr(), "minesweeper: {}", closing::loss(unsaved));
    }
    // SDL wakes itself by sending a message to a window. If that window closes while the message is
    // on its way, Xlib ends the process with an error. So the windows stay open until the process exits.
    std::mem::forget(event_loop.windows);
    result
}

fn start_sdl() -> Result<(Sdl, VideoSubsystem)> {
    // SDL would quote a bad name in its error, and the `sdl2` crate panics on an error that is not UTF-8.
    let requested_driver = env::var_os("SDL_VIDEODRIVER").unwrap_or_default();
    let requested_driver = requested_driver
        .to_str()
        .context("SDL_VIDEODRIVER names no driver")?;

    set_hints();
    #[cfg(target_os = "linux")]
    identity::claim_class();
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context(NO_DISPLAY)?;

    let driver = video.current_video_driver();
    ensure!(
        requested_driver.contains(driver) || !INVISIBLE_DRIVERS.contains(&driver),
        NO_DISPLAY
    );
    if renderer::draws_in_software(driver) {
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    Ok((sdl, video))
}

/// Sets most of SDL's options, which it calls hints. An environment variable of the same name overrides each of these.
fn set_hints() {
    for (hint, value) in [
        // The click that gives the window the focus also counts as a click.
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
        ("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1"),
        // On Unix the pump handles signals itself.
        ("SDL_NO_SIGNAL_HANDLERS", if cfg!(unix) { "1" } else { "0" }),
        // Closing the window would otherwise be reported twice.
        ("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
        ("SDL_RENDER_SCALE_QUALITY", "nearest"),
        ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
        // The input method shows its own list of candidates, and the text that it composes may be of any length.
        ("SDL_IME_SHOW_UI", "1"),
        ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
        ("SDL_APP_NAME", "Minesweeper"),
        // Only sdl2-compat, which provides SDL2's interface on top of SDL3, has this hint.
        ("SDL_APP_ID", identity::CLASS),
    ] {
        sdl2::hint::set(hint, value);
    }
    // sdl2-compat turns this hint on as it starts, which makes a dense display look like a large one.
    let hides_density = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY";
    if env::var_os(hides_density).is_none() {
        sdl2::hint::set_with_priority(hides_density, "0", &sdl2::hint::Hint::Override);
    }
}
