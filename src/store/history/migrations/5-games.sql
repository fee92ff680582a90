-- A game that was given up or lost almost at once. It must agree with `Figures::is_false_start`.
ALTER TABLE games ADD COLUMN false_start INTEGER
    GENERATED ALWAYS AS (outcome != 'won' AND time_ms < 5000 AND 10 * solved_bbbv < bbbv) VIRTUAL;
