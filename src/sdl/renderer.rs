//! Draws the picture of one window with SDL.
//!
//! The app's tree is painted into a list of blits, and [`Damage`] finds the areas in which that list differs from the
//! last one. A software canvas draws only the parts of the blits that lie in those areas, and sends only those areas to
//! the screen. An accelerated one draws the whole window if anything differs.
//! [`crate::ui`] says what blits and the atlas are.

use super::raw;
use crate::app::Surface;
use crate::theme::Theme;
use crate::ui::annex::{self, Annex};
use crate::ui::atlas::Patch;
use crate::ui::damage::Damage;
use crate::ui::stamp::Stamp;
use crate::ui::{Blit, Pos, Rect, Size, Source, atlas};
use anyhow::{Error, Result};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Texture, WindowCanvas};
use sdl2::video::Window;

const BYTES_PER_PIXEL: usize = 4;

pub struct Renderer {
    canvas: WindowCanvas,
    /// Each window needs its own copy of the atlas. SDL frees it together with the canvas.
    atlas: Texture,
    /// The theme whose colours are in `atlas`. It is `None` before the first frame.
    atlas_theme: Option<Theme>,
    /// It is `None` until the window first needs it. Till then, `atlas` has only the common rows.
    annex: Option<Annex>,
    damage: Damage,
    last_size: Size,
    /// A software canvas keeps its picture from one frame to the next. An accelerated one does not.
    keeps_picture: bool,
    must_redraw_all: bool,
}

pub fn sdl_rect(area: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(area.x, area.y, area.w as u32, area.h as u32)
}

/// Returns whether to draw without OpenGL under this video driver. Starting with OpenGL would take
/// five times as long and ten times the memory, but the other drivers offer no way to do without it.
pub fn draws_in_software(driver: &str) -> bool {
    ["x11", "windows", "dummy", "offscreen"].contains(&driver)
}

fn new_atlas(canvas: &WindowCanvas, height: usize) -> Result<Texture> {
    let format = PixelFormatEnum::ARGB8888;
    Ok(canvas.create_texture_static(format, atlas::WIDTH as u32, height as u32)?)
}

impl Renderer {
    pub fn new(window: Window) -> Result<Self> {
        let driver = window.subsystem().current_video_driver();
        let mut builder = window.into_canvas();
        if draws_in_software(driver) {
            builder = builder.software();
        }
        let canvas = builder.build()?;
        let atlas = new_atlas(&canvas, atlas::COMMON_HEIGHT)?;
        Ok(Self {
            keeps_picture: canvas.info().name == "software",
            canvas,
            atlas,
            atlas_theme: None,
            annex: None,
            damage: Damage::default(),
            last_size: Size::default(),
            must_redraw_all: true,
        })
    }

    pub fn window(&self) -> &Window {
        self.canvas.window()
    }

    pub fn window_mut(&mut self) -> &mut Window {
        self.canvas.window_mut()
    }

    /// Returns the size of the window in real pixels.
    pub fn pixels(&self) -> Size {
        let (width, height) = self.canvas.output_size().unwrap_or(self.window().size());
        Size::new(width as i32, height as i32)
    }

    /// Makes the next frame draw everything. Call it when the picture on the screen may have been lost.
    pub fn invalidate(&mut self) {
        self.must_redraw_all = true;
    }

    pub fn draw(&mut self, surface: &Surface, theme: Theme) -> Result<()> {
        let size = self.pixels();
        let blits = surface.blits(size, theme);
        let needs_annex = |blit: &Blit| annex::is_needed_for(blit.source);
        if self.annex.is_none() && blits.iter().any(needs_annex) {
            self.add_annex()?;
        }
        if self.atlas_theme != Some(theme) {
            self.load_atlas(theme)?;
        }
        let areas = self.areas_to_draw(&blits, size);
        let mut pieces = Vec::new();
        for &area in &areas {
            for blit in &blits {
                blit.clip(area, |piece| pieces.push(piece));
            }
        }

        if !areas.is_empty() {
            self.present(&pieces, &areas, theme)?;
        }
        // An accelerated canvas can take one frame to reach a new size, so that frame is drawn twice.
        if size != self.last_size && !self.keeps_picture {
            self.present(&pieces, &areas, theme)?;
        }
        self.last_size = size;
        Ok(())
    }

