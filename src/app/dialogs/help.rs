//! What F1 shows.

use super::{Answer, closed_by_ok};
use crate::keys::{Binding, Keys, Keystroke};
use crate::ui::dialog::{Builder, Dialog};

const STEPS: [Binding; 4] = [Binding::Left, Binding::Right, Binding::Up, Binding::Down];

fn names(keys: &Keys, bindings: &[Binding]) -> String {
    let strokes = bindings.iter().flat_map(|&binding| keys.working(binding));
    strokes.map(Keystroke::to_string).collect::<Vec<_>>().join(", ")
}

/// Short enough to show at scale 2 from a window in the middle of a 1080p screen.
pub fn how_to_play(keys: &Keys) -> Dialog<Answer> {
    const RULES: &str = "Open every cell that is not a mine. A number tells how many of the eight cells round it are \
        mines. Left click opens and right click flags. Both buttons, the middle one or Shift+click chord: they \
        open all round a number whose mines are flagged.";
    let listed: Vec<Binding> =
        Binding::ALL.iter().copied().filter(|binding| !STEPS.contains(binding)).collect();
    let (left, right) = listed.split_at(listed.len().div_ceil(2));
    let cells = |binding: Option<&Binding>| {
        binding.map(|&binding| (binding.title().into(), names(keys, &[binding]))).unwrap_or_default()
    };
    let rows = (0..left.len())
        .map(|row| (cells(left.get(row)), cells(right.get(row))))
        .map(|((a, b), (c, d))| [a, b, c, d]);
    let moving = format!(
        "{} move the cursor. Home, End, PageUp and PageDown move it far. The wheel, Shift+arrows and Ctrl+drag scroll.",
        names(keys, &STEPS)
    );
    closed_by_ok(
        Builder::new("How to Play", 450)
            .text(RULES)
            .table([0, 90, 230, 324], &rows.collect::<Vec<_>>())
            .text(&moving),
    )
}

pub fn how_to_watch(keys: &Keys) -> Dialog<Answer> {
    const MARKS: &str = "On the bar, a line is a guess, a flag is a wrong flag and a dash is a long pause. At each \
        mark, a covered cell shows its chance of a mine, in per cent.";
    let fixed = [
        ("Play or pause", "Space"),
        ("One move back or on", "Left, Right"),
        ("One mark back or on", "PageUp, PageDown"),
        ("Faster or slower", "Up, Down"),
        ("To the start or end", "Home, End"),
        ("Leave for a new game", "Esc"),
    ];
    let bound = [Binding::Review, Binding::TryAgain, Binding::SameBoard, Binding::Hint, Binding::Odds];
    let rows: Vec<[String; 2]> = fixed
        .into_iter()
        .map(|(title, keys)| [title.into(), keys.into()])
        .chain(bound.map(|binding| [binding.title().into(), names(keys, &[binding])]))
        .collect();
    closed_by_ok(Builder::new("Watching a Replay", 300).table([0, 160], &rows).text(MARKS))
}
