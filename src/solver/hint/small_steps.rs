//! Works out what follows from one, two or three numbers, and names the pattern as players do.
//!
//! One rule covers every pair of numbers. In this 1-2, the letters are covered cells:
//!
//! ```text
//! . 1 2 .
//! a b c d
//! ```
//!
//! The 1 is the *limiting* number, as it allows at most one mine in the shared cells `b` and `c`. The 2 is the *needy*
//! number. It can get its two mines only by taking that one and its own cell `d` too. So `d` is a mine, the 1 has its
//! mine in `b` or `c`, and its own cell `a` is safe. A pair that leaves no slack in this way is *tight*.

use super::clue::{Clue, Patch, cells_of, numbers_of, patch_of, size};
use super::pattern::Pattern;
use super::proof::Step;
use crate::model::Point;

/// The cells of a [`Step`], while they are still patches.
#[derive(Clone, Copy, Default)]
struct Findings {
    shared: Patch,
    safe: Patch,
    mines: Patch,
}

impl Findings {
    /// `centre` must lie within three columns and rows of all the cells.
    fn into_step(self, pattern: Pattern, clues: &[&Clue], centre: Point) -> Step {
        Step {
            shared: cells_of(self.shared, centre).collect(),
            safe: cells_of(self.safe, centre).collect(),
            mines: cells_of(self.mines, centre).collect(),
            ..Step::new(pattern, numbers_of(clues.iter().copied()))
        }
    }
}

/// The step of a number that has all its mines, or that needs every cell that it touches.
pub fn from_one(clue: &Clue) -> Option<Step> {
    if clue.covered == 0 {
        return None;
    }
    let mut findings = Findings::default();
    if clue.due() == 0 {
        findings.safe = clue.covered;
    } else if clue.due() == size(clue.covered) {
        findings.mines = clue.covered;
    } else {
        return None;
    }
    Some(findings.into_step(Pattern::Single, &[clue], clue.cell()))
}

/// How many mines `needy` still lacks once it has filled its own cells and taken all that `limiting` allows.
/// It is 0 for a tight pair, and anything more is a contradiction.
pub fn shortfall(limiting: &Clue, needy: &Clue) -> i8 {
    needy.due() - limiting.due() - size(needy.own_cells(limiting))
}

fn is_tight(limiting: &Clue, needy: &Clue) -> bool {
    // Two numbers with the very same cells have no cells of their own to settle.
    limiting.overlaps(needy) && limiting.covered != needy.covered && shortfall(limiting, needy) == 0
}

/// The step of a tight pair. If the pair is one half of a 1-2-1 or a 1-2-2-1 among `all_clues`, it is the step of that
/// whole pattern.
pub fn from_two(limiting: &Clue, needy: &Clue, all_clues: &[Clue]) -> Option<Step> {
    if !is_tight(limiting, needy) {
        return None;
    }
    let pattern = pattern_of_two(limiting, needy);
    if pattern == Pattern::OneTwo
        && let Some(step) = from_mirrored_one_two(limiting, needy, all_clues)
    {
        return Some(step);
    }
    let findings = Findings {
        shared: limiting.shared_with(needy),
        safe: limiting.own_cells(needy),
        mines: needy.own_cells(limiting),
    };
    Some(findings.into_step(pattern, &[limiting, needy], needy.cell()))
}

/// Whether two cells are next to each other in a row or in a column.
fn are_side_by_side(one: Point, other: Point) -> bool {
    one.distance_squared(other) == 1
}

/// Names a tight pair by the table in `docs/solver.md`.
fn pattern_of_two(limiting: &Clue, needy: &Clue) -> Pattern {
    let shared = limiting.shared_with(needy);
    if size(shared) > 2 {
        return Pattern::Triangle;
    }
    let mut shared_cells = cells_of(shared, needy.cell());
    let shares_a_wall = match (shared_cells.next(), shared_cells.next()) {
        (Some(first), Some(second)) => are_side_by_side(first, second),
        _ => false,
    };
    // In a dent, the shared cells lie on either side of the two numbers, or else between them.
    let is_in_a_dent = if are_side_by_side(limiting.cell(), needy.cell()) {
        !shares_a_wall
    } else {
        limiting.cell().distance_squared(needy.cell()) == 2 * 2
    };
    let finds_mines = needy.own_cells(limiting) != 0;
    match (is_in_a_dent, finds_mines) {
        (true, true) => Pattern::Triangle,
        (true, false) => Pattern::Hole,
        (false, true) => Pattern::OneTwo,
        (false, false) => Pattern::OneOne,
    }
}

/// The clue that comes next in the line from `first` through `second`.
fn next_in_line<'c>(first: &Clue, second: &Clue, all_clues: &'c [Clue]) -> Option<&'c Clue> {
    let x = (2 * second.cell().x).checked_sub(first.cell().x)?;
    let y = (2 * second.cell().y).checked_sub(first.cell().y)?;
    all_clues
        .iter()
        .find(|clue| clue.cell() == Point::new(x, y))
}

