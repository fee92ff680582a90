//! Turns the values of the `Exact_` lines into words and back. A `parse_` function returns `None` for words that it
//! does not understand.

use crate::model::{BbbvRange, Grade, Point, Recipe, Rules, Spec, Tags};
use std::str::FromStr;

/// This word stands for an empty list, where a line must be written all the same.
const NONE: &str = "none";
const ZONELESS: &str = "zoneless";

fn format_list(words: &[String]) -> String {
    if words.is_empty() {
        NONE.into()
    } else {
        words.join(" ")
    }
}

fn parse_list(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace().filter(|&word| word != NONE)
}

pub fn format_numbers(numbers: &[impl ToString]) -> String {
    let words: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    format_list(&words)
}

pub fn parse_numbers<T: FromStr>(text: &str) -> Option<Vec<T>> {
    parse_list(text).map(|word| word.parse().ok()).collect()
}

/// Gives the way of dealing, the rule for guesses and the grade by the names that scripts know, as in
/// `safe luck none`.
pub fn format_rules(rules: Rules) -> String {
    let grade = rules.grade().map_or(NONE, Grade::name);
    format!("{} {} {grade}", rules.name(), rules.guesses.name())
}

/// There are few sets of rules, so this looks for the one that is written as `text`.
pub fn parse_rules(text: &str) -> Option<Rules> {
    (0..=u8::MAX)
        .filter_map(Rules::from_byte)
        .find(|&rules| format_rules(rules) == text)
}

/// Pairs each tag's name with its field. Every field is named, so that a new one does not compile until it is here.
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

pub fn format_tags(mut tags: Tags) -> String {
    let mut names = Vec::new();
    for (name, is_set) in named_tags(&mut tags) {
        if *is_set {
            names.push(name.to_owned());
        }
    }
    format_list(&names)
}

pub fn parse_tags(text: &str) -> Option<Tags> {
    let mut tags = Tags::default();
    for word in parse_list(text) {
        let (_, is_set) = named_tags(&mut tags)
            .into_iter()
            .find(|&(name, _)| name == word)?;
        *is_set = true;
    }
    Some(tags)
}

/// Gives what the other lines do not tell of the recipe. Its code would not do, since the code of some recipes cannot
/// be read back.
pub fn format_recipe(recipe: Recipe) -> String {
    let Recipe {
        seed, start, bbbv, ..
    } = recipe;
    format!(
        "{seed} {} {} {} {}",
        start.x, start.y, bbbv.least, bbbv.most
    )
}

pub fn parse_recipe(text: &str, spec: Spec, rules: Rules) -> Option<Recipe> {
    let words: Vec<&str> = parse_list(text).collect();
    let [seed, x, y, least, most] = words[..] else {
        return None;
    };
    let start = Point::new(x.parse().ok()?, y.parse().ok()?);
    if !spec.grid().contains(start) {
        return None;
    }
    Some(Recipe {
        spec,
        rules,
        bbbv: BbbvRange::between(least, most).ok()?,
        seed: seed.parse().ok()?,
        start,
    })
}

/// The two fields of a replay that give its date.
#[derive(PartialEq, Eq)]
pub struct ReplayDate {
    pub date_ms: Option<i64>,
    pub is_zoneless: bool,
}

pub fn format_date(date: &ReplayDate) -> String {
    let number = format_numbers(date.date_ms.as_slice());
    if date.is_zoneless {
        format!("{number} {ZONELESS}")
    } else {
        number
    }
}

pub fn parse_date(text: &str) -> Option<ReplayDate> {
    Some(ReplayDate {
        date_ms: parse_numbers(text.trim_end_matches(ZONELESS))?.pop(),
        is_zoneless: text.ends_with(ZONELESS),
    })
}
