//! Turns what is known of the position on the analysis board into a scene.

use super::AnalysisScreen;
use super::question::{Findings, Prospect};
use crate::app::command::{Aid, AnalysisCommand, ScreenCommand};
use crate::app::screens::aids::hint_page;
use crate::app::screens::marks;
use crate::app::screens::scene::{Scene, Status};
use crate::app::screens::screen::Screen;
use crate::catalogue::message;
use crate::model::Guesses;
use crate::solver::Impossibility;
use crate::ui::field::Field;
use crate::ui::widgets::mark::Mark;
use crate::words::analysis::GuessList;
use crate::words::{Passage, analysis, hints, names, status};

impl AnalysisScreen {
    pub(super) fn scene(&self, field: Field, now_ms: u32) -> Scene {
        let mut scene = Scene {
            title: Some(status::with_tiling(
                message!("analysis-title"),
                self.study.spec().tiling(),
            )),
            is_editable: true,
            buttons: vec![self.first_button(), ScreenCommand::Undo],
            ..Scene::default()
        };
        let doubtful = self.study.doubtful();
        if !doubtful.is_empty() {
            scene.advice.push(analysis::doubtful(doubtful.len()));
        }
        if self.study.is_total_assumed() {
            scene
                .advice
                .push(analysis::total_assumed(self.study.spec().mines()));
        }

        let summary = if self.study.is_total_known() {
            scene.mines_left = self.study.view().mines_left();
            self.present_answers(&mut scene, field, now_ms)
        } else {
            scene.advice.insert(0, analysis::total_unknown());
            message!("analysis-status-no-total")
        };
        scene.status = self.status(summary);

        if !doubtful.is_empty() {
            // Until the picture is checked, a question mark has only this one meaning.
            scene.marks.retain(|&(_, mark)| mark != Mark::Doubt);
        }
        for &cell in doubtful {
            scene.marks.push((cell, Mark::Box(1, 1)));
            scene.marks.push((cell, Mark::Doubt));
        }
        scene
    }

    /// The side panel's first button does whatever is most needed next.
    fn first_button(&self) -> ScreenCommand {
        if !self.study.is_total_known() {
            ScreenCommand::Analysis(AnalysisCommand::AskForSize)
        } else if !self.study.doubtful().is_empty() {
            ScreenCommand::Analysis(AnalysisCommand::AcceptDoubtful)
        } else if self.study.is_total_assumed() {
            ScreenCommand::Analysis(AnalysisCommand::AskForSize)
        } else if self.has_more() {
            ScreenCommand::Aid(Aid::More)
        } else if matches!(self.answers.prospect(), Some(Prospect::SafeCells(_))) {
            ScreenCommand::Aid(Aid::Hint)
        } else {
            ScreenCommand::Aid(Aid::Odds)
        }
    }

    fn status(&self, summary: String) -> Status {
        let mut panes = vec![summary];
        if self.study.trusts_flags() {
            panes.push(message!("analysis-status-flags-trusted"));
        }
        if self.study.is_total_known() {
            panes.push(names::size_and_mines(self.study.spec()));
        }
        panes.extend(names::unusual_tiling(self.study.spec().tiling()));
        Status::of(panes)
    }

    /// Adds the solver's answers to the scene, and returns their summary for the status bar.
    fn present_answers(&self, scene: &mut Scene, field: Field, now_ms: u32) -> String {
        match self.answers.findings(now_ms) {
            None => message!("hint-thinking"),
            Some(Err(cause)) => {
                self.present_impossibility(scene, cause);
                message!("analysis-status-impossible")
            }
            Some(Ok(findings)) => {
                self.present_findings(scene, findings, field);
                match findings.prospect {
                    Prospect::Untouched => message!("analysis-status-untouched"),
                    Prospect::SafeCells(cells) => message!("analysis-status-safe", cells = cells),
                    Prospect::Guess => message!("analysis-status-guess"),
                    Prospect::OnlyMines => message!("analysis-status-only-mines"),
                }
            }
        }
    }

    fn present_impossibility(&self, scene: &mut Scene, cause: &Impossibility) {
        let has_trusted_flags = self.study.trusts_flags() && self.study.view().flags() > 0;
        let total = self.study.spec().mines();
        scene
            .advice
            .push(analysis::impossible(cause, total, has_trusted_flags));
        let circles = cause.numbers().iter().map(|&cell| (cell, Mark::Named));
        scene.marks.extend(circles);
    }

    fn present_findings(&self, scene: &mut Scene, findings: &Findings, field: Field) {
        let look = |cell| self.look(cell);
        if self.shows_odds {
            scene.marks = marks::of_odds(&findings.odds, field, &look);
        }
        if self.answers.is_up_to_date() {
            self.present_try(scene, findings);
        }
        match findings.prospect {
            Prospect::Untouched => scene.advice.push(analysis::guide()),
            Prospect::OnlyMines => scene
                .advice
                .push(Passage::new("", message!("hint-only-mines"))),
            Prospect::SafeCells(_) => self.present_hint(scene),
            Prospect::Guess => self.present_guesses(scene),
        }
        if self.shows_odds && findings.prospect != Prospect::Untouched {
            let mut paragraphs = Vec::new();
            if let Some(risk) = findings.risk_elsewhere {
                paragraphs.push(hints::elsewhere(risk, Guesses::Luck));
            }
            // The list of guesses explains the odds itself, unless they are only estimates.
            if findings.prospect != Prospect::Guess || !findings.odds.is_exact() {
                let has_figures = marks::has_figures(&scene.marks);
                paragraphs.push(hints::odds(
                    has_figures,
                    findings.odds.is_exact(),
                    Guesses::Luck,
                ));
            }
            scene
                .footnotes
                .push(Passage::new("", paragraphs.join("\n")));
        }
    }

    fn present_try(&self, scene: &mut Scene, findings: &Findings) {
        if let Some(cell) = self.study.tried()
            && let Some(number) = self.study.view().number(cell)
            && let Some(chance) = findings.chance_of_try
        {
            scene.advice.push(analysis::tried(number, chance));
        }
    }

    fn present_hint(&self, scene: &mut Scene) {
        let Some(hint) = self.shown_hint() else {
            return;
        };
        let look = |cell| self.look(cell);
        let page = hint_page::for_player(hint, self.hint_page, Guesses::Luck, &look);
        // A proof argues that the mine may be in any shaded cell, so those must not show the answer.
        scene
            .marks
            .retain(|&(cell, _)| !page.marks.contains(&(cell, Mark::Shared)));
        scene.marks.extend(page.marks);
        scene.advice.push(page.passage);
    }

    fn present_guesses(&self, scene: &mut Scene) {
        let Some(guesses) = self.answers.guesses() else {
            return;
        };
        let list = GuessList::of(guesses.moves(), guesses.playouts(), guesses.is_final());
        if self.shows_hint {
            for row in &list.rows {
                scene.marks.retain(|&(cell, _)| cell != row.cell);
                scene.marks.push((row.cell, Mark::Letter(row.letter)));
            }
        }
        if let Some(cell) = self.pointed_out {
            scene.marks.push((cell, Mark::Subject));
        }
        scene.guesses = Some(list);
    }
}
