//! A game on its way into the database.

use super::days::won_day;
use super::filter::Filter;
use super::fingerprint::Fingerprint;
use super::played::played;
use super::records::{Feat, Records};
use crate::model::{Figure, Figures, Level, Outcome, Replay, Transcript};
use crate::store::native::{self, encode_tags};
use rusqlite::{Connection, OptionalExtension, Result, ToSql, params};

#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub id: i64,
    /// The records that it strictly beats, for its size and rules.
    pub feats: Vec<Feat>,
}

impl Added {
    pub fn is_best_time(&self) -> bool {
        matches!(
            self.feats.first(),
            Some(Feat::Best {
                figure: Figure::Time,
                no_flags: false,
                ..
            })
        )
    }
}

/// Has an imported game count as the player's own, or not.
pub fn claim(connection: &Connection, id: i64, is_own: bool) -> Result<()> {
    // A game with any tag sets no record.
    let update = "UPDATE games SET claimed = ?2, ranked_win = ?2 AND outcome = 'won' AND tags = 0 WHERE id = ?1 AND imported";
    if connection.execute(update, (id, is_own))? == 0 {
        return Ok(());
    }
    // Only a win on a no-guess board can be one on a board of the day, so no other replay is read.
    let may_have_a_day = "SELECT 1 FROM games WHERE id = ? AND outcome = 'won' AND rules & 1";
    if connection.prepare(may_have_a_day)?.exists([id])? {
        let day = if is_own {
            stored_replay(connection, id)?.as_ref().and_then(won_day)
        } else {
            None
        };
        connection.execute("UPDATE games SET day = ? WHERE id = ?", (day, id))?;
    }
    Ok(())
}

/// `None` if it is lost or cannot be read.
fn stored_replay(connection: &Connection, id: i64) -> Result<Option<Replay>> {
    let select = "SELECT bytes FROM replays WHERE id = ?";
    let bytes: Option<Vec<u8>> = connection
        .query_row(select, [id], |row| row.get(0))
        .optional()?;
    Ok(bytes
        .and_then(|bytes| native::decode(&bytes).ok())
        .map(|(replay, _)| replay))
}

/// Whether a game is just as this program recorded it. It gets a stated time only from a file that has no
/// `Exact_` lines, and so has lost its tags and its deal.
fn is_as_recorded(replay: &Replay) -> bool {
    replay.is_recorded_by_this_program() && replay.stated_time_ms.is_none()
}

/// How a game came to be in the history.
#[derive(Clone, Copy)]
pub enum Source<'j> {
    /// With the id of its journal.
    Played(Option<&'j str>),
    File,
}

/// A replay with the slow work already done, so that the database is locked only briefly.
pub struct Entry {
    /// Without its events, which are in `bytes`.
    heading: Replay,
    figures: Figures,
    fingerprint: Fingerprint,
    bytes: Vec<u8>,
}

impl Entry {
    pub fn of(replay: &Replay) -> Self {
        let transcript = Transcript::of(replay);
        Self::new(replay, &transcript, Figures::new(replay, &transcript))
    }

    pub fn new(replay: &Replay, transcript: &Transcript, figures: Figures) -> Self {
        Self {
            heading: Replay {
                events: Vec::new(),
                ..replay.clone()
            },
            fingerprint: Fingerprint::of(transcript, figures.time_ms),
            figures,
            bytes: native::encode(replay),
        }
    }

    /// Adds a game that was played here, unless it is there already.
    pub(super) fn add_played(
        &self,
        connection: &Connection,
        journal: Option<&str>,
    ) -> Result<Added> {
        let same = "SELECT id, outcome = 'unfinished' FROM games
            WHERE journal = ?1 OR (fingerprint = ?2 AND date_ms = ?3 AND NOT imported)";
        let identity = params![journal, self.fingerprint.moves, self.heading.date_ms];
        let id = match connection
            .query_row(same, identity, |row| row.try_into())
            .optional()?
        {
            Some((id, false)) => {
                return Ok(Added {
                    id,
                    feats: Vec::new(),
                });
            }
            // It was stored unfinished, and then taken up again from its journal.
            Some((id, true)) => connection
                .execute("DELETE FROM games WHERE id = ?", [id])
                .map(|_| Some(id))?,
            None => None,
        };
        let id = self.insert(connection, id, Source::Played(journal))?;
        let (spec, mut feats) = (self.figures.spec, Vec::new());
        if self.heading.tags.is_ranked() && self.figures.outcome == Some(Outcome::Won) {
            let (this, others): (Vec<_>, Vec<_>) =
                played(connection, spec, self.heading.rules, &Filter::default())?
                    .into_iter()
                    .partition(|game| game.id == id);
            let mut records = Records::of(&others, spec.level());
            this.iter()
                .for_each(|game| records.add(game, spec.level(), |feat| feats.push(feat)));
        }
        Ok(Added { id, feats })
    }

