//! Makes the operating system's errors fit to show to a player.

use std::io;
use std::path::Path;

/// Gives the same error without the " (os error 2)" that the standard library puts after the system's words.
pub fn without_number(error: io::Error) -> io::Error {
    let Some(number) = error.raw_os_error() else {
        return error;
    };
    let text = error.to_string();
    let suffix = format!(" (os error {number})");
    io::Error::new(error.kind(), text.trim_end_matches(&suffix))
}

/// Gives an error that reads as the path and then the system's words, such as `games: Permission denied`.
pub fn at_path(path: &Path, error: io::Error) -> anyhow::Error {
    anyhow::Error::from(without_number(error)).context(path.display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_keeps_its_kind_and_its_words_and_loses_its_number() {
        let numbered = || io::Error::from_raw_os_error(2);
        let plain = without_number(numbered());
        assert_eq!(plain.kind(), io::ErrorKind::NotFound);
        assert_eq!(format!("{plain} (os error 2)"), numbered().to_string());
    }
}
