//! Blits a window's picture from the one atlas, of which each window needs its own copy.

use crate::app::Surface;
use crate::theme::Theme;
use crate::ui::damage::Damage;
use crate::ui::{Blit, Rect, Size, Source, atlas};
use anyhow::{Error, Result};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Texture, WindowCanvas};
use sdl2::video::Window;

pub struct Renderer {
    canvas: WindowCanvas,
    /// It is freed with the canvas.
    atlas: Texture,
    /// The theme whose colours the atlas holds.
    theme: Option<Theme>,
    damage: Damage,
    drawn_size: Size,
    /// What was drawn stays in the canvas from frame to frame.
    keeps_picture: bool,
    /// The picture on the screen was lost.
    pub exposed: bool,
}

fn sdl_rect(area: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(area.x, area.y, area.w as u32, area.h as u32)
}

/// Loading OpenGL would take five times as long and ten times the memory. Other platforms have no
/// plain frame buffer to draw into.
pub fn draws_in_software(driver: &str) -> bool {
    ["x11", "windows", "dummy", "offscreen"].contains(&driver)
}

impl Renderer {
    pub fn new(window: Window) -> Result<Self> {
        let software = draws_in_software(window.subsystem().current_video_driver());
        let builder = window.into_canvas();
        let canvas = if software {
            builder.software()
        } else {
            builder
        }
        .build()?;
        let atlas = canvas.create_texture_static(
            PixelFormatEnum::ARGB8888,
            atlas::WIDTH as u32,
            atlas::HEIGHT as u32,
        )?;
        Ok(Self {
            keeps_picture: canvas.info().name == "software",
            canvas,
            atlas,
            theme: None,
            damage: Damage::default(),
            drawn_size: Size::default(),
            exposed: true,
        })
    }

    pub fn window(&self) -> &Window {
        self.canvas.window()
    }

    pub fn window_mut(&mut self) -> &mut Window {
        self.canvas.window_mut()
    }

    pub fn pixels(&self) -> Size {
        let (width, height) = self.canvas.output_size().unwrap_or(self.window().size());
        Size::new(width as i32, height as i32)
    }

    pub fn draw(&mut self, surface: &Surface, theme: Theme) -> Result<()> {
        if self.theme.replace(theme) != Some(theme) {
            for (area, pixels) in atlas::bands(theme) {
                self.atlas
                    .update(sdl_rect(area), &pixels, atlas::WIDTH * 4)?;
            }
            self.exposed = true;
        }
        let whole = self.pixels();
        let blits = surface.blits(whole, theme);
        let mut damaged = self.damage.update(&blits, whole);
        if std::mem::take(&mut self.exposed) || !(self.keeps_picture || damaged.is_empty()) {
            damaged = vec![whole.area()];
        }
        let mut pieces = Vec::new();
        for &area in &damaged {
            blits
                .iter()
                .for_each(|blit| blit.clip(area, |piece| pieces.push(piece)));
        }
        // An accelerated canvas can take a frame to come to a new size.
        let lags = std::mem::replace(&mut self.drawn_size, whole) != whole && !self.keeps_picture;
        for _ in 0..usize::from(!damaged.is_empty()) + usize::from(lags) {
            if !self.keeps_picture {
                self.canvas.clear();
            }
            pieces
                .iter()
                .try_for_each(|&piece| self.blit(piece))
                .map_err(Error::msg)?;
            self.canvas.present();
        }
        Ok(())
    }

    fn blit(&mut self, Blit { source, target }: Blit) -> Result<(), String> {
        match source {
            Source::Fill([red, green, blue]) => {
                self.canvas.set_draw_color(Color::RGB(red, green, blue));
                self.canvas.fill_rect(sdl_rect(target))
            }
            Source::Atlas(patch, [red, green, blue]) => {
                self.atlas.set_color_mod(red, green, blue);
                self.atlas.set_blend_mode(if patch.opaque {
                    BlendMode::None
                } else {
                    BlendMode::Blend
                });
                self.canvas
                    .copy(&self.atlas, sdl_rect(patch.area), sdl_rect(target))
            }
        }
    }
}
