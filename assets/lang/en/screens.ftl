### What the screens say in the side panel and in notices, apart from hints, proofs and reviews.

## The end of a game

ending-records-heading = New records
ending-missed-cell = The <boxed>boxed</boxed> cell was sure to be safe.
ending-about-review = Review goes through the game, move by move.
# It shows once, at the first loss to bad luck. It names a menu and two of its entries.
ending-luck-tip = You need never lose like this. Under Game > Rules, "No guessing" deals boards that logic clears, and "Fair guesses" forgives a forced guess.
ending-solver-lost-heading = The solver lost
ending-solver-lost = The <solver>solver</solver> had to guess, and lost. The game is not counted as your loss.

## Sharing a board

share-not-over = A board can be shared once its game is over.
share-not-dealt-here = Only a board that was dealt here has a code. Copy Link works for any.
share-no-lasting-code = A no-guess board has a code only at the three standard levels.
share-no-code-for-easy-triangles = An easy Expert board of triangles has no code.
share-link-copied = A link to this board is on the clipboard. It opens in a web browser, or here if you paste it.

## A race against the "ghost" of an earlier game, which took $seconds

race-against-player = Race against { $player }, { $seconds } s.
race-against-nameless = Race, { $seconds } s.
race-rules =
    The ghost sets off with your first click, on the boxed cell. B starts again at any moment.
    A race sets no record.
race-squares = Each box on the field has about the seconds that you lost (+) or won (-) in it.

## Replays

replay-guide-heading = Replay
replay-guide = The time bar below shows how fast the game went. On it, a line is a guess, a flag is a wrong flag, and a dash is a <long-pause>long pause</long-pause>. The outer buttons jump to them.
replay-guess-forgiven = There was a mine here, and it was moved away.
replay-too-large-for-waste = This board is too large to tell which clicks were wasted.

## Drills. $state is "done" once the board is solved, and "open" before that.

drill-name = { $state ->
   *[open] Drill
    [done] Drill, done
}
drill-name-pattern = { $state ->
   *[open] Drill: { $pattern }
    [done] Drill: { $pattern }, done
}
# A drill that was cut from a mistake in one of the player's games.
drill-name-mistake = { $state ->
   *[open] A mistake
    [done] A mistake, done
}
# The same, when the player has failed it before.
drill-name-repeat = { $state ->
   *[open] Repeat
    [done] Repeat, done
}
