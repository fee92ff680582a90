//! Converts SDL's keys to the game's, so that its shortcuts work on any keyboard layout.
//!
//! SDL describes a key twice. Its scancode says where it is, by the name that it has on a US
//! keyboard. Its keycode says what it means in the layout that is in use.

use super::platform::Platform;
use crate::ui::{Held, Key, Keystroke};
use sdl2::keyboard::{Keycode, Mod, Scancode};

const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
/// The Command key of a Mac counts as Ctrl, and so does the Windows key.
const CTRL: Mod = Mod::LCTRLMOD
    .union(Mod::RCTRLMOD)
    .union(Mod::LGUIMOD)
    .union(Mod::RGUIMOD);
/// What the keys from 1 to 0 of a French keyboard type without Shift. SDL reports them as digits.
const FRENCH_ROW: [char; 10] = ['&', 'é', '"', '\'', '(', '-', 'è', '_', 'ç', 'à'];
const LETTERS: usize = 26;
const FUNCTION_KEYS: i32 = 12;

/// What a key is taken for.
pub struct KeyReading {
    pub stroke: Keystroke,
    /// A second thing that the key may stand for, such as the Russian letter on the key that is read as F.
    /// A binding of an alias outside ASCII wins over one of `stroke`. Any other alias counts only if `stroke` has none.
    pub alias: Option<Key>,
}

/// Corrects the modifiers that SDL reports with a key.
pub fn true_modifiers(reported: Mod, platform: Platform) -> Mod {
    match platform {
        // Windows sends AltGr as the left Ctrl and the right Alt together, and SDL 2.26 passes both on.
        Platform::Windows if reported.contains(Mod::RALTMOD) => reported - Mod::LCTRLMOD,
        // A Mac has no NumLock, and its keypad always types digits.
        Platform::MacOs => reported | Mod::NUMMOD,
        Platform::Windows | Platform::Unix => reported,
    }
}

/// Returns whether these modifiers make a key type its third character, as AltGr and A type "ą" on a Polish keyboard.
pub fn is_third_level(modifiers: Mod, platform: Platform) -> bool {
    let has_ctrl = modifiers.intersects(CTRL);
    let has_left_alt = modifiers.contains(Mod::LALTMOD);
    let has_alt_gr = modifiers.intersects(Mod::RALTMOD | Mod::MODEMOD) && !has_ctrl;
    match platform {
        // Ctrl and Alt together stand in for AltGr.
        Platform::Windows => has_alt_gr || (has_ctrl && has_left_alt),
        // The two Option keys are alike.
        Platform::MacOs => has_alt_gr || (has_left_alt && !has_ctrl),
        Platform::Unix => has_alt_gr,
    }
}

/// Returns `None` for a key that the game has no name for.
pub fn read(
    keycode: Option<Keycode>,
    scancode: Option<Scancode>,
    modifiers: Mod,
) -> Option<KeyReading> {
    // A key with no scancode is read by its keycode. The 0 key stands in, as it is neither a letter nor on the keypad.
    let scancode = scancode.unwrap_or(Scancode::Num0);
    let mut alias = None;
    let key = if let Some(key) = keycode.and_then(named_key) {
        key
    } else if let Some(keypad_key) = keypad_key(scancode) {
        if modifiers.contains(Mod::NUMMOD) {
            Key::Char(keypad_key.with_num_lock)
        } else {
            keypad_key.without_num_lock?
        }
    } else {
        let (character, other_character) =
            character_and_alias(keycode.and_then(character_of), scancode)?;
        alias = other_character.map(Key::Char);
        Key::Char(character)
    };
    // The right Alt key counts only with Enter, because many layouts use it to type characters.
    let is_right_alt_enter = key == Key::Enter && modifiers.contains(Mod::RALTMOD);
    let stroke = Keystroke {
        key,
        ctrl: modifiers.intersects(CTRL),
        alt: modifiers.contains(Mod::LALTMOD) || is_right_alt_enter,
        shift: modifiers.intersects(SHIFT),
    };
    Some(KeyReading { stroke, alias })
}

/// Returns the modifiers for a click or a turn of the wheel. The caller sets `touch`.
pub fn held(modifiers: Mod) -> Held {
    Held {
        shift: modifiers.intersects(SHIFT),
        ctrl: modifiers.intersects(CTRL),
        touch: false,
    }
}

