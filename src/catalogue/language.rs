//! The languages that the window speaks, which of them a thread is using, and which the system asks for.

use super::sources::{FOLDERS, Folder};
use std::cell::Cell;

/// What the setting and the option take in place of a tag, to follow the system.
const AUTOMATIC: &str = "auto";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    /// The language of another folder of `assets/lang/`, by the place of that among the folders.
    Translation(usize),
    /// English made 40% longer and covered in accents, which shows any text that is clipped or not in the catalogue.
    Pseudo,
}

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
}

impl Language {
    /// Every real language, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        let translations = (1..FOLDERS.len()).map(Self::Translation);
        [Self::English].into_iter().chain(translations)
    }

    pub fn of_this_thread() -> Self {
        LANGUAGE.get()
    }

    pub fn use_on_this_thread(self) {
        LANGUAGE.set(self);
    }

    /// The language of the first of the system's locales that has one, or else English.
    pub fn for_locales(locales: impl IntoIterator<Item = String>) -> Self {
        let mut languages = locales
            .into_iter()
            .filter_map(|locale| Self::all().find(|language| language.folder().serves(&locale)));
        languages.next().unwrap_or_default()
    }

    /// The name of its folder, such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        self.folder().tag
    }

    /// What it calls itself, such as "Deutsch".
    pub fn name(self) -> &'static str {
        self.folder().name
    }

    pub(super) fn folder(self) -> &'static Folder {
        match self {
            Self::English | Self::Pseudo => &FOLDERS[0],
            Self::Translation(index) => &FOLDERS[index],
        }
    }
}

/// What the player can choose in the menu, in the settings and on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageChoice {
    /// The language follows the system.
    Automatic,
    Fixed(Language),
}

impl LanguageChoice {
    pub fn all() -> Vec<Self> {
        let fixed = Language::all().map(Self::Fixed);
        [Self::Automatic].into_iter().chain(fixed).collect()
    }

    /// The word for it in the settings and on the command line.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Automatic => AUTOMATIC,
            Self::Fixed(language) => language.tag(),
        }
    }

    pub fn language(self, of_the_system: Language) -> Language {
        match self {
            Self::Automatic => of_the_system,
            Self::Fixed(language) => language,
        }
    }
}

impl Folder {
    /// Whether a locale, such as `de_AT.UTF-8` or `zh-Hans-CN`, asks for this language.
    fn serves(&self, locale: &str) -> bool {
        let wanted = subtags(locale);
        let own = subtags(self.tag);
        // A bare `zh` names no script and no country, so either form of Chinese will do.
        let is_bare_language = wanted[..] == own[..1];
        let mut listed = self.locales.split_whitespace().map(subtags);
        is_bare_language
            || wanted.starts_with(&own)
            || listed.any(|listed| wanted.starts_with(&listed))
    }
}

/// Splits a locale into its language, script and country, in small letters. Any encoding or variant is dropped.
fn subtags(locale: &str) -> Vec<String> {
    let name = locale.split(['.', '@']).next().unwrap_or(locale);
    name.split(['-', '_']).map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(tag: &'static str, locales: &'static str) -> Folder {
        Folder {
            tag,
            locales,
            ..*Language::English.folder()
        }
    }

    #[test]
    fn a_language_serves_its_countries_and_no_other_script() {
        let chinese = folder("zh-Hans", "zh_CN zh_SG");
        for locale in [
            "zh",
            "zh_CN",
            "zh_CN.GB18030",
            "zh-Hans-CN",
            "zh-Hans-HK",
            "zh_SG",
        ] {
            assert!(chinese.serves(locale), "{locale}");
        }
        for locale in ["zh_TW", "zh-HK", "zh-Hant", "zh-Hant-CN", "ja_JP", "C", ""] {
            assert!(!chinese.serves(locale), "{locale}");
        }
        assert!(folder("de", "de").serves("de_AT@euro"));
        assert!(folder("es", "es").serves("es_419"));
        assert!(!folder("es", "es").serves("est"));
    }

    #[test]
    fn the_first_locale_that_has_a_language_wins() {
        let chosen = |list: &str| Language::for_locales(list.split(':').map(String::from));
        assert_eq!(chosen(""), Language::English);
        assert_eq!(chosen("tlh"), Language::English);
        for language in Language::all() {
            let tag = language.tag();
            assert_eq!(chosen(&format!("tlh:{tag}:en_GB")), language);
            for english in ["en_GB", "C", "C.UTF-8", "POSIX"] {
                assert_eq!(chosen(&format!("{english}:{tag}")), Language::English);
            }
        }
    }
}
