-- A game that was given up or lost almost at once. It must agree with `Figures::is_false_start`.
ALTER TABLE games ADD COLUMN false_start INTEGER
    GENERATED ALWAYS AS (outcome != 'won' AND time_ms < 5000 AND 10 * solved_bbbv < bbbv) VIRTUAL;

-- Games that were played here and came back from an export get their verdicts too.
DROP INDEX unjudged;
CREATE INDEX unjudged ON games (id)
    WHERE outcome = 'lost' AND verdict IS NULL AND (NOT imported OR (claimed AND program GLOB 'minesweeper [0-9]*'));

-- Statistics read every game of a board, and each column costs about as much as the step to its row.
-- So this index holds their facts ready packed in three numbers, which `played.rs` unpacks. The
-- columns after the verdict are for the filters.
DROP INDEX own;
CREATE INDEX own ON games (
    width, height, mines, rules, date_ms, id,
    (outcome = 'won') + 2 * (NOT imported OR (claimed AND program GLOB 'minesweeper [0-9]*'))
        + 4 * ranked_win + 8 * (right_effective = 0) + 16 * false_start + 32 * zoneless + 64 * tags,
    bbbv << 32 | time_ms,
    (left_clicks + right_clicks + double_clicks) << 32 | (left_effective + right_effective + double_effective),
    verdict, level, outcome, bbbv, right_effective, zoneless, player
) WHERE (NOT imported OR claimed);

-- One for each order of the list. Each holds the filters too, so any list is one pass over one index.
-- An index covers a generated column only as part of an expression, hence the plus signs.
DROP INDEX by_date;
DROP INDEX by_board;
DROP INDEX by_outcome;
DROP INDEX by_time;
DROP INDEX by_rate;
DROP INDEX by_player;
DROP INDEX by_bbbv;
DROP INDEX by_ioe;
DROP INDEX by_flags;
CREATE INDEX by_date ON games (date_ms, id,
    +false_start, level, outcome, imported, claimed, zoneless, player, right_effective);
CREATE INDEX by_board ON games (width, height, mines, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_outcome ON games (outcome, id,
    +false_start, level, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_time ON games (time_ms, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_rate ON games (rate, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_player ON games (player COLLATE NOCASE, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_bbbv ON games (bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_ioe ON games (1.0 * solved_bbbv / (left_clicks + right_clicks + double_clicks), id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_flags ON games (right_effective = 0, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);

-- For a board of the day: the player's own date when it was dealt, from 1970-01-01.
ALTER TABLE games ADD COLUMN dealt_on INTEGER;
DROP INDEX days;
CREATE INDEX days ON games (day, level, date_ms, dealt_on) WHERE day IS NOT NULL;

-- Games are analysed afresh, by the present rules. A mistake that has been drilled keeps its schedule.
DELETE FROM paces;
DELETE FROM mistakes WHERE due_ms = 0;
UPDATE games SET analysed = 0 WHERE analysed;
