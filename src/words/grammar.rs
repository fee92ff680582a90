//! Numbers and sentences.

/// A heading, and paragraphs with a newline between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    pub heading: String,
    pub text: String,
}

impl Passage {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            text: text.into(),
        }
    }
}

/// A time as `12.34`. It is cut, never rounded up, as on a stopwatch.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:02}", ms / 1000, ms % 1000 / 10)
}

/// A figure to two places, or a dash where it is undefined.
pub fn decimal(figure: Option<f64>) -> String {
    figure.map_or("-".into(), |figure| format!("{figure:.2}"))
}

/// A number with its noun: `1 click`, `2 clicks`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = if number == 1 {
        ""
    } else if noun.ends_with('s') {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{ending}")
}

/// An error's text as a sentence.
pub fn sentence(text: &str) -> String {
    let mut characters = text.trim_end_matches('.').chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .chain(['.'])
        .collect()
}
