//! What the aids draw on a cell. Each has a shape of its own, so none depends on its colour.

use super::{Ink, Painter, Pos, Rect, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// The chance of a mine, in per cent: a tick for 0, a mine for 100, and digits between.
    Risk(u8),
    /// The same without its colour, so that a proof stands out.
    PaleRisk(u8),
    /// The same in reverse, where the player clicked.
    TakenRisk(u8),
    /// The cell that a message is about.
    Subject,
    /// A number that a proof names.
    Named,
    /// A number that only supports it.
    Support,
    Cursor,
    /// A pointer whose tip is on the cell's corner.
    Arrow,
    /// A flag that a risk has covered up.
    Flag,
}

impl Badge {
    pub fn draw(self, painter: &mut Painter, cell: Rect) {
        match self {
            Self::Risk(percent) => draw_risk(painter, cell, percent, ground_of(percent), Ink::OnBadge),
            Self::PaleRisk(percent) => draw_risk(painter, cell, percent, Ink::LowRisk, Ink::OnBadge),
            Self::TakenRisk(percent) => draw_risk(painter, cell, percent, Ink::Accent, Ink::OnAccent),
            Self::Subject => {
                painter.outline(cell, Ink::Text);
                painter.outline(cell.inset(-1), Ink::Proof);
                painter.outline(cell.inset(-2), Ink::Text);
                painter.outline(cell.inset(-3), Ink::Paper);
            }
            Self::Named => [0, 1].into_iter().for_each(|ring| painter.outline(cell.inset(ring), Ink::Proof)),
            Self::Cursor => {
                painter.outline(cell.inset(-1), Ink::Text);
                painter.outline(cell, Ink::Text);
                painter.outline(cell.inset(-2), Ink::Paper);
            }
            Self::Arrow => painter.sprite(Sprite::Pointer, cell.corner() + Pos::new(11, 11)),
            Self::Support => {
                let ring = Rect::new(cell.x + 1, cell.y + 1, 15, 15);
                painter.outline(ring, Ink::Paper);
                painter.focus_box(ring);
            }
            Self::Flag => painter.fill(Rect::new(cell.x + 1, cell.y + 1, 13, 2), Ink::Flag),
        }
    }
}

fn ground_of(percent: u8) -> Ink {
    match percent {
        0 => Ink::Safe,
        1..50 => Ink::LowRisk,
        50..100 => Ink::HighRisk,
        _ => Ink::Danger,
    }
}

fn draw_risk(painter: &mut Painter, cell: Rect, percent: u8, ground: Ink, ink: Ink) {
    use Sprite::*;
    const DIGITS: [Sprite; 10] =
        [Small0, Small1, Small2, Small3, Small4, Small5, Small6, Small7, Small8, Small9];
    let digit = |value: u8| DIGITS[usize::from(value)];
    let symbols = match percent {
        0 => [None, Some(Tick), None],
        1..10 => [None, Some(digit(percent)), None],
        10..100 => [Some(digit(percent / 10)), None, Some(digit(percent % 10))],
        _ => [None, Some(SmallMine), None],
    };
    let area = Rect::new(cell.x + 1, cell.y + 1, 13, 13);
    // A plain ground is the colour of an open cell in some themes, so it lets the cover show round it.
    let plate = match (ground, percent) {
        (Ink::LowRisk, 1..100) => Rect { y: area.y + 2, h: 9, ..area },
        (Ink::LowRisk, _) => area.inset(1),
        _ => area,
    };
    painter.fill(plate, ground);
    for (shift, symbol) in [-3, 0, 3].into_iter().zip(symbols) {
        if let Some(symbol) = symbol {
            painter.symbol(symbol, Rect { x: area.x + shift, ..area }, ink);
        }
    }
}
