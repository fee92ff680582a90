//! The marks that hints, reviews, drills, races and the keyboard's cursor draw on a cell. Each has a shape of its own,
//! so that none depends on its colour.

use crate::model::CELL_PIXELS;
use crate::theme::Theme;
use crate::ui::atlas::{Patch, Set};
use crate::ui::cell_art::CellArt;
use crate::ui::lattice::Tile;
use crate::ui::stamp::{Band, Motif, STRIPE};
use crate::ui::{Font, Ink, Painter, Pos, Rect, Size, Sprite};

const SMALL_DIGITS: [Sprite; 10] = [
    Sprite::Small0,
    Sprite::Small1,
    Sprite::Small2,
    Sprite::Small3,
    Sprite::Small4,
    Sprite::Small5,
    Sprite::Small6,
    Sprite::Small7,
    Sprite::Small8,
    Sprite::Small9,
];
/// A chance of a mine from this many per cent upwards is shown in the colour of a high risk.
const HIGH_RISK_PERCENT: u8 = 50;
/// The circle round a named number is this share of its diameter thick.
const CIRCLE_THICKNESS: f64 = 0.09;
/// A capital letter needs a square of this side.
const LETTER_ROOM: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This gives the chance of a mine, from 1 to 99 per cent.
    Risk(u8),
    /// A tick on a coloured face shows that the cell is proved safe.
    Safe,
    /// A tick on a plain face shows a safe cell that the player has picked in a drill. The cell stays covered.
    Picked,
    /// A small mine on the cover shows a proved mine. It cannot be mistaken for one that exploded.
    Mine,
    /// A question mark in the corner shows a flag that may be wrong, or a mark that is only supposed.
    Doubt,
    /// A thick box shows the cell that the coach is talking about.
    Subject,
    /// A circle shows a number that a proof uses.
    Named,
    /// A small figure in a number's corner shows how many mines it needs besides the known ones.
    Reduced(u8),
    /// Shading shows a cell that two such numbers both touch, or one that a review points out for a chord.
    Shared,
    /// This gives the clicks that were wasted at the cell, or the seconds lost to a ghost in the box round it. A gain
    /// is negative.
    Cost(i8),
    /// A box surrounds this many columns and rows, of which the marked cell is the top left one.
    Box(u8, u8),
    /// This shows where the keyboard's cursor is.
    Cursor,
    /// A small pointer shows where the player clicked.
    Arrow,
    /// A capital letter on a coloured face ties a cell to its row in the list of guesses.
    Letter(char),
}

impl Mark {
    /// Returns the mark for a chance of a mine, in per cent.
    pub fn of_risk(percent: u8) -> Self {
        match percent {
            0 => Self::Safe,
            100 => Self::Mine,
            _ => Self::Risk(percent),
        }
    }

    /// Draws the mark on a cell of any shape, and of any size from 12 pixels up. A box is drawn as if round squares.
    pub fn draw(self, painter: &mut Painter, tile: Tile) {
        let cell = MarkedCell::new(tile);
        let area = cell.area;
        match self {
            Self::Subject if is_lost_in_dither(painter, tile) => {
                cell.draw_broad_rings(painter, [Ink::Text, Ink::Paper, Ink::Text]);
            }
            Self::Subject => {
                cell.draw_rings(painter, [Ink::SmileyLine, Ink::Subject, Ink::SmileyLine]);
            }
            Self::Cursor if is_lost_in_dither(painter, tile) => {
                cell.draw_broad_rings(painter, [Ink::Paper, Ink::Text, Ink::Paper]);
            }
            Self::Cursor => cell.draw_rings(painter, [Ink::Text, Ink::Text, Ink::Paper]),
            Self::Named => cell.draw_circle(painter),
            Self::Reduced(mines) => cell.draw_reduced(painter, mines),
            Self::Box(columns, rows) => {
                let size = Size::new(area.w * i32::from(columns), area.h * i32::from(rows));
                let outline = size.at(area.corner()).inset(cell.edges.grid_line());
                painter.border(outline, cell.coloured_line(), Ink::Proof);
            }
            Self::Shared => cell.draw_shading(painter),
            Self::Risk(percent) => cell.draw_risk(painter, percent),
            Self::Cost(cost) => cell.draw_cost(painter, cost),
            Self::Safe => {
                cell.fill_face(painter, Ink::Safe);
                cell.draw_symbol(painter, Sprite::Tick, Ink::OnBadge);
            }
            Self::Picked => {
                cell.fill_face(painter, Ink::LowRisk);
                cell.draw_symbol(painter, Sprite::Tick, Ink::OnBadge);
            }
            Self::Mine => {
                cell.fill_face(painter, Ink::Cover);
                cell.draw_symbol(painter, Sprite::SmallMine, Ink::OnCover);
            }
            Self::Doubt => cell.draw_doubt(painter),
            Self::Letter(letter) => cell.draw_letter(painter, letter),
            Self::Arrow => cell.draw_arrow(painter),
        }
    }
}

