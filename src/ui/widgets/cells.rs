//! The field: one node that answers for all the cells that show.

use super::mark::Mark;
use crate::model::{Grid, Look, Point};
use crate::ui::field::{self, Field};
use crate::ui::{Ink, Painter, Pos, Rect, Sprite};

/// A recorded pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// In the board's pixels.
    pub at: Pos,
    /// The way that it has lately come.
    pub trail: Vec<Pos>,
    /// Whether the left, middle and right buttons are down.
    pub down: [bool; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    pub grid: Grid,
    pub scroll: Pos,
    /// One for each of [`Field::visible_cells`].
    pub looks: Vec<Look>,
    /// Later ones are drawn over earlier ones.
    pub marks: Vec<(Point, Mark)>,
    pub trace: Option<Trace>,
}

impl Cells {
    pub fn new(field: Field, look: impl Fn(Point) -> Look) -> Self {
        let looks = field.visible_cells().map(look).collect();
        Self {
            grid: field.grid,
            scroll: field.scroll,
            looks,
            marks: Vec::new(),
            trace: None,
        }
    }

    pub fn field(&self, area: Rect) -> Field {
        Field {
            grid: self.grid,
            area,
            scroll: self.scroll,
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let (field, mut inside) = (self.field(area), painter.clipped(area));
        for (cell, &look) in field.visible_cells().zip(&self.looks) {
            inside.sprite(sprite(look), field.cell_area(cell).corner());
        }
        let mut painter = painter.clipped(area.inset(if area.size() == field::size(self.grid) {
            -11
        } else {
            -2
        }));
        self.marks
            .iter()
            .for_each(|&(cell, mark)| mark.draw(&mut painter, field.cell_area(cell)));
        if let Some(Trace {
            at,
            ref trail,
            down,
        }) = self.trace
        {
            let place = |at: Pos| {
                area.corner() - self.scroll
                    + Pos::new(at.x.clamp(-8, 1 << 20), at.y.clamp(-8, 1 << 20))
            };
            let ways = trail.windows(2).map(|way| [place(way[0]), place(way[1])]);
            // A way that starts or ends out of sight could be of any length.
            let ways = ways.filter(|way| way.iter().all(|&end| area.inset(-8).contains(end)));
            ways.for_each(|[from, to]| painter.line(from, to, Ink::Accent));
            let at = place(at);
            painter.sprite(Sprite::Pointer, at);
            for (index, is_down) in (0..).zip(down).filter(|_| down.contains(&true)) {
                let button = Rect::new(at.x + 9 + 4 * index, at.y + 13, 5, 7);
                painter.fill(button, if is_down { Ink::OnBadge } else { Ink::LowRisk });
                painter.outline(button, Ink::OnBadge);
            }
        }
    }
}

fn sprite(look: Look) -> Sprite {
    use Sprite::*;
    match look {
        Look::Covered => Covered,
        Look::Sunk => Open,
        Look::Flag => Flag,
        Look::Question => Question,
        Look::SunkQuestion => QuestionSunk,
        Look::Number(number) => {
            [Open, One, Two, Three, Four, Five, Six, Seven, Eight][usize::from(number)]
        }
        Look::Mine => Mine,
        Look::MineHit => MineHit,
        Look::WrongFlag => WrongFlag,
    }
}
