-- Three more orders of the list. Like those of version 5, each holds the filters too.
CREATE INDEX by_solved ON games (1.0 * solved_bbbv / bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_estimate ON games (1.0 * time_ms * bbbv / solved_bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
-- Verdicts run from the most avoidable loss to the least.
CREATE INDEX by_verdict ON games (
    CASE verdict WHEN 'blunder' THEN 1 WHEN 'needless_guess' THEN 2 WHEN 'poor_guess' THEN 3 WHEN 'bad_luck' THEN 4 END,
    id, +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);

-- Where each game's time and clicks went. A game has a row here if it has one in `paces`.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moving_ms INTEGER NOT NULL,      -- these three add up to the game's time
    clicking_ms INTEGER NOT NULL,
    thinking_ms INTEGER NOT NULL,
    solved_bbbv INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    path REAL,                       -- in pixels of a 16-pixel cell; NULL if the pointer was not recorded
    empty_chords INTEGER NOT NULL,   -- chords that opened nothing
    empty_clicks INTEGER NOT NULL,   -- left and right clicks that changed nothing
    unused_flags INTEGER NOT NULL    -- flags that no chord used
) STRICT;
-- The background analysis fills it in for the games that are stored already.
UPDATE games SET analysed = 0 WHERE id IN (SELECT id FROM paces);

-- What My Mistakes is filtered by. The analysis finds the kind and the pattern, and they are null until it has.
ALTER TABLE mistakes ADD COLUMN kind TEXT;
ALTER TABLE mistakes ADD COLUMN pattern TEXT;
-- Whether its game is the player's own. The triggers keep this copy right, so that a count reads one index.
ALTER TABLE mistakes ADD COLUMN own INTEGER NOT NULL DEFAULT 1;
UPDATE mistakes SET own = 0 WHERE game IN (SELECT id FROM games WHERE imported AND NOT claimed);
UPDATE games SET analysed = 0 WHERE analysed AND id IN (SELECT game FROM mistakes);
CREATE INDEX mistakes_by_filter ON mistakes (own, kind, pattern, due_ms, game);
CREATE TRIGGER mistake_added AFTER INSERT ON mistakes BEGIN
    UPDATE mistakes SET own = NOT EXISTS (SELECT 1 FROM games WHERE id = new.game AND imported AND NOT claimed)
        WHERE position = new.position;
    -- A mistake from an older backup has no kind, so its game is analysed again.
    UPDATE games SET analysed = 0 WHERE id = new.game AND new.kind IS NULL;
END;
CREATE TRIGGER mistake_moved AFTER UPDATE OF game ON mistakes BEGIN
    UPDATE mistakes SET own = NOT EXISTS (SELECT 1 FROM games WHERE id = new.game AND imported AND NOT claimed)
        WHERE position = new.position;
END;
CREATE TRIGGER game_claimed AFTER UPDATE OF imported, claimed ON games BEGIN
    UPDATE mistakes SET own = (NOT new.imported OR new.claimed) WHERE game = new.id;
END;