/// Returns whether a thin line round a tile would be hard to see. In Mono, covers are dithered and have black and white
/// bevels, among which a slanting line is lost.
pub(super) fn is_lost_in_dither(painter: &Painter, tile: Tile) -> bool {
    painter.theme() == Theme::Mono && !tile.is_square()
}

/// A cell, with the art that suits its size.
#[derive(Clone, Copy)]
struct MarkedCell {
    tile: Tile,
    /// The square in which symbols and badges are placed. For a square cell, it is the whole cell.
    area: Rect,
    /// The art that the cell's bevel and grid lines come from.
    edges: CellArt,
    /// The art for ticks, digits and the like, which is as large as that of the cell's number.
    symbols: CellArt,
}

impl MarkedCell {
    fn new(tile: Tile) -> Self {
        let area = if tile.is_square() {
            tile.area
        } else {
            tile.inner_square()
        };
        Self {
            tile,
            area,
            edges: CellArt::within(area.w),
            symbols: CellArt::filling(area.w, |_| true),
        }
    }

    /// Returns the flat part of a covered cell, inside its bevel.
    fn face(self) -> Rect {
        self.area.inset(self.edges.bevel())
    }

    fn fill_face(self, painter: &mut Painter, ink: Ink) {
        if self.tile.is_square() {
            painter.fill(self.face(), ink);
        } else {
            painter.stencil_on(self.tile, Motif::Face, ink);
        }
    }

    /// Whether the tile is so narrow at the top that a badge has to go in its bottom right corner.
    fn points_up(self) -> bool {
        self.area.y - self.tile.area.y
            > self.tile.area.bottom() - self.area.bottom() + self.area.h / 4
    }

    /// Returns the thickness of a line that has to be noticed. It is a classic cell's one pixel, scaled and rounded.
    fn coloured_line(self) -> i32 {
        (self.area.w + CELL_PIXELS / 2) / CELL_PIXELS
    }

    fn patch(self, painter: &Painter, sprite: Sprite) -> Patch {
        sprite.pieces(self.symbols.set, painter.theme()).whole
    }

    /// Draws three rings, from the innermost outwards. Only that one lies on the cell itself.
    fn draw_rings(self, painter: &mut Painter, inks: [Ink; 3]) {
        if !self.tile.is_square() {
            self.draw_shaped_rings(painter, inks);
            return;
        }
        let thin = self.edges.grid_line();
        let mut ring = self.area.inset(thin);
        for (thickness, ink) in [thin, self.coloured_line(), thin].into_iter().zip(inks) {
            ring = ring.inset(-thickness);
            painter.border(ring, thickness, ink);
        }
    }

    /// A slanting line looks thinner than an upright one, so two of the rings gain a pixel.
    fn draw_shaped_rings(self, painter: &mut Painter, inks: [Ink; 3]) {
        let coloured = 1 + (self.coloured_line() / self.tile.scale).max(1) as i8;
        let mut depth = 2;
        for (thickness, ink) in [1, coloured, 2].into_iter().zip(inks) {
            depth -= thickness;
            painter.stencil_on(self.tile, Motif::Band(Band::ring(depth, thickness)), ink);
        }
    }

    /// Draws three rings that are each broader than a bevel, from the innermost outwards.
    fn draw_broad_rings(self, painter: &mut Painter, inks: [Ink; 3]) {
        let bevel = (self.edges.bevel() / self.tile.scale).max(1) as i8;
        let mut depth = bevel + 1;
        for (thickness, ink) in [bevel, bevel + 2, bevel].into_iter().zip(inks) {
            depth -= thickness;
            painter.stencil_on(self.tile, Motif::Band(Band::ring(depth, thickness)), ink);
        }
    }

    /// The circle keeps inside the grid lines, so those of neighbouring numbers never join.
    fn draw_circle(self, painter: &mut Painter) {
        let pixel = self.edges.grid_line();
        let diameter = self.area.w / pixel - 1;
        let middle = f64::from(diameter - 1) / 2.0;
        let outer_radius = f64::from(diameter) / 2.0 + 0.2;
        let inner_radius = outer_radius - (f64::from(diameter) * CIRCLE_THICKNESS).max(1.1);
        let mut painter = painter.enlarged(self.area.inset(pixel).corner(), pixel);
        for y in 0..diameter {
            for x in 0..diameter {
                let distance = (f64::from(x) - middle).hypot(f64::from(y) - middle);
                if (inner_radius..outer_radius).contains(&distance) {
                    painter.fill(Rect::new(x, y, 1, 1), Ink::Proof);
                }
            }
        }
    }

