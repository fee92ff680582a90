//! The screen on which a replay is watched.
//!
//! A *review* is the coach's judgement of a game. It *marks* the moves that are worth a look, such as guesses and long
//! pauses, and the coach comments whenever the replay stops at one. Fewest Clicks puts the review aside, and shows
//! which clicks were wasted instead. From there the player can watch a *solution*, which is a replay that the program
//! has made of the fewest clicks.

mod click_analysis;
mod comment;
mod cost_meter;
mod playhead;
mod timeline;

use super::aids::{Aids, SolverQuestion};
use super::finished;
use super::marks::Marks;
use super::pointer::{event_at, recorded_pointer};
use super::scene::{FRAME_MS, Scene, Status};
use super::screen::{Leaving, Remains, Screen, ScreenState, Surroundings};
use super::slots::SceneSlots;
use crate::app::command::{Aid, Control, FinishedCommand, Offer, ScreenCommand};
use crate::app::context::{Context, Request};
use crate::app::dialogs::{self, history::HistoryDialog, statistics::StatisticsDialog};
use crate::app::input::{Intent, Obstacle};
use crate::app::jobs::{PlayedGame, Query};
use crate::app::screens::scene::Pane;
use crate::app::start::{Entrance, Start};
use crate::catalogue::message;
use crate::clicks::Waste;
use crate::model::{Action, Arena, Figures, Look, Playback, Point, Rules};
use crate::review::{self, Explanation};
use crate::ui::widgets::cells::Trace;
use crate::words::reviews::{self, Whose};
use crate::words::{Passage, names, speed, status};
use click_analysis::ClickAnalysis;
use comment::{Comment, Commentary};
use playhead::{Playhead, Stops};
use std::sync::Arc;
use timeline::timeline;

/// The recorded pointer's trail shows its way over this much time.
const TRAIL_MS: u32 = 1000;

pub struct ReplayScreen<'a> {
    game: Arc<PlayedGame>,
    entrance: Entrance,
    playhead: Playhead,
    /// The cells, which catch up with the playhead in each update.
    playback: Playback<'a>,
    aids: Aids,
    /// This is `Some` while the replay stands at a marked move.
    comment: Option<Comment>,
    /// This is `Some` while Fewest Clicks shows.
    click_analysis: Option<ClickAnalysis>,
    /// Whether the history has the game as the player's own. The answer is `None` if it does not have the game.
    is_stored_as_own: Query<Option<bool>>,
    is_minimised: bool,
}

impl<'a> ReplayScreen<'a> {
    pub fn new(
        arena: &'a Arena<'a>,
        game: Arc<PlayedGame>,
        entrance: Entrance,
        cx: &Context,
    ) -> Self {
        game.analyse(&cx.jobs.history.analyst);
        let mut screen = Self {
            playhead: Playhead::playing(game.clone(), cx.now_ms),
            playback: Playback::new(arena, &game.replay),
            aids: Aids::default(),
            comment: None,
            click_analysis: None,
            is_stored_as_own: ask_whether_own(game.clone(), cx),
            is_minimised: false,
            game,
            entrance,
        };
        match screen.entrance {
            Entrance::Review => screen.show_review(),
            Entrance::Clicks => screen.show_click_analysis(cx),
            Entrance::Beginning
            | Entrance::History
            | Entrance::Statistics
            | Entrance::Solution(_) => {}
        }
        screen
    }

    /// The same replay, standing still after so many of its events.
    pub fn paused_after(mut self, played: usize) -> Self {
        self.playhead.stop_after(played);
        self
    }
}

fn ask_whether_own(game: Arc<PlayedGame>, cx: &Context) -> Query<Option<bool>> {
    if cx.jobs.history.is_unused() {
        return Query::default();
    }
    cx.jobs
        .history
        .query(move |history| history.is_own(&game.transcript))
}

