//! Turns what a screen presents into the nodes of the game's window.

mod analysis;
mod figures;
mod guesses;
pub mod panel;
pub mod status_bar;

use super::part::Part;
use super::screens::Scene;
use crate::catalogue::{message, without_terms};
use crate::store::Settings;
use crate::ui::chrome::Chrome;
use crate::ui::{Node, Role, Sprite};

/// The grey plate of the original game, with its two counters and the face. The field goes on top of it.
pub fn game_plate(scene: &Scene, chrome: &Chrome, settings: &Settings) -> Node<Part> {
    // For a player with one button, a click on the mine counter switches flag mode.
    let counter = settings.left_click_chords.then_some(Part::MineCounter);
    let face = Role::Face(scene.face.unwrap_or(Sprite::FaceSmile));
    let face = Node::control(Part::Face, face, &message!("window-face"), chrome.face());
    chrome
        .view(counter, scene.mines_left, scene.seconds)
        .holding([face])
}

/// The window's title. With `has_trouble` it warns of a failure to save too, as the status bar may be switched off.
pub fn title(scene: &Scene, has_trouble: bool) -> String {
    // The desktop draws the title, and would show the edges of a term as boxes.
    let subject = scene.title.as_deref().map(without_terms);
    match (subject, has_trouble) {
        (None, false) => message!("window-title"),
        (None, true) => message!("window-title-not-saved"),
        (Some(subject), false) => message!("window-title-with-subject", subject = subject),
        (Some(subject), true) => message!("window-title-with-subject-not-saved", subject = subject),
    }
}

/// Returns what the title says after the name of the game.
#[cfg(feature = "screen-reader")]
pub fn title_details(scene: &Scene, has_trouble: bool) -> Vec<String> {
    let mut details = Vec::from_iter(scene.title.clone());
    if has_trouble {
        details.push(message!("window-not-saved"));
    }
    details
}
