-- An imported game that the player has called their own.
ALTER TABLE games ADD COLUMN claimed INTEGER NOT NULL DEFAULT 0;

DROP INDEX played;
CREATE INDEX own ON games (width, height, mines, rules, date_ms, id, outcome, imported, claimed, ranked_win, tags, time_ms,
    bbbv, left_clicks, right_clicks, double_clicks, left_effective, right_effective, double_effective, verdict)
    WHERE (NOT imported OR claimed);

-- One for each order of the list. Each holds the filters too, so any list is one pass over one index.
DROP INDEX by_date;
DROP INDEX by_board;
DROP INDEX by_outcome;
DROP INDEX by_time;
DROP INDEX by_rate;
DROP INDEX by_player;
CREATE INDEX by_date ON games (date_ms, id, level, outcome, imported, claimed, zoneless, player);
CREATE INDEX by_board ON games (width, height, mines, id, level, outcome, imported, claimed, date_ms, zoneless, player);
CREATE INDEX by_outcome ON games (outcome, id, level, imported, claimed, date_ms, zoneless, player);
CREATE INDEX by_time ON games (time_ms, id, level, outcome, imported, claimed, date_ms, zoneless, player);
CREATE INDEX by_rate ON games (rate, id, level, outcome, imported, claimed, date_ms, zoneless, player);
CREATE INDEX by_player ON games (player COLLATE NOCASE, id, level, outcome, imported, claimed, date_ms, zoneless, player);
CREATE INDEX by_bbbv ON games (bbbv, id, level, outcome, imported, claimed, date_ms, zoneless, player);
CREATE INDEX by_ioe ON games (1.0 * solved_bbbv / (left_clicks + right_clicks + double_clicks), id, level, outcome, imported, claimed, date_ms, zoneless, player);
CREATE INDEX by_flags ON games (right_effective = 0, id, level, outcome, imported, claimed, date_ms, zoneless, player);

CREATE TABLE paces (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    missed TEXT,          -- the pattern that would have spared its loss
    moves BLOB NOT NULL   -- four bytes a move: its pattern, plus 128 if reduced; its travel; its time, lowest byte first
) STRICT;
UPDATE games SET analysed = 0 WHERE analysed;
