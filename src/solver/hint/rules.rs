//! What one, two or three numbers settle, and what players call it.

use super::clue::{Clue, Patch, cells_of, patch_of, size};
use super::pattern::Pattern;
use super::proof::Step;
use crate::model::Point;

fn step(
    pattern: Pattern,
    clues: &[&Clue],
    centre: Point,
    [shared, safe, mines]: [Patch; 3],
) -> Step {
    let cells = |patch| cells_of(patch, centre).collect();
    let numbers = clues.iter().map(|clue| clue.number).collect();
    Step {
        shared: cells(shared),
        safe: cells(safe),
        mines: cells(mines),
        ..Step::new(pattern, numbers)
    }
}

pub fn one(clue: &Clue) -> Option<Step> {
    let settled = match clue.due() {
        _ if clue.covered == 0 => return None,
        0 => [0, clue.covered, 0],
        due if due == size(clue.covered) => [0, 0, clue.covered],
        _ => return None,
    };
    Some(step(Pattern::Single, &[clue], clue.cell(), settled))
}

/// Whether one number alone says nothing yet.
pub fn is_open_question(clue: &Clue) -> bool {
    (1..size(clue.covered)).contains(&clue.due())
}

/// By how many mines `big` exceeds all that its own cells and `small` can give it.
pub fn excess(small: &Clue, big: &Clue) -> i8 {
    big.due() - small.due() - size(big.covered & !small.covered)
}

fn is_tight(small: &Clue, big: &Clue) -> bool {
    small.shared_with(big) != 0 && small.covered != big.covered && excess(small, big) == 0
}

fn offset(from: Point, to: Point) -> (isize, isize) {
    (
        to.x as isize - from.x as isize,
        to.y as isize - from.y as isize,
    )
}

fn name_of_two(small: &Clue, big: &Clue) -> Pattern {
    let (shared, finds_mines) = (small.shared_with(big), big.covered & !small.covered != 0);
    let mut cells = cells_of(shared, big.cell());
    let is_wall = cells
        .next()
        .zip(cells.next())
        .is_some_and(|(one, other)| one.distance_squared(other) == 1);
    let is_in_a_dent = match small.cell().distance_squared(big.cell()) {
        1 => !is_wall,
        distance => distance == 4,
    };
    match (is_in_a_dent, finds_mines) {
        _ if size(shared) > 2 => Pattern::Triangle,
        (true, true) => Pattern::Triangle,
        (true, false) => Pattern::Hole,
        (false, true) => Pattern::OneTwo,
        (false, false) => Pattern::OneOne,
    }
}

/// Where `big` needs all that `small` allows in the cells that they share, its own cells are mines
/// and those of `small` are safe. `all` has the numbers that may go on along the wall.
pub fn two(small: &Clue, big: &Clue, all: &[Clue]) -> Option<Step> {
    if !is_tight(small, big) {
        return None;
    }
    let pattern = name_of_two(small, big);
    let settled = [
        small.shared_with(big),
        small.covered & !big.covered,
        big.covered & !small.covered,
    ];
    let wall = (pattern == Pattern::OneTwo)
        .then(|| from_both_ends(small, big, all))
        .flatten();
    wall.or_else(|| Some(step(pattern, &[small, big], big.cell(), settled)))
}

/// A 1-2 that meets its mirror image.
fn from_both_ends(one: &Clue, two: &Clue, all: &[Clue]) -> Option<Step> {
    let way = offset(one.cell(), two.cell());
    let next = |last: &Clue| {
        all.iter()
            .find(|clue| offset(last.cell(), clue.cell()) == way)
    };
    let mine = two.covered & !one.covered;
    let third =
        next(two).filter(|_| two.due() == 2 && one.cell().distance_squared(two.cell()) == 1)?;
    let (pattern, wall) = match third.due() {
        1 => (Pattern::OneTwoOne, vec![one, two, third]),
        _ => (Pattern::OneTwoTwoOne, vec![one, two, third, next(third)?]),
    };
    let [.., far_two, far_one] = wall[..] else {
        unreachable!("a wall has three numbers")
    };
    let mirrors = far_two.due() == 2
        && is_tight(far_one, far_two)
        && name_of_two(far_one, far_two) == Pattern::OneTwo
        && far_one.shared_with(far_two) & mine != 0;
    let mines = mine | far_two.covered & !far_one.covered;
    let safe = wall.iter().fold(0, |cells, clue| cells | clue.covered) & !mines;
    mirrors.then(|| step(pattern, &wall, two.cell(), [0, safe, mines]))
}

/// `centre` shares cells with both the others. Every way to fill the cells that they share is tried.
pub fn three(centre: &Clue, left: &Clue, right: &Clue) -> Option<Step> {
    let (a, b, c) = (centre.covered, left.covered, right.covered);
    let parts = [
        a & b & c,
        a & b & !c,
        a & !b & c,
        !a & b & c,
        a & !b & !c,
        !a & b & !c,
        !a & !b & c,
    ];
    let sizes = parts.map(size);
    let (mut may_be_mine, mut may_be_safe) = (0, 0);
    for all in 0..=sizes[0] {
        for (ab, ac) in (0..=sizes[1]).flat_map(|ab| (0..=sizes[2]).map(move |ac| (ab, ac))) {
            for bc in 0..=sizes[3] {
                let own = [
                    centre.due() - ab - ac,
                    left.due() - ab - bc,
                    right.due() - ac - bc,
                ]
                .map(|due| due - all);
                let mines = [all, ab, ac, bc, own[0], own[1], own[2]];
                if (4..7).all(|part| (0..=sizes[part]).contains(&mines[part])) {
                    for part in 0..7 {
                        may_be_mine |= if mines[part] > 0 { parts[part] } else { 0 };
                        may_be_safe |= if mines[part] < sizes[part] {
                            parts[part]
                        } else {
                            0
                        };
                    }
                }
            }
        }
    }
    let (safe, mines) = (may_be_safe & !may_be_mine, may_be_mine & !may_be_safe);
    (safe | mines != 0).then(|| {
        step(
            name_of_three(centre, left, right),
            &[left, centre, right],
            centre.cell(),
            [0, safe, mines],
        )
    })
}

/// A corner is three numbers in an L, with a covered cell at its point.
fn name_of_three(a: &Clue, b: &Clue, c: &Clue) -> Pattern {
    let is_corner = |[bend, one, other]: [&Clue; 3]| {
        let (bend_at, one, other) = (bend.cell(), one.cell(), other.cell());
        let point = |of: fn(Point) -> usize| (3 * of(bend_at)).wrapping_sub(of(one) + of(other));
        [
            bend_at.distance_squared(one),
            bend_at.distance_squared(other),
            one.distance_squared(other),
        ] == [1, 1, 2]
            && bend.covered & patch_of(Point::new(point(|cell| cell.x), point(|cell| cell.y))) != 0
    };
    if [[a, b, c], [b, a, c], [c, a, b]].into_iter().any(is_corner) {
        Pattern::Corner
    } else {
        Pattern::Chain
    }
}
