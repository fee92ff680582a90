//! Makes the pictures of tiles that are not square, of the marks that follow their outlines, and of Unifont's letters.
//!
//! There are too many to pack them all when the game is built. So a blit names its picture by a [`Stamp`], and a window
//! adds that to its atlas when it is first drawn (see `annex.rs`). A tile's stamp is cut by its mask, and takes its inks
//! and its number or flag from the theme's square cell. So a shape needs no art of its own.

use super::atlas::{self, Patch, STENCIL, TRANSPARENT};
use super::cell_art::CellArt;
use super::font::Glyph;
use super::mask::{ALL_EDGES, Edges, Mask, Outline};
use super::{Pos, Rect, Size, Sprite};
use crate::theme::Theme;

/// A stripe of shading is this many of the art's pixels wide, and so is the gap after it.
pub const STRIPE: i32 = 2;
/// This many pixels from its corner, the ground of a square cell is clear of its bevel.
const CLEAR_OF_BEVEL: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stamp {
    Tile {
        outline: Outline,
        motif: Motif,
    },
    /// A character that GNU Unifont has. It is white, and is tinted when drawn.
    Letter(char),
}

/// What a tile's stamp shows. The two kinds of cell have their own colours. The rest are white, and are tinted when drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    /// A cell with a bevel, which looks like this square one.
    Raised(Sprite),
    /// A cell with grid lines, which looks like this square one.
    Flat(Sprite),
    Band(Band),
    /// All that lies inside the bevel.
    Face,
    /// Slanting stripes across the face.
    Stripes,
    /// Every other pixel, apart from the grid lines.
    Dither,
}

/// A line along some edges of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Band {
    pub edges: Edges,
    /// How far inside those edges it starts. A negative depth is outside the tile.
    pub depth: i8,
    pub thickness: i8,
}

impl Band {
    /// Returns a band that goes all round a tile.
    pub const fn ring(depth: i8, thickness: i8) -> Self {
        Self {
            edges: ALL_EDGES,
            depth,
            thickness,
        }
    }

    fn covers(self, mask: &Mask, pixel: Pos) -> bool {
        let start = i32::from(self.depth);
        let end = start + i32::from(self.thickness);
        let is_in_band =
            mask.depth(pixel, ALL_EDGES) >= start && mask.depth(pixel, self.edges) < end;
        // A ring has sharp corners. Any other band goes on round the next tile, so it must not jut out at its ends.
        let may_jut_out = self.edges == ALL_EDGES || start >= 0;
        is_in_band && (may_jut_out || mask.is_within(-start, pixel))
    }
}

impl Motif {
    /// Returns how far the picture reaches beyond the box round the tile.
    pub fn margin(self) -> i32 {
        match self {
            // At a sharp corner, a band reaches twice as far as it does from an edge.
            Self::Band(band) => (-2 * i32::from(band.depth)).max(0),
            Self::Raised(_) | Self::Flat(_) | Self::Face | Self::Stripes | Self::Dither => 0,
        }
    }
}

/// A stamp's picture.
pub struct Imprint {
    pub size: Size,
    /// There is one of the atlas's bytes for each pixel, row by row.
    pub inks: Vec<u8>,
}

impl Stamp {
    pub fn imprint(self, theme: Theme) -> Imprint {
        match self {
            Self::Tile { outline, motif } => motif.imprint(outline, theme),
            Self::Letter(character) => {
                let glyph =
                    unifont::get_glyph(character).expect("Unifont has each letter that is stamped");
                let size = Size::new(glyph.get_width() as i32, Glyph::UNIFONT_HEIGHT);
                stencil(size.area(), |pixel| {
                    glyph.get_pixel(pixel.x as usize, pixel.y as usize)
                })
            }
        }
    }
}

impl Motif {
    fn imprint(self, outline: Outline, theme: Theme) -> Imprint {
        let mask = outline.mask();
        let side = outline.side();
        let area = mask.size.area().inset(-self.margin());
        let is_on_face = |pixel| mask.depth(pixel, ALL_EDGES) >= CellArt::within(side).bevel();
        let cell = |sprite, is_raised| CellPicture::new(&mask, side, sprite, is_raised, theme);
        match self {
            Self::Raised(sprite) => cell(sprite, true).imprint(),
            Self::Flat(sprite) => cell(sprite, false).imprint(),
            Self::Band(band) => stencil(area, |pixel| band.covers(&mask, pixel)),
            Self::Face => stencil(area, is_on_face),
            Self::Stripes => stencil(area, |pixel| {
                is_on_face(pixel) && (pixel.x + pixel.y) % (2 * STRIPE) < STRIPE
            }),
            Self::Dither => stencil(area, |pixel| {
                let is_grid_line = mask.depth(pixel, mask.lit_edges()) == 0;
                mask.covers(pixel) && !is_grid_line && (pixel.x + pixel.y) % 2 == 1
            }),
        }
    }
}

