//! Notes on how a game was played. A game that has any of them sets no record.

/// What sets a game apart from a plain timed one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tags {
    /// The player asked for a hint.
    pub hint: bool,
    /// The chance of a mine was shown on the cells.
    pub odds: bool,
    /// The player watched the solver make moves.
    pub watch: bool,
    /// The player had some other aid, such as taking a move back, having flags placed by a click on a number, or
    /// one that another program recorded.
    pub helped: bool,
    /// The board may have been known beforehand, as when it came from a code, a file or an earlier game.
    pub known: bool,
    /// The clock was stopped during the game.
    pub paused: bool,
    /// The game was saved, and taken up again later.
    pub resumed: bool,
}

impl Tags {
    pub fn is_assisted(self) -> bool {
        self.hint || self.odds || self.watch || self.helped
    }

    /// Whether no tag is set, without which a win sets no record. Even a pause or a resumed game rules one out, as the
    /// player could have thought while the clock stood still.
    pub fn is_ranked(self) -> bool {
        self == Self::default()
    }

    /// The names that subcommands print for the tags that are set. All aids share one name.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (self.is_assisted(), "assisted"),
            (self.known, "known"),
            (self.paused, "paused"),
            (self.resumed, "resumed"),
        ];
        all.into_iter()
            .filter_map(|(is_set, name)| is_set.then_some(name))
    }
}
