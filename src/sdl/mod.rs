//! The window. This is the only module that names `sdl2`.

mod density;
mod display;
pub mod identity;
mod keyboard;
mod mouse;
mod popup;
mod pump;
mod raw;
#[cfg_attr(
    not(all(feature = "screen-reader", any(windows, target_os = "linux"))),
    path = "reader/absent.rs"
)]
mod reader;
mod renderer;
mod sleep;
mod speaker;
mod window;
mod windows;

use crate::app::{App, Effect, Input, Launch, Next, Screen};
use crate::model::Arena;
use crate::words::closing;
use anyhow::{Context, Error, Result, ensure};
use pump::Pump;
use reader::Reader;
use speaker::Speaker;
use std::io::Write;
use window::Window;
use windows::Windows;

const NO_DISPLAY: &str =
    "there is no display to open a window on (the subcommands need none: see --help)";

pub fn run(launch: Launch) -> Result<()> {
    // SDL would quote it in its error, and the crate panics on an error that is not UTF-8.
    ensure!(
        std::env::var_os("SDL_VIDEODRIVER").is_none_or(|name| name.to_str().is_some()),
        "SDL_VIDEODRIVER names no driver"
    );
    set_hints();
    #[cfg(target_os = "linux")]
    identity::claim_class();
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg).context(NO_DISPLAY)?;
    // With no display, SDL falls back on a driver that would run unseen for ever.
    let driver = video.current_video_driver();
    let is_wanted = std::env::var("SDL_VIDEODRIVER").is_ok_and(|wanted| wanted.contains(driver));
    ensure!(
        is_wanted || !["offscreen", "dummy", "evdev"].contains(&driver),
        NO_DISPLAY
    );

    if renderer::draws_in_software(driver) {
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }

    let pump = Pump::new(&sdl, &video)?;
    #[cfg(unix)]
    pump.quit_on_signals()?;
    let fullscreen = launch.fullscreen;
    let (mut app, first) = launch.start(display::first_desktop(&video)?, pump.waker())?;
    let mut reader = Reader::new(pump.waker());
    let game = Window::new(
        &video,
        app.opening_size(),
        fullscreen,
        app.saved_position(),
        |window| reader.attach(window),
    )?;
    let windows = Windows::new(game, reader);
    let mut platform = Platform {
        pump,
        windows,
        speaker: Speaker::default(),
        is_blank: true,
    };

    // Cells refer to each other, so they can only be freed together: each board is one turn of this loop.
    let mut next = Ok(Next::Show(first));
    while let Ok(Next::Show(start)) = next {
        let arena = Arena::new();
        let mut screen = app.open_screen(&arena, start);
        next = platform.attend(&mut app, screen.as_mut());
        // A code copied since the last frame would otherwise wait for the next.
        platform.carry_out_effects(&mut app);
        app.close_screen(screen, next.as_ref().unwrap_or(&Next::Quit));
    }
    for unsaved in app.finish(platform.windows.game.moved_to()) {
        // The terminal may be gone by now, and there is nowhere else to say it.
        _ = writeln!(std::io::stderr(), "minesweeper: {}", closing::loss(unsaved));
    }
    // SDL wakes itself through a second X connection. If a window goes while such a message is
    // under way, Xlib ends the process with an error, so they are left for the exit to close.
    std::mem::forget(platform.windows);
    next.map(drop)
}

struct Platform {
    pump: Pump,
    windows: Windows,
    speaker: Speaker,
    /// The first frame does not wait for the events of a new window, which take milliseconds to fetch.
    is_blank: bool,
}

impl Platform {
    /// Hands all the input over, draws, and sleeps until there is more.
    fn attend(&mut self, app: &mut App, screen: &mut dyn Screen) -> Result<Next> {
        let mut waiting = Some((
            Input::Desktop(self.windows.game.desktop()?),
            self.pump.latest_ms(),
        ));
        loop {
            while let Some((input, time_ms)) = waiting {
                self.windows.reader.note(&input);
                if let Some(next) = app.handle(screen, input, time_ms) {
                    return Ok(next);
                }
                let clicked = self
                    .windows
                    .reader
                    .next_input()
                    .map(|input| (input, self.pump.latest_ms()));
                waiting = if clicked.is_some() || self.is_blank {
                    clicked
                } else {
                    self.pump.poll(&mut self.windows)?
                };
            }
            let now_ms = if std::mem::take(&mut self.is_blank) {
                self.pump.latest_ms()
            } else {
                self.pump.now_ms()
            };
            if let Some(next) = app
                .handle(screen, Input::Wake, now_ms)
                .or_else(|| app.update(screen))
            {
                return Ok(next);
            }
            let frame = app.frame(screen);
            self.pump.set_typing(frame.is_typing);
            waiting = Some(if self.windows.game.conform(&frame)? {
                (
                    Input::Desktop(self.windows.game.desktop()?),
                    self.pump.latest_ms(),
                )
            } else {
                self.windows.draw(&frame, &mut self.pump.queue)?;
                self.windows
                    .capture_pointer(self.pump.captures_late() && frame.is_dragging);
                let (pasted, now_ms) = (self.carry_out_effects(app), self.pump.now_ms());
                self.windows
                    .reader
                    .show(&frame, self.windows.game.position());
                let sleep_ms = app.sleep_ms(screen);
                pasted.map_or_else(
                    || self.pump.wait(sleep_ms, &mut self.windows),
                    |input| Ok((input, now_ms)),
                )?
            });
        }
    }

    /// Returns what was pasted, if anything was.
    fn carry_out_effects(&mut self, app: &mut App) -> Option<Input> {
        app.take_effects()
            .into_iter()
            .filter_map(|effect| self.carry_out(effect))
            .last()
    }

    /// A clipboard that fails is taken for an empty one. A copied code is on the screen too.
    fn carry_out(&mut self, effect: Effect) -> Option<Input> {
        let video = self.windows.game.renderer.window().subsystem();
        match effect {
            Effect::Play(sound) => self.speaker.play(sound),
            Effect::Copy(text) => drop(video.clipboard().set_clipboard_text(&text)),
            Effect::ReadAloud(reading) => self.windows.reader.ask(reading),
            Effect::Paste => return Some(Input::Pasted(raw::clipboard_text(video))),
        }
        None
    }
}

/// The environment overrides each of these.
fn set_hints() {
    for (hint, value) in [
        // The click that focuses the window counts.
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
        ("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1"),
        ("SDL_NO_SIGNAL_HANDLERS", if cfg!(unix) { "1" } else { "0" }),
        // Closing the window would otherwise be reported twice.
        ("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
        ("SDL_RENDER_SCALE_QUALITY", "nearest"),
        ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
        ("SDL_APP_NAME", "Minesweeper"),
        // For sdl2-compat. SDL2 itself has no such hint.
        ("SDL_APP_ID", identity::CLASS),
    ] {
        sdl2::hint::set(hint, value);
    }
    // sdl2-compat turns this on as it starts, and so passes a dense display off as a large one.
    let hides_density = "SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY";
    if std::env::var_os(hides_density).is_none() {
        sdl2::hint::set_with_priority(hides_density, "0", &sdl2::hint::Hint::Override);
    }
}
