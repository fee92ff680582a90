//! Works out what follows from one, two or three numbers.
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

use super::clue::{Clue, numbers_of};
use super::naming::{Squares, pattern_of_three, pattern_of_two};
use super::patch::{Patch, listing_order};
use super::pattern::Pattern;
use super::proof::Step;
use crate::model::{Grid, Point};

/// The step of a number that has all its mines, or that needs every cell that it touches.
pub fn from_one(grid: Grid, clue: &Clue) -> Option<Step> {
    let has_its_mines = clue.due() == 0;
    let needs_every_cell = clue.due() == clue.covered.size();
    if clue.covered.is_empty() || !(has_its_mines || needs_every_cell) {
        return None;
    }
    let mut step = Step::new(grid, Pattern::Single, vec![clue.number]);
    if has_its_mines {
        step.safe = clue.covered_cells().collect();
    } else {
        step.mines = clue.covered_cells().collect();
    }
    Some(step)
}

/// How many mines `needy` still lacks once it has filled its own cells and taken all that `limiting` allows.
/// It is 0 for a tight pair, and anything more is a contradiction.
pub fn shortfall(limiting: &Clue, needy: &Clue) -> i8 {
    needy.due() - limiting.due() - needy.own_cells(limiting).size()
}

fn is_tight(limiting: &Clue, needy: &Clue) -> bool {
    if shortfall(limiting, needy) != 0 || !limiting.overlaps(needy) {
        return false;
    }
    // Two numbers with the very same cells have no cells of their own to settle.
    !needy.own_cells(limiting).is_empty() || !limiting.own_cells(needy).is_empty()
}

/// The step of a tight pair. If the pair is one half of a 1-2-1 or a 1-2-2-1 among `all_clues`, it is the step of that
/// whole pattern.
pub fn from_two(grid: Grid, limiting: &Clue, needy: &Clue, all_clues: &[Clue]) -> Option<Step> {
    if !is_tight(limiting, needy) {
        return None;
    }
    let pattern = pattern_of_two(grid, limiting, needy);
    if pattern == Pattern::OneTwo
        && let Some(step) = from_mirrored_one_two(grid, limiting, needy, all_clues)
    {
        return Some(step);
    }
    Some(Step {
        shared: limiting.shared_with(needy).cells().collect(),
        safe: limiting.own_cells(needy).cells().collect(),
        mines: needy.own_cells(limiting).cells().collect(),
        ..Step::new(grid, pattern, numbers_of([limiting, needy]))
    })
}

/// The step of a 1-2-1 or a 1-2-2-1, if this 1-2 meets its mirror image further along the wall.
fn from_mirrored_one_two(grid: Grid, one: &Clue, two: &Clue, all_clues: &[Clue]) -> Option<Step> {
    let squares = Squares::of(grid)?;
    if two.due() != 2 || !squares.are_side_by_side(one.cell(), two.cell()) {
        return None;
    }
    let third = squares.next_in_line(one, two, all_clues)?;
    let (pattern, wall) = if third.due() == 1 {
        (Pattern::OneTwoOne, vec![one, two, third])
    } else {
        let fourth = squares.next_in_line(two, third, all_clues)?;
        (Pattern::OneTwoTwoOne, vec![one, two, third, fourth])
    };
    let far_one = wall[wall.len() - 1];
    let far_two = wall[wall.len() - 2];

    let near_mine = two.own_cells(one);
    let far_end_is_a_one_two = far_two.due() == 2
        && is_tight(far_one, far_two)
        && squares.pattern_of_two(far_one, far_two) == Pattern::OneTwo;
    let near_mine_fills_far_one = far_one.shared_with(far_two).overlaps(&near_mine);
    if !far_end_is_a_one_two || !near_mine_fills_far_one {
        return None;
    }

    let mines = listed(near_mine.cells().chain(far_two.own_cells(far_one).cells()));
    let covered = wall.iter().flat_map(|clue| clue.covered_cells());
    Some(Step {
        safe: listed(covered.filter(|cell| !mines.contains(cell))),
        mines,
        ..Step::new(grid, pattern, numbers_of(wall))
    })
}