    /// The shading is slanting stripes. Dots would look like a plain cover in a theme whose covers are dithered.
    fn draw_shading(self, painter: &mut Painter) {
        if !self.tile.is_square() {
            painter.stencil_on(self.tile, Motif::Stripes, Ink::Proof);
            return;
        }
        let mut on_face = painter.clipped(self.face());
        let mut enlarged = on_face.enlarged(self.area.corner(), self.edges.scale);
        let side = self.area.w / self.edges.scale;
        let period = 2 * STRIPE;
        for y in 0..side {
            for x in (-(y % period)..side).step_by(period as usize) {
                enlarged.fill(Rect::new(x, y, STRIPE, 1), Ink::Proof);
            }
        }
    }

    /// Returns the art for a badge in the cell's corner. It is finer than the cell's own, so that the badge hides
    /// little.
    fn corner_art(self) -> CellArt {
        CellArt::within(self.area.w * 3 / 4)
    }

    /// The badge keeps to the corner that the number leaves free. Only in a small cell is it larger than that corner,
    /// and then it overhangs the cell so that the number stays readable.
    fn draw_reduced(self, painter: &mut Painter, mines: u8) {
        let art = self.corner_art();
        let digits = Digits::new(painter, art.set);
        let size = Size::new(digits.width_of(mines) + 2, digits.size.h + 2);
        let free_corner = Size::new(self.area.w * 3 / 10, self.area.h * 3 / 8);
        let on_cell = (size * art.scale).min(free_corner);
        let bottom = if self.points_up() {
            self.area.bottom() + self.edges.grid_line()
        } else {
            self.area.y + on_cell.h
        };
        let bottom_left = Pos::new(self.area.right() - on_cell.w, bottom);
        let mut painter = painter.enlarged(bottom_left, art.scale);
        let badge = size.at(Pos::new(0, -size.h));
        // A gap keeps the badge apart from the circle and the number, which in Mono have its colour.
        painter.fill(badge.shifted(Pos::new(-1, 1)), Ink::Floor);
        painter.fill(badge, Ink::HighRisk);
        digits.draw(&mut painter, mines, badge.inset(1).corner());
    }

    /// The tip is just under the digits of the cell's odds, so that it never hides them.
    fn draw_arrow(self, painter: &mut Painter) {
        let pointer = self.patch(painter, Sprite::SmallPointer);
        let (mut painter, tile) = centred_on(painter, self.area, self.symbols);
        let digits = Digits::new(&painter, self.symbols.set).size;
        let tip = Pos::new(tile.w * 5 / 8, tile.centre(digits).y + digits.h);
        painter.copy(pointer, tip, 1);
    }

    fn draw_symbol(self, painter: &mut Painter, sprite: Sprite, ink: Ink) {
        let symbol = self.patch(painter, sprite);
        let (mut painter, tile) = centred_on(painter, self.area, self.symbols);
        painter.stencil(symbol, tile, ink);
    }

    /// The font comes in only one size, which is enlarged as often as fits.
    fn draw_letter(self, painter: &mut Painter, letter: char) {
        self.fill_face(painter, Ink::Accent);
        let scale = (self.face().w / LETTER_ROOM).max(1);
        let text = letter.to_string();
        // A letter's width includes a blank column, which is left out.
        let size = Size::new(Font::Bold.width(&text) - 1, Font::Bold.own_line());
        let mut painter = painter.enlarged(self.area.centre(size * scale), scale);
        painter.text(Font::Bold, &text, Pos::default(), Ink::OnAccent);
    }

    fn draw_doubt(self, painter: &mut Painter) {
        let art = self.corner_art();
        let question = Sprite::SmallQuestion.pieces(art.set, painter.theme()).whole;
        let width = question.area.w + 2;
        let badge = Rect::new(-width, 0, width, question.area.h + 2);
        let top_right = if self.points_up() {
            Pos::new(
                self.area.right() + self.area.w / 8,
                self.area.bottom() - badge.h * art.scale,
            )
        } else {
            Pos::new(self.area.right(), self.area.y)
        };
        let mut painter = painter.enlarged(top_right, art.scale);
        painter.fill(badge, Ink::HighRisk);
        painter.stencil(question, badge, Ink::OnBadge);
    }

