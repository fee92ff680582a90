//! What the dialogs say.

use super::{count, sentence};
use crate::model::Recipe;
use crate::store::{Exported, Mended, Rescued, Tally};
use std::path::Path;

pub const ABOUT: &str = "Free software, under the MIT licence.\nNames in other scripts use GNU Unifont, under the SIL Open Font License.";
pub const RESET_SCORES: &str = "Start all your records afresh, for 3BV/s and IOE too? This cannot be undone. The games stay in the history.";
pub const ASK_CODE: &str = "Type or paste the code of a board, or a link to one.";
pub const KEYS_ELSEWHERE: &str = "Keys are set in settings.toml.";
pub const READING: &str = "Reading...";
pub const NO_GAMES: &str = "No games yet. Each one that you play will be here.";
pub const NO_MATCHES: &str = "No game fits these filters.";
pub const NO_FILES: &str = "No such files here.";
pub const NO_WINS: &str = "No wins yet";
pub const NO_LOSSES: &str = "No losses yet";
pub const NOT_KEPT: &str = "games are not being kept";
pub const NOT_OVER: &str = "A board can be shared once its game is over.";
pub const NOT_DEALT_HERE: &str = "Only a board that was dealt here has a code. Copy Link works for any.";
pub const LINK_COPIED: &str =
    "A link to this board is on the clipboard. It opens in a web browser, or here if you paste it.";
pub const NO_LASTING_CODE: &str = "A no-guess board has a code only at the three standard levels.";

/// An error with its causes, and without the system's number for it.
pub fn fault(error: &anyhow::Error) -> String {
    let words = format!("{error:#}");
    sentence(words.rsplit_once(" (os error ").map_or(&words, |(words, _)| words))
}

pub fn not_a_number(name: &str) -> String {
    format!("{name} must be a whole number.")
}

pub fn cannot_save(folder: &Path) -> String {
    format!("this game cannot be saved in {}", folder.display())
}

pub fn damaged_game(aside: &Path) -> String {
    format!("A game in progress was damaged, and was set aside as\n{}", aside.display())
}

pub fn mended(Mended { aside, rescued }: &Mended) -> String {
    let Rescued { games, without_replay, missing, .. } = *rescued;
    let replays = (without_replay > 0)
        .then(|| format!("Of these, {without_replay} lost the replay and kept the figures."));
    let lost = (missing > 0).then(|| format!("Up to {} could not be read.", count(missing, "game")));
    let loss = replays.into_iter().chain(lost).reduce(|first, second| format!("{first} {second}"));
    let loss =
        loss.unwrap_or(if games > 0 { "No game is known to be lost." } else { "None could be read." }.into());
    format!(
        "The history was damaged, and has been made anew with {} saved. {loss}\nThe damaged file was set aside as\n{}",
        count(games, "game"),
        aside.display()
    )
}

pub fn first_of_a_set(games: usize) -> String {
    format!(
        "This is the first of {games} games in the file. Game > Records > Import adds them all to the history."
    )
}

pub fn code_copied(recipe: Recipe) -> String {
    format!(
        "This board's code is on the clipboard:\n\n{recipe}\n\nPasting it into Minesweeper deals the same board."
    )
}

/// `place` is the file of a single game, and otherwise the folder.
pub fn exported(tally: &Exported, place: &Path, first_fault: Option<&str>) -> String {
    let saved = match tally.exported {
        0 => String::new(),
        1 => format!("The game is saved as\n{}\n", place.display()),
        games => format!("{games} games are saved in\n{}\n", place.display()),
    };
    let failed =
        first_fault.map(|fault| format!("{} could not be saved. {fault}", count(tally.failed, "game")));
    (saved + &failed.unwrap_or_default()).trim_end().into()
}

pub fn transferring(done: usize, total: usize) -> String {
    if total == 0 { "Looking for replays...".into() } else { format!("File {done} of {total}...") }
}

pub fn imported(tally: &Tally, first_fault: Option<&str>) -> String {
    let known = (tally.duplicates > 0).then(|| format!("Already in the history: {}.", tally.duplicates));
    let failed = first_fault
        .map(|fault| format!("{} could not be read. The first:\n{fault}", count(tally.failed, "file")));
    let others = (tally.passed_over > 0)
        .then(|| format!("Files that are not replays were passed over: {}.", tally.passed_over));
    let lines =
        [Some(format!("{} added to the history.", count(tally.added, "game"))), known, others, failed];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