    /// Replaces the atlas with a taller one, which has still to be loaded.
    fn add_annex(&mut self) -> Result<()> {
        let taller = new_atlas(&self.canvas, atlas::HEIGHT + annex::HEIGHT)?;
        raw::present::free_texture(&self.canvas, std::mem::replace(&mut self.atlas, taller));
        self.atlas_theme = None;
        self.annex = Some(Annex::default());
        Ok(())
    }

    /// Returns where a stamp is in the atlas, after adding it if it is not there.
    fn find_stamp(&mut self, stamp: Stamp, theme: Theme) -> Result<Pos> {
        let annex = self
            .annex
            .as_mut()
            .expect("a frame with stamps adds the annex");
        if let Some(corner) = annex.corner_of(stamp) {
            return Ok(corner);
        }
        let imprint = stamp.imprint(theme);
        let area = annex.add(stamp, imprint.size);
        let pixels = atlas::coloured(&imprint.inks, theme);
        self.atlas
            .update(sdl_rect(area), &pixels, area.w as usize * BYTES_PER_PIXEL)?;
        Ok(area.corner())
    }

    fn load_atlas(&mut self, theme: Theme) -> Result<()> {
        let height = if self.annex.is_some() {
            atlas::HEIGHT
        } else {
            atlas::COMMON_HEIGHT
        };
        for (area, pixels) in atlas::bands(theme, height) {
            self.atlas
                .update(sdl_rect(area), &pixels, atlas::WIDTH * BYTES_PER_PIXEL)?;
        }
        // The stamps have the colours of the last theme.
        if let Some(annex) = &mut self.annex {
            *annex = Annex::default();
        }
        self.atlas_theme = Some(theme);
        self.invalidate();
        Ok(())
    }

    /// Returns the areas that have changed, or the whole window if the old picture cannot be built on.
    fn areas_to_draw(&mut self, blits: &[Blit], size: Size) -> Vec<Rect> {
        let changed = self.damage.update(blits, size);
        let change_needs_whole_picture = !changed.is_empty() && !self.keeps_picture;
        if self.must_redraw_all || change_needs_whole_picture {
            self.must_redraw_all = false;
            return vec![size.area()];
        }
        // The squares at the right and at the bottom may overhang the window.
        changed
            .into_iter()
            .filter_map(|area| area.overlap(size.area()))
            .collect()
    }

    /// Draws blits, and puts the result on the screen. The blits all lie in `areas`.
    fn present(&mut self, blits: &[Blit], areas: &[Rect], theme: Theme) -> Result<()> {
        if !self.keeps_picture {
            self.canvas.clear();
        }
        for &blit in blits {
            self.draw_blit(blit, theme)?;
        }
        if self.keeps_picture {
            let areas: Vec<_> = areas.iter().copied().map(sdl_rect).collect();
            raw::present::show_areas(&mut self.canvas, &areas);
        } else {
            self.canvas.present();
        }
        Ok(())
    }

    fn draw_blit(&mut self, blit: Blit, theme: Theme) -> Result<()> {
        let target = sdl_rect(blit.target);
        match blit.source {
            Source::Fill([red, green, blue]) => {
                self.canvas.set_draw_color(Color::RGB(red, green, blue));
                self.canvas.fill_rect(target).map_err(Error::msg)
            }
            Source::Atlas(patch, tint) => self.copy(patch, tint, target),
            Source::Stamp(stamp, piece, tint) => {
                let patch = Patch {
                    area: piece.shifted(self.find_stamp(stamp, theme)?),
                    opaque: false,
                };
                self.copy(patch, tint, target)
            }
        }
    }

    fn copy(&mut self, patch: Patch, tint: [u8; 3], target: sdl2::rect::Rect) -> Result<()> {
        let blend_mode = if patch.opaque {
            BlendMode::None
        } else {
            BlendMode::Blend
        };
        let [red, green, blue] = tint;
        self.atlas.set_color_mod(red, green, blue);
        self.atlas.set_blend_mode(blend_mode);
        self.canvas
            .copy(&self.atlas, sdl_rect(patch.area), target)
            .map_err(Error::msg)
    }
}