impl Screen for ReplayScreen<'_> {
    fn state(&self) -> ScreenState {
        if self.shown_comment().is_some_and(Comment::is_asking) {
            ScreenState::Question
        } else {
            ScreenState::Display
        }
    }

    fn rules(&self) -> Option<Rules> {
        let replay = &self.game.replay;
        Some(replay.rules.as_shown(replay.recipe.is_some()))
    }

    fn look(&self, cell: Point) -> Look {
        let look = self.playback.game.look(cell);
        // A cell that is held down would pass for an open one in the picture of a proof.
        let is_explaining = self.comment.is_some() || self.waste_at_playhead().is_some();
        if look == Look::Sunk && is_explaining {
            Look::Covered
        } else {
            look
        }
    }

    fn offer(&self, command: ScreenCommand) -> Offer {
        match command {
            ScreenCommand::Player(_) => Offer::Enabled,
            ScreenCommand::LeaveSolution => Offer::enabled_if(self.is_a_solution()),
            // A solution can only be watched.
            _ if self.is_a_solution() => Offer::Disabled,
            ScreenCommand::Undo | ScreenCommand::Finished(_) => Offer::Enabled,
            ScreenCommand::Solution => Offer::enabled_if(self.solution().is_some()),
            ScreenCommand::Aid(Aid::More) if self.comment_has_more() => Offer::Enabled,
            ScreenCommand::Aid(aid @ (Aid::Hint | Aid::More | Aid::Odds)) => self.aids.offer(aid),
            ScreenCommand::Previous => {
                let comment_can = self.shown_comment().is_some_and(Comment::can_turn_back);
                Offer::enabled_if(comment_can || self.aids.can_turn_back())
            }
            ScreenCommand::Aid(Aid::Autoplay)
            | ScreenCommand::Pause
            | ScreenCommand::Next
            | ScreenCommand::Analysis(_) => Offer::Disabled,
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Command(command) => self.run(command, cx),
            Intent::Seek(share) => self.playhead.seek(share),
            Intent::Click(Action::Open, cell) => self.answer_question(cell),
            Intent::Mouse(Action::LeftUp, pixel) => {
                let grid = self.playback.game.spec().grid();
                if let Some(cell) = event_at(0, Action::LeftUp, pixel).cell(grid) {
                    self.answer_question(cell);
                }
            }
            Intent::Obstructed(obstacle) => {
                self.is_minimised = obstacle == Some(Obstacle::Minimised);
            }
            Intent::GoingBack => {
                if matches!(self.entrance, Entrance::History) {
                    dialogs::open(HistoryDialog::default(), cx);
                } else if matches!(self.entrance, Entrance::Statistics) {
                    dialogs::open(StatisticsDialog::after_replay(cx), cx);
                }
            }
            Intent::Click(..)
            | Intent::Mouse(..)
            | Intent::LetGo
            | Intent::Suspended
            | Intent::PanelClosing => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.is_minimised {
            self.playhead.pause();
        }
        self.is_stored_as_own.collect();
        if let Some(analysis) = &mut self.click_analysis {
            analysis.update();
        }
        self.playhead.advance(cx.now_ms);
        self.playback
            .seek(&self.game.replay, self.playhead.played());
        self.update_aids(cx);
        self.update_comment(cx);
    }

    fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        if self.playhead.is_playing() {
            Some(FRAME_MS)
        } else {
            self.aids.sleep_ms(now_ms)
        }
    }

    fn focus(&self) -> Option<Point> {
        if let Some(cell) = self.aids.hinted_cell() {
            return Some(cell);
        }
        if let Some(explanation) = self.shown_explanation() {
            return Some(explanation.clicked);
        }
        if let Some(waste) = self.waste_at_playhead() {
            return Some(waste.cell);
        }
        let latest_event = self
            .game
            .replay
            .event(self.playback.played.checked_sub(1)?)?;
        latest_event.cell(self.playback.game.spec().grid())
    }

    fn present(&self, surroundings: Surroundings, cx: &Context) -> Scene {
        let look = |cell| self.look(cell);
        let guesses = self.game.replay.rules.guesses;
        let mut slots = SceneSlots {
            own: self.own_scene(cx),
            aids: self
                .aids
                .present(surroundings.field, &look, guesses, cx.now_ms),
            ..SceneSlots::default()
        };
        // A comment that is still being worked out leaves the panel empty, so that the guide does not flash up.
        if self.comment.is_none() {
            slots.placeholder = Some(Passage::new(
                message!("replay-guide-heading"),
                message!("replay-guide"),
            ));
        }
        slots.into_scene()
    }

    fn leave(self: Box<Self>, why: Leaving, _cx: &mut Context) -> Remains {
        match why {
            Leaving::ForAnalysis(_) => {
                let played = self.playhead.played();
                Remains::AnalysedReplay(Start::PausedReplay(self.game, self.entrance, played))
            }
            Leaving::ForAWhile | Leaving::ForAnother | Leaving::Quitting => Remains::Nothing,
        }
    }
}

