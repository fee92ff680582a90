-- The date is what a clock in an unknown time zone showed.
ALTER TABLE games ADD COLUMN zoneless INTEGER NOT NULL DEFAULT 0;
UPDATE games SET zoneless = 1 WHERE format LIKE 'avf%' OR format LIKE 'mvf%';

-- Many games can have the same moves, and differ only in their time.
DROP INDEX by_fingerprint;
CREATE INDEX by_fingerprint ON games (fingerprint, span_ms);
