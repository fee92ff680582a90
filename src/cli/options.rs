//! The options that several calls share. Their names are a contract with scripts.

use crate::entropy::fresh_seed;
use crate::model::{
    BbbvRange, Boards, FirstClick, Grade, Guesses, Level, Point, Recipe, Rules, Spec,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};

/// A call that parses but makes no sense. It ends with status 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

#[derive(Args, Default, PartialEq)]
#[command(group(ArgGroup::new("sized")))]
pub struct GameOptions {
    /// 8x8 with 10 mines, 16x16 with 40, or 30x16 with 99
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    /// Any other size of board
    #[arg(long, value_name = "WxH", value_parser = size, group = "sized", requires = "mines")]
    size: Option<(usize, usize)>,
    /// The number of mines on that board
    #[arg(long, value_name = "N", requires = "sized")]
    pub mines: Option<usize>,
    /// The same options, seed and first click give the same board
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// safe (the default): the first cell is no mine; opening: it is a zero; any: no protection
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(FirstClick::ALL, FirstClick::name))]
    first_click: Option<FirstClick>,
    /// Logic alone clears the board from the first click, which is a zero
    #[arg(long)]
    no_guess: bool,
    /// A no-guess board. easy: one number at a time clears it; medium: two; hard: it takes more
    #[arg(long, ignore_case = true, value_parser = one_of(Grade::ALL, Grade::name))]
    grade: Option<Grade>,
    /// A board whose 3BV is in this range. Either end may be left out. It holds for the first deal, before
    /// any mines move for a guess
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true)]
    pub bbbv: Option<BbbvRange>,
    /// luck (the default): the mines stay put; fair: a forced guess is safe; strict: a needless one also loses
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(Guesses::ALL, Guesses::name))]
    guesses: Option<Guesses>,
}

impl GameOptions {
    /// The rules that were asked for, if any were.
    pub fn rules(&self) -> Result<Option<Rules>, WrongCall> {
        let boards = if self.no_guess || self.grade.is_some() {
            Boards::NoGuess(self.grade)
        } else {
            Boards::Any
        };
        let rules = Rules::new(
            self.first_click.unwrap_or_default(),
            boards,
            self.guesses.unwrap_or_default(),
        );
        if let Some(rule) = self.first_click.filter(|&rule| rule != rules.first_click) {
            let option = if self.no_guess {
                "--no-guess"
            } else {
                "--grade"
            };
            return Err(WrongCall(format!(
                "{option} starts with an opening, so it cannot go with --first-click {}",
                rule.name()
            )));
        }
        Ok(Some(rules).filter(|_| {
            rules.is_no_guess() || self.first_click.is_some() || self.guesses.is_some()
        }))
    }

    /// For the first of some games, with the defaults for what was not asked. It starts in the corner.
    pub fn recipe(&self) -> Result<Recipe, WrongCall> {
        Ok(Recipe {
            spec: self.spec()?.unwrap_or(Level::Beginner.spec()),
            rules: self.rules()?.unwrap_or_default(),
            bbbv: self.bbbv.unwrap_or_default(),
            seed: self.seed.unwrap_or_else(fresh_seed),
            start: Point::default(),
        })
    }

    /// The board that was asked for, if one was.
    pub fn spec(&self) -> Result<Option<Spec>, WrongCall> {
        let custom = self
            .size
            .zip(self.mines)
            .map(|((width, height), mines)| Spec::new(width, height, mines));
        Ok(custom
            .transpose()
            .map_err(|error| WrongCall(error.to_string()))?
            .or(self.level.map(Level::spec)))
    }
}

pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    options: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |typed: String| {
        options
            .into_iter()
            .find(|&option| name(option).eq_ignore_ascii_case(&typed))
    };
    PossibleValuesParser::new(options.map(name))
        .map(move |typed| find(typed).expect("clap has checked it"))
}

/// A number too long for a `usize` is simply past every limit.
fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let number = |text: &str| match text.trim().parse::<usize>() {
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Some(usize::MAX),
        parsed => parsed.ok(),
    };
    text.split_once(separators)
        .and_then(|(first, second)| number(first).zip(number(second)))
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("expected a width and a height, such as 30x16")
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    pair(text, &[','])
        .map(|(x, y)| Point::new(x, y))
        .ok_or("expected a column and a row counted from 0, such as 3,5")
}
