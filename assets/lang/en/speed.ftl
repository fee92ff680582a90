# What the window says of a player's speed: habits, races and wasted clicks.
#
# $time is a time with its unit, such as "1.25 s". $seconds is a number without one.

## The player's average game. $measure says which row of the table is meant.

speed-tab-whole-game = Whole Game
speed-whole-column-figure = Figure
speed-whole-column-game = Per game
speed-whole-column-share = Share
speed-whole-column-bbbv = Per <bbbv>3BV</bbbv>
speed-whole-column-trend = Trend
speed-whole-name = { $measure ->
    [time] Time
    [moving] Moving
    [clicking] Clicking
    [thinking] Thinking
    [clicks] Clicks
    [empty_chords] Chords that opened nothing
    [empty_clicks] Other clicks that did nothing
    [unused_flags] Flags never used
   *[path] Path
}
speed-whole-meaning = { $measure ->
    [time] { $games ->
        [one] This is where your time went in { $games } game.
       *[other] This is the average of { $games } games. Moving, clicking and thinking add up to its time.
    }
    [moving] Moving is the time that you take to get from one click to the next. It is an estimate for games by keys or by touch.
    [clicking] Clicking is the time for which the pointer rests with a button down. Fewer clicks make it shorter.
    [thinking] Thinking is the time in which the pointer rests or wanders. The Patterns tab shows which moves hold you up.
    [clicks] These are all your left clicks, right clicks and <chord>chords</chord>, whether or not they did anything.
    [empty_chords] These <chord>chords</chord> had nothing left to open, or their number did not have the right count of flags.
    [empty_clicks] These left and right clicks changed nothing. Most such clicks land on a cell that is open already.
    [unused_flags] A flag saves clicks only if you then <chord>chord</chord> on a number that touches it. These flags got no such chord.
   *[path] Path is how far the pointer goes. A cell counts as 16 pixels (px), whatever its size on your screen.
}
speed-whole-no-path = These games have no path, because the pointer's way was not recorded. Keys and touches leave none.

# These follow speed-whole-meaning. $older and $newer are figures with their units.
speed-whole-halves = For each <bbbv>3BV</bbbv>, your older games have { $older } and your newer games have { $newer }.
speed-whole-unclear = That change could be chance.
speed-whole-no-trend = A trend needs ten games with dates.
speed-whole-note = Trend compares the newer half of your games with the older half.
speed-whole-milliseconds = { $ms } ms
speed-whole-pixels = { $pixels } px

## Patterns

speed-no-costly-pattern = { $games ->
    [one] No pattern clearly slowed you down in { $games } game.
   *[other] No pattern clearly slowed you down in { $games } games.
}

# In English, "1-2s" would read as seconds, so those are called "1-2 patterns".
speed-habit-cost = { $pattern ->
    [single] Moves that need only one number
    [plain-1-1] 1-1 patterns
    [plain-1-2] 1-2 patterns
    [plain-1-2-1] 1-2-1 patterns
    [plain-1-2-2-1] 1-2-2-1 patterns
    [hole] Holes
    [triangle] Triangles
    [pair] Pairs of numbers
    [corner] Corners
    [chain] Chains
    [count] Moves that need the mine counter
   *[guess] Guesses
} take you longer than your easy moves do. That adds { $time } to each game. You made { $moves ->
    [one] { $moves } such move
   *[other] { $moves } such moves
} in { $games ->
    [one] { $games } game
   *[other] { $games } games
}.
speed-habit-no-cost = { $pattern ->
    [single] Moves that need only one number
    [plain-1-1] 1-1 patterns
    [plain-1-2] 1-2 patterns
    [plain-1-2-1] 1-2-1 patterns
    [plain-1-2-2-1] 1-2-2-1 patterns
    [hole] Holes
    [triangle] Triangles
    [pair] Pairs of numbers
    [corner] Corners
    [chain] Chains
    [count] Moves that need the mine counter
   *[guess] Guesses
} do not clearly slow you down. You made { $moves ->
    [one] { $moves } such move
   *[other] { $moves } such moves
} in { $games ->
    [one] { $games } game
   *[other] { $games } games
}.

# These follow speed-habit-cost, and speak of the same moves.
speed-habit-reduced = Of the added time, { $time } comes from moves where you first had to take known mines off the numbers.
speed-habit-better = In your newer games, each of these moves is { $time } quicker.
speed-habit-worse = In your newer games, each of these moves is { $time } slower.
speed-habit-steady = These moves take about as long in your newer games as in your older ones.
speed-habit-guess = A guess has no right answer, so there is no drill for it.

