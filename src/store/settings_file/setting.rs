//! The settings that the file can have: the key of each, and which field of [`Settings`] it stands for.

use super::complaint::Expected;
use super::statement::Statement;
use super::values;
use crate::keys::Binding;
use crate::model::{FirstClick, Guesses, Level, Shape};
use crate::store::settings::{MAX_CELL, MAX_SCALE, MIN_CELL, Settings, bbbv_index};
use crate::theme::Theme;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};
use toml_edit::Value;

/// One line of the settings file.
///
/// Its key is the name of its variant in snake case, so a variant is never renamed. A new file lists them in
/// this order.
#[derive(Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Level,
    Width,
    Height,
    Mines,
    Shape,
    Wrap,
    FirstClick,
    NoGuess,
    Marks,
    StatusLine,
    Figures,
    Verdict,
    LeftClickChords,
    ClickFlags,
    DimFinished,
    Sound,
    Theme,
    Language,
    Cell,
    Scale,
    Name,
    Position,
    Grade,
    Guesses,
    BbbvBeginner,
    BbbvIntermediate,
    BbbvExpert,
    BbbvCustom,
    RestartWithin,
    RestartBelow,
    SpeedRecords,
    LiveFigures,
    ConfinePointer,
    FiguresShown,
    TipOnHints,
    TipOnLuck,
    /// The keys of one binding. The binding names the setting.
    #[strum(disabled)]
    Keys(Binding),
}

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter().chain(Binding::ALL.iter().copied().map(Self::Keys))
    }

    pub fn key(self) -> &'static str {
        if let Self::Keys(binding) = self {
            binding.setting()
        } else {
            self.into()
        }
    }

    /// Finds the setting that a statement is about. The key may be in any letter case, and may have spaces or
    /// hyphens for its underscores.
    ///
    /// Headings only group lines, with one exception: under `[keys]`, or after `keys.`, `flag` means `key_flag`.
    pub fn of_statement(statement: &Statement) -> Option<Self> {
        let (heading, key) = match statement.key.rsplit_once('.') {
            Some(heading_and_key) => heading_and_key,
            None => (statement.heading, statement.key),
        };
        let key = key.to_lowercase().replace(['-', ' '], "_");
        let plain_setting = Self::with_key(&key);
        if !heading.to_lowercase().starts_with("key") {
            return plain_setting;
        }
        // A name can be both: `figures = F6` is about a key, and `figures = on` is about the side panel.
        match Self::with_key(&format!("key_{key}")) {
            Some(key_setting) if key_setting.accepts(statement) => Some(key_setting),
            key_setting => plain_setting.or(key_setting),
        }
    }

    fn with_key(key: &str) -> Option<Self> {
        Self::all().find(|setting| setting.key() == key)
    }

    fn accepts(self, statement: &Statement) -> bool {
        match &statement.value {
            Some(value) => self.set(&mut Settings::default(), value).is_ok(),
            None => false,
        }
    }

    /// Gives this setting's value as it is written in the file.
    pub fn get(self, settings: &Settings) -> Value {
        let bbbv_range = |level| settings.bbbv[bbbv_index(level)].to_string();
        match self {
            Self::Level => Level::name_of(settings.level).into(),
            Self::Width => (settings.custom.width as i64).into(),
            Self::Height => (settings.custom.height as i64).into(),
            Self::Mines => (settings.custom.mines as i64).into(),
            Self::Shape => settings.tiling.shape.name().into(),
            Self::Wrap => settings.tiling.wraps.into(),
            Self::FirstClick => settings.first_click.name().into(),
            Self::NoGuess => settings.no_guess.into(),
            Self::Marks => settings.marks.into(),
            Self::StatusLine => settings.status_line.into(),
            Self::Figures => settings.figures.into(),
            Self::Verdict => settings.verdict.into(),
            Self::LeftClickChords => settings.left_click_chords.into(),
            Self::Sound => settings.sound.into(),
            Self::Theme => settings.theme.name().into(),
            Self::Language => settings.language.tag().into(),
            Self::Cell => values::write_number_or_auto(settings.cell),
            Self::Scale => values::write_number_or_auto(settings.scale),
            Self::Name => settings.name.as_str().into(),
            Self::Position => values::write_position(settings.position),
            Self::Grade => values::grade_name(settings.grade).into(),
            Self::Guesses => settings.guesses.name().into(),
            Self::BbbvBeginner => bbbv_range(Some(Level::Beginner)).into(),
            Self::BbbvIntermediate => bbbv_range(Some(Level::Intermediate)).into(),
            Self::BbbvExpert => bbbv_range(Some(Level::Expert)).into(),
            Self::BbbvCustom => bbbv_range(None).into(),
            Self::RestartWithin => i64::from(settings.restart_within).into(),
            Self::RestartBelow => i64::from(settings.restart_below).into(),
            Self::ClickFlags => settings.click_flags.into(),
            Self::DimFinished => settings.dim_finished.into(),
            Self::SpeedRecords => settings.speed_records.into(),
            Self::LiveFigures => settings.live_figures.into(),
            Self::ConfinePointer => settings.confine_pointer.into(),
            Self::FiguresShown => values::write_figures(&settings.figures_shown),
            Self::TipOnHints => settings.tip_on_hints.into(),
            Self::TipOnLuck => settings.tip_on_luck.into(),
            Self::Keys(binding) => settings.keys.names(binding).into(),
        }
    }

    /// Gives this setting a value from the file. If the value will not do, nothing changes, and the error says
    /// what was expected.
    pub fn set(self, settings: &mut Settings, value: &Value) -> Result<(), Expected> {
        match self {
            Self::Level => settings.level = values::read_level(value)?,
            Self::Width => settings.custom.width = values::read_whole_number(value)?,
            Self::Height => settings.custom.height = values::read_whole_number(value)?,
            Self::Mines => settings.custom.mines = values::read_whole_number(value)?,
            Self::Shape => {
                settings.tiling.shape = values::read_choice(value, &Shape::ALL, Shape::name)?;
            }
            Self::Wrap => settings.tiling.wraps = values::read_bool(value)?,
            Self::FirstClick => {
                settings.first_click =
                    values::read_choice(value, &FirstClick::ALL, FirstClick::name)?;
            }
            Self::NoGuess => settings.no_guess = values::read_bool(value)?,
            Self::Marks => settings.marks = values::read_bool(value)?,
            Self::StatusLine => settings.status_line = values::read_bool(value)?,
            Self::Figures => settings.figures = values::read_bool(value)?,
            Self::Verdict => settings.verdict = values::read_bool(value)?,
            Self::LeftClickChords => settings.left_click_chords = values::read_bool(value)?,
            Self::Sound => settings.sound = values::read_bool(value)?,
            Self::Theme => settings.theme = values::read_choice(value, &Theme::ALL, Theme::name)?,
            Self::Language => settings.language = values::read_language(value)?,
            Self::Cell => settings.cell = values::read_number_or_auto(value, MIN_CELL, MAX_CELL)?,
            Self::Scale => settings.scale = values::read_number_or_auto(value, 1, MAX_SCALE)?,
            Self::Name => settings.name = values::read_name(value)?,
            Self::Position => settings.position = values::read_position(value)?,
            Self::Grade => settings.grade = values::read_grade(value)?,
            Self::Guesses => {
                settings.guesses = values::read_choice(value, &Guesses::ALL, Guesses::name)?;
            }
            Self::BbbvBeginner => set_bbbv(settings, Some(Level::Beginner), value)?,
            Self::BbbvIntermediate => set_bbbv(settings, Some(Level::Intermediate), value)?,
            Self::BbbvExpert => set_bbbv(settings, Some(Level::Expert), value)?,
            Self::BbbvCustom => set_bbbv(settings, None, value)?,
            Self::RestartWithin => settings.restart_within = values::read_seconds(value)?,
            Self::RestartBelow => settings.restart_below = values::read_percentage(value)?,
            Self::ClickFlags => settings.click_flags = values::read_bool(value)?,
            Self::DimFinished => settings.dim_finished = values::read_bool(value)?,
            Self::SpeedRecords => settings.speed_records = values::read_bool(value)?,
            Self::LiveFigures => settings.live_figures = values::read_bool(value)?,
            Self::ConfinePointer => settings.confine_pointer = values::read_bool(value)?,
            Self::FiguresShown => settings.figures_shown = values::read_figures(value)?,
            Self::TipOnHints => settings.tip_on_hints = values::read_bool(value)?,
            Self::TipOnLuck => settings.tip_on_luck = values::read_bool(value)?,
            Self::Keys(binding) => {
                let names = values::as_text(value);
                settings
                    .keys
                    .bind(binding, &names)
                    .map_err(|_| Expected::Keys)?;
            }
        }
        Ok(())
    }
}

fn set_bbbv(settings: &mut Settings, level: Option<Level>, value: &Value) -> Result<(), Expected> {
    settings.bbbv[bbbv_index(level)] = values::read_bbbv_range(value)?;
    Ok(())
}
