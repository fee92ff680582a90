//! SDL's keys as the game's, on any layout.

use crate::ui::{Held, Key, Keystroke};
use sdl2::keyboard::{Keycode, Mod, Scancode};

const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const CTRL: Mod = Mod::LCTRLMOD
    .union(Mod::RCTRLMOD)
    .union(Mod::LGUIMOD)
    .union(Mod::RGUIMOD);
/// SDL reports these keys of a French keyboard, from 1 to 0, as the digits that they give with Shift.
const FRENCH_ROW: [char; 10] = ['&', 'é', '"', '\'', '(', '-', 'è', '_', 'ç', 'à'];
/// From 1 to 0, and then the point: what the keypad does while NumLock is off.
const KEYPAD: [Option<Key>; 11] = [
    Some(Key::End),
    Some(Key::Down),
    Some(Key::PageDown),
    Some(Key::Left),
    None,
    Some(Key::Right),
    Some(Key::Home),
    Some(Key::Up),
    Some(Key::PageUp),
    None,
    Some(Key::Delete),
];

pub fn held(modifiers: Mod) -> Held {
    Held {
        shift: modifiers.intersects(SHIFT),
        ctrl: modifiers.intersects(CTRL),
        touch: false,
    }
}

fn character(code: Keycode) -> Option<char> {
    char::from_u32(code.into_i32() as u32).filter(|character| !character.is_control())
}

/// What the layout in use has on a key.
fn typed_by(place: Scancode) -> Option<char> {
    Keycode::from_scancode(place).and_then(character)
}

/// How far a key comes after `first` in SDL's order, if it is among the next `count`.
fn offset(place: Scancode, first: Scancode, count: usize) -> Option<usize> {
    usize::try_from(place as i32 - first as i32)
        .ok()
        .filter(|&offset| offset < count)
}

fn named(code: Keycode) -> Option<Key> {
    let function = code.into_i32().wrapping_sub(Keycode::F1.into_i32());
    Some(match code {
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
        _ if (0..12).contains(&function) => Key::Function(function as u8 + 1),
        _ => return None,
    })
}

/// A key that types a character, and its other reading. Where the layout has no Latin letter, the key
/// stands for the one that a US keyboard has in its place.
fn lettered(typed: Option<char>, place: Scancode) -> Option<(char, Option<char>)> {
    let in_the_us = offset(place, Scancode::A, 26).map(|letter| char::from(b'a' + letter as u8));
    let is_latin = typed_by(Scancode::F).is_some_and(|letter| letter.is_ascii());
    let alias = match place {
        Scancode::Minus => Some('-'),
        Scancode::Equals => Some('='),
        _ => offset(place, Scancode::Num1, 10)
            .filter(|_| typed_by(Scancode::Q) == Some('a'))
            .map(|digit| FRENCH_ROW[digit]),
    };
    match in_the_us.filter(|_| !is_latin || !typed.is_some_and(|letter| letter.is_ascii())) {
        Some(letter) => Some((letter, typed.filter(|letter| !letter.is_ascii()))),
        None => typed.or(alias).map(|typed| (typed, alias)),
    }
}

/// With what else the key may be taken for.
pub fn keystroke(
    code: Option<Keycode>,
    place: Option<Scancode>,
    modifiers: Mod,
) -> Option<(Keystroke, Option<Key>)> {
    let place = place.unwrap_or(Scancode::Num0);
    let (key, alias) = match (
        code.and_then(named),
        offset(place, Scancode::Kp1, KEYPAD.len()),
    ) {
        (Some(key), _) => (key, None),
        (_, Some(index)) if modifiers.contains(Mod::NUMMOD) => {
            (Key::Char(char::from(b"1234567890."[index])), None)
        }
        (_, Some(index)) => (KEYPAD[index]?, None),
        _ => lettered(code.and_then(character), place)
            .map(|(key, alias)| (Key::Char(key), alias.map(Key::Char)))?,
    };
    // The right Alt key is left out: on many keyboards it types characters.
    let alt =
        modifiers.contains(Mod::LALTMOD) || (key == Key::Enter && modifiers.contains(Mod::RALTMOD));
    let Held { shift, ctrl, .. } = held(modifiers);
    Some((
        Keystroke {
            key,
            ctrl,
            alt,
            shift,
        },
        alias,
    ))
}