# These stand in the table's column "Trend".
speed-trend-better = Better
speed-trend-steady = Steady
speed-trend-worse = Worse
speed-trend-unclear = Unclear

# This is said of a drill that was cut from a slow move.
speed-stall = In game { $game } of your history, this move took you { $time }.

## Races. The ghost is the earlier game that the player races against.

# This shows once the player has got further than a ghost that did not win.
status-past-the-ghost = Past the ghost
status-behind = { $seconds } s behind
status-ahead = { $seconds } s ahead
speed-race-against = Race against { $name }, { $time }
speed-race = Race, { $time }

# This is one part of the game. $seconds has a sign: + for time lost, and - for time won.
speed-stretch = 3BV { $from } to { $to }: { $seconds } s
speed-stretch-of-one = 3BV { $from }: { $seconds } s
# The time that was lost after the last 3BV that the player solved.
speed-stretch-after = After that: { $seconds } s

## Earlier times on the same board

status-best-here = Best here: { $time }
speed-times-heading = On this board
speed-best-time = Best: { $time }

# $times is a list of seconds, such as "12.34, 15.02".
speed-latest-times = Your times, with the latest first: { $times }

## Clicks

speed-wasted-none = No click was wasted.
speed-wasted = { $clicks ->
    [one] { $clicks } click was wasted.
   *[other] { $clicks } clicks were wasted.
}

# These follow speed-wasted, and each counts a part of those clicks.
speed-wasted-avoidable = { $clicks ->
    [one] { $clicks } was avoidable, and has a <boxed>thick frame</boxed>.
   *[other] { $clicks } were avoidable, and have a <boxed>thick frame</boxed>.
}
speed-wasted-hindsight = { $clicks ->
    [one] { $clicks } shows only in hindsight.
   *[other] { $clicks } show only in hindsight.
}
speed-wasted-guide = PageUp goes back to each avoidable click, and shows a better one.
speed-wasted-guide-hindsight = PageUp goes back to each wasted click, and shows a better one.

## One wasted click. The replay stands just before it.

speed-waste-avoidable-heading = Avoidable click
speed-waste-fault = { $fault ->
    [empty-chord] The <chord>chord</chord> at the arrow had nothing to open.
    [early-chord] The <chord>chord</chord> at the arrow did nothing, because that number did not have the right count of flags.
    [question-mark] The click at the arrow only took a question mark off.
    [flag-on-safe-cell] A flag went on the cell at the arrow, but the numbers show that it is safe.
    [flag-taken-off] The flag at the arrow was taken off, but the numbers show that it is right.
    [needless-flag] A flag went on the cell at the arrow, but no <chord>chord</chord> there can open enough cells to pay for it.
    [missed-chord] The click at the arrow opened less than it could have.
   *[empty-click] The click at the arrow did nothing.
}
speed-waste-cost = { $clicks ->
    [one] That wasted { $clicks } click.
   *[other] That wasted { $clicks } clicks.
}
speed-better-open = It was better to open the <boxed>boxed</boxed> cell, which is sure to be safe.
speed-better-chord = One <chord>chord</chord> on the <boxed>boxed</boxed> number opens the { $cells } <ticked>ticked</ticked> cells.
speed-better-flag-and-chord = { $flags ->
    [one] Flag the cell marked with a mine, and <chord>chord</chord> on the <boxed>boxed</boxed> number. That opens the { $cells } <ticked>ticked</ticked> cells in { $clicks } clicks.
   *[other] Flag the { $flags } cells marked with a mine, and <chord>chord</chord> on the <boxed>boxed</boxed> number. That opens the { $cells } <ticked>ticked</ticked> cells in { $clicks } clicks.
}
speed-better-nothing = It was better to leave that click out.
speed-waste-hindsight-heading = Only in hindsight
speed-waste-hindsight = The board showed no plain fault in the click at the arrow, but the mines allowed a shorter way.
speed-better-in-hindsight = { $click ->
    [flag] A player who knew every mine would right-click the <boxed>boxed</boxed> cell.
    [chord] A player who knew every mine would <chord>chord</chord> on the <boxed>boxed</boxed> number.
   *[open] A player who knew every mine would open the <boxed>boxed</boxed> cell.
}

## The replay of the fewest clicks

speed-solution-heading = Click { $made } of { $clicks }
speed-solution = This is how a player who knew every mine would clear the board.
