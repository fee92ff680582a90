//! The settings, and the key that each has in `settings.toml`.

use crate::model::{FirstClick, Level, Rules, Spec};
use toml_edit::Value;

pub const MAX_SCALE: i32 = 16;
pub const MAX_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` is the custom board.
    pub level: Option<Level>,
    /// Width, height and mines, which only make sense together and so are checked together.
    pub custom: [usize; 3],
    pub first_click: FirstClick,
    pub no_guess: bool,
    pub marks: bool,
    pub status_line: bool,
    pub figures: bool,
    /// `None` suits the display.
    pub scale: Option<i32>,
    pub name: String,
    pub position: Option<(i32, i32)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Some(Level::Beginner),
            custom: [30, 24, 150],
            first_click: FirstClick::Safe,
            no_guess: false,
            marks: true,
            status_line: true,
            figures: false,
            scale: None,
            name: "Anonymous".into(),
            position: None,
        }
    }
}

impl Settings {
    /// The board to play. Beginner stands in for an impossible one, which loading has reported.
    pub fn spec(&self) -> Spec {
        let [width, height, mines] = self.custom;
        self.level.map(Level::spec).or(Spec::new(width, height, mines).ok()).unwrap_or(Level::Beginner.spec())
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.first_click, self.no_guess)
    }

    pub fn set_spec(&mut self, spec: Spec) {
        self.level = spec.level();
        if self.level.is_none() {
            self.custom = [spec.width(), spec.height(), spec.mines()];
        }
    }
}

pub struct Entry {
    pub key: &'static str,
    /// The comment above it in a new file.
    pub help: &'static str,
    pub get: fn(&Settings) -> Value,
    /// Fails with what was expected instead.
    pub set: fn(&mut Settings, &Value) -> Result<(), String>,
}

/// An entry whose key is the name of a `bool` field.
macro_rules! switch {
    ($field:ident, $help:literal) => {
        Entry {
            key: stringify!($field),
            help: $help,
            get: |settings| settings.$field.into(),
            set: |settings, value| truth(value).map(|on| settings.$field = on),
        }
    };
}

/// An entry for one of the custom board's three numbers.
macro_rules! custom {
    ($key:literal, $index:literal, $help:literal) => {
        Entry {
            key: $key,
            help: $help,
            get: |settings| (settings.custom[$index] as i64).into(),
            set: |settings, value| whole(value).map(|number| settings.custom[$index] = number),
        }
    };
}

pub const ENTRIES: &[Entry] = &[
    Entry {
        key: "level",
        help: "\"beginner\", \"intermediate\", \"expert\" or \"custom\".",
        get: |settings| settings.level.map_or("custom", Level::name).into(),
        set: |settings, value| {
            let levels = Level::ALL.map(Some).into_iter().chain([None]);
            choice(value, levels, |level| level.map_or("custom", Level::name))
                .map(|level| settings.level = level)
        },
    },
    custom!("width", 0, "The custom board. It needs at least one cell without a mine."),
    custom!("height", 1, ""),
    custom!("mines", 2, ""),
    Entry {
        key: "first_click",
        help: "The first cell is no mine (\"safe\"), is a zero (\"opening\") or is unprotected (\"any\").",
        get: |settings| settings.first_click.name().into(),
        set: |settings, value| {
            choice(value, FirstClick::ALL, FirstClick::name).map(|rule| settings.first_click = rule)
        },
    },
    switch!(no_guess, "Deal only boards that logic clears from the first click."),
    switch!(marks, "A second right click turns a flag into a question mark."),
    switch!(status_line, "Show the line under the field."),
    switch!(figures, "Show the panel of figures beside the field."),
    Entry {
        key: "scale",
        help: "How many times the picture is enlarged: 1 to 16, or \"auto\" to suit the display.",
        get: |settings| settings.scale.map_or("auto".into(), |scale| i64::from(scale).into()),
        set: |settings, value| {
            settings.scale = match whole(value) {
                Ok(scale) if (1..=MAX_SCALE as usize).contains(&scale) => Some(scale as i32),
                _ if words(value).eq_ignore_ascii_case("auto") => None,
                _ => return Err(format!("a whole number from 1 to {MAX_SCALE}, or \"auto\"")),
            };
            Ok(())
        },
    },
    Entry {
        key: "name",
        help: "The name that your games are kept under.",
        get: |settings| settings.name.as_str().into(),
        set: |settings, value| {
            let name = value.as_str().filter(|name| name.chars().count() <= MAX_NAME);
            settings.name = name.ok_or(format!("at most {MAX_NAME} characters in quotes"))?.into();
            Ok(())
        },
    },
    Entry {
        key: "position",
        help: "Where the window opens: \"X,Y\", or \"centre\".",
        get: |settings| settings.position.map_or("centre".into(), |(x, y)| format!("{x},{y}").into()),
        set: |settings, value| {
            let text = words(value).to_lowercase();
            let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
            settings.position = match text.split_once(',').and_then(|(x, y)| number(x).zip(number(y))) {
                None if text != "centre" && text != "center" => return Err("\"X,Y\" or \"centre\"".into()),
                position => position,
            };
            Ok(())
        },
    },
];

/// A value as it was typed, in quotes or not.
fn words(value: &Value) -> String {
    value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), |text| text.trim().into())
}

fn truth(value: &Value) -> Result<bool, String> {
    match words(value).to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("true or false".into()),
    }
}

fn whole(value: &Value) -> Result<usize, String> {
    let number = value.as_integer().or_else(|| words(value).parse().ok());
    number.and_then(|number| number.try_into().ok()).ok_or("a whole number".into())
}

fn choice<T: Copy>(
    value: &Value,
    options: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let options: Vec<T> = options.into_iter().collect();
    let chosen = options.iter().copied().find(|&option| name(option).eq_ignore_ascii_case(&words(value)));
    chosen.ok_or_else(|| format!("one of {}", options.into_iter().map(name).collect::<Vec<_>>().join(", ")))
}
