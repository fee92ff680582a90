//! The key that each setting has in the file, and how its value is read and written.

use crate::keys::Binding;
use crate::model::{Figure, FirstClick, Grade, Guesses, Level};
use crate::store::{MAX_NAME, MAX_SCALE, Settings};
use crate::theme::Theme;
use toml_edit::Value;

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: &'static str,
    /// The comment above it in a new file.
    pub help: &'static str,
    get: fn(&Settings, &str) -> Value,
    set: fn(&mut Settings, &str, &Value) -> Result<(), String>,
}

impl Entry {
    pub fn get(self, settings: &Settings) -> Value {
        (self.get)(settings, self.key)
    }

    /// Fails with what was expected instead.
    pub fn set(self, settings: &mut Settings, value: &Value) -> Result<(), String> {
        (self.set)(settings, self.key, value)
    }
}

/// Every entry, in the order of a new file.
pub fn entries() -> impl Iterator<Item = Entry> {
    FIELDS
        .iter()
        .chain(RECENT_FIELDS)
        .copied()
        .chain(Binding::ALL.iter().map(|&binding| key_entry(binding)))
}

fn key_entry(binding: Binding) -> Entry {
    fn binding_of(key: &str) -> Binding {
        *Binding::ALL
            .iter()
            .find(|binding| binding.setting() == key)
            .expect("the entry was made from a binding")
    }
    const HELP: &str = "Keys, such as \"F\", \"Space\", \"F2\" or \"Ctrl+Up\". Put commas between several, or \"\" for none.";
    Entry {
        key: binding.setting(),
        help: if binding == Binding::ALL[0] { HELP } else { "" },
        get: |settings, key| settings.keys.names(binding_of(key)).into(),
        set: |settings, key, value| {
            settings
                .keys
                .bind(binding_of(key), &words(value))
                .map_err(|_| "keys such as \"F\", \"Space\" or \"Ctrl+Up\"".into())
        },
    }
}

/// An entry whose key is the name of a `bool` field.
macro_rules! switch {
    ($field:ident, $help:literal) => {
        Entry {
            key: stringify!($field),
            help: $help,
            get: |settings, _| settings.$field.into(),
            set: |settings, _, value| truth(value).map(|on| settings.$field = on),
        }
    };
}

/// An entry for one of the custom board's three numbers.
macro_rules! custom {
    ($key:literal, $index:literal, $help:literal) => {
        Entry {
            key: $key,
            help: $help,
            get: |settings, _| (settings.custom[$index] as i64).into(),
            set: |settings, _, value| whole(value).map(|number| settings.custom[$index] = number),
        }
    };
}

/// An entry for one level's limits on 3BV.
macro_rules! bbbv {
    ($key:literal, $index:literal, $help:literal) => {
        Entry {
            key: $key,
            help: $help,
            get: |settings, _| settings.bbbv[$index].to_string().into(),
            set: |settings, _, value| {
                settings.bbbv[$index] = words(value)
                    .parse()
                    .map_err(|_| "a range such as \"100-140\"")?;
                Ok(())
            },
        }
    };
}

