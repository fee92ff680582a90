//! Turns rectangles, sprites, text and bevels into blits.
//!
//! Widgets draw in the picture's pixels, which are those of the 1992 game. The painter enlarges each shape as it adds
//! it to the list, and only by a whole number, so that every pixel stays a sharp square.

use super::atlas::Patch;
use super::font::{self, Font, Glyph};
use super::lattice::Tile;
use super::stamp::{Motif, Stamp};
use super::term_spots::TermSpot;
use super::{Blit, Ink, Place, Pos, Rect, Size, Source, Sprite};
use crate::catalogue::{Term, TermEdge};
use crate::theme::Theme;

/// The tint that leaves a sprite's colours as they are.
const NO_TINT: [u8; 3] = [255; 3];

pub struct Painter<'f> {
    blits: &'f mut Vec<Blit>,
    place: Place,
    /// Nothing is drawn outside this area, which is in the window's pixels.
    clip: Rect,
    theme: Theme,
    /// All that is drawn is darker than usual.
    is_dark: bool,
    /// If there is a list here, each term that is drawn is added to it.
    term_spots: Option<&'f mut Vec<TermSpot>>,
}

impl<'f> Painter<'f> {
    /// Makes a painter that adds to `blits`, for a window that covers `area`. It does not enlarge.
    pub fn new(blits: &'f mut Vec<Blit>, area: Rect, theme: Theme) -> Self {
        let place = Place {
            origin: Pos::default(),
            scale: 1,
        };
        Self {
            blits,
            place,
            clip: area,
            theme,
            is_dark: false,
            term_spots: None,
        }
    }

    /// Makes the painter add to `spots` where it draws a term of the glossary, in the window's pixels.
    pub fn noting_terms(self, spots: &'f mut Vec<TermSpot>) -> Self {
        Self {
            term_spots: Some(spots),
            ..self
        }
    }

