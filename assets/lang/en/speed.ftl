# What the window says of a player's speed: habits, races and wasted clicks.
#
# $time is a time with its unit, such as "1.25 s". $seconds is a number without one.

## Habits

speed-no-costly-pattern = { $games ->
    [one] No pattern clearly slows you down, in { $games } game.
   *[other] No pattern clearly slows you down, in { $games } games.
}

# In English, "1-2s" would read as seconds, so those are called "1-2 patterns".
speed-habit-cost = { $pattern ->
    [single] Moves by one number
    [plain-1-1] 1-1 patterns
    [plain-1-2] 1-2 patterns
    [plain-1-2-1] 1-2-1 patterns
    [plain-1-2-2-1] 1-2-2-1 patterns
    [hole] Holes
    [triangle] Triangles
    [corner] Corners
    [chain] Chains
    [count] Counts of the mines
   *[guess] Guesses
} cost you { $time } a game, over { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} in { $games ->
    [one] { $games } game
   *[other] { $games } games
}.
speed-habit-no-cost = { $pattern ->
    [single] Moves by one number
    [plain-1-1] 1-1 patterns
    [plain-1-2] 1-2 patterns
    [plain-1-2-1] 1-2-1 patterns
    [plain-1-2-2-1] 1-2-2-1 patterns
    [hole] Holes
    [triangle] Triangles
    [corner] Corners
    [chain] Chains
    [count] Counts of the mines
   *[guess] Guesses
} do not clearly slow you down, over { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
} in { $games ->
    [one] { $games } game
   *[other] { $games } games
}.

# These follow speed-habit-cost, and speak of the same moves.
speed-habit-reduced = Those reduced by known mines cost { $time } of that.
speed-habit-better = In your newer games, each takes { $time } less.
speed-habit-worse = In your newer games, each takes { $time } more.
speed-habit-steady = They take about as long in your newer games.
speed-habit-guess = A guess has no answer to drill.

# These stand in the table's column "Trend".
speed-trend-better = Better
speed-trend-steady = Steady
speed-trend-worse = Worse

# This is said of a drill that was cut from a slow move.
speed-stall = In game { $game } of your history, this took you { $time }.

## Races. The ghost is the earlier game that the player races against.

# This shows once the player has got further than a ghost that did not win.
status-past-the-ghost = Past the ghost
status-behind = { $seconds } s behind
status-ahead = { $seconds } s ahead
speed-race-against = Race against { $name }, { $time }
speed-race = Race, { $time }

# This is one part of the game. $seconds has a sign: + for time lost, and - for time won.
speed-stretch = 3BV { $from } to { $to }: { $seconds } s

## Earlier times on the same board

status-best-here = Best here: { $time }
speed-times-heading = On this board
speed-best-time = Best: { $time }

# $times is a list of seconds, such as "12.34, 15.02".
speed-latest-times = Your times, from the latest: { $times }

## Clicks

speed-wasted = { $clicks ->
    [0] No click was wasted.
    [one] One click was wasted, and the field shows where. Press Solution to watch the fewest.
   *[other] { $clicks } clicks were wasted, and the field shows where. Press Solution to watch the fewest.
}
speed-solution-heading = Click { $made } of { $clicks }
speed-solution = This is how a player who knew every mine would clear the board.
