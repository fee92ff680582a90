//! Finds out why no layout fits a position: which numbers clash, or what is wrong with the total of mines.
//!
//! The census cannot tell, as it only counts. Here the numbers are taken one after another, and each way of meeting
//! those so far is carried along. The number at which no way is left is part of a clash.

use super::budget::{Budget, Exhausted};
use crate::model::{Point, Tile, View};
use rustc_hash::{FxHashMap, FxHashSet};

/// What it costs to make one way and to store it.
const STEPS_PER_WAY: usize = 200;

/// Why no layout fits a position. Flags count as hidden cells, and a mine that has gone off as a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossibility {
    /// Each of these numbers is greater than the count of the cells round it that can be mines.
    TooFewCells(Vec<Point>),
    /// Each of these numbers touches more sure mines than it says.
    TooManyMines(Vec<Point>),
    /// These numbers cannot all be met. Without any one of them, the others can.
    Clash(Vec<Point>),
    /// The numbers can be met, but only with at least this many mines.
    TotalBelow(usize),
    /// The numbers can be met, but the board then has room for at most this many mines.
    TotalAbove(usize),
    /// The numbers can be met with fewer mines and with more, but not with the total.
    TotalSkipped,
    /// The position is too tangled to find the cause.
    Unexplained,
}

impl Impossibility {
    /// Finds the cause for a position that no layout fits.
    pub fn of(view: &View, budget: &mut Budget) -> Self {
        let needs = needs_of(view);
        let numbers_where = |is_unmet: fn(&Need) -> bool| -> Vec<Point> {
            let unmet = needs.iter().filter(|need| is_unmet(need));
            unmet.map(|need| need.number).collect()
        };
        let lacking_cells = numbers_where(|need| need.mines > need.cells.len() as i32);
        if !lacking_cells.is_empty() {
            return Self::TooFewCells(lacking_cells);
        }
        let overfull = numbers_where(|need| need.mines < 0);
        if !overfull.is_empty() {
            return Self::TooManyMines(overfull);
        }
        search(view, &needs, budget).unwrap_or(Self::Unexplained)
    }

    /// The numbers that are to blame.
    pub fn numbers(&self) -> &[Point] {
        match self {
            Self::TooFewCells(numbers) | Self::TooManyMines(numbers) | Self::Clash(numbers) => {
                numbers
            }
            Self::TotalBelow(_) | Self::TotalAbove(_) | Self::TotalSkipped | Self::Unexplained => {
                &[]
            }
        }
    }
}

/// What one number asks for: so many `mines` among these hidden `cells`, which are given by their ids.
struct Need {
    number: Point,
    mines: i32,
    cells: Vec<usize>,
}

/// The fewest and the most mines with which some numbers can be met.
#[derive(Clone, Copy)]
struct MineRange {
    least: usize,
    most: usize,
}

enum Outcome {
    Met(MineRange),
    /// The need with this index cannot be met along with those before it.
    FailsAt(usize),
}

/// The needs of all the numbers that still ask for something, or that are wrong already.
fn needs_of(view: &View) -> Vec<Need> {
    let grid = view.grid();
    let tiles = view.tiles();
    let mut needs = Vec::new();
    for (id, &tile) in tiles.iter().enumerate() {
        let Tile::Open(number) = tile else {
            continue;
        };
        let neighbours = grid.neighbours(id);
        let sure_mines = neighbours
            .clone()
            .filter(|&other| tiles[other] == Tile::Exploded);
        let need = Need {
            number: grid.point(id),
            mines: i32::from(number) - sure_mines.count() as i32,
            cells: neighbours
                .filter(|&other| tiles[other].is_hidden())
                .collect(),
        };
        if need.mines != 0 || !need.cells.is_empty() {
            needs.push(need);
        }
    }
    needs
}

fn search(view: &View, needs: &[Need], budget: &mut Budget) -> Result<Impossibility, Exhausted> {
    let needs = outwards_from_first(&Vec::from_iter(needs));
    match meet(&needs, budget)? {
        Outcome::Met(range) => Ok(fault_of_total(view, &needs, range)),
        Outcome::FailsAt(index) => {
            // The number that failed is part of the clash, and the others are most likely near it.
            let mut suspects = needs[..=index].to_vec();
            suspects.swap(0, index);
            let clash = least_clash(outwards_from_first(&suspects), budget)?;
            let numbers = clash.iter().map(|need| need.number);
            Ok(Impossibility::Clash(numbers.collect()))
        }
    }
}

