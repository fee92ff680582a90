-- Games are analysed afresh, by the present rules. A mistake that has been drilled keeps its schedule.
DELETE FROM paces;
DELETE FROM mistakes WHERE due_ms = 0;
UPDATE games SET analysed = 0 WHERE analysed;
