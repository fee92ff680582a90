-- Games are analysed afresh, by the present rules.
UPDATE games SET analysed = 0 WHERE analysed;
