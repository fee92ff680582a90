//! The names that players give to proofs.

use std::cmp::Ordering;

/// The kind of logic that a step takes. A harder pattern compares as greater.
///
/// The patterns from [`Self::OneOne`] to [`Self::Corner`] are those of squares. On other shapes, two numbers are a
/// [`Self::Pair`] and three a [`Self::Chain`].
///
/// A pattern keeps its name when it is turned or mirrored. It also keeps it when it is *reduced*, which means that
/// known mines are taken off its numbers: a 2-3 whose numbers both touch a flag is a reduced 1-2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// One number already has all its mines, or needs every covered cell that it touches.
    Single,
    /// Along a wall of covered cells, one number's mines are also all the mines of the next.
    OneOne,
    /// Along a wall, a number needs more mines than its neighbour allows in the cells that they share.
    OneTwo,
    /// Three numbers in a row make a 1-2 from each end.
    OneTwoOne,
    /// Four numbers in a row make a 1-2 from each end.
    OneTwoTwoOne,
    /// A number in a dent of the wall shares its mines with the number outside the dent.
    Hole,
    /// Two numbers on squares are read in any other way. They usually share three cells.
    Triangle,
    /// Three numbers stand in an L, round the corner of the covered cells.
    Corner,
    /// Three or more numbers are read in any other way. Within a trial, a step that has a trial of its own is one too.
    Chain,
    /// The proof uses the number of mines that are left. A hint also falls back on this if its search is cut short.
    Count,
    /// There is no proof.
    Guess,
    /// Two numbers are read together, where the patterns of squares do not hold: on hexagons, on triangles, and on a
    /// board that wraps and is under six cells wide or high. It is harder than those of two numbers on squares, and
    /// easier than a [`Self::Corner`].
    Pair,
}

impl Ord for Pattern {
    fn cmp(&self, other: &Self) -> Ordering {
        self.hardness().cmp(&other.hardness())
    }
}

impl PartialOrd for Pattern {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Pattern {
    /// The history stores a pattern by its place here, which is also its place in the enum. So a new one goes last.
    pub(crate) const ALL: [Self; 12] = [
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Triangle,
        Self::Corner,
        Self::Chain,
        Self::Count,
        Self::Guess,
        Self::Pair,
    ];
    /// Every pattern that a proof can have on classic squares. Drills are dealt for these.
    pub(crate) const PROVED: [Self; 10] = *Self::ALL.first_chunk().unwrap();

    const fn hardness(self) -> u8 {
        match self {
            Self::Single => 0,
            Self::OneOne => 1,
            Self::OneTwo => 2,
            Self::OneTwoOne => 3,
            Self::OneTwoTwoOne => 4,
            Self::Hole => 5,
            Self::Triangle => 6,
            Self::Pair => 7,
            Self::Corner => 8,
            Self::Chain => 9,
            Self::Count => 10,
            Self::Guess => 11,
        }
    }

    /// The name that scripts and the history use, such as `1-2-1`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::Count => "count",
            Self::Guess => "guess",
            Self::Pair => "pair",
        }
    }

    /// The pattern that has this [`Self::name`].
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.name() == name)
    }
}
