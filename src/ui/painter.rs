//! Drawing in the original's pixels, which are enlarged last and by whole numbers only.

use super::atlas::Patch;
use super::font::{self, Font, Glyph};
use super::{Ink, Place, Pos, Rect, Sprite};
use crate::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Fill([u8; 3]),
    /// A part of the atlas, multiplied by a tint.
    Atlas(Patch, [u8; 3]),
}

/// One step of a frame. `target` is in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blit {
    pub source: Source,
    pub target: Rect,
}

impl Blit {
    /// Emits the part of the blit that lies in `clip`. Renderers round when they clip an enlarged
    /// sprite, which shifts its pixels, so a cut through a pixel becomes a piece of its own.
    pub fn clip(self, clip: Rect, mut emit: impl FnMut(Self)) {
        let Some(seen) = self.target.overlap(clip) else {
            return;
        };
        let (patch, tint) = match self.source {
            Source::Atlas(patch, tint) if seen != self.target => (patch, tint),
            source => {
                return emit(Self {
                    source,
                    target: seen,
                });
            }
        };
        let (Rect { x, y, w, h }, from) = (self.target, patch.area);
        for [top, height, row, rows] in spans(seen.y - y, seen.bottom() - y, h / from.h) {
            for [left, width, column, columns] in spans(seen.x - x, seen.right() - x, w / from.w) {
                let area = Rect::new(from.x + column, from.y + row, columns, rows);
                let source = Source::Atlas(Patch { area, ..patch }, tint);
                emit(Self {
                    source,
                    target: Rect::new(x + left, y + top, width, height),
                });
            }
        }
    }
}

/// Splits `start..end` into a cut pixel, whole pixels and a cut pixel: the start and length of
/// each in the window, then in the atlas.
fn spans(start: i32, end: i32, scale: i32) -> impl Iterator<Item = [i32; 4]> {
    let first_whole = ((start + scale - 1) / scale * scale).min(end);
    let last_whole = (end / scale * scale).max(first_whole);
    [
        (start, first_whole),
        (first_whole, last_whole),
        (last_whole, end),
    ]
    .into_iter()
    .filter(|(start, end)| start < end)
    .map(move |(start, end)| {
        [
            start,
            end - start,
            start / scale,
            ((end - start) / scale).max(1),
        ]
    })
}

pub struct Painter<'f> {
    blits: &'f mut Vec<Blit>,
    place: Place,
    clip: Rect,
    theme: Theme,
}

impl<'f> Painter<'f> {
    /// Paints a window that covers `area`, pixel for pixel.
    pub fn new(blits: &'f mut Vec<Blit>, area: Rect, theme: Theme) -> Self {
        Self {
            blits,
            theme,
            place: Place {
                origin: Pos::default(),
                scale: 1,
            },
            clip: area,
        }
    }

