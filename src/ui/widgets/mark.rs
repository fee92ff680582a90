//! What the coach draws on a cell. Each has a shape of its own, so none depends on its colour.

use crate::ui::{Font, Ink, Painter, Pos, Rect, Size, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The chance of a mine, from 1 to 99 per cent.
    Risk(u8),
    Safe,
    /// A safe cell that the player has picked in a drill. It shows no number.
    Picked,
    /// A proved mine: small and on its cover, as the explosion never is.
    Mine,
    /// A flag that is not sure to be right, or a mark that is only supposed.
    Doubt,
    /// The cell that the words are about.
    Subject,
    /// A number that a proof names.
    Named,
    /// A cell that two such numbers share.
    Shared,
    /// Seconds or clicks that were lost, or won.
    Cost(i8),
    /// A box round so many columns and rows, of which this cell is the first.
    Box(u8, u8),
    Cursor,
    /// Where the player clicked.
    Arrow,
}

impl Mark {
    /// The mark for a chance in per cent.
    pub fn of_risk(percent: u8) -> Self {
        match percent {
            0 => Self::Safe,
            100 => Self::Mine,
            _ => Self::Risk(percent),
        }
    }

    pub fn draw(self, painter: &mut Painter, cell: Rect) {
        let face = cell.inset(2);
        let mut rings = |inks: &[Ink], inset: i32| {
            (0..)
                .zip(inks)
                .for_each(|(ring, &ink)| painter.outline(cell.inset(inset - ring), ink));
        };
        match self {
            Self::Subject => rings(&[Ink::Text, Ink::Proof, Ink::Text], 0),
            Self::Named => rings(&[Ink::Proof, Ink::Proof], 1),
            Self::Box(columns, rows) => {
                let area = Rect {
                    w: cell.w * i32::from(columns),
                    h: cell.h * i32::from(rows),
                    ..cell
                };
                painter.outline(area.inset(1), Ink::Proof)
            }
            Self::Cursor => rings(&[Ink::Text, Ink::Text, Ink::Paper], 0),
            Self::Shared => painter
                .clipped(face)
                .symbol(Sprite::Dither, cell, Ink::Proof),
            Self::Risk(percent) => draw_risk(painter, face, percent),
            Self::Cost(cost) => {
                let text = format!("{cost:+}");
                let plate = Size::new(Font::Light.width(&text) + 3, 13);
                let plate = plate.at(cell.centre(plate));
                painter.fill(plate, if cost > 0 { Ink::HighRisk } else { Ink::Safe });
                painter.outline(plate, Ink::OnBadge);
                painter.text(
                    Font::Light,
                    &text,
                    plate.corner() + Pos::new(2, 0),
                    Ink::OnBadge,
                );
            }
            Self::Safe => {
                painter.fill(face, Ink::Safe);
                painter.symbol(Sprite::Tick, face, Ink::OnBadge);
            }
            Self::Picked => painter.symbol(Sprite::Tick, face, Ink::Two),
            Self::Mine => {
                painter.fill(face, Ink::Cover);
                painter.symbol(
                    Sprite::SmallMine,
                    Rect {
                        w: 13,
                        h: 13,
                        ..face
                    },
                    Ink::OnCover,
                );
            }
            Self::Doubt => {
                let corner = Rect::new(cell.x + 10, cell.y, 6, 9);
                painter.fill(corner, Ink::HighRisk);
                painter.symbol(Sprite::SmallQuestion, corner, Ink::OnBadge);
            }
            Self::Arrow => painter.sprite(Sprite::SmallPointer, cell.corner() + Pos::new(11, 11)),
        }
    }
}

fn draw_risk(painter: &mut Painter, face: Rect, percent: u8) {
    use Sprite::*;
    const DIGITS: [Sprite; 10] = [
        Small0, Small1, Small2, Small3, Small4, Small5, Small6, Small7, Small8, Small9,
    ];
    let plate = Rect::new(face.x - 1, face.y + 1, 13, 9);
    painter.fill(
        plate,
        if percent < 50 {
            Ink::LowRisk
        } else {
            Ink::HighRisk
        },
    );
    let digits = if percent < 10 {
        vec![(0, percent)]
    } else {
        vec![(-3, percent / 10), (3, percent % 10)]
    };
    for (shift, digit) in digits {
        painter.symbol(
            DIGITS[usize::from(digit)],
            plate.shifted(Pos::new(shift, 0)),
            Ink::OnBadge,
        );
    }
}
