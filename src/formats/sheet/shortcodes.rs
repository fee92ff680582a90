//! Reads *shortcodes*, which are emoji as chat programs spell them: `:bomb:`, or `<:bomb:1234>` for a custom one.

const DIGITS: [&str; 9] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
];
const MAX_NAME_BYTES: usize = 64;

/// If `text` starts with a shortcode, returns the name in it and the text after it.
pub fn split_shortcode(text: &str) -> Option<(&str, &str)> {
    let is_custom = text.starts_with("<:");
    let inside = text.strip_prefix(if is_custom { "<:" } else { ":" })?;
    let length = inside
        .bytes()
        .take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
        .count();
    let (name, rest) = inside.split_at(length);
    let mut rest = rest.strip_prefix(':')?;
    if is_custom {
        rest = rest
            .trim_start_matches(|character: char| character.is_ascii_digit())
            .strip_prefix('>')?;
    }
    if name.is_empty() || length > MAX_NAME_BYTES {
        return None;
    }
    Some((name, rest))
}

/// Returns the symbol that a shortcode's name stands for, or `None` if it is no cell that we know.
pub fn emoji(name: &str) -> Option<char> {
    if let Some((digit, _)) = ('0'..).zip(DIGITS).find(|&(_, word)| word == name) {
        return Some(digit);
    }
    Some(match name {
        "bomb" | "mine" => '💣',
        "boom" | "collision" => '💥',
        "firecracker" => '🧨',
        "skull" => '💀',
        "x" => '❌',
        "asterisk" => '*',
        "hash" => '#',
        "triangular_flag_on_post" | "triangular_flag" | "flag" => '🚩',
        "flag_black" => '🏴',
        "flag_white" => '🏳',
        "checkered_flag" => '🏁',
        "question" => '❓',
        "grey_question" => '❔',
        "black_large_square" => '⬛',
        "white_large_square" => '⬜',
        "black_medium_square" => '◼',
        "white_medium_square" => '◻',
        "black_medium_small_square" => '◾',
        "white_medium_small_square" => '◽',
        "black_small_square" => '▪',
        "white_small_square" => '▫',
        "black_square_button" => '🔲',
        "white_square_button" => '🔳',
        "stop_button" => '⏹',
        "red_square" => '🟥',
        "blue_square" => '🟦',
        "orange_square" => '🟧',
        "yellow_square" => '🟨',
        "green_square" => '🟩',
        "purple_square" => '🟪',
        "brown_square" => '🟫',
        _ => return None,
    })
}
