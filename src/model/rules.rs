//! The promises that a game is played under.

use super::FirstClick;

/// How much logic it takes to clear a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One number at a time.
    Easy,
    /// Two at a time.
    Medium,
    /// Three or more, or the count of mines.
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// Which layouts may be dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Boards {
    #[default]
    Any,
    /// Those that logic alone clears from the first click: all of them, or those of one grade.
    NoGuess(Option<Grade>),
}

/// What comes of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Guesses {
    /// The mines stay where they are.
    #[default]
    Luck,
    /// A forced guess is always safe.
    Fair,
    /// So it is, and a needless one always loses.
    Strict,
}

impl Guesses {
    pub const ALL: [Self; 3] = [Self::Luck, Self::Fair, Self::Strict];

    pub const fn name(self) -> &'static str {
        ["luck", "fair", "strict"][self as usize]
    }
}

/// Times are comparable only between games of one size and one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub first_click: FirstClick,
    pub boards: Boards,
    pub guesses: Guesses,
}

impl Rules {
    pub const NO_GUESS: Self = Self::new(FirstClick::Opening, Boards::NoGuess(None), Guesses::Luck);

    /// A no-guess board always starts with an opening.
    pub const fn new(first_click: FirstClick, boards: Boards, guesses: Guesses) -> Self {
        let first_click = if let Boards::Any = boards {
            first_click
        } else {
            FirstClick::Opening
        };
        Self {
            first_click,
            boards,
            guesses,
        }
    }

    /// Any board that keeps this promise to the first click.
    pub const fn plain(first_click: FirstClick) -> Self {
        Self::new(first_click, Boards::Any, Guesses::Luck)
    }

    pub fn is_no_guess(self) -> bool {
        self.boards != Boards::Any
    }

    pub fn grade(self) -> Option<Grade> {
        if let Boards::NoGuess(grade) = self.boards {
            grade
        } else {
            None
        }
    }

    /// Of the deal, as scripts read it, so it never changes.
    pub fn name(self) -> &'static str {
        if self.is_no_guess() {
            "no-guess"
        } else {
            self.first_click.name()
        }
    }

    /// As codes, replays and the history hold them, so no byte ever changes its meaning.
    pub fn to_byte(self) -> u8 {
        let grade = self.grade().map_or(0, |grade| grade as u8 + 1);
        (self.guesses as u8) << 5
            | grade << 3
            | (self.first_click as u8) << 1
            | u8::from(self.is_no_guess())
    }

    pub fn from_byte(byte: u8) -> Option<Self> {
        let [first_click, grade, guesses] =
            [byte >> 1 & 3, byte >> 3 & 3, byte >> 5].map(usize::from);
        let grade = grade.checked_sub(1).map(|grade| Grade::ALL[grade]);
        let boards = if byte & 1 == 1 {
            Boards::NoGuess(grade)
        } else {
            Boards::Any
        };
        let rules = Self::new(
            *FirstClick::ALL.get(first_click)?,
            boards,
            *Guesses::ALL.get(guesses)?,
        );
        (rules.to_byte() == byte).then_some(rules)
    }
}