    /// Returns a painter that draws at another origin and scale.
    pub fn placed(&mut self, place: Place) -> Painter<'_> {
        Painter {
            blits: self.blits,
            place,
            clip: self.clip,
            theme: self.theme,
            is_dark: self.is_dark,
            term_spots: self.term_spots.as_deref_mut(),
        }
    }

    /// Returns a painter that draws in the window's own pixels. It cannot draw anywhere that this one cannot.
    pub fn unscaled(&mut self) -> Painter<'_> {
        Painter {
            is_dark: self.is_dark,
            ..Painter::new(self.blits, self.clip, self.theme)
        }
    }

    /// Returns a painter that draws everything darker.
    pub fn darkened(&mut self) -> Painter<'_> {
        Painter {
            is_dark: true,
            ..self.placed(self.place)
        }
    }

    /// Returns a painter whose origin is at `origin` of this one, and whose pixels are `scale` times as large.
    pub fn enlarged(&mut self, origin: Pos, scale: i32) -> Painter<'_> {
        let corner = self.place.project(Size::default().at(origin)).corner();
        self.placed(Place {
            origin: corner,
            scale: self.place.scale * scale,
        })
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Returns where this painter's picture lands in the window.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Returns a painter that cannot draw outside `area`, which is in the picture's pixels.
    pub fn clipped(&mut self, area: Rect) -> Painter<'_> {
        let clip = self
            .place
            .project(area)
            .overlap(self.clip)
            .unwrap_or_default();
        Painter {
            blits: self.blits,
            place: self.place,
            clip,
            theme: self.theme,
            is_dark: self.is_dark,
            term_spots: self.term_spots.as_deref_mut(),
        }
    }

    fn push(&mut self, source: Source, area: Rect) {
        let target = self.place.project(area);
        let source = if self.is_dark {
            source.darkened()
        } else {
            source
        };
        let blit = Blit { source, target };
        blit.clip(self.clip, |piece| self.blits.push(piece));
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.push(Source::Fill(ink.rgb(self.theme)), area);
    }

    fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        self.fill(Rect::new(x, y, 1, 1), ink);
    }

    /// Draws a sprite in its own colours.
    pub fn sprite(&mut self, sprite: Sprite, corner: Pos) {
        self.copy(sprite.patch(self.theme), corner, 1);
    }

    /// Draws a piece of the atlas in its own colours, enlarged `scale` times.
    pub fn copy(&mut self, patch: Patch, corner: Pos, scale: i32) {
        let size = patch.area.size() * scale;
        self.push(Source::Atlas(patch, NO_TINT), size.at(corner));
    }

    /// Draws a white sprite in the colour `ink`, in the middle of `area`.
    pub fn symbol(&mut self, sprite: Sprite, area: Rect, ink: Ink) {
        self.stencil(sprite.patch(self.theme), area, ink);
    }

    /// Draws a white piece of the atlas in the colour `ink`, in the middle of `area`.
    pub fn stencil(&mut self, patch: Patch, area: Rect, ink: Ink) {
        let size = patch.area.size();
        self.push(
            Source::Atlas(patch, ink.rgb(self.theme)),
            size.at(area.centre(size)),
        );
    }

    /// Draws a motif in its own colours, in the outline of a tile.
    pub fn stamp(&mut self, tile: Tile, motif: Motif) {
        self.push_stamp(tile, motif, NO_TINT);
    }

    /// Draws a white motif in the colour `ink`, in the outline of a tile.
    pub fn stencil_on(&mut self, tile: Tile, motif: Motif, ink: Ink) {
        self.push_stamp(tile, motif, ink.rgb(self.theme));
    }

    fn push_stamp(&mut self, tile: Tile, motif: Motif, tint: [u8; 3]) {
        let stamp = Stamp::Tile {
            outline: tile.outline,
            motif,
        };
        let area = tile.area.inset(-motif.margin() * tile.scale);
        let whole = (area.size() / tile.scale).area();
        self.push(Source::Stamp(stamp, whole, tint), area);
    }

    /// Draws one line of text, from the top left corner of the font's own letters. Tall letters rise above that.
    pub fn text(&mut self, font: Font, text: &str, corner: Pos, ink: Ink) {
        self.line_of_text(font, text, corner, ink, None);
    }

    /// Draws text that is wrapped to the width of `area`.
    pub fn paragraph(&mut self, font: Font, text: &str, area: Rect, ink: Ink) {
        let line_height = font.line_of(text);
        let mut corner = area.corner() + Pos::new(0, font.headroom());
        let mut term = None;
        for line in font.wrap(text, area.w) {
            term = self.line_of_text(font, line, corner, ink, term);
            corner.y += line_height;
        }
    }

    /// Draws lines of text in the middle of `area`, each of them centred.
    pub fn centred_lines(&mut self, font: Font, lines: &[&str], area: Rect, ink: Ink) {
        let height = lines.len() as i32 * font.line();
        for (index, line) in (0..).zip(lines) {
            let mut corner = area.centre(Size::new(font.width(line), height));
            corner.y += index * font.line() + font.headroom();
            self.text(font, line, corner, ink);
        }
    }

    /// `term` is one that began on the line before. Returns the term that goes on in the next line, if one does.
    fn line_of_text(
        &mut self,
        font: Font,
        text: &str,
        mut corner: Pos,
        ink: Ink,
        mut term: Option<Term>,
    ) -> Option<Term> {
        let tint = ink.rgb(self.theme);
        let mut term_corner = corner;
        for character in text.chars() {
            let glyph = font.glyph(character);
            let tall_size = Size::new(glyph.width(), Glyph::UNIFONT_HEIGHT);
            let tall_area = tall_size.at(corner - Pos::new(0, font.rise()));
            match glyph {
                Glyph::Own(patch) => {
                    self.push(Source::Atlas(patch, tint), patch.area.size().at(corner));
                }
                Glyph::Unifont(_) => {
                    let stamp = Stamp::Letter(character);
                    self.push(Source::Stamp(stamp, tall_size.area(), tint), tall_area);
                }
                Glyph::Japanese(patch) => self.push(Source::Atlas(patch, tint), tall_area),
                Glyph::Edge(TermEdge::Start(started)) => {
                    term = Some(started);
                    term_corner = corner;
                }
                Glyph::Edge(TermEdge::End) => {
                    if let Some(ended) = term.take() {
                        self.underline_term(ended, font, term_corner, corner.x, ink);
                    }
                }
            }
            corner.x += glyph.width();
        }
        if let Some(unfinished) = term {
            self.underline_term(unfinished, font, term_corner, corner.x, ink);
        }
        term
    }

    /// Draws the dots that show that some words have a tip. The words run from `corner` as far as `right`.
    fn underline_term(&mut self, term: Term, font: Font, corner: Pos, right: i32, ink: Ink) {
        for x in (corner.x..right).step_by(2) {
            self.dot(x, corner.y + font.underline(), ink);
        }
        let top = corner.y - font.headroom();
        let words = Rect::new(corner.x, top, right - corner.x, font.line());
        if let Some(spots) = &mut self.term_spots
            && let Some(area) = self.place.project(words).overlap(self.clip)
        {
            spots.push(TermSpot { term, area });
        }
    }

    /// Draws text in which `&` marks the access letter, and underlines that letter.
    pub fn label(&mut self, font: Font, label: &str, corner: Pos, ink: Ink) {
        self.text(font, &font::plain(label), corner, ink);
        if let Some((before, after)) = label.split_once('&')
            && let Some(letter) = after.chars().next()
        {
            let start = corner + Pos::new(font.width(before), font.baseline() + 1);
            let width = font.glyph(letter).width() - 1;
            self.fill(Rect::new(start.x, start.y, width, 1), ink);
        }
    }

    /// Paints the background of a row or a title if it is selected. Either way, it returns the ink for the text in it.
    pub fn highlight(&mut self, area: Rect, is_selected: bool) -> Ink {
        if is_selected {
            self.fill(area, Ink::Accent);
            Ink::OnAccent
        } else {
            Ink::Text
        }
    }

    /// Draws a line that is one pixel thick and includes both its ends.
    pub fn line(&mut self, from: Pos, to: Pos, ink: Ink) {
        let distance = to - from;
        let steps = distance.length().max(1);
        // This is `length * step / steps`, rounded to the nearest pixel.
        let part_of = |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
        for step in 0..=steps {
            self.dot(
                from.x + part_of(distance.x, step),
                from.y + part_of(distance.y, step),
                ink,
            );
        }
    }

    /// Draws the outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, ink: Ink) {
        self.border(area, 1, ink);
    }

    /// Draws a band of `thickness` pixels along the inside of the edges of `area`.
    pub fn border(&mut self, area: Rect, thickness: i32, ink: Ink) {
        let across = area.with_height(thickness);
        let down = area.with_width(thickness);
        self.fill(across, ink);
        self.fill(across.shifted(Pos::new(0, area.h - thickness)), ink);
        self.fill(down, ink);
        self.fill(down.shifted(Pos::new(area.w - thickness, 0)), ink);
    }

    /// Draws a bevel of `depth` pixels that makes `area` look raised.
    pub fn raised(&mut self, area: Rect, depth: i32) {
        self.bevel(area, depth, Ink::Light, Ink::Shadow);
    }

    /// Draws a bevel of `depth` pixels that makes `area` look sunken.
    pub fn sunken(&mut self, area: Rect, depth: i32) {
        self.bevel(area, depth, Ink::Shadow, Ink::Light);
    }

    /// As in the 1992 game, the diagonal where the two inks meet is white at the top right, and is
    /// left unpainted at the bottom left.
    fn bevel(&mut self, area: Rect, depth: i32, top_left: Ink, bottom_right: Ink) {
        for inset in 0..depth {
            let ring = area.inset(inset);
            let right = ring.right() - 1;
            let bottom = ring.bottom() - 1;
            self.fill(Rect::new(ring.x, ring.y, ring.w - 1, 1), top_left);
            self.fill(Rect::new(ring.x, ring.y, 1, ring.h - 1), top_left);
            self.fill(Rect::new(ring.x + 1, bottom, ring.w - 1, 1), bottom_right);
            self.fill(Rect::new(right, ring.y + 1, 1, ring.h - 1), bottom_right);
            self.dot(right, ring.y, Ink::Light);
        }
    }

    /// Draws the grey, bevelled inside of a push button.
    pub fn button_face(&mut self, area: Rect, is_pressed: bool) {
        self.fill(area, Ink::Face);
        if is_pressed {
            self.fill(area.with_height(1), Ink::Shadow);
            self.fill(area.with_width(1), Ink::Shadow);
        } else {
            self.raised(area, 2);
        }
    }

    /// Draws a button with square corners, such as a scroll bar's arrow or its thumb.
    pub fn small_button(&mut self, area: Rect, symbol: Option<Sprite>, is_pressed: bool) {
        self.outline(area, Ink::Text);
        self.button_face(area.inset(1), is_pressed);
        if let Some(symbol) = symbol {
            let shift = if is_pressed {
                Pos::new(1, 1)
            } else {
                Pos::default()
            };
            self.symbol(symbol, area.shifted(shift), Ink::Text);
        }
    }

    /// Makes a line of text look disabled in a theme that has no grey, by rubbing out every other pixel.
    pub fn grey_out(&mut self, area: Rect) {
        let has_grey = Ink::Disabled.rgb(self.theme) != Ink::Text.rgb(self.theme);
        if has_grey {
            return;
        }
        let width = Sprite::Dither.patch(self.theme).area.w;
        let mut painter = self.clipped(area);
        for left in (area.x..area.right()).step_by(width as usize) {
            painter.symbol(
                Sprite::Dither,
                Rect::new(left, area.y, width, area.h),
                Ink::Paper,
            );
        }
    }

    /// Draws the dotted box that shows which control has the keyboard's focus.
    pub fn focus_box(&mut self, area: Rect, ink: Ink) {
        for x in (area.x..area.right()).step_by(2) {
            self.dot(x, area.y, ink);
            self.dot(x, area.bottom() - 1, ink);
        }
        for y in (area.y..area.bottom()).step_by(2) {
            self.dot(area.x, y, ink);
            self.dot(area.right() - 1, y, ink);
        }
    }
}
