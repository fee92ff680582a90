//! Holds the keys and values of the `Exact_` lines, and turns them into lines of text and back.

const PREFIX: &str = "Exact_";
/// A longer value goes on in another line with the same key, as old readers of RAWVF have small buffers.
const MAX_VALUE_BYTES: usize = 900;

/// One line, such as `Exact_Pixels: 16`. The key is kept without its prefix.
pub struct ExactLine {
    pub key: String,
    pub value: String,
}

impl ExactLine {
    /// Returns `None` if the text is some other line.
    fn parse(text: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(text.strip_prefix(PREFIX.as_bytes())?);
        let (key, value) = text.split_once(':')?;
        Some(Self {
            key: key.trim().to_owned(),
            value: value.trim().to_owned(),
        })
    }
}

/// All the `Exact_` lines of a file, in order.
#[derive(Default)]
pub struct ExactLines {
    lines: Vec<ExactLine>,
}

impl ExactLines {
    /// Picks the `Exact_` lines from among others.
    pub fn among<'a>(texts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let lines = texts.into_iter().filter_map(ExactLine::parse).collect();
        Self { lines }
    }

    /// Adds a value of words with spaces between them, on as many lines as it needs. An empty one adds no line.
    pub fn add(&mut self, key: &str, value: &str) {
        for word in value.split_ascii_whitespace() {
            if let Some(last) = self.lines.last_mut()
                && last.key == key
                && last.value.len() + word.len() < MAX_VALUE_BYTES
            {
                last.value.push(' ');
                last.value.push_str(word);
            } else {
                self.lines.push(ExactLine {
                    key: key.to_owned(),
                    value: word.to_owned(),
                });
            }
        }
    }

    /// Returns the words of all the lines with this key, or `None` if there is no such line.
    pub fn value(&self, key: &str) -> Option<String> {
        let parts: Vec<&str> = self
            .iter()
            .filter(|line| line.key == key)
            .map(|line| line.value.as_str())
            .collect();
        if parts.is_empty() {
            None
        } else {
            Some(parts.join(" "))
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &ExactLine> {
        self.lines.iter()
    }

    /// Returns each line as a file has it, without a line break.
    pub fn texts(&self) -> impl ExactSizeIterator<Item = String> {
        self.iter()
            .map(|line| format!("{PREFIX}{}: {}", line.key, line.value))
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }
}