    pub fn placed(&mut self, place: Place) -> Painter<'_> {
        Painter {
            blits: self.blits,
            place,
            clip: self.clip,
            theme: self.theme,
        }
    }

    /// A painter that cannot draw outside `area`.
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
        }
    }

    fn push(&mut self, source: Source, area: Rect) {
        Blit {
            source,
            target: self.place.project(area),
        }
        .clip(self.clip, |blit| self.blits.push(blit));
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.push(Source::Fill(ink.rgb(self.theme)), area);
    }

    pub fn sprite(&mut self, sprite: Sprite, at: Pos) {
        let patch = sprite.patch(self.theme);
        self.push(Source::Atlas(patch, [255; 3]), patch.area.size().at(at));
    }

    /// Draws a white sprite in `ink`, in the middle of `area`.
    pub fn symbol(&mut self, sprite: Sprite, area: Rect, ink: Ink) {
        let patch = sprite.patch(self.theme);
        let size = patch.area.size();
        self.push(
            Source::Atlas(patch, ink.rgb(self.theme)),
            size.at(area.centre(size)),
        );
    }

    pub fn text(&mut self, font: Font, text: &str, mut at: Pos, ink: Ink) {
        for glyph in text.chars().map(|character| font.glyph(character)) {
            match glyph {
                Glyph::Own(patch) => self.push(
                    Source::Atlas(patch, ink.rgb(self.theme)),
                    patch.area.size().at(at),
                ),
                Glyph::Unifont(glyph) => self.borrowed(
                    glyph,
                    at + Pos::new(0, font.baseline() - Glyph::UNIFONT_BASELINE),
                    ink,
                ),
            }
            at.x += glyph.width();
        }
    }

    /// Such glyphs are too many for the atlas, and rare enough to draw pixel by pixel.
    fn borrowed(&mut self, glyph: &unifont::Glyph, at: Pos, ink: Ink) {
        let pixels = (0..Glyph::UNIFONT_HEIGHT as usize)
            .flat_map(|y| (0..glyph.get_width()).map(move |x| (x, y)));
        for (x, y) in pixels.filter(|&(x, y)| glyph.get_pixel(x, y)) {
            self.fill(Rect::new(at.x + x as i32, at.y + y as i32, 1, 1), ink);
        }
    }

    /// Text in which `&` stands before the access letter, which is underlined.
    pub fn label(&mut self, font: Font, label: &str, at: Pos, ink: Ink) {
        self.text(font, &font::plain(label), at, ink);
        if let Some((before, after)) = label.split_once('&') {
            let width = after
                .chars()
                .next()
                .map_or(0, |letter| font.glyph(letter).width());
            self.fill(
                Rect::new(
                    at.x + font.width(before),
                    at.y + font.baseline() + 1,
                    width - 1,
                    1,
                ),
                ink,
            );
        }
    }

    /// Paints the ground of what is chosen, and returns the ink for its text.
    pub fn highlight(&mut self, area: Rect, chosen: bool) -> Ink {
        if chosen {
            self.fill(area, Ink::Accent);
        }
        if chosen { Ink::OnAccent } else { Ink::Text }
    }

    /// A line one pixel thick, both ends included.
    pub fn line(&mut self, from: Pos, to: Pos, ink: Ink) {
        let (span, steps) = (to - from, (to - from).length().max(1));
        let along = |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
        for step in 0..=steps {
            self.fill(
                Rect::new(
                    from.x + along(span.x, step),
                    from.y + along(span.y, step),
                    1,
                    1,
                ),
                ink,
            );
        }
    }

    pub fn outline(&mut self, area: Rect, ink: Ink) {
        let Rect { x, y, w, h } = area;
        for side in [
            (x, y, w, 1),
            (x, y + h - 1, w, 1),
            (x, y, 1, h),
            (x + w - 1, y, 1, h),
        ] {
            self.fill(Rect::new(side.0, side.1, side.2, side.3), ink);
        }
    }

    pub fn raised(&mut self, area: Rect, depth: i32) {
        self.bevel(area, depth, Ink::Light, Ink::Shadow);
    }

    pub fn sunken(&mut self, area: Rect, depth: i32) {
        self.bevel(area, depth, Ink::Shadow, Ink::Light);
    }

    /// As in the original, the diagonal where the two inks meet is white at the top right and
    /// unpainted at the bottom left.
    fn bevel(&mut self, area: Rect, depth: i32, top_left: Ink, bottom_right: Ink) {
        for Rect { x, y, w, h } in (0..depth).map(|ring| area.inset(ring)) {
            self.fill(Rect::new(x, y, w - 1, 1), top_left);
            self.fill(Rect::new(x, y, 1, h - 1), top_left);
            self.fill(Rect::new(x + 1, y + h - 1, w - 1, 1), bottom_right);
            self.fill(Rect::new(x + w - 1, y + 1, 1, h - 1), bottom_right);
            self.fill(Rect::new(x + w - 1, y, 1, 1), Ink::Light);
        }
    }

    /// The body of a push button.
    pub fn button_face(&mut self, area: Rect, pressed: bool) {
        self.fill(area, Ink::Face);
        if pressed {
            self.fill(Rect { h: 1, ..area }, Ink::Shadow);
            self.fill(Rect { w: 1, ..area }, Ink::Shadow);
        } else {
            self.raised(area, 2);
        }
    }

    /// A small button in a black outline, with a symbol on it.
    pub fn small_button(&mut self, area: Rect, symbol: Option<Sprite>, pressed: bool) {
        self.outline(area, Ink::Text);
        self.button_face(area.inset(1), pressed);
        if let Some(symbol) = symbol {
            self.symbol(
                symbol,
                area.shifted(Pos::new(pressed.into(), pressed.into())),
                Ink::Text,
            );
        }
    }

    /// Thins out a line of text in `area`, if the theme has no grey to show it in.
    pub fn grey_out(&mut self, area: Rect) {
        if Ink::Disabled.rgb(self.theme) == Ink::Text.rgb(self.theme) {
            let mut painter = self.clipped(area);
            (area.x..area.right()).step_by(16).for_each(|x| {
                painter.symbol(Sprite::Dither, Rect { x, w: 16, ..area }, Ink::Paper)
            });
        }
    }

    /// The dotted box that shows which control has the keyboard.
    pub fn focus_box(&mut self, area: Rect, ink: Ink) {
        let across = (area.x..area.right())
            .step_by(2)
            .flat_map(|x| [(x, area.y), (x, area.bottom() - 1)]);
        let down = (area.y..area.bottom())
            .step_by(2)
            .flat_map(|y| [(area.x, y), (area.right() - 1, y)]);
        across
            .chain(down)
            .for_each(|(x, y)| self.fill(Rect::new(x, y, 1, 1), ink));
    }
}
