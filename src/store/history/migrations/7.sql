-- As in the replay: twice the shape's number, plus 1 if the board wraps. The classic tiling is 0.
-- On any other, there is no ZiNi, and the columns `zini` and `human_zini` hold -1.
ALTER TABLE games ADD COLUMN tiling INTEGER NOT NULL DEFAULT 0;

-- The tiling is part of a game's category.
DROP INDEX best_times;
CREATE INDEX best_times ON games (tiling, width, height, mines, rules, time_ms) WHERE ranked_win;

-- Statistics read this index alone. It holds their facts packed in three numbers, which `played.rs` unpacks.
DROP INDEX own;
CREATE INDEX own ON games (
    tiling, width, height, mines, rules, date_ms, id,
    (outcome = 'won') + 2 * (NOT imported OR (claimed AND program GLOB 'minesweeper [0-9]*'))
        + 4 * ranked_win + 8 * (right_effective = 0) + 16 * false_start + 32 * zoneless + 64 * tags,
    bbbv << 32 | time_ms,
    (left_clicks + right_clicks + double_clicks) << 32 | (left_effective + right_effective + double_effective),
    verdict, level, outcome, bbbv, right_effective, zoneless, player
) WHERE (NOT imported OR claimed);

-- One for each order of the list. Each holds the filters too, and the tiling is one of them.
DROP INDEX by_date;
CREATE INDEX by_date ON games (date_ms, id,
    +false_start, level, outcome, imported, claimed, zoneless, player, right_effective, tiling);
DROP INDEX by_board;
CREATE INDEX by_board ON games (tiling, width, height, mines, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
DROP INDEX by_outcome;
CREATE INDEX by_outcome ON games (outcome, id,
    +false_start, level, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_time;
CREATE INDEX by_time ON games (time_ms, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_rate;
CREATE INDEX by_rate ON games (rate, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_player;
CREATE INDEX by_player ON games (player COLLATE NOCASE, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_bbbv;
CREATE INDEX by_bbbv ON games (bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_ioe;
CREATE INDEX by_ioe ON games (1.0 * solved_bbbv / (left_clicks + right_clicks + double_clicks), id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_flags;
CREATE INDEX by_flags ON games (right_effective = 0, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_solved;
CREATE INDEX by_solved ON games (1.0 * solved_bbbv / bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_estimate;
CREATE INDEX by_estimate ON games (1.0 * time_ms * bbbv / solved_bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
DROP INDEX by_verdict;
CREATE INDEX by_verdict ON games (
    CASE verdict WHEN 'blunder' THEN 1 WHEN 'needless_guess' THEN 2 WHEN 'poor_guess' THEN 3 WHEN 'bad_luck' THEN 4 END,
    id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective, tiling);
