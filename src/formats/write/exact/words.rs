//! The values of the `Exact_` lines, each to words and back.

use crate::model::{BbbvRange, Grade, Point, Recipe, Rules, Spec, Tags};
use std::str::FromStr;

/// Stands for an empty list where a line must be written all the same.
const NONE: &str = "none";
const ZONELESS: &str = "zoneless";

pub fn of_numbers(numbers: &[impl ToString]) -> String {
    or_none(
        numbers
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" "),
    )
}

pub fn numbers<T: FromStr>(text: &str) -> Option<Vec<T>> {
    list(text).map(|word| word.parse().ok()).collect()
}

fn or_none(words: String) -> String {
    if words.is_empty() { NONE.into() } else { words }
}

fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace().filter(|&word| word != NONE)
}

/// The deal, the rule for guesses and the grade, by the names that scripts know.
pub fn of_rules(rules: Rules) -> String {
    format!(
        "{} {} {}",
        rules.name(),
        rules.guesses.name(),
        rules.grade().map_or(NONE, Grade::name)
    )
}

pub fn rules(text: &str) -> Option<Rules> {
    let mut all_rules = (0..=u8::MAX).filter_map(Rules::from_byte);
    all_rules.find(|&rules| of_rules(rules) == text)
}

fn named_tags(tags: &mut Tags) -> [(&'static str, &mut bool); 7] {
    let Tags {
        hint,
        odds,
        watch,
        helped,
        known,
        paused,
        resumed,
    } = tags;
    [
        ("hint", hint),
        ("odds", odds),
        ("autoplay", watch),
        ("helped", helped),
        ("known", known),
        ("paused", paused),
        ("resumed", resumed),
    ]
}

pub fn of_tags(mut tags: Tags) -> String {
    let set = named_tags(&mut tags)
        .into_iter()
        .filter(|(_, is_set)| **is_set);
    or_none(set.map(|(name, _)| name).collect::<Vec<_>>().join(" "))
}

pub fn tags(text: &str) -> Option<Tags> {
    let mut tags = Tags::default();
    for word in list(text) {
        let (_, is_set) = named_tags(&mut tags)
            .into_iter()
            .find(|&(name, _)| name == word)?;
        *is_set = true;
    }
    Some(tags)
}

/// Not its code, since some recipes have none.
pub fn of_recipe(
    Recipe {
        seed, start, bbbv, ..
    }: Recipe,
) -> String {
    format!(
        "{seed} {} {} {} {}",
        start.x, start.y, bbbv.least, bbbv.most
    )
}

pub fn recipe(text: &str, spec: Spec, rules: Rules) -> Option<Recipe> {
    let [seed, x, y, least, most] = list(text).collect::<Vec<_>>()[..] else {
        return None;
    };
    let start = Point::new(x.parse().ok()?, y.parse().ok()?);
    if !spec.grid().contains(start) {
        return None;
    }
    let bbbv = BbbvRange::between(least, most).ok()?;
    Some(Recipe {
        spec,
        rules,
        bbbv,
        seed: seed.parse().ok()?,
        start,
    })
}

pub fn of_date(date_ms: Option<i64>, is_zoneless: bool) -> String {
    let date = of_numbers(date_ms.as_slice());
    if is_zoneless {
        format!("{date} {ZONELESS}")
    } else {
        date
    }
}

/// The date, and whether it has no time zone.
pub fn date(text: &str) -> Option<(Option<i64>, bool)> {
    let date_ms = numbers(text.trim_end_matches(ZONELESS))?.pop();
    Some((date_ms, text.ends_with(ZONELESS)))
}