/// `range` counts only the mines in the hidden cells that touch a number.
fn fault_of_total(view: &View, needs: &[&Need], range: MineRange) -> Impossibility {
    let tiles = view.tiles();
    let sure_mines = tiles.iter().filter(|&&tile| tile == Tile::Exploded).count();
    let hidden_cells = tiles.iter().filter(|tile| tile.is_hidden()).count();
    let beside_numbers: FxHashSet<&usize> = needs.iter().flat_map(|need| &need.cells).collect();
    let least = sure_mines + range.least;
    let most = sure_mines + range.most + hidden_cells - beside_numbers.len();
    let total = view.spec().mines();
    if total < least {
        Impossibility::TotalBelow(least)
    } else if total > most {
        Impossibility::TotalAbove(most)
    } else {
        Impossibility::TotalSkipped
    }
}

/// Leaves out each of some clashing needs that the clash can do without.
fn least_clash<'n>(
    mut clash: Vec<&'n Need>,
    budget: &mut Budget,
) -> Result<Vec<&'n Need>, Exhausted> {
    if let Outcome::FailsAt(last) = meet(&clash, budget)? {
        clash.truncate(last + 1);
    }
    for index in (0..clash.len()).rev() {
        let left_out = clash.remove(index);
        if let Outcome::Met(_) = meet(&clash, budget)? {
            clash.insert(index, left_out);
        }
    }
    Ok(clash)
}

/// Puts the first need first, then those that share a cell with it, and so on outwards. Needs that are not linked to it
/// follow in the same manner. In this order, few cells are in play at any one time.
fn outwards_from_first<'n>(needs: &[&'n Need]) -> Vec<&'n Need> {
    let mut needs_at: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
    for (index, need) in needs.iter().enumerate() {
        for &cell in &need.cells {
            needs_at.entry(cell).or_default().push(index);
        }
    }
    let mut is_placed = vec![false; needs.len()];
    let mut ordered = Vec::new();
    for start in 0..needs.len() {
        if is_placed[start] {
            continue;
        }
        is_placed[start] = true;
        let mut next = ordered.len();
        ordered.push(needs[start]);
        while let Some(&need) = ordered.get(next) {
            for &linked in need.cells.iter().flat_map(|cell| &needs_at[cell]) {
                if !is_placed[linked] {
                    is_placed[linked] = true;
                    ordered.push(needs[linked]);
                }
            }
            next += 1;
        }
    }
    ordered
}

/// Tries to meet all the needs, whatever the total of mines.
///
/// A *way* lists only those of its mines that a later need touches. Ways that differ in no such mine are merged.
fn meet(needs: &[&Need], budget: &mut Budget) -> Result<Outcome, Exhausted> {
    let mut last_need_at = FxHashMap::default();
    for (index, need) in needs.iter().enumerate() {
        last_need_at.extend(need.cells.iter().map(|&cell| (cell, index)));
    }
    let mut decided = FxHashSet::default();
    let mut ways: FxHashMap<Vec<usize>, MineRange> = FxHashMap::default();
    ways.insert(Vec::new(), MineRange { least: 0, most: 0 });

    for (index, need) in needs.iter().enumerate() {
        let mut new_cells = need.cells.clone();
        new_cells.retain(|cell| !decided.contains(cell));
        decided.extend(new_cells.iter().copied());

        let mut next_ways: FxHashMap<Vec<usize>, MineRange> = FxHashMap::default();
        for (mines, range) in &ways {
            let touched = mines.iter().filter(|mine| need.cells.contains(mine));
            let Some(lacking) = (need.mines as usize).checked_sub(touched.count()) else {
                continue;
            };
            let least = range.least + lacking;
            let most = range.most + lacking;
            for new_mines in choices(&new_cells, lacking) {
                budget.spend(STEPS_PER_WAY + mines.len())?;
                let mut way = [mines.as_slice(), &new_mines].concat();
                way.retain(|mine| last_need_at[mine] > index);
                let merged = next_ways.entry(way).or_insert(MineRange { least, most });
                merged.least = merged.least.min(least);
                merged.most = merged.most.max(most);
            }
        }
        if next_ways.is_empty() {
            return Ok(Outcome::FailsAt(index));
        }
        ways = next_ways;
    }
    // No later need touches anything now, so all the ways have been merged into one.
    Ok(Outcome::Met(ways[&Vec::new()]))
}

/// Every choice of `count` of the cells.
fn choices(cells: &[usize], count: usize) -> impl Iterator<Item = Vec<usize>> {
    let first = (1_u32 << count) - 1;
    let subsets = std::iter::successors(Some(first), |&set| next_with_as_many_bits(set));
    let subsets = subsets.take_while(move |&set| set < 1 << cells.len());
    subsets.map(|bits| {
        let chosen = (0..cells.len()).filter(|place| bits >> place & 1 == 1);
        chosen.map(|place| cells[place]).collect()
    })
}