fn stencil(area: Rect, covers: impl Fn(Pos) -> bool) -> Imprint {
    let ink_at = |pixel| if covers(pixel) { STENCIL } else { TRANSPARENT };
    Imprint {
        size: area.size(),
        inks: area.pixels().map(ink_at).collect(),
    }
}

/// Draws a square cell again, in another outline.
struct CellPicture<'m> {
    mask: &'m Mask,
    side: i32,
    sprite: Sprite,
    is_raised: bool,
    theme: Theme,
    /// Where the atlas has the square cell with nothing on it.
    ground: Rect,
    /// The thickness of the bevel or of the grid lines.
    border: i32,
}

/// One pixel of a number, a flag or a mine.
struct Dot {
    pixel: Pos,
    ink: u8,
}

impl<'m> CellPicture<'m> {
    fn new(mask: &'m Mask, side: i32, sprite: Sprite, is_raised: bool, theme: Theme) -> Self {
        let art = CellArt::within(side);
        let ground = sprite.pieces(art.set, theme).ground;
        Self {
            mask,
            side,
            sprite,
            is_raised,
            theme,
            ground: ground.expect("every cell has a ground").area,
            border: if is_raised {
                art.bevel()
            } else {
                art.grid_line()
            },
        }
    }

    fn imprint(&self) -> Imprint {
        let size = self.mask.size;
        let pixels = size.area().pixels();
        let mut inks: Vec<u8> = pixels.map(|pixel| self.ground_ink(pixel)).collect();

        // A figure that is meant for a larger cell must keep clear of the border.
        let has_room = |art| {
            let is_clear = |dot: &Dot| self.mask.depth(dot.pixel, ALL_EDGES) > self.border;
            self.figure(art).iter().all(is_clear)
        };
        for Dot { pixel, ink } in self.figure(CellArt::filling(self.side, has_room)) {
            if self.mask.covers(pixel) {
                inks[(pixel.y * size.w + pixel.x) as usize] = ink;
            }
        }
        Imprint { size, inks }
    }

    /// Returns the ink at a pixel of the square cell's ground.
    fn square_ink(&self, x: i32, y: i32) -> u8 {
        atlas::ink_at(self.ground.corner() + Pos::new(x, y), self.theme)
    }

    /// A lit edge looks like the top of the square, and any other like its bottom. A pattern on a ground, such as a
    /// dither or a dotted line, repeats every two pixels.
    fn ground_ink(&self, pixel: Pos) -> u8 {
        if !self.mask.covers(pixel) {
            return TRANSPARENT;
        }
        let lit_edges = self.mask.lit_edges();
        let from_lit = self.mask.depth(pixel, lit_edges);
        let from_shaded = self.mask.depth(pixel, !lit_edges);
        let is_nearer_to_shade = self.is_raised && from_shaded <= from_lit;
        if is_nearer_to_shade && from_shaded < self.border {
            self.square_ink(CLEAR_OF_BEVEL, self.ground.h - 1)
        } else if from_lit < self.border {
            let is_steep = self.mask.depth(pixel, lit_edges & self.mask.steep_edges()) == from_lit;
            let along_edge = if is_steep { pixel.y } else { pixel.x };
            self.square_ink(CLEAR_OF_BEVEL + along_edge % 2, 0)
        } else {
            self.square_ink(CLEAR_OF_BEVEL + pixel.x % 2, CLEAR_OF_BEVEL + pixel.y % 2)
        }
    }

    /// Returns the pixels that the cell's number, flag or mine would have in some art.
    fn figure(&self, art: CellArt) -> Vec<Dot> {
        let Some(Patch { area, .. }) = self.sprite.pieces(art.set, self.theme).figure else {
            return Vec::new();
        };
        let size = area.size() * art.scale;
        // A grid line takes a pixel at the top left only, which moves the middle by half a pixel.
        let line = if self.is_raised { 0 } else { 1 };
        let corner =
            self.mask.middle() - Pos::new(size.w + 1 - line, size.h + 1 - line).rescaled(2, 1);
        let background = self.square_ink(CLEAR_OF_BEVEL, CLEAR_OF_BEVEL);
        let dot_at = |offset: Pos| Dot {
            pixel: corner + offset,
            ink: atlas::ink_at(area.corner() + offset.rescaled(art.scale, 1), self.theme),
        };
        let dots = size.area().pixels().map(dot_at);
        dots.filter(|dot| dot.ink != background).collect()
    }
}
