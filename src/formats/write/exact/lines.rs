//! Keys and their values, as lines of text.

const PREFIX: &str = "Exact_";
/// A longer value goes on in another line with the same key, as old readers of RAWVF have small buffers.
const MAX_VALUE_BYTES: usize = 900;

/// The key and the value of each line, in order.
#[derive(Default)]
pub struct Lines(Vec<(String, String)>);

impl Lines {
    /// Picks the `Exact_` lines from among others.
    pub fn among<'a>(lines: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let entry = |line: &[u8]| {
            let line = String::from_utf8_lossy(line.strip_prefix(PREFIX.as_bytes())?);
            let (key, value) = line.split_once(':')?;
            Some((key.trim().to_owned(), value.trim().to_owned()))
        };
        Self(lines.into_iter().filter_map(entry).collect())
    }

    /// Adds a value of words with spaces between them. An empty one adds no line.
    pub fn add(&mut self, key: &str, value: &str) {
        for word in value.split_ascii_whitespace() {
            match self.0.last_mut() {
                Some((last_key, line))
                    if last_key == key && line.len() + word.len() < MAX_VALUE_BYTES =>
                {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => self.0.push((key.to_owned(), word.to_owned())),
            }
        }
    }

    /// The words of all the lines with this key.
    pub fn value(&self, key: &str) -> Option<String> {
        let parts: Vec<&str> = self
            .entries()
            .filter(|&(other, _)| other == key)
            .map(|(_, value)| value)
            .collect();
        if parts.is_empty() {
            None
        } else {
            Some(parts.join(" "))
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Each line as a file has it, without its ending.
    pub fn texts(&self) -> impl ExactSizeIterator<Item = String> {
        self.0
            .iter()
            .map(|(key, value)| format!("{PREFIX}{key}: {value}"))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
