//! Positions and areas in pixels.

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

    /// The greater of its two distances from the origin.
    pub fn length(self) -> i32 {
        self.x.abs().max(self.y.abs())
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

    /// The largest whole scale at which it fits into `room`: 0 if it is too large as it is.
    pub fn times_into(self, room: Self) -> i32 {
        (room.w / self.w.max(1)).min(room.h / self.h.max(1)).max(0)
    }

    pub const fn at(self, corner: Pos) -> Rect {
        Rect::new(corner.x, corner.y, self.w, self.h)
    }

    /// The area of this size at the origin.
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

    pub const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// The size of a window that reaches its far corner.
    pub const fn extent(self) -> Size {
        Size::new(self.right(), self.bottom())
    }

    pub const fn contains(self, pos: Pos) -> bool {
        self.x <= pos.x && pos.x < self.right() && self.y <= pos.y && pos.y < self.bottom()
    }

    /// Smaller by `margin` on every side.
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

    /// The nearest corner to `wish` at which `size` lies inside, or else starts inside.
    pub fn fit(self, size: Size, wish: Pos) -> Pos {
        Pos::new(
            wish.x.min(self.right() - size.w).max(self.x),
            wish.y.min(self.bottom() - size.h).max(self.y),
        )
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (w, h) = (
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        );
        (w > 0 && h > 0).then_some(Self::new(x, y, w, h))
    }

    /// Where something of `size` starts when it is centred here.
    pub const fn centre(self, size: Size) -> Pos {
        Pos::new(
            self.x + (self.w - size.w) / 2,
            self.y + (self.h - size.h) / 2,
        )
    }
}

/// Where a picture that was laid out in the original's pixels lands in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub origin: Pos,
    pub scale: i32,
}

impl Place {
    /// The window's pixels that an area of the picture covers.
    pub fn project(self, area: Rect) -> Rect {
        (area.size() * self.scale)
            .at(self.origin + Pos::new(area.x * self.scale, area.y * self.scale))
    }

    /// The pixel of the picture that lies under a pixel of the window.
    pub fn locate(self, pos: Pos) -> Pos {
        let Pos { x, y } = pos - self.origin;
        Pos::new(x.div_euclid(self.scale), y.div_euclid(self.scale))
    }
}
