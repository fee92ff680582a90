//! An SDL2 window that does as little as it can. `benches/window.py --bare` compares the game's start with this one's.

use anyhow::{Error, Result};
use sdl2::event::Event;
use sdl2::pixels::Color;
use sdl2::rect::Rect;

fn main() -> Result<()> {
    // It draws in software, as the game does under X11. Starting OpenGL would take longer than all the rest.
    sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = sdl.video().map_err(Error::msg)?;
    let window = video.window("Bare", 504, 362).build()?;
    let mut canvas = window.into_canvas().software().build()?;
    let mut events = sdl.event_pump().map_err(Error::msg)?;
    loop {
        canvas.set_draw_color(Color::GRAY);
        canvas.clear();
        canvas.set_draw_color(Color::WHITE);
        canvas
            .fill_rect(Rect::new(0, 0, 260, 210))
            .map_err(Error::msg)?;
        canvas.present();
        if let Event::Quit { .. } = events.wait_event() {
            return Ok(());
        }
    }
}
