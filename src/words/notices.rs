//! What the dialogs say.

use super::{count, sentence};
use crate::model::Recipe;
use crate::store::{Exported, ImportedHistory, Mended, Progress, Rescued, Tally};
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
pub const NOT_DEALT_HERE: &str =
    "Only a board that was dealt here has a code. Copy Link works for any.";
pub const LINK_COPIED: &str =
    "A link to this board is on the clipboard. It opens in a web browser, or here if you paste it.";
pub const NO_LASTING_CODE: &str = "A no-guess board has a code only at the three standard levels.";
const IMPORT_A_BACKUP: &str = "If you have a backup, import it to bring back what it holds.";

/// An error with its causes, and without the system's number for it.
pub fn fault(error: &anyhow::Error) -> String {
    sentence(&without_error_numbers(&format!("{error:#}")))
}

/// Takes out each " (os error 2)" that the standard library puts after the system's own words.
pub fn without_error_numbers(mut words: &str) -> String {
    let mut plain = String::new();
    while let Some((before, rest)) = words.split_once(" (os error ")
        && let Some((_number, after)) = rest.split_once(')')
    {
        plain.push_str(before);
        words = after;
    }
    plain + words
}

pub fn not_a_number(name: &str) -> String {
    format!("{name} must be a whole number.")
}

pub fn cannot_save(folder: &Path) -> String {
    format!("this game cannot be saved in {}", folder.display())
}

pub fn damaged_game(aside: &Path) -> String {
    format!(
        "A game in progress was damaged, and was set aside as\n{}",
        aside.display()
    )
}

pub fn mended(
    Mended {
        aside,
        was_empty,
        rescued,
    }: &Mended,
) -> String {
    let mut sentences = Vec::new();
    if *was_empty {
        sentences.push(
            "The history was damaged: its file was empty, so any games and progress in it are lost.".into(),
        );
        sentences.push(IMPORT_A_BACKUP.into());
    } else {
        let saved = count(rescued.games, "game");
        sentences.push(format!(
            "The history was damaged, and has been made anew with {saved} saved."
        ));
        let losses = losses(rescued);
        if rescued.is_total_loss() {
            sentences
                .push("Any games, lessons and drills in it are lost. None could be read.".into());
        } else if losses.is_empty() {
            sentences.push("No game is known to be lost, and your progress is kept.".into());
        } else {
            sentences.extend(losses);
            sentences.push(IMPORT_A_BACKUP.into());
        }
    }
    format!(
        "{}\nThe damaged file was set aside as\n{}",
        sentences.join(" "),
        aside.display()
    )
}

/// A sentence for each kind of thing that a damaged history did not give up.
fn losses(rescued: &Rescued) -> Vec<String> {
    let mut sentences = Vec::new();
    if rescued.without_replay > 0 {
        sentences.push(format!(
            "{} lost the replay and kept the figures.",
            count(rescued.without_replay, "game")
        ));
    }
    if rescued.without_owner > 0 {
        sentences.push(format!(
            "For {}, the mark that says whether a game is your own was lost. Mark yours again in History.",
            count(rescued.without_owner, "imported game")
        ));
    }
    match rescued.missing {
        Some(0) => {}
        Some(missing) => sentences.push(format!(
            "Up to {} could not be read.",
            count(missing, "game")
        )),
        None => sentences.push("Other games may be lost.".into()),
    }
    if !rescued.in_doubt.is_empty() {
        sentences.push(format!(
            "These may be lost, in whole or in part: {}.",
            list_of(&rescued.in_doubt)
        ));
    }
    sentences
}

fn list_of(progress: &[Progress]) -> String {
    let name = |part: &Progress| match part {
        Progress::Lessons => "finished lessons",
        Progress::Drills => "results of drills",
        Progress::Mistakes => "practice of your mistakes",
        Progress::Reset => "the last reset of scores",
    };
    progress.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// What an imported history did not give up, if it was damaged.
pub fn lost_from_import(ImportedHistory { path, rescued }: &ImportedHistory) -> Option<String> {
    let losses = losses(rescued);
    (!losses.is_empty()).then(|| format!("{} is damaged. {}", path.display(), losses.join(" ")))
}

/// The progress that an import brought, if any.
pub fn restored(tally: &Tally) -> Option<String> {
    let mut progress: Vec<Progress> = tally
        .histories
        .iter()
        .flat_map(|other| other.rescued.restored.iter().copied())
        .collect();
    progress.sort();
    progress.dedup();
    (!progress.is_empty()).then(|| format!("Also restored: {}.", list_of(&progress)))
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
    let failed = first_fault.map(|fault| {
        format!(
            "{} could not be saved. {fault}",
            count(tally.failed, "game")
        )
    });
    (saved + &failed.unwrap_or_default()).trim_end().into()
}

pub fn transferring(done: usize, total: usize) -> String {
    if total == 0 {
        "Looking for replays...".into()
    } else {
        format!("File {done} of {total}...")
    }
}

pub fn imported(tally: &Tally, first_fault: Option<&str>) -> String {
    let mut lines = vec![format!(
        "{} added to the history.",
        count(tally.added, "game")
    )];
    if tally.duplicates > 0 {
        lines.push(format!("Already in the history: {}.", tally.duplicates));
    }
    lines.extend(restored(tally));
    lines.extend(tally.histories.iter().filter_map(lost_from_import));
    if tally.passed_over > 0 {
        lines.push(format!(
            "Files that are not replays were passed over: {}.",
            tally.passed_over
        ));
    }
    if let Some(fault) = first_fault {
        lines.push(format!(
            "{} could not be read. The first:\n{fault}",
            count(tally.failed, "file")
        ));
    }
    lines.join("\n")
}
