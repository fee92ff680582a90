## A new record. Each of these should fit Beginner's status bar, beside a button.
## NF stands for "no flags". $figure is the name of a figure, such as 3BV/s or IOE.

status-best-time = Best time: { $seconds } s
status-best-time-no-flags = Best NF time: { $seconds }
status-best-figure = Best { $figure }: { $value }
status-best-figure-no-flags = Best NF { $figure }: { $value }
# The best time on any board with this 3BV.
status-best-for-bbbv = Best for 3BV { $bbbv }
status-more-records = { $records ->
    [one] { $records } more record
   *[other] { $records } more records
}

## Where a win stands among the others with the same size and shape of board, and the same rules. $place is 1 for the best.

record-rank-heading = Rank
record-rank = Among your { $wins } wins at this level with these rules, this one ranks { $place } by time.
record-ranks = Among your { $wins } wins at this level with these rules, this one ranks { $place } by time and { $rate_place } by <rate>3BV/s</rate>.

## Why a win sets no record.

record-none-assisted = This game sets no record, as it was <assisted>assisted</assisted>.
record-none-known = This game sets no record, as it was on a <known-board>board that may have been known</known-board>.
record-none-paused = This game sets no record, as it was paused or resumed.

## Totals in the Statistics dialog.

record-win-rate = { $percentage } ({ $won } of { $played })
# The present run of wins, and the longest run.
record-streak = { $present } now, best { $longest }

## Today's games. $seconds is the best time, and $rate is the average 3BV/s of the wins.

record-today-no-wins = { $games ->
    [0] Today: no unassisted games yet
    [one] Today: { $games } game, none won
   *[other] Today: { $games } games, none won
}
record-today = { $games ->
    [one] Today: { $games } game, { $won } won
   *[other] Today: { $games } games, { $won } won
}
record-today-best = { $games ->
    [one] Today: { $games } game, { $won } won, best { $seconds } s
   *[other] Today: { $games } games, { $won } won, best { $seconds } s
}
record-today-rate = { $games ->
    [one] Today: { $games } game, { $won } won, average <rate>3BV/s</rate> { $rate }
   *[other] Today: { $games } games, { $won } won, average <rate>3BV/s</rate> { $rate }
}
record-today-best-rate = { $games ->
    [one] Today: { $games } game, { $won } won, best { $seconds } s, average <rate>3BV/s</rate> { $rate }
   *[other] Today: { $games } games, { $won } won, best { $seconds } s, average <rate>3BV/s</rate> { $rate }
}
