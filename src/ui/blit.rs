//! Blits, which are the only drawing that the platform has to do. A blit fills a rectangle of the
//! window, either with one colour or with an enlarged copy of a piece of the atlas.

use super::Rect;
use super::atlas::Patch;
use super::stamp::Stamp;

/// What a blit fills its target with. Colours are red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Fill([u8; 3]),
    /// A piece of the atlas, whose colours are multiplied by a tint. White leaves them as they are.
    Atlas(Patch, [u8; 3]),
    /// A piece of a stamp, which is tinted likewise. The area counts from the stamp's own corner.
    Stamp(Stamp, Rect, [u8; 3]),
}

impl Source {
    /// Returns the piece that is copied, or `None` for a fill.
    fn piece(self) -> Option<Rect> {
        match self {
            Self::Fill(_) => None,
            Self::Atlas(patch, _) => Some(patch.area),
            Self::Stamp(_, area, _) => Some(area),
        }
    }

    fn with_piece(self, area: Rect) -> Self {
        match self {
            Self::Fill(_) => self,
            Self::Atlas(patch, tint) => Self::Atlas(Patch { area, ..patch }, tint),
            Self::Stamp(stamp, _, tint) => Self::Stamp(stamp, area, tint),
        }
    }

    /// Returns the same picture at two thirds of its brightness.
    pub fn darkened(self) -> Self {
        let darken = |colour: [u8; 3]| colour.map(|channel| channel / 3 * 2);
        match self {
            Self::Fill(colour) => Self::Fill(darken(colour)),
            Self::Atlas(patch, tint) => Self::Atlas(patch, darken(tint)),
            Self::Stamp(stamp, area, tint) => Self::Stamp(stamp, area, darken(tint)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blit {
    pub source: Source,
    /// This is in the window's pixels.
    pub target: Rect,
}

impl Blit {
    /// Calls `emit` with blits that together draw the part of this one that lies inside `clip`.
    ///
    /// Renderers round when they clip an enlarged sprite, which shifts its pixels. So the clipping
    /// is done here, and an enlarged pixel that is cut through becomes a blit of its own.
    pub fn clip(self, clip: Rect, mut emit: impl FnMut(Self)) {
        let Some(visible) = self.target.overlap(clip) else {
            return;
        };
        match self.source.piece() {
            Some(sprite) if visible != self.target => self.emit_pieces(sprite, visible, emit),
            Some(_) | None => emit(Self {
                source: self.source,
                target: visible,
            }),
        }
    }

    fn emit_pieces(self, sprite: Rect, visible: Rect, mut emit: impl FnMut(Self)) {
        let whole = self.target;
        let scale_across = whole.w / sprite.w;
        let scale_down = whole.h / sprite.h;
        for down in spans(visible.y - whole.y, visible.bottom() - whole.y, scale_down) {
            for across in spans(visible.x - whole.x, visible.right() - whole.x, scale_across) {
                let area = Rect::new(
                    sprite.x + across.atlas_start,
                    sprite.y + down.atlas_start,
                    across.atlas_length,
                    down.atlas_length,
                );
                emit(Self {
                    source: self.source.with_piece(area),
                    target: Rect::new(
                        whole.x + across.start,
                        whole.y + down.start,
                        across.length,
                        down.length,
                    ),
                });
            }
        }
    }
}

/// A stretch of an enlarged sprite along one axis, measured from the sprite's edge: first in the
/// window's pixels, and then in those of the atlas.
struct Span {
    start: i32,
    length: i32,
    atlas_start: i32,
    atlas_length: i32,
}

/// Splits `start..end` into a cut pixel, some whole pixels and another cut pixel, any of which may
/// be missing. At a scale of 3, `2..10` gives `2..3` from the sprite's pixel 0, `3..9` from its
/// pixels 1 and 2, and `9..10` from its pixel 3.
fn spans(start: i32, end: i32, scale: i32) -> impl Iterator<Item = Span> {
    let whole_start = ((start + scale - 1) / scale * scale).min(end);
    let whole_end = (end / scale * scale).max(whole_start);
    [start..whole_start, whole_start..whole_end, whole_end..end]
        .into_iter()
        .filter(|range| !range.is_empty())
        .map(move |range| {
            let length = range.end - range.start;
            Span {
                start: range.start,
                length,
                atlas_start: range.start / scale,
                atlas_length: (length / scale).max(1),
            }
        })
}