// Commands and updates.
impl ReplayScreen<'_> {
    fn run(&mut self, command: ScreenCommand, cx: &mut Context) {
        match command {
            ScreenCommand::Player(control) => self.control_playhead(control, cx.now_ms),
            ScreenCommand::Aid(aid) => self.run_aid(aid, cx),
            ScreenCommand::Undo => finished::play_on_from(&self.game, self.playhead.played(), cx),
            ScreenCommand::Finished(FinishedCommand::Replay) => {
                self.playhead = Playhead::playing(self.game.clone(), cx.now_ms);
            }
            ScreenCommand::Finished(FinishedCommand::Review) => self.show_review(),
            ScreenCommand::Finished(FinishedCommand::FewestClicks) => {
                self.show_click_analysis(cx);
                cx.request(Request::ShowCoach);
            }
            ScreenCommand::Finished(
                command @ (FinishedCommand::SameBoard
                | FinishedCommand::Race
                | FinishedCommand::CopyCode
                | FinishedCommand::CopyLink),
            ) => finished::run(command, &self.game, cx),
            ScreenCommand::Solution => {
                if let Some(solution) = self.solution() {
                    cx.show(Start::Replay(
                        solution.clone(),
                        Entrance::Solution(self.game.clone()),
                    ));
                }
            }
            ScreenCommand::LeaveSolution => {
                if let Entrance::Solution(players_game) = &self.entrance {
                    cx.show(Start::Replay(players_game.clone(), Entrance::Clicks));
                }
            }
            ScreenCommand::Previous => self.turn_back(),
            ScreenCommand::Pause | ScreenCommand::Next | ScreenCommand::Analysis(_) => {}
        }
    }

    fn control_playhead(&mut self, control: Control, now_ms: u32) {
        let mut stops = Stops::default();
        for mark in self.review_marks() {
            stops.marked.push(mark.event);
        }
        for waste in self.notable_wastes() {
            stops.marked.push(waste.event);
        }
        for waste in self.wasted_clicks() {
            stops.stepped.push(waste.event);
        }
        self.playhead.control(control, &stops, now_ms);
    }

    fn run_aid(&mut self, aid: Aid, cx: &mut Context) {
        let turns_comment = matches!(aid, Aid::Hint | Aid::More) && self.comment_has_more();
        if turns_comment && let Some(comment) = &mut self.comment {
            comment.turn_page();
            return;
        }
        // Earlier keys may have moved the playhead since the last frame, and the aid is for the new position.
        self.update(cx);
        self.aids.run(aid, cx);
    }

    fn turn_back(&mut self) {
        if self.aids.can_turn_back() {
            self.aids.turn_back();
        } else if let Some(comment) = &mut self.comment {
            comment.turn_back();
        }
    }

    fn show_review(&mut self) {
        self.click_analysis = None;
        self.playhead.stop_for_review();
    }

    fn show_click_analysis(&mut self, cx: &Context) {
        self.click_analysis = Some(ClickAnalysis::start(&self.game, &cx.jobs.solver));
        self.playhead.seek(1.0);
    }

    fn answer_question(&mut self, cell: Point) {
        if let Some(comment) = &mut self.comment {
            comment.answer(cell);
        }
    }

    fn update_aids(&mut self, cx: &Context) {
        let position = &self.playback.game;
        let first_click = self.game.replay.rules.first_click;
        let question = || {
            if position.outcome().is_some() {
                return None;
            }
            Some(SolverQuestion {
                first_click,
                ..SolverQuestion::about(position.view())
            })
        };
        self.aids.update(position.changes(), question, cx);
    }

    /// Starts a comment when the replay comes to stand at a marked move, and drops it when the replay moves on.
    fn update_comment(&mut self, cx: &Context) {
        let Some(mark) = self.mark_at_playhead() else {
            self.comment = None;
            return;
        };
        let is_commented = self
            .comment
            .as_ref()
            .is_some_and(|comment| comment.event() == mark.event);
        if !is_commented {
            self.comment = Some(Comment::new(
                mark.clone(),
                self.playback.game.view(),
                self.game.replay.rules.guesses,
                &cx.jobs,
            ));
        }
        if let Some(comment) = &mut self.comment {
            comment.update();
        }
    }
}

