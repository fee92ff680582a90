//! A [`Game`] with a clock and a recorder attached. The game is private, so all that is played goes to the recorder.
//!
//! Most events are played at once. An ordinary board is dealt on the spot. A first click waits only if its board has to
//! be searched for, as a no-guess one has, and a later one for the dealer to say whether the mines move. The *dealer*
//! is the worker for both. Further events then queue up behind it,
//! each with the time at which it was made. They are dropped if no board is found, or if the game ends before their
//! turn.

use super::clock::Clock;
use super::mine_source::{DealerAnswer, MineSource};
use super::recorder::{Recorder, Recording};
use crate::app::context::Context;
use crate::app::jobs::Worker;
use crate::app::screens::finished::begun_now_by;
use crate::app::screens::pointer::{OFF_THE_FIELD, event_at, middle_of};
use crate::app::start::Origin;
use crate::model::{Action, Arena, Change, Event, Game, Playback, Point, Replay, Tags, Tile};
use crate::solver::NoBoard;
use crate::store::{Folders, Journal};
use crate::ui::Pos;
use std::collections::VecDeque;
use std::io;
use std::path::Path;

/// The clock runs only in the phase `Running`. It stamps the events, and starts with the first press. The timer that
/// the player sees counts only from the first open cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The game is new or has just been taken up again, and the player has not clicked yet.
    Ready,
    Running,
    /// The dealer is searching for the board.
    Dealing,
    Paused,
    /// The window is minimised or has a dialog open. The game goes on by itself afterwards.
    Obstructed,
}

pub struct RecordedGame<'a> {
    game: Game<'a>,
    mines: MineSource,
    phase: Phase,
    clock: Clock,
    recorder: Recorder,
    tags: Tags,
    /// The events that have not been played yet, because the first of them is waiting for the dealer.
    queue: VecDeque<Event>,
    was_last_guess_forgiven: bool,
    /// A click on a number flags its neighbours where all must be mines.
    click_flags: bool,
    /// Such a click has placed flags, and no cell has opened since.
    has_just_flagged_for_player: bool,
    /// The board's pixel where the pointer last was.
    pointer: Pos,
    last_cell_clicked: Point,
}

impl<'a> RecordedGame<'a> {
    pub fn new(arena: &'a Arena<'a>, origin: &Origin, cx: &Context) -> Self {
        let (game, mines) = MineSource::new_game(arena, origin, cx);
        let question_marks = cx.settings().marks;
        let tags = Tags {
            known: !matches!(origin, Origin::Random),
            ..Tags::default()
        };
        Self::ready(
            game.with_marks(question_marks),
            mines,
            Recorder::new(question_marks),
            tags,
        )
    }

    /// Takes a game up again at the end of its replay. `journal` is its journal, if it has one already.
    pub fn continued(arena: &'a Arena<'a>, replay: Replay, journal: Option<Journal>) -> Self {
        let mut playback = Playback::new(arena, &replay);
        playback.seek(&replay, usize::MAX);
        let reading_ms = replay.events.last().map_or(0, |event| event.time_ms);
        let last_cell_clicked = playback
            .turns
            .last()
            .map_or(Point::default(), |turn| turn.clicked);
        let mines = MineSource::continuing(&replay);
        let tags = replay.tags;
        let recorder = Recorder::continuing(Recording {
            replay,
            turns: playback.turns,
            journal,
        });

        let mut continued = Self {
            clock: Clock::Stopped { reading_ms },
            last_cell_clicked,
            ..Self::ready(playback.game, mines, recorder, tags)
        };
        // The replay may end with a button held down, which the player is no longer holding.
        continued.play(event_at(reading_ms, Action::Cancel, OFF_THE_FIELD));
        continued
    }

    fn ready(game: Game<'a>, mines: MineSource, recorder: Recorder, tags: Tags) -> Self {
        Self {
            game,
            mines,
            phase: Phase::Ready,
            clock: Clock::Stopped { reading_ms: 0 },
            recorder,
            tags,
            queue: VecDeque::new(),
            was_last_guess_forgiven: false,
            click_flags: false,
            has_just_flagged_for_player: false,
            pointer: OFF_THE_FIELD,
            last_cell_clicked: Point::default(),
        }
    }
}