const FIELDS: &[Entry] = &[
    Entry {
        key: "level",
        help: "\"beginner\", \"intermediate\", \"expert\" or \"custom\".",
        get: |settings, _| Level::name_of(settings.level).into(),
        set: |settings, _, value| {
            let levels = Level::ALL.map(Some).into_iter().chain([None]);
            choice(value, levels, Level::name_of).map(|level| settings.level = level)
        },
    },
    custom!(
        "width",
        0,
        "The custom board. It needs at least one cell without a mine."
    ),
    custom!("height", 1, ""),
    custom!("mines", 2, ""),
    Entry {
        key: "first_click",
        help: "The first cell is no mine (\"safe\"), is a zero (\"opening\") or is unprotected (\"any\").",
        get: |settings, _| settings.first_click.name().into(),
        set: |settings, _, value| {
            choice(value, FirstClick::ALL, FirstClick::name).map(|rule| settings.first_click = rule)
        },
    },
    switch!(
        no_guess,
        "Deal only boards that logic clears from the first click."
    ),
    switch!(
        marks,
        "A second right click turns a flag into a question mark."
    ),
    switch!(status_line, "Show the status bar under the field."),
    switch!(figures, "Open the side panel at its figures."),
    switch!(
        verdict,
        "After a game, say whether a loss was a mistake or bad luck, and how many guesses a win took."
    ),
    switch!(
        left_click_chords,
        "A left click on a number chords, so that one button is enough."
    ),
    switch!(sound, "Tick, and sound a win and an explosion."),
    Entry {
        key: "theme",
        help: "\"classic\", \"mono\", \"dark\", \"contrast\" or \"bees\".",
        get: |settings, _| settings.theme.name().into(),
        set: |settings, _, value| {
            choice(value, Theme::ALL, Theme::name).map(|theme| settings.theme = theme)
        },
    },
    Entry {
        key: "scale",
        help: "How many times the picture is enlarged: 1 to 16, or \"auto\" to suit the display.",
        get: |settings, _| {
            settings
                .scale
                .map_or("auto".into(), |scale| i64::from(scale).into())
        },
        set: |settings, _, value| {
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
        get: |settings, _| settings.name.as_str().into(),
        set: |settings, _, value| {
            let name = Some(value.as_str().map_or_else(|| words(value), String::from))
                .filter(|name| name.chars().count() <= MAX_NAME);
            settings.name = name.ok_or(format!("at most {MAX_NAME} characters"))?;
            Ok(())
        },
    },
    Entry {
        key: "position",
        help: "Where the window opens: \"X,Y\", or \"centre\".",
        get: |settings, _| {
            settings
                .position
                .map_or("centre".into(), |(x, y)| format!("{x},{y}").into())
        },
        set: |settings, _, value| {
            let text = words(value).to_lowercase();
            let number = |text: &str| text.trim().parse::<i16>().ok().map(i32::from);
            settings.position = match text
                .split_once(',')
                .and_then(|(x, y)| number(x).zip(number(y)))
            {
                None if text != "centre" && text != "center" => {
                    return Err("\"X,Y\" or \"centre\"".into());
                }
                position => position,
            };
            Ok(())
        },
    },
];

/// Those that came with version 2.
pub const RECENT_FIELDS: &[Entry] = &[
    Entry {
        key: "grade",
        help: "The logic that a no-guess board takes: \"any\", \"easy\", \"medium\" or \"hard\".",
        get: |settings, _| settings.grade.map_or("any", Grade::name).into(),
        set: |settings, _, value| {
            let grades = [None].into_iter().chain(Grade::ALL.map(Some));
            choice(value, grades, |grade| grade.map_or("any", Grade::name))
                .map(|grade| settings.grade = grade)
        },
    },
    Entry {
        key: "guesses",
        help: "\"luck\"; \"fair\", where a forced guess is safe; or \"strict\", where a needless one also loses.",
        get: |settings, _| settings.guesses.name().into(),
        set: |settings, _, value| {
            choice(value, Guesses::ALL, Guesses::name).map(|rule| settings.guesses = rule)
        },
    },
    bbbv!(
        "bbbv_beginner",
        0,
        "Deal only boards with a 3BV in a range, such as \"10-20\", \"100-\" or \"\" for any."
    ),
    bbbv!("bbbv_intermediate", 1, ""),
    bbbv!("bbbv_expert", 2, ""),
    bbbv!("bbbv_custom", 3, ""),
    Entry {
        key: "restart_within",
        help: "A game that is lost within this many seconds gives way to the next at once. 0 is never.",
        get: |settings, _| i64::from(settings.restart_within).into(),
        set: |settings, _, value| {
            whole(value).map(|seconds| settings.restart_within = seconds.min(999) as u32)
        },
    },
    switch!(
        confine_pointer,
        "Keep the pointer inside the field while the clock runs."
    ),
    Entry {
        key: "figures_shown",
        help: "The figures of the side panel, with commas between them.",
        get: |settings, _| {
            settings
                .figures_shown
                .iter()
                .map(|figure| figure.name())
                .collect::<Vec<_>>()
                .join(", ")
                .into()
        },
        set: |settings, _, value| {
            let names = words(value);
            let names = names.split(',').filter(|name| !name.trim().is_empty());
            settings.figures_shown = names
                .map(|name| choice(&name.into(), Figure::ALL, Figure::name))
                .collect::<Result<_, _>>()?;
            Ok(())
        },
    },
    switch!(
        tip_on_hints,
        "Tips that are still to be given. Each switches itself off."
    ),
    switch!(tip_on_luck, ""),
];

/// A value as it was typed, in quotes or not. A list has commas between its items.
fn words(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().into(),
        Value::Array(items) => items.iter().map(words).collect::<Vec<_>>().join(","),
        other => other.clone().decorated("", "").to_string(),
    }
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
    number
        .and_then(|number| number.try_into().ok())
        .ok_or("a whole number".into())
}

fn choice<T: Copy>(
    value: &Value,
    options: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let options: Vec<T> = options.into_iter().collect();
    let chosen = options
        .iter()
        .copied()
        .find(|&option| name(option).eq_ignore_ascii_case(&words(value)));
    chosen.ok_or_else(|| {
        format!(
            "one of {}",
            options.into_iter().map(name).collect::<Vec<_>>().join(", ")
        )
    })
}