// What is known about the game.
impl ReplayScreen<'_> {
    fn is_a_solution(&self) -> bool {
        matches!(self.entrance, Entrance::Solution(_))
    }

    fn solution(&self) -> Option<&Arc<PlayedGame>> {
        self.click_analysis.as_ref()?.solution()
    }

    fn wasted_clicks(&self) -> &[Waste] {
        match &self.click_analysis {
            Some(analysis) => analysis.wasted_clicks(),
            None => &[],
        }
    }

    fn notable_wastes(&self) -> Vec<&Waste> {
        match &self.click_analysis {
            Some(analysis) => analysis.notable_wastes(),
            None => Vec::new(),
        }
    }

    /// The wasted click that is about to be made, if the replay is standing still.
    fn waste_at_playhead(&self) -> Option<&Waste> {
        if self.playhead.is_playing() {
            return None;
        }
        self.wasted_clicks()
            .iter()
            .find(|waste| waste.event == self.playhead.played())
    }

    /// The moves that the review has marked. A solution has none: it knows the mines, so it has no logic to judge.
    fn review_marks(&self) -> &[review::Mark] {
        let shows_review = self.click_analysis.is_none() && !self.is_a_solution();
        match self.game.review() {
            Some(review) if shows_review => &review.marks,
            _ => &[],
        }
    }

    /// The marked move that is about to be made, if the replay is standing still.
    fn mark_at_playhead(&self) -> Option<&review::Mark> {
        if self.playhead.is_playing() {
            return None;
        }
        self.review_marks()
            .iter()
            .find(|mark| mark.event == self.playhead.played())
    }

    /// The comment, unless a hint has taken its place.
    fn shown_comment(&self) -> Option<&Comment> {
        if self.aids.shows_hint() {
            None
        } else {
            self.comment.as_ref()
        }
    }

    fn shown_explanation(&self) -> Option<&Explanation> {
        self.shown_comment()?.explanation()
    }

    fn comment_has_more(&self) -> bool {
        self.shown_comment().is_some_and(Comment::has_more)
    }

    /// Whether the coach says "you" or "the player", or names nobody.
    fn whose(&self, cx: &Context) -> Whose {
        if self.game.replay.tags.watch {
            return Whose::Autoplayed;
        }
        // Only a game that has just been played here opens at its review.
        if matches!(self.entrance, Entrance::Review) {
            return Whose::Own;
        }
        let is_stored_as_own = match self.is_stored_as_own.get() {
            Some(Ok(answer)) => *answer,
            Some(Err(_)) | None => None,
        };
        Whose::of(is_stored_as_own, self.game.player(), &cx.settings().name)
    }
}

