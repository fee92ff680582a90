//! Translates a game into the mouse events that other programs know.
//!
//! A game played here may have moves by key, moves by the solver, chords by left click and more. Other programs know
//! only presses and releases. So two mice are followed side by side: the *player's*, which gets the true events, and
//! the *reader's*, which gets the events that go in the file, as the program that reads it will.
//!
//! A *move* is what is asked of a cell: to open it, mark it or chord on it. A mere change of place is a *motion*. An
//! event is kept if it makes the same move on both mice. If it does not, the reader gets a *substitute* that makes the
//! move. For example, opening a cell by key becomes a left press and a left release on that cell.
//!
//! Each mouse is a [`Gesture`], which remembers the held buttons and turns actions into moves. The reader that matters
//! most is ms_toollib, the library with which the ranking sites read EVF.

use crate::model::{Action, Arena, Event, Gesture, Move, Playback, Replay, Tile};

/// A format in which a game can be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReplayFormat {
    /// EVF has three buttons and nothing else.
    Evf,
    /// RAWVF also has Shift, and an event that turns question marks on or off.
    Rawvf,
}

impl ReplayFormat {
    /// The presses and releases of the left and right buttons that the format has.
    fn button_actions(self) -> &'static [Action] {
        match self {
            Self::Evf => &[
                Action::LeftDown,
                Action::LeftUp,
                Action::RightDown,
                Action::RightUp,
            ],
            Self::Rawvf => &[
                Action::LeftDown,
                Action::LeftUp,
                Action::RightDown,
                Action::RightUp,
                Action::ShiftLeftDown,
            ],
        }
    }
}

/// The events to write for a game.
#[derive(Default)]
pub struct MouseEvents {
    /// They have the replay's own pixels and times, and stop where the game ends. For EVF, some events before the first
    /// cell opens may be left out.
    pub events: Vec<Event>,
    /// Whether some move had to be made in another way, so that other programs may count other clicks.
    pub has_substitutes: bool,
}

impl MouseEvents {
    pub fn of(replay: &Replay, format: ReplayFormat) -> Self {
        let mut translator = Translator::new(format);
        let arena = Arena::new();
        let mut playback = Playback::new(&arena, replay);
        while let Some(next) = playback.peek(replay) {
            let game = &playback.game;
            let cell = next.cell(replay.layout.grid());
            let recorded = RecordedEvent {
                event: replay.events[playback.played],
                tile: cell.and_then(|cell| game.tile(cell)),
            };
            if format == ReplayFormat::Evf && !game.has_started() {
                translator.translate_before_start(recorded, game.flags());
            } else {
                translator.translate(recorded);
            }
            playback.step(replay);
        }
        translator.output
    }
}

#[derive(Clone, Copy)]
struct RecordedEvent {
    event: Event,
    /// The tile under the pointer just before the event, or `None` off the board.
    tile: Option<Tile>,
}

impl RecordedEvent {
    fn is_on_board(self) -> bool {
        self.tile.is_some()
    }
}

/// What an action would do if the reader's mouse were given it.
struct ActionEffect {
    mouse_after: Gesture,
    move_made: Option<Move>,
}

struct Translator {
    format: ReplayFormat,
    output: MouseEvents,
    player: Gesture,
    reader: Gesture,
    /// Before the game starts, this is the index in the output of a press that is still held. It is written as a
    /// motion, and becomes a left press only if its release opens the first cell.
    held_press: Option<usize>,
}

impl Translator {
    fn new(format: ReplayFormat) -> Self {
        Self {
            format,
            output: MouseEvents::default(),
            player: Gesture::default(),
            reader: Gesture::default(),
            held_press: None,
        }
    }

