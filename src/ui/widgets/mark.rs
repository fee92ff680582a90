//! The marks that hints, reviews, drills, races and the keyboard's cursor draw on a cell. Each has a shape of its own,
//! so that none depends on its colour.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This gives the chance of a mine, from 1 to 99 per cent.
    Risk(u8),
    /// A tick on a coloured square shows that the cell is proved safe.
    Safe,
    /// A bare tick shows a safe cell that the player has picked in a drill. The cell stays covered.
    Picked,
    /// A small mine on the cover shows a proved mine. It cannot be mistaken for one that exploded.
    Mine,
    /// A question mark in the corner shows a flag that may be wrong, or a mark that is only supposed.
    Doubt,
    /// A thick box shows the cell that the coach is talking about.
    Subject,
    /// A frame shows a number that a proof uses.
    Named,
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

    pub fn draw(self, painter: &mut Painter, cell: Rect) {
        // The face is the flat part of a covered cell, inside its bevel.
        let face = cell.inset(2);
        match self {
            Self::Subject => draw_rings(painter, cell, &[Ink::Text, Ink::Proof, Ink::Text]),
            Self::Named => draw_rings(painter, cell.inset(1), &[Ink::Proof, Ink::Proof]),
            Self::Cursor => draw_rings(painter, cell, &[Ink::Text, Ink::Text, Ink::Paper]),
            Self::Box(columns, rows) => {
                let size = Size::new(cell.w * i32::from(columns), cell.h * i32::from(rows));
                painter.outline(size.at(cell.corner()).inset(1), Ink::Proof);
            }
            Self::Shared => painter
                .clipped(face)
                .symbol(Sprite::Dither, cell, Ink::Proof),
            Self::Risk(percent) => draw_risk(painter, face, percent),
            Self::Cost(cost) => draw_cost(painter, cell, cost),
            Self::Safe => {
                painter.fill(face, Ink::Safe);
                painter.symbol(Sprite::Tick, face, Ink::OnBadge);
            }
            Self::Picked => painter.symbol(Sprite::Tick, face, Ink::Two),
            Self::Mine => {
                painter.fill(face, Ink::Cover);
                painter.symbol(
                    Sprite::SmallMine,
                    Size::new(13, 13).at(face.corner()),
                    Ink::OnCover,
                );
            }
            Self::Doubt => {
                let badge = Rect::new(cell.x + 10, cell.y, 6, 9);
                painter.fill(badge, Ink::HighRisk);
                painter.symbol(Sprite::SmallQuestion, badge, Ink::OnBadge);
            }
            Self::Arrow => painter.sprite(Sprite::SmallPointer, cell.corner() + Pos::new(11, 11)),
        }
    }
}

/// Draws an outline in each ink, from the innermost outwards.
fn draw_rings(painter: &mut Painter, innermost: Rect, inks: &[Ink]) {
    let mut ring = innermost;
    for &ink in inks {
        painter.outline(ring, ink);
        ring = ring.inset(-1);
    }
}

fn draw_cost(painter: &mut Painter, cell: Rect, cost: i8) {
    let text = format!("{cost:+}");
    let size = Size::new(Font::Light.width(&text) + 3, 13);
    let badge = size.at(cell.centre(size));
    painter.fill(badge, if cost > 0 { Ink::HighRisk } else { Ink::Safe });
    painter.outline(badge, Ink::OnBadge);
    painter.text(
        Font::Light,
        &text,
        badge.corner() + Pos::new(2, 0),
        Ink::OnBadge,
    );
}

fn draw_risk(painter: &mut Painter, face: Rect, percent: u8) {
    let badge = Rect::new(face.x - 1, face.y + 1, 13, 9);
    let ink = if percent < HIGH_RISK_PERCENT {
        Ink::LowRisk
    } else {
        Ink::HighRisk
    };
    painter.fill(badge, ink);

    let tens = SMALL_DIGITS[usize::from(percent / 10)];
    let units = SMALL_DIGITS[usize::from(percent % 10)];
    if percent < 10 {
        painter.symbol(units, badge, Ink::OnBadge);
    } else {
        painter.symbol(tens, badge.shifted(Pos::new(-3, 0)), Ink::OnBadge);
        painter.symbol(units, badge.shifted(Pos::new(3, 0)), Ink::OnBadge);
    }
}
