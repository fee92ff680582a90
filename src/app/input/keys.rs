//! Which command a key gives.

use crate::app::command::{Command, Control};
use crate::keys::{Key, Keys, Keystroke};
use crate::model::{CELL_PIXELS, Spec};
use crate::ui::Pos;

/// Further than any board reaches.
const FAR: i32 = Spec::MAX_SIDE as i32;

/// The keys that cannot be rebound. Each gives the first of its commands that is on offer.
pub const FIXED: [(Key, Command); 13] = [
    (Key::Escape, Command::LeaveSolution),
    (Key::Escape, Command::Back),
    (Key::Escape, Command::Close),
    (Key::Char(' '), Command::Player(Control::PlayOrPause)),
    (Key::Enter, Command::Next),
    (Key::Left, Command::Player(Control::StepBack)),
    (Key::Right, Command::Player(Control::StepOn)),
    (Key::Up, Command::Player(Control::Faster)),
    (Key::Down, Command::Player(Control::Slower)),
    (Key::Home, Command::Player(Control::ToStart)),
    (Key::End, Command::Player(Control::ToEnd)),
    (Key::PageUp, Command::Player(Control::MarkBack)),
    (Key::PageDown, Command::Player(Control::MarkOn)),
];

/// What a key may mean, the likeliest first. `page` is how many rows of cells show.
pub fn commands(
    keys: &Keys,
    stroke: Keystroke,
    alias: Option<Key>,
    page: i32,
) -> impl Iterator<Item = Command> {
    // A letter of another script is bound only by the player's own choice, and so comes first.
    let own = alias.filter(|key| matches!(key, Key::Char(letter) if !letter.is_ascii()));
    let readings = [own, Some(stroke.key), alias];
    let bound = |stroke| {
        readings
            .into_iter()
            .flatten()
            .find_map(|key| keys.binding(Keystroke { key, ..stroke }))
            .map(Command::of)
    };
    let fixed = FIXED
        .into_iter()
        .filter(move |&(key, _)| stroke == key.into())
        .map(|(_, command)| command);
    let (closing, in_replay): (Vec<_>, Vec<_>) =
        fixed.partition(|&command| command == Command::Close);
    // On many keyboards a symbol takes Shift.
    let unshifted = bound(Keystroke {
        shift: false,
        ..stroke
    });
    in_replay
        .into_iter()
        .chain(bound(stroke).or(far_move(stroke, page)).or(unshifted))
        .chain(closing)
}

/// A held key repeats only what moves about, and never a move in the game.
pub fn repeats(command: Command) -> bool {
    matches!(
        command,
        Command::MoveCursor(_)
            | Command::Scroll(_)
            | Command::Player(Control::StepBack | Control::StepOn)
    )
}

fn far_move(stroke: Keystroke, page: i32) -> Option<Command> {
    let page = (page - 1).max(1);
    let scroll = |x: i32, y: i32| {
        (stroke.shift || stroke.ctrl).then_some(Command::Scroll(Pos::new(
            x * 4 * CELL_PIXELS,
            y * 4 * CELL_PIXELS,
        )))
    };
    let jump = |x, y| Some(Command::MoveCursor(Pos::new(x, y)));
    match stroke.key {
        Key::Left => scroll(-1, 0),
        Key::Right => scroll(1, 0),
        Key::Up => scroll(0, -1),
        Key::Down => scroll(0, 1),
        Key::Home => jump(-FAR, if stroke.ctrl { -FAR } else { 0 }),
        Key::End => jump(FAR, if stroke.ctrl { FAR } else { 0 }),
        Key::PageUp => jump(0, -page),
        Key::PageDown => jump(0, page),
        _ => None,
    }
}
