//! The names that players give to proofs.

/// The kind of logic that a step takes, from the easiest. It keeps its name when it is turned,
/// mirrored, or reduced by mines that are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pattern {
    /// One number has all its mines, or no room to spare.
    Single,
    /// Along a wall, one number's mine fills the next.
    OneOne,
    /// Along a wall, a number needs more than its neighbour allows it.
    OneTwo,
    /// A 1-2 from both ends of three numbers.
    OneTwoOne,
    /// A 1-2 from both ends of four numbers.
    OneTwoTwoOne,
    /// A number in a dent shares the mine of the one outside.
    Hole,
    /// Any other two numbers, which mostly share three cells.
    Triangle,
    /// Three numbers round a corner.
    Corner,
    /// Any other three numbers, or more.
    Chain,
    /// It takes the count of mines.
    Count,
    /// There is no proof.
    Guess,
}

impl Pattern {
    pub(crate) const ALL: [Self; 11] = [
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
    ];
    /// All but the guess.
    pub(crate) const PROVED: [Self; 10] = *Self::ALL.first_chunk().unwrap();

    /// Its name for scripts, such as `1-2-1`.
    pub const fn name(self) -> &'static str {
        [
            "single", "1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "triangle", "corner", "chain",
            "count", "guess",
        ][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.name() == name)
    }
}
