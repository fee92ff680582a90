-- For a board of the day: the player's own date when it was dealt, from 1970-01-01.
ALTER TABLE games ADD COLUMN dealt_on INTEGER;
DROP INDEX days;
CREATE INDEX days ON games (day, level, date_ms, dealt_on) WHERE day IS NOT NULL;