/// Reads a key that means the same in every layout.
fn named_key(keycode: Keycode) -> Option<Key> {
    let after_f1 = keycode.into_i32().wrapping_sub(Keycode::F1.into_i32());
    let key = match keycode {
        Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
        Keycode::ESCAPE => Key::Escape,
        Keycode::TAB => Key::Tab,
        Keycode::BACKSPACE => Key::Backspace,
        Keycode::DELETE => Key::Delete,
        Keycode::LEFT => Key::Left,
        Keycode::RIGHT => Key::Right,
        Keycode::UP => Key::Up,
        Keycode::DOWN => Key::Down,
        Keycode::HOME => Key::Home,
        Keycode::END => Key::End,
        Keycode::PAGEUP => Key::PageUp,
        Keycode::PAGEDOWN => Key::PageDown,
        Keycode::KP_PLUS => Key::Char('+'),
        Keycode::KP_MINUS => Key::Char('-'),
        _ if (0..FUNCTION_KEYS).contains(&after_f1) => Key::Function(after_f1 as u8 + 1),
        _ => return None,
    };
    Some(key)
}

struct KeypadKey {
    with_num_lock: char,
    without_num_lock: Option<Key>,
}

fn keypad_key(scancode: Scancode) -> Option<KeypadKey> {
    let (with_num_lock, without_num_lock) = match scancode {
        Scancode::Kp1 => ('1', Some(Key::End)),
        Scancode::Kp2 => ('2', Some(Key::Down)),
        Scancode::Kp3 => ('3', Some(Key::PageDown)),
        Scancode::Kp4 => ('4', Some(Key::Left)),
        Scancode::Kp5 => ('5', None),
        Scancode::Kp6 => ('6', Some(Key::Right)),
        Scancode::Kp7 => ('7', Some(Key::Home)),
        Scancode::Kp8 => ('8', Some(Key::Up)),
        Scancode::Kp9 => ('9', Some(Key::PageUp)),
        Scancode::Kp0 => ('0', None),
        Scancode::KpPeriod => ('.', Some(Key::Delete)),
        _ => return None,
    };
    Some(KeypadKey {
        with_num_lock,
        without_num_lock,
    })
}

/// Returns the character that a key stands for, and its alias. `typed` is what the layout has on it.
///
/// A letter key stands for the letter that a US keyboard has in its place, unless both the layout and the key's own
/// character are Latin. The F key tells whether the layout is.
fn character_and_alias(typed: Option<char>, scancode: Scancode) -> Option<(char, Option<char>)> {
    if let Some(index) = index_among(scancode, Scancode::A, LETTERS) {
        let is_latin_layout = typed_by(Scancode::F).is_some_and(|letter| letter.is_ascii());
        let types_ascii = typed.is_some_and(|letter| letter.is_ascii());
        if !is_latin_layout || !types_ascii {
            let us_letter = char::from(b'a' + index as u8);
            let alias = if types_ascii { None } else { typed };
            return Some((us_letter, alias));
        }
    }
    let alias = number_row_alias(scancode);
    Some((typed.or(alias)?, alias))
}

/// Minus and Equals keep their US meaning as an alias, and the digits of a French keyboard get their own signs.
fn number_row_alias(scancode: Scancode) -> Option<char> {
    // A French keyboard has A where a US one has Q.
    let is_french_layout = typed_by(Scancode::Q) == Some('a');
    match scancode {
        Scancode::Minus => Some('-'),
        Scancode::Equals => Some('='),
        _ if is_french_layout => {
            Some(FRENCH_ROW[index_among(scancode, Scancode::Num1, FRENCH_ROW.len())?])
        }
        _ => None,
    }
}

fn character_of(keycode: Keycode) -> Option<char> {
    char::from_u32(keycode.into_i32() as u32).filter(|character| !character.is_control())
}

/// Returns the character that the layout in use has on a key.
fn typed_by(scancode: Scancode) -> Option<char> {
    Keycode::from_scancode(scancode).and_then(character_of)
}

/// Returns the index of a scancode among the `count` that SDL numbers from `first`, if it is one of them.
fn index_among(scancode: Scancode, first: Scancode, count: usize) -> Option<usize> {
    let index = usize::try_from(scancode as i32 - first as i32).ok()?;
    (index < count).then_some(index)
}
