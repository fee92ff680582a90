//! What the player is told about errors, damaged files, imports and exports.

use super::joining::{causes, list, paragraph};
use super::sentence;
use crate::catalogue::message;
use crate::model::Recipe;
use crate::store::{Exported, ImportedHistory, Mended, Progress, Rescued, Tally};
use std::path::Path;

/// Writes an error and its causes as a sentence for the player.
pub fn fault(error: &anyhow::Error) -> String {
    sentence(&without_error_numbers(&causes(error)))
}

/// Takes out each " (os error 2)" that the standard library puts after the system's own words.
pub fn without_error_numbers(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, from_number)) = rest.split_once(" (os error ")
        && let Some((_number, after)) = from_number.split_once(')')
    {
        plain.push_str(before);
        rest = after;
    }
    plain + rest
}

/// The context for an error in saving the game in progress.
pub fn cannot_save(folder: &Path) -> String {
    message!("notice-cannot-save", folder = folder.to_string_lossy())
}

/// Says that a saved game in progress could not be read, and that its file is now at `aside`.
pub fn damaged_game(aside: &Path) -> String {
    message!("notice-damaged-game", path = aside.to_string_lossy())
}

/// Says that the history was damaged and has been replaced, what was lost, and where the damaged file is now.
pub fn mended(mended: &Mended) -> String {
    let sentences = if mended.was_empty {
        vec![
            message!("notice-history-was-empty"),
            message!("notice-import-a-backup"),
        ]
    } else {
        account_of_rescue(&mended.rescued)
    };
    let whereabouts = message!("notice-set-aside", path = mended.aside.to_string_lossy());
    format!("{}\n{whereabouts}", paragraph(sentences))
}

/// The sentences that say how much of a damaged history was saved.
fn account_of_rescue(rescued: &Rescued) -> Vec<String> {
    let mut sentences = vec![message!("notice-history-made-anew", games = rescued.games)];
    let losses = losses(rescued);
    if rescued.is_total_loss() {
        sentences.push(message!("notice-all-lost"));
    } else if losses.is_empty() {
        sentences.push(message!("notice-nothing-lost"));
    } else {
        sentences.extend(losses);
        sentences.push(message!("notice-import-a-backup"));
    }
    sentences
}

/// A sentence for each kind of thing that could not be read from a damaged history.
fn losses(rescued: &Rescued) -> Vec<String> {
    let mut sentences = Vec::new();
    if rescued.without_replay > 0 {
        sentences.push(message!(
            "notice-replays-lost",
            games = rescued.without_replay
        ));
    }
    if rescued.without_owner > 0 {
        sentences.push(message!(
            "notice-owners-lost",
            games = rescued.without_owner
        ));
    }
    match rescued.missing {
        Some(0) => {}
        Some(missing) => sentences.push(message!("notice-games-unread", games = missing)),
        None => sentences.push(message!("notice-games-in-doubt")),
    }
    if !rescued.in_doubt.is_empty() {
        sentences.push(message!(
            "notice-progress-in-doubt",
            list = list_of(&rescued.in_doubt)
        ));
    }
    sentences
}

/// Lists some kinds of progress by name, with commas between them.
fn list_of(progress: &[Progress]) -> String {
    list(progress.iter().copied().map(progress_name))
}

fn progress_name(progress: Progress) -> String {
    match progress {
        Progress::Lessons => message!("notice-progress-lessons"),
        Progress::Drills => message!("notice-progress-drills"),
        Progress::Mistakes => message!("notice-progress-mistakes"),
        Progress::Reset => message!("notice-progress-reset"),
    }
}

/// Says what could not be read from an imported history. Returns `None` if nothing was lost.
pub fn lost_from_import(history: &ImportedHistory) -> Option<String> {
    let losses = losses(&history.rescued);
    if losses.is_empty() {
        return None;
    }
    let mut sentences = vec![message!(
        "notice-import-damaged",
        path = history.path.to_string_lossy()
    )];
    sentences.extend(losses);
    Some(paragraph(sentences))
}

/// Says what an import brought besides games. Returns `None` if it brought nothing else.
pub fn restored(tally: &Tally) -> Option<String> {
    let mut progress: Vec<Progress> = Vec::new();
    for history in &tally.histories {
        progress.extend(&history.rescued.restored);
    }
    if progress.is_empty() {
        return None;
    }
    progress.sort();
    progress.dedup();
    Some(message!(
        "notice-progress-restored",
        list = list_of(&progress)
    ))
}

/// Says that an opened file holds more games than the one that is shown.
pub fn first_of_a_set(games: usize) -> String {
    message!("notice-first-of-a-set", games = games)
}

pub fn doubtful_size(width: usize, height: usize) -> String {
    message!("picture-doubtful-size", width = width, height = height)
}

pub fn code_copied(recipe: Recipe) -> String {
    message!("notice-code-copied", code = recipe.to_string())
}

/// Sums up an export. `place` is the file if one game was saved, and otherwise the folder.
pub fn exported(tally: &Exported, place: &Path, first_fault: Option<&str>) -> String {
    let mut lines = Vec::new();
    if tally.exported > 0 {
        lines.push(message!(
            "notice-exported",
            games = tally.exported,
            place = place.to_string_lossy()
        ));
    }
    if let Some(fault) = first_fault {
        lines.push(message!(
            "notice-export-failed",
            games = tally.failed,
            fault = fault
        ));
    }
    lines.join("\n")
}

/// Sums up an import. `first_fault` says why the first of the files that failed did so, if any did.
pub fn imported(tally: &Tally, first_fault: Option<&str>) -> String {
    let mut lines = vec![message!("notice-imported", games = tally.added)];
    if tally.duplicates > 0 {
        lines.push(message!(
            "notice-import-duplicates",
            games = tally.duplicates
        ));
    }
    lines.extend(restored(tally));
    lines.extend(tally.histories.iter().filter_map(lost_from_import));
    if tally.passed_over > 0 {
        lines.push(message!(
            "notice-import-passed-over",
            files = tally.passed_over
        ));
    }
    if let Some(fault) = first_fault {
        lines.push(message!(
            "notice-import-failed",
            files = tally.failed,
            fault = fault
        ));
    }
    lines.join("\n")
}
