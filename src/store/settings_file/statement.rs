//! Splits the text of a settings file into keys and values.
//!
//! It reads TOML, and also what people type in its place: words without quotes, curly quotes, a colon for `=`,
//! and `;` or `//` before a comment. Players' files rely on this dialect, so it stays, but it is not to grow.
//!
//! A TOML parser cannot be given the whole file, as it stops at the first mistake. So the text is read line by
//! line, and only the values go to the parser.

use std::ops::Range;
use toml_edit::{Document, Value};

pub const VERSION_KEY: &str = "version";

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '„', '‘', '’', '`'];
const COMMENT_MARKS: [&str; 3] = ["#", ";", "//"];
/// Settings that are pasted from a web page may come with Markdown's fences round them.
const CODE_FENCE: &str = "```";
/// How many lines a list in brackets may run over.
const MAX_LIST_LINES: usize = 16;

/// A line that is meant to set something: any line that is not blank, a comment, a heading or a code fence. A list
/// that runs over several lines is one statement.
pub struct Statement<'t> {
    /// Lines are counted from 1.
    pub line: usize,
    /// The last heading above the line, or `""` if there is none.
    pub heading: &'t str,
    pub key: &'t str,
    /// This is `None` if no value can be made out.
    pub value: Option<Value>,
    /// The bytes of the text that the value takes up. A value that cannot be made out takes the rest of its line.
    pub value_span: Range<usize>,
}

impl Statement<'_> {
    pub fn is_version(&self) -> bool {
        self.key.eq_ignore_ascii_case(VERSION_KEY)
    }
}

/// Lists the statements of a text whose lines end in LF.
pub fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    let mut heading = "";
    let mut next_line_start = 0;
    for (index, line) in text.split('\n').enumerate() {
        let line_start = next_line_start;
        let line_end = line_start + line.len();
        next_line_start = line_end + 1;

        let continues_a_list = statements
            .last()
            .is_some_and(|last| last.value_span.end > line_start);
        let says_nothing = line.starts_with(CODE_FENCE) || is_blank_or_comment(line);
        if continues_a_list || says_nothing {
            continue;
        }
        if let Some(name) = heading_of(line) {
            heading = name;
            continue;
        }

        let (key, after_key) = line.split_once(['=', ':']).unwrap_or((line, ""));
        let rest_of_line = after_key.trim_start();
        let value_start = line_end - rest_of_line.len();
        let (value, value_end) = match read_value(rest_of_line, &text[value_start..]) {
            Some(found) => (Some(found.value), value_start + found.length),
            None => (None, line_end),
        };
        statements.push(Statement {
            line: index + 1,
            heading,
            key: key.trim().trim_matches(QUOTES),
            value,
            value_span: value_start..value_end,
        });
    }
    statements
}

/// Gives the name in a line such as `[keys]`, or `None` for any other kind of line.
pub fn heading_of(line: &str) -> Option<&str> {
    let (name, rest) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    is_blank_or_comment(rest).then_some(name.trim())
}

fn is_blank_or_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

/// Whether a value can end just before this text. A comma is allowed there, as people who know JSON type one.
fn may_follow_a_value(text: &str) -> bool {
    is_blank_or_comment(text.strip_prefix(',').unwrap_or(text))
}

/// The value that some text starts with.
struct LeadingValue {
    value: Value,
    /// How many bytes of the text it takes up.
    length: usize,
}

/// Tries each way of writing a value, the strictest first. Both texts start where the value does.
fn read_value(rest_of_line: &str, rest_of_file: &str) -> Option<LeadingValue> {
    read_toml(rest_of_line)
        .or_else(|| read_list(rest_of_file))
        .or_else(|| read_quoted(rest_of_line))
        .or_else(|| read_unquoted(rest_of_line))
}

/// Reads a line that is valid TOML, such as `"dark" # at night`.
fn read_toml(text: &str) -> Option<LeadingValue> {
    let document = Document::parse(format!("value = {text}")).ok()?;
    let length = document.get("value")?.as_value()?.span()?.len();
    // It is parsed again by itself, so that it keeps the spelling that it was typed in.
    let value = text[..length].parse().ok()?;
    Some(LeadingValue { value, length })
}

/// Reads a list in brackets, which may run over several lines.
fn read_list(text: &str) -> Option<LeadingValue> {
    if !text.starts_with('[') {
        return None;
    }
    let mut line_start = 0;
    for line in text.split('\n').take(MAX_LIST_LINES) {
        if let Some(end) = end_of_closing_bracket(line)
            && let Ok(value) = text[..line_start + end].parse()
        {
            let length = line_start + end;
            return Some(LeadingValue { value, length });
        }
        line_start += line.len() + 1;
    }
    None
}

/// Finds the first `]` in a line that could end a value, and gives the offset just after it.
fn end_of_closing_bracket(line: &str) -> Option<usize> {
    line.match_indices(']')
        .map(|(offset, bracket)| offset + bracket.len())
        .find(|&end| may_follow_a_value(&line[end..]))
}

/// Reads text between any kind of quotes, such as `“dark”`, or several strings such as `"X", "Y"`.
fn read_quoted(text: &str) -> Option<LeadingValue> {
    let after_opening = text.strip_prefix(QUOTES)?;
    let (inside_length, closing) = after_opening
        .match_indices(QUOTES)
        .find(|(offset, quote)| may_follow_a_value(&after_opening[offset + quote.len()..]))?;
    let opening_length = text.len() - after_opening.len();
    let length = opening_length + inside_length + closing.len();

    let with_quotes = &text[..length];
    let value = if let Ok(string) = with_quotes.parse() {
        string
    } else if let Ok(list) = format!("[{with_quotes}]").parse() {
        list
    } else {
        after_opening[..inside_length].into()
    };
    Some(LeadingValue { value, length })
}

/// Reads words without quotes, up to any comment.
fn read_unquoted(text: &str) -> Option<LeadingValue> {
    let words = before_comment(text).trim_end().trim_end_matches(',');
    // The other readers have refused it, so a quote or a bracket here is one that was never closed.
    let is_unclosed = words.starts_with(QUOTES) || words.starts_with(['[', '{']);
    if words.is_empty() || is_unclosed {
        return None;
    }
    Some(LeadingValue {
        value: words.into(),
        length: words.len(),
    })
}

fn before_comment(text: &str) -> &str {
    for (offset, _) in text.char_indices() {
        let (before, rest) = text.split_at(offset);
        let is_at_a_mark = COMMENT_MARKS.iter().any(|mark| rest.starts_with(mark));
        // Straight after a comma or a plus, the mark is the name of a key, as in `Ctrl+;`.
        if is_at_a_mark && !before.ends_with([',', '+']) {
            return before;
        }
    }
    text
}
