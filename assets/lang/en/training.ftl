# What the window says during lessons and drills. The lessons themselves are in lessons.ftl.

## The task. The status bar has room for about four words.

status-task-start = Click any cell.
status-task-clear = Open all safe cells.
status-task-chord = Open cells by chords.
status-task-flag = Flag each sure mine.
status-task-open = Find the safe cells.
status-task-guess = Pick the safest cell.
status-to-find = { $cells ->
    [one] { $cells } cell to find
   *[other] { $cells } cells to find
}

# These give the task of a drill in full, in the side panel.
training-brief-flag = Right-click every cell that is sure to be a mine, to flag it.
training-brief-open = Click every cell that is sure to be safe. Each gets a tick, and stays covered. The left counter shows how many mines have no flag.

## Wrong moves. Each has a heading and a text.

training-opened-mine-heading = That is a mine
training-flagged-safe-heading = That cell is safe
training-press-more = Press More to see why.
training-guess-heading = That is a guess
training-opened-unsure = That cell could be a mine: the chance is { $percent }%. Another cell is sure to be safe.
training-flagged-unsure = That cell could be safe, as its chance of a mine is { $percent }%. Flag only the cells that must be mines.
training-riskier-heading = There is a safer cell
training-riskier = The chance of a mine there is { $percent }%. Try another.
training-no-chord-heading = Use a chord
training-no-chord = First flag all the mines that a number touches. Then click that number with both buttons, with the middle one, or with Shift held.
training-idle-chord-heading = Flag first
training-idle-chord = A chord works only on a number that has all its flags: a 1 must touch one flag, a 2 two flags, and so on.
training-no-flag-heading = Only flags here
training-no-flag = This board asks for the mines. A right click flags one.

## Drills

training-place-in-set = This is drill { $place } of { $drills }.
training-score = { $left ->
    [0] You solved { $solved } of { $tried }. Press Next for the summary.
   *[other] You have solved { $solved } of { $tried }, with { $left } to go.
}
status-drill-solved = Solved!
status-drill-failed = Missed

# $game is the number of the game that the drill was cut from.
training-origin = { $whose ->
   *[own] This is from your game { $game }.
    [other] This is from game { $game }, which someone else played.
}
training-origin-mine = The move there opened a cell that had to be a mine.
training-origin-guess = The move there was a risk, while another cell was safe.
training-repeat = You missed this drill before, so it has come back.
training-better-open = The arrow shows the move in the game, which had a { $percent }% chance of a mine. The boxed cell was sure to be safe. Press More to see why.
training-better-flag = The arrow shows the move in the game. That cell had to be a mine, so the better move was to flag it. Press More to see why.
training-taught-by = Lesson { $number }, "{ $title }", teaches this.

# These are about a move that was slow in a game. Each time has its unit, such as "4.25 s".
training-beat-it = The clock is running. Can you be faster now?
training-race = { $result ->
    [faster] The move took you { $now } now, and { $then } in the game. You were { $gain } faster!
   *[slower] The move took you { $now } now, and { $then } in the game. You were no faster this time.
}

training-solved-heading = Solved in { $time }
training-failed-heading = Not on the first try

training-drill-took = { $pattern ->
    [single] This drill needed one number at a time.
    [plain-1-1] This drill needed a <one-one>1-1</one-one>.
    [plain-1-2] This drill needed a <one-two>1-2</one-two>.
    [plain-1-2-1] This drill needed a <one-two-one>1-2-1</one-two-one>.
    [plain-1-2-2-1] This drill needed a <one-two-two-one>1-2-2-1</one-two-two-one>.
    [hole] This drill needed a <hole>hole</hole>.
    [triangle] This drill needed a <triangle>triangle</triangle>.
    [pair] This drill needed a <pair>pair</pair> of numbers.
    [corner] This drill needed a <corner>corner</corner>.
    [reduced-1-1] This drill needed a <reduced>reduced</reduced> <one-one>1-1</one-one>.
    [reduced-1-2] This drill needed a <reduced>reduced</reduced> <one-two>1-2</one-two>.
    [reduced-1-2-1] This drill needed a <reduced>reduced</reduced> <one-two-one>1-2-1</one-two-one>.
    [reduced-1-2-2-1] This drill needed a <reduced>reduced</reduced> <one-two-two-one>1-2-2-1</one-two-two-one>.
    [reduced-hole] This drill needed a <reduced>reduced</reduced> <hole>hole</hole>.
    [reduced-triangle] This drill needed a <reduced>reduced</reduced> <triangle>triangle</triangle>.
    [reduced-pair] This drill needed a <reduced>reduced</reduced> <pair>pair</pair> of numbers.
    [reduced-corner] This drill needed a <reduced>reduced</reduced> <corner>corner</corner>.
    [count] This drill needed <counting>counting</counting> the mines that are left.
   *[chain] This drill needed a <chain>chain</chain>.
}

# $change has its sign, as in "+12".
training-new-rating = Your <rating>rating</rating>: { $rating } ({ $change })
training-comes-back = { $unit ->
    [minutes] { $count ->
        [one] It will come back in { $count } minute.
       *[other] It will come back in { $count } minutes.
    }
    [hours] { $count ->
        [one] It will come back in { $count } hour.
       *[other] It will come back in { $count } hours.
    }
   *[days] { $count ->
        [one] It will come back in { $count } day.
       *[other] It will come back in { $count } days.
    }
}
training-learnt = You have learnt this one, so it will not come back.

## Dialogs

training-analysing = Reading game { $done } of { $total }

# These count the days in a row on which the board of the day was won.
training-streak = { $days ->
    [one] Streak: { $days } day.
   *[other] Streak: { $days } days.
}
training-longest-streak = { $days ->
    [one] Longest: { $days } day.
   *[other] Longest: { $days } days.
}