    /// Translates an event for EVF before the first cell opens, while `flags` flags are on the board.
    ///
    /// Until then the library ms_toollib counts clicks by rules of its own, and even loses track of the buttons. So it
    /// is told only of the flags, and of the click that starts the game. All else becomes motion.
    fn translate_before_start(&mut self, recorded: RecordedEvent, flags: usize) {
        // If nothing so far has left a trace, the file may as well start here.
        if flags == 0 && self.held_press.is_none() {
            self.output.events.clear();
            self.output.has_substitutes = false;
        }
        let was_pressing = self.player.press().is_some();
        let player_move = self.feed_player(recorded);
        let held_press = self.held_press.take();
        match (player_move, recorded.tile) {
            (Some(Move::Mark), Some(Tile::Covered | Tile::Flagged)) => {
                self.write(&[Action::RightDown, Action::RightUp], recorded);
            }
            (Some(Move::Open), Some(Tile::Covered | Tile::Questioned)) => {
                self.write_first_click(held_press, recorded.event);
            }
            _ => {
                // A click that is left out would have been counted, if there are flags.
                if player_move.is_some() && flags > 0 {
                    self.output.has_substitutes = true;
                }
                if self.player.press().is_some() {
                    self.held_press = held_press;
                    let is_new_press = !was_pressing && recorded.is_on_board();
                    if held_press.is_none() && is_new_press {
                        self.held_press = Some(self.output.events.len());
                    }
                }
                self.write(&[Action::Motion], recorded);
            }
        }
    }

    /// Writes the click that opens the first cell. Its press is at the index `held_press`, if there was one.
    fn write_first_click(&mut self, held_press: Option<usize>, release: Event) {
        let events = &mut self.output.events;
        match held_press {
            Some(index) => events[index].action = Action::LeftDown,
            None => events.push(Event {
                action: Action::LeftDown,
                ..release
            }),
        }
        events.push(Event {
            action: Action::LeftUp,
            ..release
        });
    }

    fn translate(&mut self, recorded: RecordedEvent) {
        let mut player_move = self.feed_player(recorded);
        // EVF is always written with question marks off. The click that took the flag off left the cell bare, so the
        // click that takes the question mark off must do nothing.
        let clears_question_mark =
            player_move == Some(Move::Mark) && recorded.tile == Some(Tile::Questioned);
        if clears_question_mark && self.format == ReplayFormat::Evf {
            self.output.has_substitutes = true;
            player_move = None;
        }

        if self.can_copy(recorded) {
            self.output.events.push(recorded.event);
        } else if let Some(action) = self.equivalent_action(player_move, recorded) {
            self.write(&[action], recorded);
        } else {
            self.write_substitute(player_move, recorded);
        }
    }

    /// Gives the event to the player's mouse, and returns the move that it makes.
    fn feed_player(&mut self, recorded: RecordedEvent) -> Option<Move> {
        // Holding the middle button changes no move. Neither mouse is told of it, so that the two still compare equal.
        if recorded.event.action == Action::MiddleDown {
            return None;
        }
        self.player.feed(recorded.event.action, recorded.tile)
    }

    /// Whether the event means the same to the reader, whichever of the left and right buttons are held.
    fn can_copy(&self, recorded: RecordedEvent) -> bool {
        match recorded.event.action {
            Action::Motion | Action::MiddleDown => true,
            // The library ms_toollib cannot read a middle release off the board.
            Action::MiddleUp => recorded.is_on_board(),
            Action::ToggleMarks => self.format == ReplayFormat::Rawvf,
            Action::LeftDown
            | Action::ShiftLeftDown
            | Action::ChordingLeftDown
            | Action::LeftUp
            | Action::RightDown
            | Action::RightUp
            | Action::Open
            | Action::Mark
            | Action::Chord
            | Action::Cancel => false,
        }
    }

