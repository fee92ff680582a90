//! The options that describe a game, and the parsers of values that several subcommands share.

use crate::entropy::fresh_seed;
use crate::model::{
    BbbvRange, Boards, FirstClick, Grade, Grid, Guesses, Level, Point, Recipe, Rules, Shape, Spec,
    Tiling,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use std::num::IntErrorKind;

/// A call that parses but makes no sense. It ends with status 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// A value of `--size`, which has not yet been checked against the limits of a board.
#[derive(Clone, Copy, PartialEq)]
pub struct Dimensions {
    width: usize,
    height: usize,
}

// `--mines` needs one option of the group "sized": `--size`, or `--fit` where the window is opened.
// The defaults that are named here are those of `generate` and `autoplay`. The window uses the saved size, and the saved
// rules unless a rule, `--seed` or `--bbbv` is given.
#[derive(Args, Default, PartialEq)]
#[command(group(ArgGroup::new("sized")))]
pub struct GameOptions {
    /// 8x8 with 10 mines, 16x16 with 40, or 30x16 with 99. With --shape or --wrap, the mines are set to be as hard
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    /// Any other size of board
    #[arg(long, value_name = "WxH", value_parser = parse_size, group = "sized", requires = "mines")]
    size: Option<Dimensions>,
    /// The number of mines on that board
    #[arg(long, value_name = "N", requires = "sized")]
    pub mines: Option<usize>,
    /// The cells: square (the default) has 8 neighbours, hexagon 6 and triangle 12
    #[arg(long, ignore_case = true, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,
    /// Join the left edge of the board to the right, and the top to the bottom
    #[arg(long)]
    wrap: bool,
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
    /// The rules that were asked for. Returns `None` if no option about rules was given.
    pub fn rules(&self) -> Result<Option<Rules>, WrongCall> {
        let is_no_guess = self.no_guess || self.grade.is_some();
        let names_a_rule = is_no_guess || self.first_click.is_some() || self.guesses.is_some();
        if !names_a_rule {
            return Ok(None);
        }
        let boards = if is_no_guess {
            Boards::NoGuess(self.grade)
        } else {
            Boards::Any
        };
        let rules = Rules::new(
            self.first_click.unwrap_or_default(),
            boards,
            self.guesses.unwrap_or_default(),
        );

        // A no-guess board overrules the first click, which must not happen in silence.
        if let Some(asked) = self.first_click
            && asked != rules.first_click
        {
            let option = if self.no_guess {
                "--no-guess"
            } else {
                "--grade"
            };
            return Err(WrongCall(format!(
                "{option} starts with an opening, so it cannot go with --first-click {}",
                asked.name()
            )));
        }
        Ok(Some(rules))
    }

    /// The game that these options describe, with defaults for all that was not given. Its first click is in the top
    /// left corner.
    pub fn recipe(&self) -> Result<Recipe, WrongCall> {
        let beginner = Level::Beginner.spec_on(self.tiling().unwrap_or_default());
        Ok(Recipe {
            spec: self.spec()?.unwrap_or(beginner),
            rules: self.rules()?.unwrap_or_default(),
            bbbv: self.bbbv.unwrap_or_default(),
            seed: self.seed.unwrap_or_else(fresh_seed),
            start: Point::default(),
        })
    }

    /// The board that was asked for. Returns `None` if neither a level nor a size was given.
    pub fn spec(&self) -> Result<Option<Spec>, WrongCall> {
        let tiling = self.tiling().unwrap_or_default();
        let custom = custom_spec(self.size, self.mines, tiling)?;
        Ok(custom.or(self.level.map(|level| level.spec_on(tiling))))
    }

    /// The tiling that was asked for. Returns `None` if neither `--shape` nor `--wrap` was given.
    pub fn tiling(&self) -> Option<Tiling> {
        if self.shape.is_none() && !self.wrap {
            return None;
        }
        Some(Tiling::new(self.shape.unwrap_or_default(), self.wrap))
    }
}

/// The board that `--size` and `--mines` describe. Returns `None` unless both were given.
pub fn custom_spec(
    size: Option<Dimensions>,
    mines: Option<usize>,
    tiling: Tiling,
) -> Result<Option<Spec>, WrongCall> {
    let (Some(size), Some(mines)) = (size, mines) else {
        return Ok(None);
    };
    let grid = Grid {
        width: size.width,
        height: size.height,
        tiling,
    };
    match Spec::of_grid(grid, mines) {
        Ok(spec) => Ok(Some(spec)),
        Err(error) => Err(WrongCall(error.to_string())),
    }
}

/// Refuses any tiling but the classic one. `what` is the subject of the message, such as "a drill".
pub fn require_classic(tiling: Tiling, what: &str) -> Result<(), WrongCall> {
    let option = if tiling.shape != Shape::Square {
        format!("--shape {}", tiling.shape.name())
    } else if tiling.wraps {
        "--wrap".to_owned()
    } else {
        return Ok(());
    };
    Err(WrongCall(format!(
        "{what} is always on squares that do not wrap, so it cannot go with {option}"
    )))
}

/// A parser that accepts the name of any of `values`. clap lists those names in `--help` and in its errors.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl Into<Vec<T>>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.into();
    let names: Vec<&str> = values.iter().copied().map(name).collect();
    let value_named = move |typed: String| {
        values
            .iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&typed))
            .expect("clap has checked that the name is one of these")
    };
    PossibleValuesParser::new(names).map(value_named)
}

/// Reads a width and a height, such as `30x16`.
pub fn parse_size(text: &str) -> Result<Dimensions, &'static str> {
    let (width, height) =
        parse_pair(text, &['x', 'X', '×']).ok_or("expected a width and a height, such as 30x16")?;
    Ok(Dimensions { width, height })
}

/// Reads a cell, such as `3,5`.
pub fn parse_point(text: &str) -> Result<Point, &'static str> {
    let (x, y) = parse_pair(text, &[','])
        .ok_or("expected a column and a row counted from 0, such as 3,5")?;
    Ok(Point::new(x, y))
}

fn parse_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((parse_number(first)?, parse_number(second)?))
}

fn parse_number(text: &str) -> Option<usize> {
    match text.trim().parse::<usize>() {
        Ok(number) => Some(number),
        // A number that is too long is still a number. The check that follows will say what the limit is.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(usize::MAX),
        Err(_) => None,
    }
}
