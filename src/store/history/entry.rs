//! A game that is ready to be stored, and the row that it becomes.

use super::columns::stored_zini;
use super::days;
use super::fingerprint::Fingerprint;
use crate::formats::native::{self, encode_tags, encode_tiling};
use crate::model::{Figures, Level, Outcome, Replay, Transcript};
use rusqlite::{Connection, OptionalExtension, Result, ToSql};

/// How a game came to be in the history.
#[derive(Clone, Copy)]
pub enum GameOrigin<'j> {
    Played { journal_id: Option<&'j str> },
    Imported,
}

/// A replay with its figures worked out and its bytes encoded. That slow work is done first, so that the
/// database is locked only briefly.
pub struct Entry {
    /// The replay without its events, which are only in `bytes`.
    pub(super) header: Replay,
    pub(super) figures: Figures,
    pub(super) fingerprint: Fingerprint,
    bytes: Vec<u8>,
}

impl Entry {
    pub fn of(replay: &Replay) -> Self {
        let transcript = Transcript::of(replay);
        Self::new(replay, &transcript, Figures::new(replay, &transcript))
    }

    /// Is like [`Self::of`], for a caller that already has the replay's transcript and figures.
    pub fn new(replay: &Replay, transcript: &Transcript, figures: Figures) -> Self {
        Self {
            header: Replay {
                events: Vec::new(),
                ..replay.clone()
            },
            fingerprint: Fingerprint::of(transcript, figures.time_ms),
            figures,
            bytes: native::encode(replay),
        }
    }

    /// Estimates how much memory the entry holds.
    pub fn memory_bytes(&self) -> usize {
        self.bytes.len() + self.figures.spec.grid().cells()
    }

    /// Whether the game was read from a replay file. A game that was played here has no format.
    pub(super) fn is_from_a_file(&self) -> bool {
        !self.header.format.is_empty()
    }

    /// Whether the game is a win that can hold a record, provided that it is the player's own.
    pub(super) fn is_unaided_win(&self) -> bool {
        self.is_won() && self.header.tags.is_ranked()
    }

    fn is_won(&self) -> bool {
        self.figures.outcome == Some(Outcome::Won)
    }

    /// Finds the id of a stored game that is taken to be this one, even if it came in another format.
    ///
    /// The fingerprint nearly settles it. But two games on one board can have the same moves and time, as when
    /// the solver plays both. This program writes the same date in every format, so if it recorded both games
    /// their dates must agree too. Other programs' dates cannot be relied on in that way.
    pub(super) fn find_stored(&self, connection: &Connection) -> Result<Option<i64>> {
        let reliable_date_ms = if self.header.is_recorded_by_this_program() {
            self.header.date_ms
        } else {
            None
        };
        // `coalesce` lets the dates pass if either is unknown. The last line lets another program's game pass.
        let select = "SELECT id FROM games
            WHERE fingerprint = :moves AND span_ms BETWEEN :span - :tolerance AND :span + :tolerance
            AND (coalesce(date_ms BETWEEN :date - :tolerance AND :date + :tolerance, TRUE)
                OR (format != '' AND program NOT GLOB 'minesweeper *'))";
        let values = rusqlite::named_params! {
            ":moves": self.fingerprint.moves,
            ":span": self.fingerprint.span_ms,
            ":tolerance": Fingerprint::TOLERANCE_MS,
            ":date": reliable_date_ms,
        };
        connection
            .query_row(select, values, |row| row.get(0))
            .optional()
    }

    /// Stores the game's row and its replay, and returns its id. If `id` is `None`, it gets the next one.
    pub(super) fn insert(
        &self,
        connection: &Connection,
        id: Option<i64>,
        origin: GameOrigin,
    ) -> Result<i64> {
        let (is_imported, journal_id) = match origin {
            GameOrigin::Played { journal_id } => (false, journal_id),
            GameOrigin::Imported => (true, None),
        };
        // An imported win counts for records and for its day only once the player has claimed it.
        let is_ranked_win = !is_imported && self.is_unaided_win();
        let day = if !is_imported && self.is_won() {
            days::day_of(&self.header)
        } else {
            None
        };
        let header = &self.header;
        let figures = &self.figures;
        let Figures {
            spec,
            board,
            clicks,
            ..
        } = figures;
        let columns: &[(&str, &dyn ToSql)] = &[
            ("id", &id),
            ("journal", &journal_id),
            ("fingerprint", &self.fingerprint.moves),
            ("span_ms", &self.fingerprint.span_ms),
            ("imported", &is_imported),
            ("date_ms", &header.date_ms),
            ("zoneless", &header.is_zoneless),
            ("player", &header.player),
            ("format", &header.format),
            ("program", &header.program),
            ("level", &Level::name_of(spec.level())),
            ("tiling", &encode_tiling(spec.tiling())),
            ("width", &(spec.width() as i64)),
            ("height", &(spec.height() as i64)),
            ("mines", &(spec.mines() as i64)),
            ("rules", &header.rules.to_byte()),
            ("tags", &encode_tags(header.tags)),
            ("outcome", &Outcome::name_of(figures.outcome)),
            ("ranked_win", &is_ranked_win),
            ("time_ms", &figures.time_ms),
            ("rate", &figures.bbbv_per_second()),
            ("bbbv", &(board.bbbv as i64)),
            ("solved_bbbv", &(figures.solved_bbbv as i64)),
            ("openings", &(board.openings as i64)),
            ("islands", &(board.islands as i64)),
            ("zini", &stored_zini(*spec, board.zini)),
            ("human_zini", &stored_zini(*spec, board.human_zini)),
            ("left_clicks", &clicks.left),
            ("right_clicks", &clicks.right),
            ("double_clicks", &clicks.double),
            ("left_effective", &clicks.left_effective),
            ("right_effective", &clicks.right_effective),
            ("double_effective", &clicks.double_effective),
            ("flags", &(figures.flags as i64)),
            ("path", &figures.path),
            ("day", &day),
            ("dealt_on", &header.dealt_on),
        ];
        let id = insert_game_row(connection, columns)?;
        connection.execute("INSERT INTO replays VALUES (?, ?)", (id, &self.bytes))?;
        Ok(id)
    }
}

/// Inserts a row, given each column's name and value, and returns its id.
fn insert_game_row(connection: &Connection, columns: &[(&str, &dyn ToSql)]) -> Result<i64> {
    let (names, values): (Vec<&str>, Vec<&dyn ToSql>) = columns.iter().copied().unzip();
    let placeholders = vec!["?"; names.len()];
    let insert = format!(
        "INSERT INTO games ({}) VALUES ({})",
        names.join(", "),
        placeholders.join(", ")
    );
    connection.prepare(&insert)?.insert(values.as_slice())
}
