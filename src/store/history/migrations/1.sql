-- Narrow, so that lists and statistics never read a replay. Games are numbered as they arrive.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    journal TEXT UNIQUE,           -- the id of the file that it was played in
    fingerprint INTEGER NOT NULL,  -- with span_ms, recognises the game in any format
    span_ms INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    date_ms INTEGER,
    player TEXT NOT NULL,
    format TEXT NOT NULL,
    program TEXT NOT NULL,
    level TEXT NOT NULL,           -- beginner, intermediate, expert or custom
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    rules INTEGER NOT NULL,        -- as in the replay
    tags INTEGER NOT NULL,         -- as in the replay
    outcome TEXT NOT NULL,         -- won, lost or unfinished
    ranked_win INTEGER NOT NULL,   -- can be a best time
    verdict TEXT,                  -- why it was lost, once that is known
    time_ms INTEGER NOT NULL,
    rate REAL,                     -- 3BV/s
    bbbv INTEGER NOT NULL,
    solved_bbbv INTEGER NOT NULL,
    openings INTEGER NOT NULL,
    islands INTEGER NOT NULL,
    zini INTEGER NOT NULL,
    human_zini INTEGER NOT NULL,
    left_clicks INTEGER NOT NULL,
    right_clicks INTEGER NOT NULL,
    double_clicks INTEGER NOT NULL,
    left_effective INTEGER NOT NULL,
    right_effective INTEGER NOT NULL,
    double_effective INTEGER NOT NULL,
    flags INTEGER NOT NULL,
    path REAL NOT NULL
) STRICT;

CREATE TABLE replays (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;

-- Best times are drawn from the games after the latest reset.
CREATE TABLE resets (last_game INTEGER NOT NULL) STRICT;

CREATE INDEX by_fingerprint ON games (fingerprint);
CREATE INDEX unjudged ON games (id) WHERE outcome = 'lost' AND verdict IS NULL AND NOT imported;
CREATE INDEX best_times ON games (width, height, mines, rules, time_ms) WHERE ranked_win;
CREATE INDEX played ON games (width, height, mines, rules, id, outcome, tags, time_ms, rate, verdict, imported)
    WHERE NOT imported;

-- One for each order of the list. Each holds the filters too, so any page is one pass over one index.
CREATE INDEX by_date ON games (date_ms, id, level, outcome, imported);
CREATE INDEX by_board ON games (width, height, mines, id, level, outcome, imported);
CREATE INDEX by_outcome ON games (outcome, id, level, imported);
CREATE INDEX by_time ON games (time_ms, id, level, outcome, imported);
CREATE INDEX by_rate ON games (rate, id, level, outcome, imported);
CREATE INDEX by_player ON games (player COLLATE NOCASE, id, level, outcome, imported);
