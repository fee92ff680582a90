# What the window says during lessons and drills. The lessons themselves are in lessons.ftl.

## The task. The status bar has room for about four words.

status-task-start = Click any cell.
status-task-clear = Clear the board.
status-task-chord = Clear it by chords.
status-task-flag = Flag each sure mine.
status-task-open = Open all that is safe.
status-task-guess = Pick the safest cell.
status-to-find = { $cells ->
    [one] { $cells } cell to find
   *[other] { $cells } cells to find
}

# These give the task of a drill in full, in the side panel.
training-brief-flag = Flag every cell that is sure to be a mine.
training-brief-open = Click every cell that is sure to be safe. The counter has the mines that are left.

## Wrong moves. Each has a heading and a text.

training-opened-mine-heading = That is a mine
training-flagged-safe-heading = That cell is safe
training-press-more = Press More to see why.
training-guess-heading = That is a guess
training-opened-unsure = The numbers allow a mine there: the chance is { $percent }%. Another cell is sure to be safe.
training-flagged-unsure = The chance of a mine there is only { $percent }%. Flag only what you can prove.
training-riskier-heading = There is a safer cell
training-riskier = The chance of a mine there is { $percent }%. Try another.
training-no-chord-heading = Use a chord
training-no-chord = Flag the mines of a number. Then click it with both buttons, with the middle one, or with Shift held.
training-idle-chord-heading = Flag first
training-idle-chord = A chord works only on a number that touches as many flags as its digit.
training-no-flag-heading = Only flags here
training-no-flag = This board asks for the mines. A right click flags one.

## Drills

# $game is the number of the game that the drill was cut from.
training-origin = From game { $game } of your history.
training-repeat = You failed it before, so it has come back.

# $time is a time with its unit, such as "4.25 s".
training-solved-heading = Solved in { $time }
training-failed-heading = Not on the first try

# "It" is the drill, and $rating says how hard it is.
training-drill-took = { $pattern ->
    [single] It took one number, and is rated { $rating }.
    [plain-1-1] It took a 1-1, and is rated { $rating }.
    [plain-1-2] It took a 1-2, and is rated { $rating }.
    [plain-1-2-1] It took a 1-2-1, and is rated { $rating }.
    [plain-1-2-2-1] It took a 1-2-2-1, and is rated { $rating }.
    [hole] It took a hole, and is rated { $rating }.
    [triangle] It took a triangle, and is rated { $rating }.
    [corner] It took a corner, and is rated { $rating }.
    [reduced-1-1] It took a reduced 1-1, and is rated { $rating }.
    [reduced-1-2] It took a reduced 1-2, and is rated { $rating }.
    [reduced-1-2-1] It took a reduced 1-2-1, and is rated { $rating }.
    [reduced-1-2-2-1] It took a reduced 1-2-2-1, and is rated { $rating }.
    [reduced-hole] It took a reduced hole, and is rated { $rating }.
    [reduced-triangle] It took a reduced triangle, and is rated { $rating }.
    [reduced-corner] It took a reduced corner, and is rated { $rating }.
    [count] It took the count of mines, and is rated { $rating }.
   *[chain] It took a chain, and is rated { $rating }.
}

# $change has its sign, as in "+12".
training-new-rating = Your rating: { $rating } ({ $change })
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
training-learnt = You have it. It will not come back.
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
