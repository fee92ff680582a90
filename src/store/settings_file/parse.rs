//! Turns the text of a settings file into settings, and finds the mistakes in it.

use super::complaint::{Complaint, LineProblem};
use super::setting::Setting;
use super::statement::{Statement, statements};
use crate::model::{SpecError, Tiling};
use crate::store::settings::{CustomBoard, Settings};
use std::collections::HashMap;

/// Applies every line that is right to `settings`, and returns a complaint for each mistake, from the top.
pub fn apply(text: &str, settings: &mut Settings) -> Vec<Complaint> {
    let mut parser = SettingsParser::default();
    for statement in statements(text) {
        if statement.is_version() {
            continue;
        }
        if let Err(problem) = parser.apply(&statement, settings) {
            parser.complaints.push(Complaint {
                line: statement.line,
                key: statement.key.into(),
                problem,
            });
        }
    }

    // These mistakes lie between settings, so they show only once every line is read.
    // While a level is played, the custom board is only remembered, so it need not be one that can wrap.
    let custom_tiling = match settings.level {
        Some(_) => Tiling::CLASSIC,
        None => settings.tiling,
    };
    if let Err(error) = settings.custom.spec_on(custom_tiling) {
        let suspects = board_suspects(settings.custom, &error);
        parser.blame(suspects, LineProblem::ImpossibleBoard(error));
    }
    for clash in settings.keys.clashes() {
        let suspects = [Setting::Keys(clash.loser), Setting::Keys(clash.winner)];
        parser.blame(&suspects, LineProblem::KeyClash(clash));
    }

    parser.complaints.sort_by_key(|complaint| complaint.line);
    parser.complaints
}

#[derive(Default)]
struct SettingsParser {
    /// The line on which each setting first appears, by its key.
    first_lines: HashMap<&'static str, usize>,
    complaints: Vec<Complaint>,
}

impl SettingsParser {
    fn apply(&mut self, statement: &Statement, settings: &mut Settings) -> Result<(), LineProblem> {
        let Some(setting) = Setting::of_statement(statement) else {
            return Err(match statement.value {
                Some(_) => LineProblem::UnknownSetting,
                None => LineProblem::NoValue,
            });
        };
        // Only a setting's first line counts, even if it has a mistake, since that is the line that a save changes.
        let first_line = *self
            .first_lines
            .entry(setting.key())
            .or_insert(statement.line);
        let value = statement.value.as_ref().ok_or(LineProblem::NoValue)?;
        if first_line != statement.line {
            return Err(LineProblem::AlreadySet { first_line });
        }
        setting
            .set(settings, value)
            .map_err(LineProblem::WrongValue)
    }

    /// Reports a problem against the first of the suspects that has a line in the file.
    fn blame(&mut self, suspects: &[Setting], problem: LineProblem) {
        for suspect in suspects {
            if let Some(&line) = self.first_lines.get(suspect.key()) {
                self.complaints.push(Complaint {
                    line,
                    key: suspect.key().into(),
                    problem,
                });
                return;
            }
        }
    }
}

/// Lists the settings that may be to blame for an impossible board, the likeliest first.
fn board_suspects(board: CustomBoard, error: &SpecError) -> &'static [Setting] {
    let is_height_worse = board.height == 0 || (board.width > 0 && board.height > board.width);
    match error {
        SpecError::Mines { .. } => &[Setting::Mines, Setting::Width, Setting::Height],
        SpecError::Side | SpecError::Cells if is_height_worse => &[Setting::Height, Setting::Width],
        SpecError::Side | SpecError::Cells => &[Setting::Width, Setting::Height],
        SpecError::Wrap(_) => &[Setting::Wrap],
    }
}
