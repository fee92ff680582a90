//! The window. This is the only module that names `sdl2`.

mod mouse;
mod pump;
mod renderer;
mod window;

use crate::app::{App, Input, Launch, Next, Session};
use crate::model::Arena;
use anyhow::{Context, Error, Result, ensure};
use pump::Pump;
use renderer::Renderer;
use window::Window;

pub fn run(launch: Launch) -> Result<()> {
    set_hints();
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context(NO_DISPLAY)?;
    // With no display, SDL falls back on a driver that would run unseen for ever.
    let unseen = ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver());
    ensure!(!unseen || std::env::var_os("SDL_VIDEODRIVER").is_some(), NO_DISPLAY);

    let mut pump = Pump::new(&sdl)?;
    let fullscreen = launch.fullscreen;
    let (app, first) = launch.start(window::first_screen(&video)?, pump.waker())?;
    let mut window = Window::new(&video, app.opening_size(&first), fullscreen, app.position())?;
    let textures = window.canvas.texture_creator();
    let mut renderer = Renderer::new(&textures)?;

    let (mut app, mut next) = (app, Next::Show(first)); // Cells refer to each other, so they can only be freed together: each board is one turn of this loop.
    while let Next::Show(subject) = next {
        let arena = Arena::new();
        let mut session = Session::new(&arena, app, subject, pump.now_ms());
        let outcome = attend(&mut session, &mut pump, &mut window, &mut renderer);
        app = session.end(outcome.as_ref().unwrap_or(&Next::Quit));
        next = match outcome {
            Ok(next) => next,
            Err(error) => {
                App::close(app, None);
                return Err(error);
            }
        };
    }
    app.close(window.moved_to());
    // SDL wakes itself through a second X connection. If the window goes while such a message is
    // under way, Xlib ends the process with an error, so it is left for the exit to close.
    std::mem::forget(window);
    Ok(())
}

const NO_DISPLAY: &str = "there is no display to open a window on (the subcommands need none: see --help)";

/// Draws, sleeps until there is input, and hands it all over before drawing again.
fn attend(
    session: &mut Session,
    pump: &mut Pump,
    window: &mut Window,
    renderer: &mut Renderer,
) -> Result<Next> {
    session.handle(Input::Screen(window.screen()?), pump.now_ms());
    loop {
        let frame = session.frame();
        if window.conform(&frame)? {
            session.handle(Input::Screen(window.screen()?), pump.now_ms());
            continue;
        }
        renderer.draw(window, &frame.blits)?;
        let mut waiting = Some(pump.wait(session.sleep_ms(), window)?);
        while let Some((input, time_ms)) = waiting {
            if let Some(next) = session.handle(input, time_ms) {
                return Ok(next);
            }
            waiting = pump.poll(window)?;
        }
    }
}

/// The environment overrides each of these.
fn set_hints() {
    for (hint, value) in [
        // The click that focuses the window counts.
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
        // With XInput2, sdl2-compat delivers synthetic clicks twice.
        ("SDL_VIDEO_X11_XINPUT2", "0"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
        ("SDL_RENDER_SCALE_QUALITY", "nearest"),
        ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
        ("SDL_APP_NAME", "Minesweeper"),
    ] {
        sdl2::hint::set(hint, value);
    }
}
