//! Tests that codes keep their meaning for ever, and that a mistyped one is refused.

use super::base32::ALPHABET;
use super::error::CodeError;
use crate::deal::deal;
use crate::formats::link;
use crate::model::{
    BbbvRange, Boards, FirstClick, Grade, Guesses, Level, Point, Recipe, Rules, Spec, Tiling,
};

/// The day whose boards the fixtures have, counted from 1970-01-01.
const DAY: i64 = 20_812;

/// Each line of a fixture starts with a code.
fn code_in(line: &str) -> &str {
    line.split(' ').next().unwrap()
}

#[test]
fn codes_of_the_first_version_keep_their_meaning() {
    let describe = |recipe: Recipe| {
        let Recipe {
            spec, seed, start, ..
        } = recipe;
        format!(
            "{recipe} {spec} {} seed {seed} at {start}",
            recipe.rules.name()
        )
    };
    let mut recipes = Level::ALL
        .map(|level| Recipe::of_the_day(level, DAY))
        .to_vec();
    recipes.push(Recipe {
        spec: Spec::new(16_384, 256, 4_000_000).unwrap(),
        rules: Rules::default(),
        bbbv: BbbvRange::ANY,
        seed: u64::MAX,
        start: Point::new(16_383, 255),
    });
    let fixture = include_str!("../../../tests/fixtures/codes-1.txt");
    let lines: Vec<&str> = fixture.lines().collect();
    assert_eq!(recipes.into_iter().map(describe).collect::<Vec<_>>(), lines);

    for line in lines {
        let carelessly_typed = code_in(line)
            .to_lowercase()
            .replace('-', " ")
            .replace('0', "O");
        assert_eq!(describe(carelessly_typed.parse().unwrap()), line);
    }
}

/// Recipes with a grade, a rule for guesses or a limit on the 3BV, none of which version 1 can hold.
fn recipes_of_the_second_version() -> Vec<Recipe> {
    let of_the_day = Recipe::of_the_day(Level::Intermediate, DAY);
    let graded = |grade| Recipe {
        rules: Rules::new(
            FirstClick::Safe,
            Boards::NoGuess(Some(grade)),
            Guesses::Strict,
        ),
        ..of_the_day
    };
    let fair = Recipe {
        rules: Rules::new(FirstClick::Safe, Boards::Any, Guesses::Fair),
        bbbv: "80-".parse().unwrap(),
        ..of_the_day
    };
    let custom = Recipe {
        spec: Spec::new(17, 16, 40).unwrap(),
        bbbv: "-45".parse().unwrap(),
        ..fair
    };
    Grade::ALL
        .into_iter()
        .map(graded)
        .chain([fair, custom])
        .collect()
}

#[test]
fn codes_of_the_second_version_keep_their_boards() {
    let recipes = recipes_of_the_second_version();
    let code_and_board = |&recipe: &Recipe| {
        let layout = deal(recipe, &Default::default()).unwrap();
        format!("{recipe} {}\n", link(&layout).unwrap())
    };
    let fixture = include_str!("../../../tests/fixtures/codes-2.txt");
    assert_eq!(
        recipes.iter().map(code_and_board).collect::<String>(),
        fixture
    );

    let read: Vec<Recipe> = fixture
        .lines()
        .map(|line| code_in(line).parse().unwrap())
        .collect();
    assert_eq!(read, recipes);
}

#[test]
fn codes_of_the_third_version_keep_their_tilings() {
    let fixture = include_str!("../../../tests/fixtures/codes-3.txt");
    let mut lines = fixture.lines();
    for tiling in Tiling::all().filter(|tiling| !tiling.is_classic()) {
        let largest = Spec::new(2048, 2048, 5000).unwrap().with_tiling(tiling);
        for spec in [Level::Expert.spec_on(tiling), largest.unwrap()] {
            // The last cell has the highest number that must fit beside the tiling.
            let recipe = Recipe {
                spec,
                rules: Rules::default(),
                bbbv: BbbvRange::ANY,
                seed: 7,
                start: Point::new(spec.width() - 1, spec.height() - 1),
            };
            let line = lines.next().unwrap();
            assert_eq!(
                line,
                format!("{recipe} {} {tiling}", Level::name_of(spec.level()))
            );
            assert_eq!(code_in(line).parse(), Ok(recipe));
        }
    }
}

#[test]
fn a_shape_that_this_release_lacks_is_blamed_on_a_newer_one() {
    let code = "73WX-Y000-0000-0000-0W00-007Z-ZX7H-XNG1";
    assert_eq!(code.parse::<Recipe>(), Err(CodeError::Newer));
}

#[test]
fn no_slip_of_a_character_is_dealt_as_another_board() {
    let code = Recipe::of_the_day(Level::Expert, 1)
        .to_string()
        .replace('-', "")
        .into_bytes();
    let assert_only_the_code_is_accepted = |typed: Vec<u8>| {
        let is_accepted = str::from_utf8(&typed).unwrap().parse::<Recipe>().is_ok();
        assert_eq!(is_accepted, typed == code);
    };
    for index in 0..code.len() {
        for &other in ALPHABET {
            let mut changed = code.clone();
            changed[index] = other;
            assert_only_the_code_is_accepted(changed);
        }

        let mut swapped = code.clone();
        swapped.swap(index, index.saturating_sub(1));
        assert_only_the_code_is_accepted(swapped);

        let mut shortened = code.clone();
        shortened.remove(index);
        assert_only_the_code_is_accepted(shortened);
    }
}