// The way of an event, from the player to the model and the journal.
impl RecordedGame<'_> {
    /// Takes what the mouse or a key did at one of the board's pixels. A paused game ignores it, and so does a game in
    /// the phase `Ready` if it is only a motion.
    pub fn act(&mut self, action: Action, pixel: Pos, dealer: &Worker, now_ms: u32) {
        self.pointer = pixel;
        match self.phase {
            Phase::Running | Phase::Dealing => {}
            Phase::Ready if action != Action::Motion => self.enter(Phase::Running, now_ms),
            Phase::Ready | Phase::Paused | Phase::Obstructed => return,
        }
        self.queue
            .push_back(event_at(self.clock.read(now_ms), action, pixel));
        self.play_queue(dealer, now_ms);
    }

    /// Plays the queued events in order, until one of them has to wait for the dealer.
    fn play_queue(&mut self, dealer: &Worker, now_ms: u32) {
        while !self.mines.is_waiting()
            && let Some(&event) = self.queue.front()
        {
            let cells = self.game.would_open(event);
            if let Some(&start) = cells.first()
                && !self.game.has_started()
            {
                if !self.mines.allows_start_at(start, &self.game) {
                    // The button comes up, but opens nothing.
                    self.queue[0].action = Action::Cancel;
                    continue;
                }
                if self.game.layout().is_none() {
                    self.deal(start, dealer, now_ms);
                    continue;
                }
            }
            match self.game.layout() {
                Some(layout) if self.mines.may_redraw(layout, &cells) => {
                    self.mines
                        .ask_for_redraw(&self.game, layout.clone(), cells, dealer);
                }
                _ => self.play_first_in_queue(),
            }
        }
    }

    fn deal(&mut self, start: Point, dealer: &Worker, now_ms: u32) {
        match self.mines.deal(start, dealer) {
            Some(layout) => self.game.lay(layout),
            None => self.enter(Phase::Dealing, now_ms),
        }
    }

    fn play_first_in_queue(&mut self) {
        let Some(event) = self.queue.pop_front() else {
            return;
        };
        let mines = if self.click_flags {
            self.game.unflagged_mines_at_click(event)
        } else {
            Vec::new()
        };
        self.play(event);
        for mine in mines {
            self.flag_for_player(mine, event.time_ms);
        }
    }

    /// Places a flag by an ordinary right click, so that every replay and every file format can hold it.
    fn flag_for_player(&mut self, mine: Point, time_ms: u32) {
        let right_click =
            Event::on_cell(time_ms, Action::Mark, mine, self.game.spec().tiling().shape);
        if self.game.tile(mine) == Some(Tile::Questioned) {
            // This click only takes the question mark off.
            self.play(right_click);
        }
        self.play(right_click);
        self.tags.helped = true;
        self.has_just_flagged_for_player = true;
    }

    /// Feeds an event to the model, and records it. Once the game is set up, nothing else feeds the model. An event
    /// that comes after the game's end is dropped.
    fn play(&mut self, event: Event) {
        if self.game.outcome().is_some() {
            return;
        }
        if event.action != Action::Motion
            && let Some(cell) = event.cell(self.game.spec().grid())
        {
            self.last_cell_clicked = cell;
        }
        let change = self.game.feed(event);
        if matches!(change, Some(Change::Opened(_))) {
            self.was_last_guess_forgiven = false;
            self.has_just_flagged_for_player = false;
        }
        self.recorder.record(event, change, &self.game);
    }

    /// Brings the journal up to date, once the game is worth keeping. It returns the journal's file if it wrote to it.
    pub fn save(&mut self, player: &str, folders: &Folders) -> io::Result<Option<&Path>> {
        let Some(layout) = self.game.layout() else {
            return Ok(None);
        };
        if !self.is_worth_keeping() {
            return Ok(None);
        }
        if !self.recorder.has_begun() {
            let blank = begun_now_by(Replay::new(layout.clone(), Vec::new()), player);
            self.recorder.begin(self.mines.describe(blank));
        }
        self.recorder.save(self.tags, folders)
    }

    /// Takes the dealer's answer, if it has come, and plays the events that were waiting for it.
    pub fn collect_mines(&mut self, dealer: &Worker, now_ms: u32) -> Result<(), NoBoard> {
        let Some(answer) = self.mines.receive() else {
            return Ok(());
        };
        if self.phase == Phase::Dealing {
            self.enter(Phase::Running, now_ms);
        }
        match answer {
            DealerAnswer::Dealt(layout) => self.game.lay(layout),
            DealerAnswer::Failed(no_board) => {
                self.queue.clear();
                self.release_buttons(now_ms);
                return Err(no_board);
            }
            // A move that has been judged is played from here, so that `play_queue` does not ask about it again.
            DealerAnswer::Redrawn(layout) => {
                self.recorder.record_redraw(&layout);
                self.game.lay(layout);
                self.play_first_in_queue();
                self.was_last_guess_forgiven = true;
            }
            DealerAnswer::Unchanged => {
                self.play_first_in_queue();
                self.was_last_guess_forgiven = false;
            }
        }
        self.play_queue(dealer, now_ms);
        Ok(())
    }
}

