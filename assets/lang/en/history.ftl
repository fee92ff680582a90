### The History and Statistics dialogs.
###
### An & stands before an access letter, which must be the only one of its kind in its dialog or its menu.

## The range of dates, which both dialogs have.

# A screen reader's name for the list of periods.
dates-period = Date
dates-all = All dates
dates-today = Today
dates-past-week = Past week
dates-past-month = Past month
dates-past-year = Past year
# Choosing this shows two boxes, for the first day and the last.
dates-typed = From ... to ...
dates-from = Fro&m
dates-to = &To
# $example is in the form of language-date. A language that puts the day first says so instead.
dates-unreadable = Type the year first, as in { $example }.
dates-no-such-day = The calendar has no such day.
dates-backwards = The first date is after the last.

## History.

menu-history = &History...
history-title = History
history-selected = { $games ->
    [one] { $games } game selected
   *[other] { $games } games selected
}
history-selection-tip = Hold Shift or Ctrl to select many.
# This button says that imported games are not the player's own after all.
history-disown = Dis&own
history-claim = My &Own
history-replay = &Replay
history-race = R&ace
history-export = &Export
history-delete = &Delete...
history-import = &Import...
history-delete-question = { $games ->
    [one] Delete { $games } game from the history? Any record that it holds goes too. This cannot be undone.
   *[other] Delete { $games } games from the history? Any records that they hold go too. This cannot be undone.
}
history-only-false-starts = { $games ->
    [one] Nothing to list but { $games } false start. Tick Show false starts to see it.
   *[other] Nothing to list but { $games } false starts. Tick Show false starts to see them.
}
history-no-matches = No game fits these filters.
history-no-games = No games yet. Each one that you play will be here.
history-column-date = Date
history-column-board = Board
history-column-result = Result
history-column-time = Time
history-column-bbbv = <bbbv>3BV</bbbv>
history-column-rate = <rate>3BV/s</rate>
history-column-ioe = <ioe>IOE</ioe>
# This is short for "no flags".
history-column-no-flags = <nf>NF</nf>
history-column-player = Player
history-column-solved = <solved>Solved</solved>
# This is short for "estimated time".
history-column-estimate = <est-time>Est. time</est-time>
history-column-verdict = <verdict>Verdict</verdict>
history-columns = &Columns
history-columns-speed = Speed and clicks
history-columns-progress = Solved and verdict
history-columns-speed-explained =
    3BV is the fewest clicks that clear a board without chords.
    IOE is 3BV per click. NF means that you used no flags.
history-columns-progress-explained =
    Est. time is how long the whole board would have taken at that pace. Verdict says why you lost.
history-won-starred = Won*
history-star-explained = * This win sets no record.
history-unknown-date = unknown
# $facts is a list of the date, name-board, name-rules, and the history-fact and history-tag names.
history-details = Game { $id }: { $facts }
history-fact-imported-own = imported, your own
history-fact-imported = imported
history-fact-false-start = <false-start>false start</false-start>
history-tag-assisted = <assisted>assisted</assisted>
history-tag-known = <known-board>known board</known-board>
history-tag-paused = paused
history-tag-resumed = resumed
# A screen reader's names for the lists that filter the games.
history-filter-board = Board
history-filter-result = Result
history-filter-source = Source
history-filter-player = Player
history-all-players = All players
history-all-boards = All boards
history-all-results = All results
history-won = Won
history-won-no-flags = Won, no flags
history-lost = Lost
history-unfinished = Unfinished
history-all-games = All games
history-played-here = Played here
history-imported = Imported
history-own = My own
history-others = Others'

## Statistics.

menu-statistics = &Statistics...
statistics-title = Statistics
statistics-board = Board
statistics-chart = Chart
statistics-note =
    The win rate and the streak count only games that you played in this program.
    Games on a <known-board>board that you may have seen before</known-board> are left out.