// What it shows.
impl ReplayScreen<'_> {
    fn own_scene(&self, cx: &Context) -> Scene {
        let elapsed_ms = self.playback.game.elapsed_ms(self.playhead.at_ms());
        let whole_ms = self.game.figures().map(|figures| figures.time_ms);
        let title = if self.is_a_solution() {
            message!("title-solution")
        } else {
            status::replay_by(self.game.player())
        };
        let commentary = self.commentary(self.whose(cx));
        Scene {
            title: Some(status::with_tiling(
                title,
                self.playback.game.spec().tiling(),
            )),
            marks: commentary.marks,
            advice: commentary.advice,
            trace: self.pointer(),
            status: Status::of([
                Pane::running_count(status::moment(elapsed_ms, whole_ms)),
                Pane::from(names::player(self.game.player())),
            ]),
            figures: self.figures_so_far(elapsed_ms),
            timeline: Some(timeline(
                &self.game,
                &self.playhead,
                self.review_marks(),
                &self.notable_wastes(),
            )),
            symbols: self.playhead.buttons(),
            buttons: self.buttons(),
            ..Scene::of(&self.playback.game, elapsed_ms)
        }
    }

    fn commentary(&self, whose: Whose) -> Commentary {
        if self.is_a_solution() {
            let clicks_made = self.playback.game.clicks().total();
            let progress = speed::solution(clicks_made, self.game.replay.events.len());
            return Commentary {
                marks: Marks::new(),
                advice: vec![progress],
            };
        }
        if let Some(waste) = self.waste_at_playhead() {
            return click_analysis::explain(waste);
        }
        if let Some(analysis) = &self.click_analysis {
            return analysis.overview(&self.game, self.playback.played, whose);
        }
        if let Some(comment) = self.shown_comment() {
            let mut commentary = comment.present(&|cell| self.look(cell), whose);
            if comment
                .explanation()
                .is_some_and(|explanation| self.was_forgiven(&explanation.mark))
            {
                commentary
                    .advice
                    .push(Passage::new("", message!("replay-guess-forgiven")));
            }
            return commentary;
        }
        let mut commentary = Commentary::default();
        if self.playhead.is_at_end()
            && let Some(review) = self.game.review()
        {
            commentary.advice.push(reviews::summary(review, whose));
            commentary.advice.extend(reviews::stalls(review, whose));
        }
        commentary
    }

    /// Whether a marked move was a guess that survived only because the rules moved a mine.
    fn was_forgiven(&self, mark: &review::Mark) -> bool {
        let is_survived_guess =
            matches!(&mark.topic, review::Topic::Risk(guess) if !guess.was_mine);
        is_survived_guess && self.game.replay.redraws.contains(&mark.event)
    }

    /// The recorded pointer. While a comment shows, it is `None` unless the marked move followed a long pause.
    fn pointer(&self) -> Option<Trace> {
        // The arrow at a wasted click stands in for the pointer.
        if self.waste_at_playhead().is_some() {
            return None;
        }
        let trail_ms = if let Some(explanation) = self.shown_explanation() {
            // At a move that followed a long pause, the trail covers that pause and tells where the player was
            // looking. It goes once the player turns a page or answers, as it would hide the proof.
            if !self.shown_comment().is_some_and(Comment::is_untouched) {
                return None;
            }
            explanation.mark.pause_ms?
        } else if self.playhead.is_at_end() || self.click_analysis.is_some() {
            0
        } else {
            TRAIL_MS
        };
        recorded_pointer(
            &self.game.replay,
            self.playback.played,
            self.playhead.at_ms(),
            trail_ms,
        )
    }

    /// The game's figures as they stand at the playhead. It gives `None` until a worker has measured the game.
    fn figures_so_far(&self, elapsed_ms: u32) -> Option<Figures> {
        let whole = self.game.figures()?;
        if self.playhead.is_at_end() {
            return Some(whole.clone());
        }
        let solved_bbbv = match self.playback.turns.last() {
            Some(turn) => self.game.splits()?.solved_at(turn.time_ms),
            None => 0,
        };
        Some(whole.so_far(
            &self.game.replay,
            self.playback.played,
            &self.playback.game,
            elapsed_ms,
            solved_bbbv,
        ))
    }

    fn buttons(&self) -> Vec<ScreenCommand> {
        if self.is_a_solution() {
            vec![ScreenCommand::LeaveSolution]
        } else if self.click_analysis.is_some() {
            vec![
                ScreenCommand::Solution,
                ScreenCommand::Finished(FinishedCommand::Review),
            ]
        } else if self.comment_has_more() {
            vec![ScreenCommand::Aid(Aid::More), ScreenCommand::Undo]
        } else if self.playhead.is_at_end() {
            vec![
                ScreenCommand::Finished(FinishedCommand::FewestClicks),
                ScreenCommand::Undo,
            ]
        } else {
            vec![ScreenCommand::Aid(Aid::Odds), ScreenCommand::Undo]
        }
    }
}