    fn draw_risk(self, painter: &mut Painter, percent: u8) {
        let (mut painter, tile) = centred_on(painter, self.area, self.symbols);
        let digits = Digits::new(&painter, self.symbols.set);
        // Every badge is wide enough for two digits.
        let size = Size::new(digits.width_of(99) + 2, digits.size.h + 2 * digits.stroke);
        let badge = size.at(tile.centre(size));
        let ink = if percent < HIGH_RISK_PERCENT {
            Ink::LowRisk
        } else {
            Ink::HighRisk
        };
        painter.fill(badge, ink);
        let corner = badge.centre(Size::new(digits.width_of(percent), digits.size.h));
        digits.draw(&mut painter, percent, corner);
    }

    /// The badge is high enough to hide the cell's own number.
    fn draw_cost(self, painter: &mut Painter, cost: i8) {
        let (mut painter, tile) = centred_on(painter, self.area, self.symbols);
        match self.symbols.set {
            Set::Classic => draw_cost_as_text(&mut painter, tile, cost),
            // The font comes in only one size, which suits neither of these.
            Set::Small | Set::Large => {
                let digits = Digits::new(&painter, self.symbols.set);
                draw_cost_in_digits(&mut painter, tile, cost, digits);
            }
        }
    }
}

/// Returns a painter that draws in the pixels of `art`, and the area in those pixels of a cell of that art. That cell
/// has the same middle as `area`.
fn centred_on<'p>(painter: &'p mut Painter, area: Rect, art: CellArt) -> (Painter<'p>, Rect) {
    let tile = Size::new(art.set.side(), art.set.side());
    let origin = area.centre(tile * art.scale);
    (painter.enlarged(origin, art.scale), tile.area())
}

fn draw_cost_as_text(painter: &mut Painter, tile: Rect, cost: i8) {
    let text = format!("{cost:+}");
    let size = Size::new(Font::Light.width(&text) + 3, 13);
    let badge = size.at(tile.centre(size));
    draw_cost_badge(painter, badge, cost);
    painter.text(
        Font::Light,
        &text,
        badge.corner() + Pos::new(2, 0),
        Ink::OnBadge,
    );
}

fn draw_cost_in_digits(painter: &mut Painter, tile: Rect, cost: i8, digits: Digits) {
    let stroke = digits.stroke;
    let sign_side = 3 * stroke;
    let amount = cost.unsigned_abs();
    let size = Size::new(sign_side + stroke + digits.width_of(amount), digits.size.h);
    let text = size.at(tile.centre(size));
    draw_cost_badge(painter, text.inset(-stroke - 1), cost);

    let sign = text.with_width(sign_side);
    let bar = Size::new(sign_side, stroke);
    painter.fill(bar.at(sign.centre(bar)), Ink::OnBadge);
    if cost >= 0 {
        let upright = Size::new(stroke, sign_side);
        painter.fill(upright.at(sign.centre(upright)), Ink::OnBadge);
    }
    digits.draw(painter, amount, Pos::new(sign.right() + stroke, text.y));
}

fn draw_cost_badge(painter: &mut Painter, badge: Rect, cost: i8) {
    painter.fill(badge, if cost > 0 { Ink::HighRisk } else { Ink::Safe });
    painter.outline(badge, Ink::OnBadge);
}

/// The digits that one set has for badges.
#[derive(Clone, Copy)]
struct Digits {
    set: Set,
    /// All ten have this size.
    size: Size,
    /// The thickness of their bars, which is also the gap between two digits.
    stroke: i32,
}

impl Digits {
    fn new(painter: &Painter, set: Set) -> Self {
        let zero = Sprite::Small0.pieces(set, painter.theme()).whole;
        let stroke = match set {
            Set::Small | Set::Classic => 1,
            Set::Large => 2,
        };
        Self {
            set,
            size: zero.area.size(),
            stroke,
        }
    }

    fn width_of(self, number: u8) -> i32 {
        let count = number.checked_ilog10().unwrap_or(0) as i32 + 1;
        count * (self.size.w + self.stroke) - self.stroke
    }

    fn draw(self, painter: &mut Painter, number: u8, mut corner: Pos) {
        for digit in number.to_string().bytes() {
            let sprite = SMALL_DIGITS[usize::from(digit - b'0')];
            let patch = sprite.pieces(self.set, painter.theme()).whole;
            painter.stencil(patch, self.size.at(corner), Ink::OnBadge);
            corner.x += self.size.w + self.stroke;
        }
    }
}