statistics-table-note = Double-click a row, or press Enter, to watch that win.
statistics-group-games = Games
statistics-group-records = Records
statistics-group-bests-in-dates = Best in these dates
statistics-column-best-time = Best time
statistics-column-wins = Wins
statistics-any-game = Any game
statistics-no-flags = No flags
# $board is name-board, and $rules is name-rules.
statistics-category = { $board }, { $rules }
statistics-assisted-value = { $won } won of { $played }
statistics-played = Played
statistics-false-starts = Of which <false-start>false starts</false-start>
statistics-won = Won
statistics-win-rate = Win rate
statistics-streak = Streak
statistics-assisted = <assisted>Assisted</assisted>
chart-times = Time of each win, and average of 12
chart-rates = 3BV/s of each win, and average of 12
chart-ioes = IOE of each win, and average of 12
chart-time-records = How your best time improved
chart-rate-records = How your best 3BV/s improved
chart-ioe-records = How your best IOE improved
chart-wins-by-bbbv = Number of wins for each 3BV
chart-best-time-by-bbbv = Best time for each 3BV
chart-best-times-table = Table of best times by 3BV
chart-todays-times = Time of today's wins
chart-losses = Why you lost, oldest to newest
chart-no-wins = There are no wins to show.
chart-no-wins-today = You have not won yet today.
chart-no-rates = Your wins took no time, so they have no 3BV/s.
chart-no-records = None of these wins counts for records.
chart-no-date = No date
chart-bbbv-label = 3BV { $bbbv }
chart-no-losses = There are no losses to show.
chart-no-verdicts = The coach has not judged any of these losses.
chart-only-false-starts = Your only losses were false starts.
chart-verdict-label = { $verdict } { $percentage }

## The read-out under a chart of Statistics. It has two lines, and each of these messages is one of them.

reading-invitation =
    Point at the chart to read it, and click to watch that game.
    Or press Tab to reach it, and use the arrow keys and Enter.
# This stands for reading-invitation under a chart of each win. It has room for two lines.
reading-invitation-to-wins =
    Point at the chart, or use Tab and the arrows. Click or Enter replays a win.
    The squares are the best and the worst. The average starts at win 12.
reading-win = { $date }: won in { $seconds } s, with <bbbv>3BV</bbbv> { $bbbv }, <rate>3BV/s</rate> { $rate } and <ioe>IOE</ioe> { $ioe }.
reading-ranks = This win <rank>ranks</rank> { $place } of { $wins } by time, and { $rate_place } by 3BV/s.
reading-rank = This win <rank>ranks</rank> { $place } of { $wins } by time.
reading-before-reset = This win has no rank, as it came before you reset your scores.
reading-paused = This win has no rank, as the game was paused or resumed.
reading-bbbv = { $wins ->
    [one] You won { $wins } game on a board with <bbbv>3BV</bbbv> { $bbbv }.
   *[other] You won { $wins } games on boards with <bbbv>3BV</bbbv> { $bbbv }.
}
reading-bbbv-best = Your best took { $seconds } s ({ $date }). It <rank>ranks</rank> { $place } of { $wins } by time.
reading-bbbv-no-best = No win with this 3BV counts for records.
reading-losses = { $losses ->
    [one] { $verdict }: { $count } of { $losses } loss, on { $first }.
   *[other] { $verdict }: { $count } of your { $losses } losses from { $first } to { $last }.
}
reading-losses-latest = Click or press Enter to watch the latest of them.

## Terms for the glossary.

term-false-start = False start
term-false-start-meaning = A game that you lost or left within 5 s, with under a tenth of the board solved.

term-rank = Rank
term-rank-meaning = The place of a win among your wins that count for records, on the same size and shape of board, with the same rules. The best has rank 1.

term-solved = Solved
term-solved-meaning = How much of the board you had cleared when the game ended, as a share of its 3BV.

term-verdict = Verdict
term-verdict-meaning = Why a game was lost, as the coach judges its last move.
