//! Positions, sizes and rectangles, in pixels. The x axis points right and the y axis points down.
//!
//! The types do not say which kind of pixel they count. A tree of nodes is laid out in the pixels of its *picture*,
//! which are those of the 1992 game. A [`Place`] enlarges those to the *window's pixels*, also called *real pixels*.
//! The cells have a size of their own, which is any number of real pixels. The *board's pixels* are those that the
//! board has when that size is 16, and count from its top left corner. Replays are recorded in them.

use std::ops::{Add, Div, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Returns the distance from the origin, where a diagonal step counts as one.
    pub fn length(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }

    /// Converts a position among cells of `old_side` to the same place among cells of `new_side`. It rounds down, so
    /// that the position stays on its cell.
    pub fn rescaled(self, old_side: i32, new_side: i32) -> Self {
        let convert = |coordinate: i32| {
            let exact = (i64::from(coordinate) * i64::from(new_side)).div_euclid(old_side.into());
            exact.clamp(i32::MIN.into(), i32::MAX.into()) as i32
        };
        Self::new(convert(self.x), convert(self.y))
    }

    /// As [`Self::rescaled`], for columns and rows that need not be equally far apart.
    pub fn stretched(self, old_pitch: Size, new_pitch: Size) -> Self {
        Self::new(
            self.rescaled(old_pitch.w, new_pitch.w).x,
            self.rescaled(old_pitch.h, new_pitch.h).y,
        )
    }

    /// Returns the distance that so many widths and so many heights of `size` come to.
    pub const fn times(self, size: Size) -> Self {
        Self::new(self.x * size.w, self.y * size.h)
    }

    /// Brings a position into an area of `size` whose opposite edges join.
    pub const fn wrapped(self, size: Size) -> Self {
        Self::new(self.x.rem_euclid(size.w), self.y.rem_euclid(size.h))
    }
}

impl Add for Pos {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

impl Size {
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }

    pub fn min(self, other: Self) -> Self {
        Self::new(self.w.min(other.w), self.h.min(other.h))
    }

    pub fn max(self, other: Self) -> Self {
        Self::new(self.w.max(other.w), self.h.max(other.h))
    }

    /// Returns the largest whole scale at which this fits into `room`, or 0 if it does not fit at all.
    pub fn times_into(self, room: Self) -> i32 {
        (room.w / self.w.max(1)).min(room.h / self.h.max(1)).max(0)
    }

    /// Returns the smallest size that covers this one when it is enlarged by `scale`.
    pub fn divided_rounding_up(self, scale: i32) -> Self {
        Self::new(self.w + scale - 1, self.h + scale - 1) / scale
    }

    pub const fn at(self, corner: Pos) -> Rect {
        Rect::new(corner.x, corner.y, self.w, self.h)
    }

    /// Returns the rectangle of this size whose top left corner is the origin.
    pub const fn area(self) -> Rect {
        self.at(Pos::new(0, 0))
    }
}

impl Mul<i32> for Size {
    type Output = Self;
    fn mul(self, scale: i32) -> Self {
        Self::new(self.w * scale, self.h * scale)
    }
}

impl Div<i32> for Size {
    type Output = Self;
    fn div(self, scale: i32) -> Self {
        Self::new(self.w / scale, self.h / scale)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// Returns the top left corner.
    pub const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    /// Returns the first column that lies outside on the right.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// Returns the first row that lies outside at the bottom.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Returns the size that reaches from the origin to the bottom right corner.
    pub const fn extent(self) -> Size {
        Size::new(self.right(), self.bottom())
    }

    pub const fn contains(self, pos: Pos) -> bool {
        self.x <= pos.x && pos.x < self.right() && self.y <= pos.y && pos.y < self.bottom()
    }

    /// Returns every position in the rectangle, row by row.
    pub fn pixels(self) -> impl Iterator<Item = Pos> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Pos::new(x, y)))
    }

    pub const fn with_width(self, w: i32) -> Self {
        Self { w, ..self }
    }

    pub const fn with_height(self, h: i32) -> Self {
        Self { h, ..self }
    }

    /// Shrinks the rectangle by `margin` on every side. A negative margin makes it grow.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.w - 2 * margin,
            self.h - 2 * margin,
        )
    }

    pub const fn shifted(self, by: Pos) -> Self {
        Self {
            x: self.x + by.x,
            y: self.y + by.y,
            ..self
        }
    }

    /// Returns the corner nearest to `wish` at which something of `size` lies inside this rectangle.
    /// Something that is too large overhangs at the right or at the bottom.
    pub fn fit(self, size: Size, wish: Pos) -> Pos {
        Pos::new(
            wish.x.min(self.right() - size.w).max(self.x),
            wish.y.min(self.bottom() - size.h).max(self.y),
        )
    }

    /// Returns the part that lies in both rectangles, or `None` if they share no pixel.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let left = self.x.max(other.x);
        let top = self.y.max(other.y);
        let width = self.right().min(other.right()) - left;
        let height = self.bottom().min(other.bottom()) - top;
        (width > 0 && height > 0).then_some(Self::new(left, top, width, height))
    }

    /// Returns the top left corner of something of `size` that is centred in this rectangle.
    /// For a size of zero, that is the middle of the rectangle.
    pub const fn centre(self, size: Size) -> Pos {
        Pos::new(
            self.x + (self.w - size.w) / 2,
            self.y + (self.h - size.h) / 2,
        )
    }
}

/// Says where a picture lands in the window. Pictures are laid out in the pixels of the 1992 game,
/// and each of those becomes a square of `scale` by `scale` pixels of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The window's pixel at which the picture's own origin lands.
    pub origin: Pos,
    pub scale: i32,
}

impl Place {
    /// Returns the window's pixels that an area of the picture covers.
    pub fn project(self, area: Rect) -> Rect {
        let corner = self.origin + Pos::new(area.x * self.scale, area.y * self.scale);
        (area.size() * self.scale).at(corner)
    }

    /// Returns the pixel of the picture that lies under a pixel of the window.
    pub fn locate(self, pos: Pos) -> Pos {
        let Pos { x, y } = pos - self.origin;
        Pos::new(x.div_euclid(self.scale), y.div_euclid(self.scale))
    }
}