/// The step of a 1-2-1 or a 1-2-2-1, if this 1-2 meets its mirror image further along the wall.
fn from_mirrored_one_two(one: &Clue, two: &Clue, all_clues: &[Clue]) -> Option<Step> {
    if two.due() != 2 || !are_side_by_side(one.cell(), two.cell()) {
        return None;
    }
    let third = next_in_line(one, two, all_clues)?;
    let (pattern, wall) = if third.due() == 1 {
        (Pattern::OneTwoOne, vec![one, two, third])
    } else {
        let fourth = next_in_line(two, third, all_clues)?;
        (Pattern::OneTwoTwoOne, vec![one, two, third, fourth])
    };
    let far_one = wall[wall.len() - 1];
    let far_two = wall[wall.len() - 2];

    let near_mine = two.own_cells(one);
    let far_end_is_a_one_two = far_two.due() == 2
        && is_tight(far_one, far_two)
        && pattern_of_two(far_one, far_two) == Pattern::OneTwo;
    let near_mine_fills_far_one = far_one.shared_with(far_two) & near_mine != 0;
    if !far_end_is_a_one_two || !near_mine_fills_far_one {
        return None;
    }

    let mines = near_mine | far_two.own_cells(far_one);
    let covered = wall.iter().fold(0, |cells, clue| cells | clue.covered);
    let findings = Findings {
        shared: 0,
        safe: covered & !mines,
        mines,
    };
    Some(findings.into_step(pattern, &wall, two.cell()))
}

/// The covered cells of three numbers, split by which of the numbers touch them.
///
/// The cells within a part are alike, so all that matters is how many mines each part holds.
struct Parts {
    all_three: Patch,
    centre_and_left: Patch,
    centre_and_right: Patch,
    left_and_right: Patch,
    only_centre: Patch,
    only_left: Patch,
    only_right: Patch,
}

impl Parts {
    fn new(centre: Patch, left: Patch, right: Patch) -> Self {
        Self {
            all_three: centre & left & right,
            centre_and_left: centre & left & !right,
            centre_and_right: centre & !left & right,
            left_and_right: !centre & left & right,
            only_centre: centre & !left & !right,
            only_left: !centre & left & !right,
            only_right: !centre & !left & right,
        }
    }
}

/// What each cell has been in the placings of mines that were tried so far.
#[derive(Default)]
struct Possibilities {
    may_be_mine: Patch,
    may_be_safe: Patch,
}

impl Possibilities {
    /// Records that `part` can hold this many mines.
    fn allow(&mut self, part: Patch, mines: i8) {
        if mines > 0 {
            self.may_be_mine |= part;
        }
        if mines < size(part) {
            self.may_be_safe |= part;
        }
    }
}

fn can_hold(part: Patch, mines: i8) -> bool {
    (0..=size(part)).contains(&mines)
}

/// The step of three numbers, of which `centre` shares cells with both the others.
///
/// It tries every count of mines in each shared part. The rest of a number's mines must then fit in its own part.
pub fn from_three(centre: &Clue, left: &Clue, right: &Clue) -> Option<Step> {
    let parts = Parts::new(centre.covered, left.covered, right.covered);
    let mut possible = Possibilities::default();
    for all_three in 0..=size(parts.all_three) {
        for centre_and_left in 0..=size(parts.centre_and_left) {
            for centre_and_right in 0..=size(parts.centre_and_right) {
                for left_and_right in 0..=size(parts.left_and_right) {
                    let only_centre = centre.due() - all_three - centre_and_left - centre_and_right;
                    let only_left = left.due() - all_three - centre_and_left - left_and_right;
                    let only_right = right.due() - all_three - centre_and_right - left_and_right;
                    let fits = can_hold(parts.only_centre, only_centre)
                        && can_hold(parts.only_left, only_left)
                        && can_hold(parts.only_right, only_right);
                    if fits {
                        possible.allow(parts.all_three, all_three);
                        possible.allow(parts.centre_and_left, centre_and_left);
                        possible.allow(parts.centre_and_right, centre_and_right);
                        possible.allow(parts.left_and_right, left_and_right);
                        possible.allow(parts.only_centre, only_centre);
                        possible.allow(parts.only_left, only_left);
                        possible.allow(parts.only_right, only_right);
                    }
                }
            }
        }
    }

    let safe = possible.may_be_safe & !possible.may_be_mine;
    let mines = possible.may_be_mine & !possible.may_be_safe;
    if safe == 0 && mines == 0 {
        return None;
    }
    let is_a_corner = is_corner(centre, left, right)
        || is_corner(left, centre, right)
        || is_corner(right, centre, left);
    let pattern = if is_a_corner {
        Pattern::Corner
    } else {
        Pattern::Chain
    };
    let findings = Findings {
        shared: 0,
        safe,
        mines,
    };
    Some(findings.into_step(pattern, &[left, centre, right], centre.cell()))
}

/// Whether three numbers make an L that bends at `bend`, with a covered cell diagonally outside the bend.
fn is_corner(bend: &Clue, one_arm: &Clue, other_arm: &Clue) -> bool {
    let middle = bend.cell();
    let one = one_arm.cell();
    let other = other_arm.cell();
    let arms_are_diagonal = one.distance_squared(other) == 2;
    let is_an_l =
        are_side_by_side(middle, one) && are_side_by_side(middle, other) && arms_are_diagonal;
    if !is_an_l {
        return false;
    }
    // Go one step away from each arm. That may leave the board, where no cell is covered.
    let x = (3 * middle.x).checked_sub(one.x + other.x);
    let y = (3 * middle.y).checked_sub(one.y + other.y);
    match (x, y) {
        (Some(x), Some(y)) => bend.covered & patch_of(Point::new(x, y)) != 0,
        _ => false,
    }
}
