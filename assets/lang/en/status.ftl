### The window's title and its status bar.
###
### A message whose id starts with "status-" can be the first pane of the status bar. It has to fit Beginner's
### window, beside its button if it has one, so keep it short. $seconds is a time such as 12.34.

## The subject of the title, which follows the name of the game

title-won = You win! { $seconds } s
title-lost = You lose. { $seconds } s
# $result is title-won or title-lost. $tags says what kept the game from setting a record.
title-result-with-tags = { $tags ->
   *[none] { $result }
    [assisted] { $result }, assisted
    [paused] { $result }, paused
    [resumed] { $result }, resumed
    [assisted-paused] { $result }, assisted, paused
    [assisted-resumed] { $result }, assisted, resumed
    [paused-resumed] { $result }, paused, resumed
    [assisted-paused-resumed] { $result }, assisted, paused, resumed
}
title-replay = Replay
title-replay-by = Replay by { $player }
title-board-of-the-day = Board of the Day, { $date }
title-shared-board = Shared board
# $board is one of the two messages above, and $subject is the result of the game.
title-board-and-subject = { $board } - { $subject }
# The rules that are not classic. $start is status-no-guessing, status-opening-start or status-unprotected-start.
title-rules = { $start }{ $grade ->
    [easy] , easy
    [medium] , medium
    [hard] , hard
   *[none] {""}
}{ $guesses ->
    [fair] , fair guesses
    [strict] , strict guesses
   *[luck] {""}
}
title-fair-guesses = Fair guesses
title-strict-guesses = Strict guesses
# $rules is one of the three messages above.
title-subject-and-rules = { $subject } - { $rules }
# A replay of the fewest clicks that win a board.
title-solution = Fewest Clicks

## Before the first click

status-dealing = Dealing...
status-marked-start = Start on the boxed cell.
status-shared-start = Shared board: the box is safe.
status-left-a-game = You left a game.
status-new-here = New to this?
status-no-guessing = No guessing
status-opening-start = Opening start
status-unprotected-start = Unsafe start
status-loose-limit = 3BV limit: first deal only.
# It explains status-loose-limit, in the side panel and in Options.
loose-limit-explained = The limit on 3BV holds for the first deal. When the mines move for a guess, the 3BV can leave that range.
# What each rule for guesses promises.
status-promise-luck = Mines stay where they are.
status-promise-fair = Forced guesses are safe.
status-promise-strict = Needless guesses lose.

## During a game

status-to-go = { $cells ->
    [one] { $cells } cell to go
   *[other] { $cells } cells to go
}
pane-clicks = { $clicks ->
    [one] { $clicks } click
   *[other] { $clicks } clicks
}
status-flag-mode = Flag mode
status-guess-forgiven = Guess forgiven
# A click on a number has placed flags, so the game can set no record.
status-flagged-for-you = Flags placed: no record.
status-paused = Paused
status-paused-click = Click the field to go on.
status-resumed = Your game, as you left it.
# The player has taken a move back, or has taken over from a replay.
status-undone = Go on from here.

## After a game

status-won = Won in { $seconds } s
status-lost = You hit a mine
status-solver-lost = The solver lost
pane-guesses-forgiven = { $guesses ->
    [one] { $guesses } guess forgiven
   *[other] { $guesses } guesses forgiven
}
# It names an entry of the Game menu.
pane-luck-tip = See Game > Rules

## Other screens

status-exercise-done = Done

## Times

# A time on its own, here and in tables.
status-time = { $seconds } s
# How far a replay has got. $whole is the length of the game.
status-moment = { $seconds } of { $whole } s

## The button at the right of the status bar

pane-button-undo = Undo
# It opens "New to This?".
pane-button-start-here = Start here
# It opens the dialog in which the rules were chosen.
pane-button-change = Change
pane-button-review = Review
# It opens the review of a lost game.
pane-button-why = Why?
# It opens the page of Help on the ways to avoid losing by bad luck.
pane-button-cure = There is a cure
# It starts a race again.
pane-button-again = Again