// Changes that are not moves.
impl RecordedGame<'_> {
    /// Lets go of any buttons that are held, without opening anything.
    pub fn release_buttons(&mut self, now_ms: u32) {
        self.play_in_any_phase(Action::Cancel, now_ms);
    }

    /// Switches question marks on or off. That is an event too, as it changes what a right click does in the replay.
    pub fn set_question_marks(&mut self, are_on: bool, now_ms: u32) {
        if self.game.marks() != are_on && !self.mines.is_waiting() {
            self.play_in_any_phase(Action::ToggleMarks, now_ms);
        }
    }

    /// Sets whether a click on a number flags its neighbours. The flags are recorded, so this need not be.
    pub fn set_click_flags(&mut self, is_on: bool) {
        self.click_flags = is_on;
    }

    /// Plays an action that can open no cell, and so neither starts the clock nor needs the dealer.
    fn play_in_any_phase(&mut self, action: Action, now_ms: u32) {
        let event = event_at(self.clock.read(now_ms), action, self.pointer);
        if self.mines.is_waiting() {
            self.queue.push_back(event);
        } else {
            self.play(event);
        }
    }

    pub fn pause(&mut self, now_ms: u32) {
        self.enter(Phase::Paused, now_ms);
    }

    pub fn unpause(&mut self, now_ms: u32) {
        self.enter(Phase::Running, now_ms);
    }

    /// Stops a running game while something keeps the player from the field, and lets it go on afterwards.
    pub fn set_obstructed(&mut self, is_obstructed: bool, now_ms: u32) {
        if is_obstructed && self.is_ticking() {
            self.enter(Phase::Obstructed, now_ms);
        } else if !is_obstructed && self.phase == Phase::Obstructed {
            self.enter(Phase::Running, now_ms);
        }
    }

    fn enter(&mut self, phase: Phase, now_ms: u32) {
        self.phase = phase;
        match phase {
            Phase::Running => self.clock.run(now_ms),
            Phase::Ready | Phase::Dealing => self.clock.stop(now_ms),
            Phase::Paused | Phase::Obstructed => {
                self.clock.stop(now_ms);
                self.tags.paused = true;
            }
        }
    }

    /// Tags the game with the aids that are on in `aids`. A tag stays after its aid is switched off.
    pub fn tag_with_aids(&mut self, aids: Tags) {
        self.tags.hint = self.tags.hint || aids.hint;
        self.tags.odds = self.tags.odds || aids.odds;
        self.tags.watch = self.tags.watch || aids.watch;
    }

    /// Hands the recording over. It gives `None` if the game has not begun, or has been handed over already.
    pub fn take_recording(&mut self) -> Option<Recording> {
        self.recorder.take()
    }
}

// What can be asked of it.
impl<'a> RecordedGame<'a> {
    pub fn game(&self) -> &Game<'a> {
        &self.game
    }

    /// The board's pixel at which a click on a whole cell is made.
    pub fn middle_of(&self, cell: Point) -> Pos {
        middle_of(cell, self.game.spec().tiling().shape)
    }

    pub fn mines(&self) -> &MineSource {
        &self.mines
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn tags(&self) -> Tags {
        self.tags
    }

    pub fn last_cell_clicked(&self) -> Point {
        self.last_cell_clicked
    }

    /// Whether the mines moved for the latest move that opened cells. If the game goes on, that was a guess that would
    /// have lost otherwise.
    pub fn was_last_guess_forgiven(&self) -> bool {
        self.was_last_guess_forgiven
    }

    pub fn has_just_flagged_for_player(&self) -> bool {
        self.has_just_flagged_for_player
    }

    /// The time that the timer shows, which counts from the first open cell. `now_ms` is the window's time.
    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        self.game.elapsed_ms(self.clock.read(now_ms))
    }

    /// Whether the timer is counting.
    pub fn is_ticking(&self) -> bool {
        self.phase == Phase::Running && self.game.is_running()
    }

    /// Whether the game is paused or obstructed.
    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused | Phase::Obstructed)
    }

    /// Whether the game was taken up part-way, and the player has not clicked since.
    pub fn is_just_taken_up(&self) -> bool {
        self.phase == Phase::Ready && self.game.has_started()
    }

    /// Whether the game belongs in the history. It must have an open cell. One that only took over from a replay must
    /// also have had a click of its own, or a pause.
    pub fn is_worth_keeping(&self) -> bool {
        let is_players_own = self.tags.resumed || self.phase != Phase::Ready;
        self.game.has_started() && is_players_own
    }

    /// The cell that has to be opened first, until the game has started.
    pub fn required_start(&self) -> Option<Point> {
        if self.game.has_started() {
            None
        } else {
            self.mines.required_start()
        }
    }

    /// The way to start this board afresh. It gives `None` for a random board, whose mines are still a secret, and for
    /// any board before its first cell is open.
    pub fn same_board_again(&self) -> Option<Origin> {
        if !self.tags.known || !self.game.has_started() {
            return None;
        }
        if let Some(recipe) = self.mines.daily_recipe() {
            return Some(Origin::Shared(recipe));
        }
        let layout = self.game.layout()?;
        let first_opened = self.game.opened_ids().next();
        let start = first_opened.map(|id| layout.grid().point(id as usize));
        Some(Origin::Again(layout.clone(), start))
    }
}