/// The next greater number that has as many bits set, by Gosper's method. There is none after 0.
///
/// A triangle's cells have 4,096 subsets. Trying them all for the few that are wanted would be work that is not paid for.
fn next_with_as_many_bits(set: u32) -> Option<u32> {
    let lowest_bit = set & set.wrapping_neg();
    // The lowest run of ones becomes a single one above it, and the rest of that run moves to the bottom.
    let carried = set + lowest_bit;
    let rest_of_run = ((set ^ carried) >> 2).checked_div(lowest_bit)?;
    Some(carried | rest_of_run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Dealer, Spec, Tiling};
    use crate::solver::Odds;

    /// The total of mines of each layout that meets these numbers, found by trying every one.
    fn totals_meeting(view: &View, numbers: &[Point]) -> Vec<usize> {
        let spec = view.spec();
        let is_hidden = |&cell: &Point| view.tile(cell).is_some_and(Tile::is_hidden);
        let hidden: Vec<Point> = spec.points().filter(is_hidden).collect();
        let mut totals = Vec::new();
        for bits in 0..1_u32 << hidden.len() {
            let is_mine = |cell: &Point| {
                let place = hidden.iter().position(|other| other == cell);
                place.is_some_and(|place| bits >> place & 1 == 1)
            };
            let is_met = |&number: &Point| {
                let mines = spec.neighbours(number).filter(is_mine).count();
                view.number(number) == Some(mines as u8)
            };
            if numbers.iter().all(is_met) {
                totals.push(bits.count_ones() as usize);
            }
        }
        totals
    }

    /// A position of low numbers and at most nine covered cells, which may well be impossible.
    fn random_position(tiling: Tiling, dice: &mut Dealer) -> View {
        let mines = dice.below(8);
        let of_width = |width| Spec::new(width, 4, mines).unwrap().with_tiling(tiling);
        let spec = of_width(3).or(of_width(6)).unwrap();
        let mut tiles = vec![Tile::Covered; spec.grid().cells()];
        let number_count = tiles.len() - 6 - dice.below(4);
        for &id in dice.choose(&mut Vec::from_iter(0..tiles.len()), number_count) {
            tiles[id] = Tile::Open(1 + dice.below(3) as u8);
        }
        View::new(spec, tiles)
    }

    #[test]
    fn the_choices_are_all_those_of_the_right_size() {
        let cells = Vec::from_iter(0..12);
        for (count, binomial) in [(0, 1), (1, 12), (6, 924), (12, 1), (13, 0)] {
            let choices: FxHashSet<Vec<usize>> = choices(&cells, count).collect();
            assert_eq!(choices.len(), binomial);
            assert!(choices.iter().all(|choice| choice.len() == count));
        }
    }

    #[test]
    fn every_cause_agrees_with_trying_all_layouts() {
        let mut dice = Dealer::new(1);
        let mut kinds = FxHashSet::default();
        for tiling in Tiling::all().cycle().take(900) {
            let view = random_position(tiling, &mut dice);
            let spec = view.spec();
            if Odds::of(&view).is_ok() {
                continue;
            }
            let is_number = |&cell: &Point| view.number(cell).is_some();
            let all_numbers: Vec<Point> = spec.points().filter(is_number).collect();
            let totals = totals_meeting(&view, &all_numbers);
            let cause = Impossibility::of(&view, &mut Budget::default());
            kinds.insert(std::mem::discriminant(&cause));
            match cause {
                Impossibility::TooFewCells(numbers) => {
                    for number in numbers {
                        assert!(totals_meeting(&view, &[number]).is_empty(), "{view}");
                    }
                }
                Impossibility::Clash(numbers) => {
                    assert!(totals_meeting(&view, &numbers).is_empty(), "{view}");
                    for index in 0..numbers.len() {
                        let mut others = numbers.clone();
                        others.remove(index);
                        assert!(!totals_meeting(&view, &others).is_empty(), "{view}");
                    }
                }
                Impossibility::TotalBelow(least) => assert_eq!(totals.iter().min(), Some(&least)),
                Impossibility::TotalAbove(most) => assert_eq!(totals.iter().max(), Some(&most)),
                Impossibility::TotalSkipped => assert!(!totals.is_empty(), "{view}"),
                Impossibility::TooManyMines(_) | Impossibility::Unexplained => panic!("{view}"),
            }
        }
        assert!(kinds.len() >= 4);
    }
}