/// Puts cells in the order in which a step lists them, without repeats.
fn listed(cells: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut cells: Vec<Point> = cells.into_iter().collect();
    cells.sort_unstable_by_key(|&cell| listing_order(cell));
    cells.dedup();
    cells
}

/// Covered cells that touch the same numbers. They are all alike, so all that matters is how many mines they hold.
struct Part {
    cells: Patch,
    /// What its cells have been in the placings of mines that were tried so far.
    may_be_mine: bool,
    may_be_safe: bool,
}

impl Part {
    fn new(cells: Patch) -> Self {
        Self {
            cells,
            may_be_mine: false,
            may_be_safe: false,
        }
    }

    fn size(&self) -> i8 {
        self.cells.size()
    }

    fn can_hold(&self, mines: i8) -> bool {
        (0..=self.size()).contains(&mines)
    }

    /// Records that the part has this many mines in some placing that fits all the numbers.
    fn allow(&mut self, mines: i8) {
        if mines > 0 {
            self.may_be_mine = true;
        }
        if mines < self.size() {
            self.may_be_safe = true;
        }
    }
}

/// The covered cells of three numbers, split by which of the numbers touch them.
struct Parts {
    all_three: Part,
    centre_and_left: Part,
    centre_and_right: Part,
    left_and_right: Part,
    only_centre: Part,
    only_left: Part,
    only_right: Part,
}

impl Parts {
    fn new(centre: &Patch, left: &Patch, right: &Patch) -> Self {
        let centre_in_left = centre.and(left);
        let centre_outside_left = centre.without(left);
        let left_outside_centre = left.without(centre);
        Self {
            all_three: Part::new(centre_in_left.and(right)),
            centre_and_left: Part::new(centre_in_left.without(right)),
            centre_and_right: Part::new(centre_outside_left.and(right)),
            left_and_right: Part::new(left_outside_centre.and(right)),
            only_centre: Part::new(centre_outside_left.without(right)),
            only_left: Part::new(left_outside_centre.without(right)),
            only_right: Part::new(right.without(centre).without(left)),
        }
    }

    fn all(&self) -> [&Part; 7] {
        [
            &self.all_three,
            &self.centre_and_left,
            &self.centre_and_right,
            &self.left_and_right,
            &self.only_centre,
            &self.only_left,
            &self.only_right,
        ]
    }
}

/// The step of three numbers, of which `centre` shares cells with both the others.
///
/// It tries every count of mines in each shared part. The rest of a number's mines must then fit in its own part.
pub fn from_three(grid: Grid, centre: &Clue, left: &Clue, right: &Clue) -> Option<Step> {
    let mut parts = Parts::new(&centre.covered, &left.covered, &right.covered);
    for all_three in 0..=parts.all_three.size() {
        for centre_and_left in 0..=parts.centre_and_left.size() {
            for centre_and_right in 0..=parts.centre_and_right.size() {
                for left_and_right in 0..=parts.left_and_right.size() {
                    let only_centre = centre.due() - all_three - centre_and_left - centre_and_right;
                    let only_left = left.due() - all_three - centre_and_left - left_and_right;
                    let only_right = right.due() - all_three - centre_and_right - left_and_right;
                    let fits = parts.only_centre.can_hold(only_centre)
                        && parts.only_left.can_hold(only_left)
                        && parts.only_right.can_hold(only_right);
                    if fits {
                        parts.all_three.allow(all_three);
                        parts.centre_and_left.allow(centre_and_left);
                        parts.centre_and_right.allow(centre_and_right);
                        parts.left_and_right.allow(left_and_right);
                        parts.only_centre.allow(only_centre);
                        parts.only_left.allow(only_left);
                        parts.only_right.allow(only_right);
                    }
                }
            }
        }
    }

    let mut safe = Vec::new();
    let mut mines = Vec::new();
    for part in parts.all() {
        if part.may_be_safe && !part.may_be_mine {
            safe.extend(part.cells.cells());
        } else if part.may_be_mine && !part.may_be_safe {
            mines.extend(part.cells.cells());
        }
    }
    if safe.is_empty() && mines.is_empty() {
        return None;
    }
    let clues = [left, centre, right];
    Some(Step {
        safe: listed(safe),
        mines: listed(mines),
        ..Step::new(grid, pattern_of_three(grid, clues), numbers_of(clues))
    })
}