    /// Returns a single press or release that does for the reader what the event did for the player, if there is one.
    fn equivalent_action(
        &self,
        player_move: Option<Move>,
        recorded: RecordedEvent,
    ) -> Option<Action> {
        let makes_same_move = |effect: &ActionEffect| {
            let changes_mouse = effect.mouse_after != self.reader;
            effect.move_made == player_move && changes_mouse
        };
        let candidates = self.format.button_actions();
        let own_action = recorded.event.action;
        if candidates.contains(&own_action)
            && makes_same_move(&self.effect_of(own_action, recorded))
        {
            return Some(own_action);
        }
        // Any other action must also leave the two mice alike.
        candidates.iter().copied().find(|&action| {
            let effect = self.effect_of(action, recorded);
            makes_same_move(&effect) && effect.mouse_after == self.player
        })
    }

    /// Writes as many events as the reader needs to make the player's move.
    fn write_substitute(&mut self, player_move: Option<Move>, recorded: RecordedEvent) {
        let reader_is_at_rest = self.reader == Gesture::default();
        let reader_holds_left =
            self.effect_of(Action::LeftUp, recorded).move_made == Some(Move::Open);

        // A whole right click from rest is counted just as the player's move was.
        let counts_the_same = reader_is_at_rest && player_move == Some(Move::Mark);
        let is_counted = player_move.is_some() && recorded.is_on_board();
        if is_counted && !counts_the_same {
            self.output.has_substitutes = true;
        }

        match player_move {
            Some(Move::Open) if reader_holds_left => self.write(&[Action::LeftUp], recorded),
            Some(Move::Open) => self.write_click(Action::LeftDown, Action::LeftUp, recorded),
            Some(Move::Mark) => self.write_click(Action::RightDown, Action::RightUp, recorded),
            Some(Move::Chord { .. }) if !recorded.is_on_board() => self.write_no_move(recorded),
            Some(Move::Chord { .. }) if reader_holds_left => {
                self.write(
                    &[Action::RightDown, Action::LeftUp, Action::RightUp],
                    recorded,
                );
            }
            Some(Move::Chord { .. }) => {
                self.write_click(Action::MiddleDown, Action::MiddleUp, recorded);
            }
            None if reader_is_at_rest && self.player.press().is_some() => {
                self.write(&[Action::LeftDown], recorded);
            }
            None => self.write_no_move(recorded),
        }
    }

    /// Writes a whole click. Any button that the reader holds is released first, as it would change the click's move.
    fn write_click(&mut self, press: Action, release: Action, recorded: RecordedEvent) {
        self.release_reader_buttons(recorded.event);
        self.write(&[press, release], recorded);
    }

    /// Writes only the motion of an event. If the player now holds no button, the reader's are released too.
    fn write_no_move(&mut self, recorded: RecordedEvent) {
        if self.player == Gesture::default() {
            self.release_reader_buttons(recorded.event);
        }
        self.write(&[Action::Motion], recorded);
    }

    /// Releases the reader's buttons as a chord off the board, which opens nothing and is not counted as a click.
    fn release_reader_buttons(&mut self, event: Event) {
        let off_board = RecordedEvent {
            event: Event {
                x: -1,
                y: -1,
                ..event
            },
            tile: None,
        };
        if self.reader.press().is_some() {
            self.write_if_it_changes_mouse(Action::RightDown, off_board);
        }
        self.write_if_it_changes_mouse(Action::LeftUp, off_board);
        self.write_if_it_changes_mouse(Action::RightUp, off_board);
    }

    fn write_if_it_changes_mouse(&mut self, action: Action, recorded: RecordedEvent) {
        if self.effect_of(action, recorded).mouse_after != self.reader {
            self.write(&[action], recorded);
        }
    }

    fn effect_of(&self, action: Action, recorded: RecordedEvent) -> ActionEffect {
        let mut mouse_after = self.reader;
        let move_made = mouse_after.feed(action, recorded.tile);
        ActionEffect {
            mouse_after,
            move_made,
        }
    }

    /// Writes these actions at the time and place of the recorded event, and gives them to the reader's mouse.
    fn write(&mut self, actions: &[Action], recorded: RecordedEvent) {
        for &action in actions {
            self.reader.feed(action, recorded.tile);
            self.output.events.push(Event {
                action,
                ..recorded.event
            });
        }
    }
}
