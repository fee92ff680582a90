//! What the dialogs say.

use super::{count, sentence};
use crate::model::Recipe;
use crate::store::Tally;
use std::path::Path;

pub const ABOUT: &str = "Free software, under the MIT licence.\nNames in other scripts use GNU Unifont, under the SIL Open Font License.";
pub const RESET_SCORES: &str = "Start the best times afresh? The games stay in the history.";
pub const ASK_CODE: &str = "Type or paste the code of a board.";
pub const KEYS_ELSEWHERE: &str = "Keys are set in settings.toml.";
pub const READING: &str = "Reading...";
pub const NO_GAMES: &str = "No games yet. Each one that you play will be here.";
pub const NO_MATCHES: &str = "No game fits these filters.";
pub const NO_FILES: &str = "No such files here.";
pub const NO_WINS: &str = "No wins yet";
pub const NO_LOSSES: &str = "No losses yet";
pub const LEFT_OUT: &str = "Known boards and assisted wins are left out.";
pub const NOT_KEPT: &str = "games are not being kept";
pub const NOT_OVER: &str = "A board can be shared once its game is over.";
pub const NOT_DEALT_HERE: &str = "Only a board that was dealt here has a code.";
pub const NO_LASTING_CODE: &str = "A no-guess board has a code only at the three standard levels.";

/// An error with its causes.
pub fn fault(error: &anyhow::Error) -> String {
    sentence(&format!("{error:#}"))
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

pub fn code_copied(recipe: Recipe) -> String {
    format!(
        "This board's code is on the clipboard:\n\n{recipe}\n\nPasting it into Minesweeper deals the same board."
    )
}

pub fn exported(path: &Path) -> String {
    format!("The game is saved as\n{}", path.display())
}

pub fn importing(done: usize, total: usize) -> String {
    if total == 0 { "Looking for replays...".into() } else { format!("Reading file {done} of {total}...") }
}

pub fn imported(tally: &Tally, first_fault: Option<&str>) -> String {
    let known = (tally.duplicates > 0).then(|| format!("Already in the history: {}.", tally.duplicates));
    let failed = first_fault
        .map(|fault| format!("{} could not be read. The first:\n{fault}", count(tally.failed, "file")));
    let lines = [Some(format!("{} added to the history.", count(tally.added, "game"))), known, failed];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
