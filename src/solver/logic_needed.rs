//! Plays a game by logic, and notes the positions at which it takes a certain kind.

use super::Budget;
use super::best::Position;
use super::clues::{Clues, Status};
use crate::model::{Point, Spec, Tile, View};

/// What it takes to find a safe cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogicNeeded {
    /// One number at a time will do.
    None,
    TwoNumbers,
    More,
}

/// Up to the first guess. Where one number at a time will not do, the mines that it does show are flagged.
pub fn positions_needing(
    spec: Spec,
    start: Point,
    wanted: LogicNeeded,
    number: impl Fn(Point) -> Option<u8>,
) -> Vec<View> {
    let (grid, mut found) = (spec.grid(), Vec::new());
    let (mut tiles, mut clues, mut moves) = (
        vec![Tile::Covered; grid.cells()],
        Clues::covered(spec),
        vec![start],
    );
    while !moves.is_empty() {
        while let Some(cell) = moves.pop() {
            if let (Tile::Covered, Some(number)) = (tiles[grid.id(cell)], number(cell)) {
                tiles[grid.id(cell)] = Tile::Open(number);
                clues.reveal(clues.site(cell), number);
                moves.extend(
                    grid.neighbours(grid.id(cell))
                        .filter(|_| number == 0)
                        .map(|id| grid.point(id)),
                );
            }
        }
        let before = (wanted == LogicNeeded::None).then(|| clues.clone());
        clues
            .apply_singles()
            .expect("the numbers came from a real board");
        let (snag, solved) = match clues.safe().next() {
            Some(_) => (LogicNeeded::None, None),
            None => harder(clues.clone()),
        };
        let safe = solved
            .as_ref()
            .unwrap_or(&clues)
            .safe()
            .map(|site| clues.point(site));
        // One cell is enough to go on with, and leaves the others for later positions.
        moves.extend(safe.take(if solved.is_some() { 1 } else { usize::MAX }));
        if snag == wanted && !moves.is_empty() {
            let shown = before.as_ref().unwrap_or(&clues);
            let flag = |(cell, &tile)| {
                if shown.status(shown.site(cell)) == Status::Mine {
                    Tile::Flagged
                } else {
                    tile
                }
            };
            found.push(View::new(
                spec,
                grid.points().zip(&tiles).map(flag).collect(),
            ));
        }
    }
    found
}

fn harder(mut clues: Clues) -> (LogicNeeded, Option<Clues>) {
    if clues.propagate().is_ok() && clues.safe().next().is_some() {
        return (LogicNeeded::TwoNumbers, Some(clues));
    }
    (
        LogicNeeded::More,
        Position::of(clues, &mut Budget::default())
            .ok()
            .map(|position| position.clues),
    )
}
