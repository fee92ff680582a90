//! What the title and the status line say.

use super::Session;
use super::stage::{Note, Stage};
use super::table::Table;
use crate::keys::Binding;
use crate::model::{Figures, Outcome};
use crate::review::Review;
use crate::ui::text;

/// From this width on, a line has room for whole words.
const WIDE: i32 = 240;

impl Session<'_> {
    pub(super) fn title(&self) -> String {
        let detail = match &self.table {
            Table::Play(_) => self.ending(),
            Table::Watch(viewer) => Some(
                format!("Replay {}", viewer.record.replay.player.replace(char::is_control, " "))
                    .trim()
                    .into(),
            ),
            Table::Study(_) => Some("Position".into()),
        };
        detail.map_or("Minesweeper".into(), |detail| format!("Minesweeper - {detail}"))
    }

    /// Advice and warnings show even where the status line, `width` wide, is switched off.
    pub(super) fn status(&self, width: Option<i32>) -> Option<String> {
        let message = match self.table.play() {
            Some(play) if play.is_dealing() => Some("Dealing...".into()),
            Some(play) if play.is_paused() => Some("Click to go on.".into()),
            Some(play) if self.app.flag_mode && play.game().outcome().is_none() => self
                .advisor
                .message(self.now_ms)
                .or(Some(format!("Flag mode, {} left", play.game().safe_cells_left()))),
            Some(play) if play.marked_start().is_some() => Some("Start on the marked cell.".into()),
            _ => self
                .advisor
                .message(self.now_ms)
                .or_else(|| self.coaching())
                .or_else(|| self.progress(width?)),
        };
        message
            .into_iter()
            .chain(self.app.warning.clone())
            .reduce(|message, warning| format!("{message}\n{warning}"))
    }

    /// The status message, wrapped and placed.
    pub(super) fn note(&self, stage: &Stage) -> Option<Note> {
        self.status(stage.chrome.status.map(|line| line.w)).map(|message| stage.place_note(&message))
    }

    /// The coach's words at a mark of a replay, or at its end.
    fn coaching(&self) -> Option<String> {
        let summary = self
            .table
            .viewer()
            .filter(|viewer| viewer.is_at_end())
            .and(self.aftermath.review.get())
            .map(Review::summary);
        self.aftermath.lesson.get().map(|lesson| lesson.words.clone()).or(summary)
    }

    /// The verdict on the game just played, with the key that explains it.
    fn verdict(&self) -> Option<String> {
        let review = self.table.play().and(self.aftermath.review.get())?;
        let key = self
            .app
            .settings
            .keys
            .working(Binding::Review)
            .next()
            .map_or(String::new(), |key| format!(" ({key})"));
        Some(format!("{}{key}", review.headline()))
    }

    pub(super) fn shows_verdict_at(&self, stage: &Stage) -> bool {
        let note = self.verdict().and_then(|_| self.note(stage));
        note.zip(self.app.pointer)
            .is_some_and(|(note, pos)| note.place.project(note.size.area()).contains(pos))
    }

    fn ending(&self) -> Option<String> {
        let play = self.table.play()?;
        let verdict = if play.game().outcome()? == Outcome::Won { "You win!" } else { "You lose." };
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
                let parts: Vec<String> =
                    [Some(ending), rate.map(|rate| format!("{rate:.2} 3BV/s")), self.verdict()]
                        .into_iter()
                        .flatten()
                        .collect();
                Some(parts.join("    "))
                    .filter(|line| text::width(line) < width - 6)
                    .unwrap_or(parts.join("\n"))
            }
            (Table::Watch(viewer), _) => {
                let whole = self.figures().map_or("?".into(), |figures| text::seconds(figures.time_ms));
                format!("{} of {whole} s", text::seconds(viewer.elapsed_ms()))
            }
            (Table::Play(play), _) if play.stands_ready() => {
                if play.tags.resumed { "Game resumed." } else { "Go on from here." }.into()
            }
            _ if width < WIDE => format!("{left} to go, {clicks}"),
            _ => format!("{} left, {clicks}", text::count(left, "cell")),
        })
    }
}
