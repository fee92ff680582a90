//! What the title and the status line say.

use super::Session;
use super::table::Table;
use crate::model::{Figures, Outcome};
use crate::ui::text;

/// From this width on, a line has room for whole words and a second figure.
const WIDE: i32 = 240;

impl Session<'_> {
    pub(super) fn title(&self) -> String {
        let detail = match &self.table {
            Table::Play(_) => self.ending(),
            Table::Watch(viewer) => {
                Some(format!("Replay {}", viewer.replay.player.replace(char::is_control, " ")).trim().into())
            }
            Table::Study(_) => Some("Position".into()),
        };
        detail.map_or("Minesweeper".into(), |detail| format!("Minesweeper - {detail}"))
    }

    /// Advice and warnings show even where the status line, `width` wide, is switched off.
    pub(super) fn status(&self, width: Option<i32>) -> Option<String> {
        let message = match self.table.play() {
            Some(play) if play.is_dealing() => Some("Dealing...".into()),
            Some(play) if play.is_paused() => Some("Click to go on.".into()),
            Some(play) if self.app.flag_mode && play.game.outcome().is_none() => self
                .advisor
                .message(self.now_ms)
                .or(Some(format!("Flag mode, {} left", play.game.safe_cells_left()))),
            _ => self.advisor.message(self.now_ms).or_else(|| self.progress(width?)),
        };
        message
            .into_iter()
            .chain(self.app.warning.clone())
            .reduce(|message, warning| format!("{message}\n{warning}"))
    }

    fn ending(&self) -> Option<String> {
        let play = self.table.play()?;
        let verdict = if play.game.outcome()? == Outcome::Won { "You win!" } else { "You lose." };
        let tags: String =
            play.tags.names().filter(|&tag| tag != "known").map(|tag| format!(", {tag}")).collect();
        Some(format!("{verdict} {} s{tags}", text::seconds(play.elapsed_ms(self.now_ms))))
    }

    fn progress(&self, width: i32) -> Option<String> {
        let game = self.table.game()?;
        let (left, clicks) = (game.safe_cells_left(), text::count(game.clicks().total() as usize, "click"));
        let rate = self.figures().and_then(Figures::bbbv_per_second);
        Some(match (&self.table, self.ending()) {
            (_, Some(ending)) => {
                ending
                    + &rate.map_or(String::new(), |rate| {
                        format!("{}{rate:.2} 3BV/s", if width < WIDE { "\n" } else { ", " })
                    })
            }
            (Table::Watch(viewer), _) => {
                let whole = self
                    .aftermath
                    .figures
                    .as_ref()
                    .map_or("?".into(), |figures| text::seconds(figures.time_ms));
                format!("{} of {whole} s", text::seconds(viewer.elapsed_ms()))
            }
            (Table::Play(play), _) if play.stands_ready() => "Ready to go on.".into(),
            _ if width < WIDE => format!("{left} left, {clicks}"),
            _ => format!("{} left, {clicks}", text::count(left, "cell")),
        })
    }
}
