-- Its mistakes have been looked for.
ALTER TABLE games ADD COLUMN analysed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unanalysed ON games (id) WHERE NOT analysed;

-- For a win on a board of the day: that day, from 1970-01-01. It is -1 where only the replay can tell.
ALTER TABLE games ADD COLUMN day INTEGER;
UPDATE games SET day = -1 WHERE outcome = 'won' AND NOT imported AND tags & 16 AND rules & 1;
CREATE INDEX days ON games (day, level, date_ms) WHERE day IS NOT NULL;

CREATE TABLE lessons (name TEXT NOT NULL UNIQUE, date_ms INTEGER NOT NULL) STRICT;

-- Each first try at a drill.
CREATE TABLE tries (
    date_ms INTEGER NOT NULL,
    pattern TEXT NOT NULL,
    drill_rating INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    course TEXT NOT NULL,    -- mixed, pattern or own
    rating INTEGER           -- the player's after it, if it was rated
) STRICT;

CREATE TABLE mistakes (
    position INTEGER NOT NULL UNIQUE,  -- a checksum, as an undone game repeats the mistakes of the first
    game INTEGER NOT NULL,
    event INTEGER NOT NULL,
    cell INTEGER NOT NULL,
    due_ms INTEGER,                    -- null once it is learnt
    streak INTEGER                     -- successes since the last failure; null before any failure
) STRICT;
CREATE INDEX due ON mistakes (streak IS NULL, due_ms, game DESC) WHERE due_ms IS NOT NULL;
CREATE INDEX mistakes_of ON mistakes (game);
CREATE TRIGGER forget_mistakes AFTER DELETE ON games BEGIN DELETE FROM mistakes WHERE game = old.id; END;
