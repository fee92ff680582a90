-- Three more orders of the list. Like those of version 5, each holds the filters too.
CREATE INDEX by_solved ON games (1.0 * solved_bbbv / bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
CREATE INDEX by_estimate ON games (1.0 * time_ms * bbbv / solved_bbbv, id,
    +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
-- Verdicts run from the most avoidable loss to the least.
CREATE INDEX by_verdict ON games (
    CASE verdict WHEN 'blunder' THEN 1 WHEN 'needless_guess' THEN 2 WHEN 'poor_guess' THEN 3 WHEN 'bad_luck' THEN 4 END,
    id, +false_start, level, outcome, imported, claimed, date_ms, zoneless, player, right_effective);
