//! Changes values in the text of a settings file, and leaves the player's comments and spelling as they are.
//!
//! Every line of the text must end in LF, even the last. `FileState::of` sees to that.

use super::setting::Setting;
use super::statement::{Statement, VERSION_KEY, heading_of, statements};
use toml_edit::Value;

/// Changes a setting's value where it stands, or adds a line for it.
pub fn set_value(text: &mut String, setting: Setting, value: &Value) {
    let is_about_setting =
        |statement: &Statement| Setting::of_statement(statement) == Some(setting);
    let Some(statement) = statements(text).into_iter().find(is_about_setting) else {
        add_line(text, setting.key(), value);
        return;
    };
    let span = statement.value_span;
    if statement.value.is_some() {
        text.replace_range(span, &value.to_string());
    } else {
        // The old line cannot be read, so it is kept as a comment above the new one.
        let line_start = text[..span.start]
            .rfind('\n')
            .map_or(0, |newline| newline + 1);
        text.insert_str(span.end, &format!("\n{} = {value}", setting.key()));
        text.insert_str(line_start, "# ");
    }
}

/// States the version of the file's format. A line for the version that cannot be read is left alone.
pub fn set_version(text: &mut String, version: i64) {
    let Some(statement) = statements(text).into_iter().find(Statement::is_version) else {
        add_line(text, VERSION_KEY, &version.into());
        return;
    };
    if statement.value.is_some() {
        text.replace_range(statement.value_span, &version.to_string());
    }
}

/// Adds a line above the first heading, where no heading can change its meaning, or else at the end.
fn add_line(text: &mut String, key: &str, value: &Value) {
    let lines_above_headings = text
        .split_inclusive('\n')
        .take_while(|line| heading_of(line).is_none());
    let offset = lines_above_headings.map(str::len).sum();
    text.insert_str(offset, &format!("{key} = {value}\n"));
}
