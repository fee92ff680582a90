//! Blits a frame from the one texture.

use super::window::Window;
use crate::app::Frame;
use crate::theme::Theme;
use crate::ui::damage::Damage;
use crate::ui::{Blit, Rect, Source, atlas};
use anyhow::{Error, Result};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

pub struct Renderer<'t> {
    atlas: Texture<'t>,
    /// The theme whose colours the atlas holds.
    theme: Option<Theme>,
    damage: Damage,
}

fn sdl_rect(area: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(area.x, area.y, area.w as u32, area.h as u32)
}

impl<'t> Renderer<'t> {
    pub fn new(textures: &'t TextureCreator<WindowContext>) -> Result<Self> {
        let atlas = textures.create_texture_static(
            PixelFormatEnum::ARGB8888,
            atlas::WIDTH as u32,
            atlas::HEIGHT as u32,
        )?;
        Ok(Self { atlas, theme: None, damage: Damage::default() })
    }

    pub fn draw(&mut self, window: &mut Window, Frame { blits, theme, .. }: &Frame) -> Result<()> {
        if self.theme.replace(*theme) != Some(*theme) {
            let bytes: Vec<u8> = atlas::pixels(*theme).into_iter().flat_map(u32::to_ne_bytes).collect();
            self.atlas.update(None, &bytes, atlas::WIDTH * 4)?;
            window.exposed = true;
        }
        let whole = window.pixels();
        let mut damaged = self.damage.update(blits, whole);
        if std::mem::take(&mut window.exposed) || !(window.keeps_picture || damaged.is_empty()) {
            damaged = vec![whole.area()];
        }
        let mut pieces = Vec::new();
        for &area in &damaged {
            blits.iter().for_each(|blit| blit.clip(area, |piece| pieces.push(piece)));
        }
        for piece in pieces {
            self.blit(&mut window.canvas, piece).map_err(Error::msg)?;
        }
        if !damaged.is_empty() {
            window.canvas.present();
        }
        Ok(())
    }

    fn blit(&mut self, canvas: &mut WindowCanvas, Blit { source, target }: Blit) -> Result<(), String> {
        match source {
            Source::Fill([red, green, blue]) => {
                canvas.set_draw_color(Color::RGB(red, green, blue));
                canvas.fill_rect(sdl_rect(target))
            }
            Source::Atlas(patch, [red, green, blue]) => {
                self.atlas.set_color_mod(red, green, blue);
                self.atlas.set_blend_mode(if patch.opaque { BlendMode::None } else { BlendMode::Blend });
                canvas.copy(&self.atlas, sdl_rect(patch.area), sdl_rect(target))
            }
        }
    }
}
