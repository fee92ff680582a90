//! The line that gives the width, the height and the mines, as in `30x16x99`.

const TIMES: [char; 3] = ['x', 'X', '×'];

/// The three numbers of a header. One too long for a `usize` is simply past every limit.
pub fn header(text: &str) -> Option<[usize; 3]> {
    // The game itself prints a board's size as 30x16/99.
    let (size, mines) = unpadded(text).rsplit_once(['x', 'X', '×', '/'])?;
    let (width, height) = size.split_once(TIMES)?;
    Some([number(width)?, number(height)?, number(mines)?])
}

/// Whether the text is numbers with an x among them, such as a size with no count of mines.
pub fn resembles_header(text: &str) -> bool {
    let before_comment = text.split('#').next().unwrap_or(text);
    let text = unpadded(before_comment);
    let belongs =
        |c: char| c.is_ascii_digit() || c.is_whitespace() || c == '/' || TIMES.contains(&c);
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.contains(TIMES)
        && text.chars().all(belongs)
}

/// A spreadsheet may quote the header, and pads it with empty fields to the width of the rows.
fn unpadded(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'))
}

fn number(text: &str) -> Option<usize> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(usize::MAX))
}
