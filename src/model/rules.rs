//! The rules that a player can choose: what the first click is promised, which boards are dealt,
//! and what comes of a guess.
//!
//! The names and the order of the variants here are stored in players' files, and must never change.

use super::FirstClick;
use strum::{IntoStaticStr, VariantArray};

/// How much logic it takes to clear a board without a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub enum Grade {
    /// It is enough to look at one number at a time.
    Easy,
    /// Some move needs two numbers together.
    Medium,
    /// Some move needs three numbers or more, or the count of mines.
    Hard,
}

impl Grade {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The grade's name in settings, options and JSON.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// Which layouts may be dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Boards {
    #[default]
    Any,
    /// Only layouts that logic alone clears from the first click. `None` allows every grade.
    NoGuess(Option<Grade>),
}

/// What comes of a guess. A guess is *forced* if no cell could be proved safe, and else *needless*. These promises have
/// limits, which `src/deal/redraw.rs` lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub enum Guesses {
    /// The mines stay where they are.
    #[default]
    Luck,
    /// The mines move, if they must, so that a forced guess is safe.
    Fair,
    /// The mines move, if they must, so that a forced guess is safe and a needless one loses.
    Strict,
}

impl Guesses {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The rule's name in settings, options and JSON.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// All the rules of one game. Times can be compared only between games of one size and one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub first_click: FirstClick,
    pub boards: Boards,
    pub guesses: Guesses,
}

// These say where each rule lies in the stored byte. See `Rules::to_byte`.
const NO_GUESS_BIT: u8 = 1;
const FIRST_CLICK_SHIFT: u8 = 1;
const GRADE_SHIFT: u8 = 3;
const GUESSES_SHIFT: u8 = 5;
const TWO_BITS: u8 = 0b11;

impl Rules {
    pub const NO_GUESS: Self = Self::new(FirstClick::Opening, Boards::NoGuess(None), Guesses::Luck);

    /// For a no-guess board, [`FirstClick::Opening`] takes the place of `first_click`.
    pub const fn new(first_click: FirstClick, boards: Boards, guesses: Guesses) -> Self {
        let first_click = match boards {
            Boards::Any => first_click,
            Boards::NoGuess(_) => FirstClick::Opening,
        };
        Self {
            first_click,
            boards,
            guesses,
        }
    }

    /// The rules of an ordinary game, in which any layout may be dealt and guesses are left to luck.
    pub const fn plain(first_click: FirstClick) -> Self {
        Self::new(first_click, Boards::Any, Guesses::Luck)
    }

    pub fn is_no_guess(self) -> bool {
        self.boards != Boards::Any
    }

    /// The rules that a game is named by, and whose records it is compared with.
    ///
    /// A board that was given, and not dealt, is stored with an unprotected first click. The player has not chosen that
    /// rule, so such a game stands beside the classic ones.
    pub(crate) fn as_shown(self, was_dealt: bool) -> Self {
        if !was_dealt && self.first_click == FirstClick::Any {
            Self {
                first_click: FirstClick::Safe,
                ..self
            }
        } else {
            self
        }
    }

    /// The grade that the board must have, or `None` if none is asked for.
    pub fn grade(self) -> Option<Grade> {
        match self.boards {
            Boards::Any => None,
            Boards::NoGuess(grade) => grade,
        }
    }

    /// Names the way that the board is dealt. Scripts read this name, so it must never change.
    pub fn name(self) -> &'static str {
        if self.is_no_guess() {
            "no-guess"
        } else {
            self.first_click.name()
        }
    }

    /// Packs the rules into the byte that codes, replays and the history store.
    ///
    /// | bits | meaning |
    /// | --- | --- |
    /// | 0 | 1 for a no-guess board |
    /// | 1-2 | the index of the first click's rule |
    /// | 3-4 | 0 for no grade, or else the grade's index plus 1 |
    /// | 5-7 | the index of the rule for guesses |
    pub fn to_byte(self) -> u8 {
        let no_guess = if self.is_no_guess() { NO_GUESS_BIT } else { 0 };
        let first_click = (self.first_click as u8) << FIRST_CLICK_SHIFT;
        let grade = self.grade().map_or(0, |grade| grade as u8 + 1) << GRADE_SHIFT;
        let guesses = (self.guesses as u8) << GUESSES_SHIFT;
        no_guess | first_click | grade | guesses
    }

    /// Unpacks a stored byte. Returns `None` for one that [`Self::to_byte`] never writes.
    pub fn from_byte(byte: u8) -> Option<Self> {
        let first_click_index = usize::from((byte >> FIRST_CLICK_SHIFT) & TWO_BITS);
        let guesses_index = usize::from(byte >> GUESSES_SHIFT);
        let grade = match (byte >> GRADE_SHIFT) & TWO_BITS {
            0 => None,
            number => Some(Grade::ALL[usize::from(number - 1)]),
        };
        let boards = if byte & NO_GUESS_BIT == 0 {
            Boards::Any
        } else {
            Boards::NoGuess(grade)
        };
        let first_click = *FirstClick::ALL.get(first_click_index)?;
        let guesses = *Guesses::ALL.get(guesses_index)?;
        let rules = Self::new(first_click, boards, guesses);
        // This refuses fields that contradict each other, such as a grade on an ordinary board.
        (rules.to_byte() == byte).then_some(rules)
    }
}