    /// Adds a game from a file if it is new, and says whether it was.
    pub(super) fn import(&self, connection: &Connection, is_own: bool) -> Result<bool> {
        let stored = self.stored_as(connection)?;
        let id = match stored {
            Some(id) => self.replace_poorer_copy(connection, id).map(|()| id)?,
            None => self.insert(connection, None, Source::File)?,
        };
        if is_own {
            claim(connection, id, true)?;
        }
        Ok(stored.is_none())
    }

    /// A folder may hold two exports of one game, of which only one has all that is known of it. That one
    /// is kept, whichever comes first.
    fn replace_poorer_copy(&self, connection: &Connection, id: i64) -> Result<()> {
        if !is_as_recorded(&self.heading) {
            return Ok(());
        }
        let select = "SELECT claimed FROM games WHERE id = ? AND imported";
        let Some(is_claimed) = connection
            .query_row(select, [id], |row| row.get(0))
            .optional()?
        else {
            return Ok(());
        };
        if stored_replay(connection, id)?.is_some_and(|stored| is_as_recorded(&stored)) {
            return Ok(());
        }
        connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        self.insert(connection, Some(id), Source::File)?;
        claim(connection, id, is_claimed)
    }

    /// Its id, if it is stored.
    pub(super) fn stored_as(&self, connection: &Connection) -> Result<Option<i64>> {
        // Two games on one board can have the same moves and time, as when the solver plays both. This
        // program's dates are the same in every file, so they tell such games apart. Other programs' are not.
        let exact_date_ms = self
            .heading
            .date_ms
            .filter(|_| self.heading.is_recorded_by_this_program());
        let same =
            "SELECT id FROM games WHERE fingerprint = ?1 AND span_ms BETWEEN ?2 - ?3 AND ?2 + ?3
            AND (coalesce(date_ms BETWEEN ?4 - ?3 AND ?4 + ?3, TRUE)
                OR (format != '' AND program NOT GLOB 'minesweeper *'))";
        let Fingerprint { moves, span_ms } = self.fingerprint;
        let identity = params![moves, span_ms, Fingerprint::TOLERANCE_MS, exact_date_ms];
        connection
            .query_row(same, identity, |row| row.get(0))
            .optional()
    }

    /// Whether another program recorded it.
    pub(super) fn is_foreign(&self) -> bool {
        !self.heading.format.is_empty()
    }

    /// About how much memory it holds.
    pub fn weight(&self) -> usize {
        self.bytes.len() + self.figures.spec.grid().cells()
    }

    /// Under the next number, unless it is given one.
    pub(super) fn insert(
        &self,
        connection: &Connection,
        id: Option<i64>,
        source: Source,
    ) -> Result<i64> {
        let (journal, imported) = if let Source::Played(journal) = source {
            (journal, false)
        } else {
            (None, true)
        };
        let Self {
            heading,
            figures,
            fingerprint,
            bytes,
        } = self;
        let Figures {
            spec,
            board,
            clicks,
            ..
        } = figures;
        let ranked_win =
            !imported && heading.tags.is_ranked() && figures.outcome == Some(Outcome::Won);
        let day = won_day(heading).filter(|_| !imported && figures.outcome == Some(Outcome::Won));
        let columns: &[(&str, &dyn ToSql)] = &[
            ("id", &id),
            ("journal", &journal),
            ("fingerprint", &fingerprint.moves),
            ("span_ms", &fingerprint.span_ms),
            ("imported", &imported),
            ("date_ms", &heading.date_ms),
            ("zoneless", &heading.is_zoneless),
            ("player", &heading.player),
            ("format", &heading.format),
            ("program", &heading.program),
            ("level", &Level::name_of(spec.level())),
            ("width", &(spec.width() as i64)),
            ("height", &(spec.height() as i64)),
            ("mines", &(spec.mines() as i64)),
            ("rules", &heading.rules.to_byte()),
            ("tags", &encode_tags(heading.tags)),
            ("outcome", &Outcome::name_of(figures.outcome)),
            ("ranked_win", &ranked_win),
            ("time_ms", &figures.time_ms),
            ("rate", &figures.bbbv_per_second()),
            ("bbbv", &(board.bbbv as i64)),
            ("solved_bbbv", &(figures.solved_bbbv as i64)),
            ("openings", &(board.openings as i64)),
            ("islands", &(board.islands as i64)),
            ("zini", &(board.zini as i64)),
            ("human_zini", &(board.human_zini as i64)),
            ("left_clicks", &clicks.left),
            ("right_clicks", &clicks.right),
            ("double_clicks", &clicks.double),
            ("left_effective", &clicks.left_effective),
            ("right_effective", &clicks.right_effective),
            ("double_effective", &clicks.double_effective),
            ("flags", &(figures.flags as i64)),
            ("path", &figures.path),
            ("day", &day),
            ("dealt_on", &heading.dealt_on),
        ];
        let (names, values): (Vec<&str>, Vec<&dyn ToSql>) = columns.iter().copied().unzip();
        let insert = format!(
            "INSERT INTO games ({}) VALUES (:{})",
            names.join(", "),
            names.join(", :")
        );
        let id = connection.prepare(&insert)?.insert(&*values)?;
        connection
            .prepare("INSERT INTO replays VALUES (?, ?)")?
            .insert(params![id, bytes])
    }
}
