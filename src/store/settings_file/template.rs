//! The text of a new settings file. Its comments are in English whatever the window's language, as its keys are.

use super::setting::Setting;
use crate::keys::Binding;
use crate::store::settings::Settings;

/// Writes out every setting at its default, with comments that explain them.
pub fn new_file(version: i64) -> String {
    let defaults = Settings::default();
    let mut text = format!(
        "# Minesweeper's settings. Edit them freely: your comments are kept.\nversion = {version}\n"
    );
    for setting in Setting::all() {
        if let Some(comment) = comment_above(setting) {
            text += &format!("\n# {comment}\n");
        }
        text += &format!("{} = {}\n", setting.key(), setting.get(&defaults));
    }
    text
}

/// Returns `None` for a setting that shares the comment of one before it.
#[rustfmt::skip]
fn comment_above(setting: Setting) -> Option<&'static str> {
    let comment = match setting {
        Setting::Level => r#""beginner", "intermediate", "expert" or "custom"."#,
        Setting::Width => "The custom board. It needs at least one cell without a mine.",
        Setting::Shape => r#"The shape of the cells: "square", "hexagon" or "triangle"."#,
        Setting::Wrap =>
            "The left edge of the board joins the right, and the top joins the bottom.",
        Setting::FirstClick =>
            r#"The first cell is no mine ("safe"), is a zero ("opening") or is unprotected ("any")."#,
        Setting::NoGuess => "Deal only boards that logic clears from the first click.",
        Setting::Marks => "A second right click turns a flag into a question mark.",
        Setting::StatusLine => "Show the status bar under the field.",
        Setting::Figures => "Open the side panel at its figures.",
        Setting::Verdict =>
            "After a game, say whether a loss was a mistake or bad luck, and how many guesses a win took.",
        Setting::LeftClickChords =>
            "A left click on a number chords, so that one button is enough.",
        Setting::Sound => "Tick, and sound a win and an explosion.",
        Setting::Theme => r#""classic", "mono", "dark", "contrast" or "bees"."#,
        Setting::Language =>
            r#"The window's language: a tag such as "en", "de" or "zh-Hans", or "auto" to follow the system."#,
        Setting::Cell =>
            r#"The side of a cell in pixels: 12 to 256, or "auto" to suit the display and the window."#,
        Setting::Scale =>
            r#"While cell is "auto", a number from 1 to 16 here gives cells of 16 times as many pixels."#,
        Setting::Name => "The name that your games are kept under.",
        Setting::Position => r#"Where the window opens: "X,Y", or "centre"."#,
        Setting::Grade =>
            r#"The logic that a no-guess board takes: "any", "easy", "medium" or "hard"."#,
        Setting::Guesses =>
            r#""luck"; "fair", where a forced guess is safe; or "strict", where a needless one also loses."#,
        Setting::BbbvBeginner =>
            r#"On squares that do not wrap, deal only boards with a 3BV in a range: "10-20", "100-" or "" for any."#,
        Setting::RestartWithin =>
            "A game that is lost within this many seconds gives way to the next at once. 0 is never.",
        Setting::RestartBelow =>
            "So does one that is lost with less than this percentage of its 3BV solved. 0 is never.",
        Setting::ClickFlags =>
            "A click on a number flags its neighbours where all must be mines. Such a game sets no record.",
        Setting::DimFinished =>
            "Dim a number once it has all its flags and its other neighbours are open.",
        Setting::SpeedRecords =>
            "Announce records for 3BV/s, IOE, each 3BV and play without flags, even with the figures closed.",
        Setting::LiveFigures => "Let the side panel's figures run during play.",
        Setting::ConfinePointer => "Keep the pointer inside the field while the clock runs.",
        Setting::FiguresShown => "The figures of the side panel, with commas between them.",
        Setting::TipOnHints => "Tips that are still to be given. Each switches itself off.",
        Setting::Keys(binding) if binding == Binding::ALL[0] =>
            r#"Keys, such as "F", "Space", "F2" or "Ctrl+Up". Put commas between several, or "" for none."#,
        Setting::Height
        | Setting::Mines
        | Setting::BbbvIntermediate
        | Setting::BbbvExpert
        | Setting::BbbvCustom
        | Setting::TipOnLuck
        | Setting::Keys(_) => return None,
    };
    Some(comment)
}
