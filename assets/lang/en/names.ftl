### The names of things, as they appear in lists and headings.

name-beginner = Beginner
name-intermediate = Intermediate
name-expert = Expert
# Any board that is not of the three standard levels.
name-custom = Custom

# A set of rules, such as "no guessing, easy" or "safe start, fair guesses". It follows a comma, as in
# "Beginner, safe start". $start is what the first click is promised, $grade is how much logic a no-guess board
# takes, and $guesses is what comes of a guess.
name-rules = { $start ->
    [no-guess] no guessing
    [opening] opening start
    [any] any start
   *[safe] safe start
}{ $grade ->
    [easy] , easy
    [medium] , medium
    [hard] , hard
   *[none] {""}
}{ $guesses ->
    [fair] , fair guesses
    [strict] , strict guesses
   *[luck] {""}
}

## How a game ended.

name-won = Won
name-lost = Lost
# The player left the game unfinished.
name-left = Unfinished

## The figures that measure a game. They head narrow columns, so they must be short.

name-figure-time = Time
name-figure-bbbv = 3BV
name-figure-rate = 3BV/s
# The number of left clicks.
name-figure-left = Left
# The number of right clicks.
name-figure-right = Right
name-figure-chords = Chords
name-figure-ioe = IOE
name-figure-correctness = Correctness
name-figure-throughput = Throughput
name-figure-estimated-time = Est. time
name-figure-stnb = STNB
name-figure-zini = ZiNi
name-figure-path = Path
