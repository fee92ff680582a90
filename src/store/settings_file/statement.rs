//! Splits the file into keys and values. Besides TOML it takes what people type in its place: bare
//! words, curly quotes, a colon for `=`, and `;` or `//` before a comment.

use std::ops::Range;
use toml_edit::{Document, Value};

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '„', '‘', '’', '`'];
const COMMENT_MARKS: [&str; 3] = ["#", ";", "//"];
/// How many lines a list in brackets may run over.
const MAX_LIST_LINES: usize = 16;

/// A line that is not blank, a comment or a heading.
pub struct Statement<'t> {
    /// Counted from 1.
    pub line: usize,
    /// The last heading above it.
    pub heading: &'t str,
    pub key: &'t str,
    /// `None` if it cannot be made out.
    pub value: Option<Value>,
    /// Where the value stands in the text. An unreadable one takes the rest of its line.
    pub span: Range<usize>,
}

/// The statements of a text whose lines end in LF.
pub fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut found: Vec<Statement> = Vec::new();
    let (mut heading, mut next_start) = ("", 0);
    for (line, content) in (1..).zip(text.split('\n')) {
        let start = next_start;
        next_start += content.len() + 1;
        let is_fence = content.starts_with("```");
        if is_fence || is_comment(content) || found.last().is_some_and(|list| list.span.end > start)
        {
            continue;
        }
        if let Some(name) = heading_of(content) {
            heading = name;
            continue;
        }
        let (key, rest) = content.split_once(['=', ':']).unwrap_or((content, ""));
        let rest = rest.trim_start();
        let from = start + content.len() - rest.len();
        let (value, length) = toml(rest)
            .or_else(|| list(&text[from..]))
            .or_else(|| quoted(rest))
            .or_else(|| bare(rest))
            .unzip();
        let span = from..from + length.unwrap_or(rest.len());
        found.push(Statement {
            line,
            heading,
            key: key.trim().trim_matches(QUOTES),
            value,
            span,
        });
    }
    found
}

/// The name in a line such as `[keys]`.
pub fn heading_of(line: &str) -> Option<&str> {
    let (name, rest) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    is_comment(rest).then_some(name.trim())
}

/// Nothing at all counts too.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

fn may_follow_value(text: &str) -> bool {
    is_comment(text.strip_prefix(',').unwrap_or(text))
}

/// The value that `text` starts with, and its length. The functions below are alike.
fn toml(text: &str) -> Option<(Value, usize)> {
    let document = Document::parse(format!("value = {text}")).ok()?;
    let value = document.get("value")?.as_value()?;
    let typed = &text[..value.span()?.len()];
    Some((typed.parse().ok()?, typed.len()))
}

fn list(text: &str) -> Option<(Value, usize)> {
    if !text.starts_with('[') {
        return None;
    }
    let mut start = 0;
    text.split('\n').take(MAX_LIST_LINES).find_map(|line| {
        let mut ends = line.match_indices(']').map(|(at, _)| at + 1);
        let end = ends
            .find(|&end| may_follow_value(&line[end..]))
            .map(|end| start + end);
        start += line.len() + 1;
        Some((text[..end?].parse().ok()?, end?))
    })
}

fn quoted(text: &str) -> Option<(Value, usize)> {
    let inside = text.strip_prefix(QUOTES)?;
    let (at, quote) = inside
        .match_indices(QUOTES)
        .find(|(at, quote)| may_follow_value(&inside[at + quote.len()..]))?;
    let length = text.len() - inside.len() + at + quote.len();
    let several = || format!("[{}]", &text[..length]).parse();
    Some((
        text[..length]
            .parse()
            .or_else(|_| several())
            .unwrap_or_else(|_| inside[..at].into()),
        length,
    ))
}

fn bare(text: &str) -> Option<(Value, usize)> {
    let starts_comment = |&at: &usize| is_comment(&text[at..]) && !text[..at].ends_with([',', '+']);
    let end = text
        .match_indices(['#', ';', '/'])
        .map(|(at, _)| at)
        .find(starts_comment);
    let words = text[..end.unwrap_or(text.len())]
        .trim_end()
        .trim_end_matches(',');
    let is_unclosed = words.starts_with(QUOTES) || words.starts_with(['[', '{']);
    (!words.is_empty() && !is_unclosed).then(|| (words.into(), words.len()))
}
