# What the coach says of a game.
#
# $whose is "own" for the reader's own game, and "other" for someone else's. $time is a time with its unit, such
# as "1.25 s". On the board, an arrow points at the player's move, a box is drawn round the better move, and the
# cells of a chord are shaded. Several of these sentences can follow one another in a paragraph.

## The verdict. The status bar has room for two or three words. A question mark shows that it is an estimate.

status-verdict = { $verdict ->
    [won] Won
    [blunder] Avoidable mine
    [needless_guess] Needless guess
    [poor_guess] Poor guess
    [bad_luck] Bad luck
   *[unfinished] Unfinished
}
status-verdict-estimated = { $verdict ->
    [won] Won?
    [blunder] Avoidable mine?
    [needless_guess] Needless guess?
    [poor_guess] Poor guess?
    [bad_luck] Bad luck?
   *[unfinished] Unfinished?
}
status-slip = Slip of the hand

# These say how many guesses a won game took.
status-guesses = { $guesses ->
    [0] No guesses
    [one] { $guesses } guess
   *[other] { $guesses } guesses
}
status-guesses-estimated = { $guesses ->
    [0] No guesses?
    [one] { $guesses } guess?
   *[other] { $guesses } guesses?
}

## The summary that a review ends with

review-verdict-estimated = { $verdict ->
    [won] Won, by an estimate
    [blunder] Avoidable mine, by an estimate
    [needless_guess] Needless guess, by an estimate
    [poor_guess] Poor guess, by an estimate
    [bad_luck] Bad luck, by an estimate
   *[unfinished] Unfinished, by an estimate
}
review-summary-slip = The last click slid from a safe cell onto a mine.
review-summary-first-click = The very first click was a mine.
review-summary-all-safe = Every move after the first click was sure to be safe.
review-summary-sure-mine = The numbers showed that the last cell was a mine.
review-summary-sure-chord = The numbers showed that the last chord had to hit a mine.
review-summary-needless = { $whose ->
    [own] You guessed while another cell was sure to be safe.
   *[other] The player guessed while another cell was sure to be safe.
}
review-strict-rule = Under strict guesses, a needless guess always loses.
review-guessed = { $guesses ->
    [one] { $whose ->
        [own] You guessed once.
       *[other] The player guessed once.
    }
   *[other] { $whose ->
        [own] You guessed { $guesses } times.
       *[other] The player guessed { $guesses } times.
    }
}

# $percent is 0 for a chance that is too small to print.
review-survival = { $guesses ->
    [one] { $percent ->
        [0] The chance of surviving that was under 1%.
       *[other] The chance of surviving that was { $percent }%.
    }
   *[other] { $percent ->
        [0] The chance of surviving them all was under 1%.
       *[other] The chance of surviving them all was { $percent }%.
    }
}
review-all-made-safe = { $guesses ->
    [one] The guess was forced, so the rules made it safe.
   *[other] Each guess was forced, so the rules made it safe.
}
review-some-made-safe = { $guesses ->
    [one] The rules made { $guesses } forced guess safe.
   *[other] The rules made { $guesses } forced guesses safe.
}

# This follows review-some-made-safe. $guesses counts the guesses that were left to chance.
review-survival-of-the-rest = { $guesses ->
    [one] { $percent ->
        [0] The chance of surviving the other one was under 1%.
       *[other] The chance of surviving the other one was { $percent }%.
    }
   *[other] { $percent ->
        [0] The chance of surviving the others was under 1%.
       *[other] The chance of surviving the others was { $percent }%.
    }
}

# "The bar" is the timeline under a replay.
review-pauses = { $pauses ->
    [one] { $whose ->
        [own] You made one long pause, of { $time }. The dash on the bar shows when.
       *[other] The player made one long pause, of { $time }. The dash on the bar shows when.
    }
   *[other] { $whose ->
        [own] You made { $pauses } long pauses, of { $time } in all. The dashes on the bar show when.
       *[other] The player made { $pauses } long pauses, of { $time } in all. The dashes on the bar show when.
    }
}
review-back-to-marks = PageUp goes back to each mark on the bar.

## Pauses and flags

review-stopped = { $whose ->
    [own] You stopped for { $time }.
   *[other] The player stopped for { $time }.
}
review-stall-heading = Stall
review-stall = That is long for this game.
review-stall-logic = { $pattern ->
    [guess] The coach finds no proof for the cell at the arrow.
    [single] The cell at the arrow follows from one number.
    [plain-1-1] The cell at the arrow follows from a 1-1.
    [plain-1-2] The cell at the arrow follows from a 1-2.
    [plain-1-2-1] The cell at the arrow follows from a 1-2-1.
    [plain-1-2-2-1] The cell at the arrow follows from a 1-2-2-1.
    [hole] The cell at the arrow follows from a hole.
    [triangle] The cell at the arrow follows from a triangle.
    [corner] The cell at the arrow follows from a corner.
    [reduced-1-1] The cell at the arrow follows from a reduced 1-1.
    [reduced-1-2] The cell at the arrow follows from a reduced 1-2.
    [reduced-1-2-1] The cell at the arrow follows from a reduced 1-2-1.
    [reduced-1-2-2-1] The cell at the arrow follows from a reduced 1-2-2-1.
    [reduced-hole] The cell at the arrow follows from a reduced hole.
    [reduced-triangle] The cell at the arrow follows from a reduced triangle.
    [reduced-corner] The cell at the arrow follows from a reduced corner.
    [count] The cell at the arrow follows from the count of mines.
   *[chain] The cell at the arrow follows from a chain.
}
review-wrong-flag-heading = Wrong flag
review-had-to-be-safe = The cell at the arrow had to be safe.
review-unproved-flag = The cell at the arrow turned out to be safe. Nothing proved it a mine: by the numbers, the chance was { $percent }%.

# This names the logic that would have shown what the player missed.
review-it-took = { $pattern ->
    [single] It took one number to see.
    [plain-1-1] It took a 1-1 to see.
    [plain-1-2] It took a 1-2 to see.
    [plain-1-2-1] It took a 1-2-1 to see.
    [plain-1-2-2-1] It took a 1-2-2-1 to see.
    [hole] It took a hole to see.
    [triangle] It took a triangle to see.
    [corner] It took a corner to see.
    [reduced-1-1] It took a reduced 1-1 to see.
    [reduced-1-2] It took a reduced 1-2 to see.
    [reduced-1-2-1] It took a reduced 1-2-1 to see.
    [reduced-1-2-2-1] It took a reduced 1-2-2-1 to see.
    [reduced-hole] It took a reduced hole to see.
    [reduced-triangle] It took a reduced triangle to see.
    [reduced-corner] It took a reduced corner to see.
    [count] It took the count of mines to see.
   *[chain] It took a chain to see.
}

## Moves that were not sure to be safe

review-forced-guess-heading = Forced guess
review-slip = The button went down on the safe cell beside the arrow, and came up just inside the mine. A click opens the cell where it ends.
review-chord-on-wrong-flag = The chord relied on a wrong flag.
review-estimate = This is an estimate.
review-had-to-be-a-mine = The cell at the arrow had to be a mine.

# "It" is the chord.
review-chord-had-to-hit = It opened the shaded cells, and at least one of them had to be a mine.
review-needless-guess = { $whose ->
    [own] You risked { $percent }% at the arrow, but another cell was safe.
   *[other] The player risked { $percent }% at the arrow, but another cell was safe.
}
review-needless-under-strict-rule = { $whose ->
    [own] You guessed at the arrow, but another cell was safe.
   *[other] The player guessed at the arrow, but another cell was safe.
}
review-fifty-fifty = This was a true 50/50: no later number could have shown where the mine was.
review-had-to-guess-here = { $whose ->
    [own] You had to guess here, as no cell elsewhere could tell anything about these.
   *[other] The player had to guess here, as no cell elsewhere could tell anything about these.
}
review-had-to-guess = { $whose ->
    [own] You had to guess.
   *[other] The player had to guess.
}

# This follows one of the three messages above.
review-made-safe = So the rules made it safe.

# $place is "board", or "region" for the cells that review-had-to-guess-here has just spoken of.
review-much-riskier = { $place ->
    [region] The chance of a mine was { $percent }% at the arrow, but only { $least }% at the safest cell among them.
   *[board] The chance of a mine was { $percent }% at the arrow, but only { $least }% at the safest cell on the board.
}
review-as-safe-as-any = { $place ->
    [region] The chance of a mine was { $percent }% at the arrow, and no cell among them had under { $least }%.
   *[board] The chance of a mine was { $percent }% at the arrow, and no cell on the board had under { $least }%.
}
review-a-little-riskier = The chance of a mine was { $percent }% at the arrow. The boxed cell was a little safer, at { $least }%.
review-solvers-choice = The chance of a mine was { $percent }% at the arrow, and the solver would have chosen the same.
review-risky-chord = The chord opened all the shaded cells, and the chance of a mine among them was { $percent }%. One cell alone was much safer.
review-endgame = With perfect play, the cell at the arrow wins in { $wins } of the { $layouts } ways that the mines here could lie.

# One of these three follows review-endgame.
review-endgame-much-better = Another wins in { $wins }.
review-endgame-a-little-better = The boxed cell was a little better: it wins in { $wins }.
review-endgame-best = No cell wins more often.

## The question, in which the reader looks for the better move

review-question-heading = Find the better move
review-question = Click the cell that would have been better to open.
review-answer-mine = No: that one is a mine. Try again.
review-answer-unsure = No: that one is not sure to be safe. Try again.
review-answer-wins-less = No: that one wins in only { $wins } of the { $layouts } ways. Try again.
review-answer-unrelated = No: that one has nothing to do with this guess. Try again.
review-answer-riskier = No: that one risks { $percent }%. Try again.

# This heading shows if the reader found the better move unaided.
review-found-heading = { $whose ->
    [own] You have it!
   *[other] That is it!
}
review-better-heading = The better move
review-better-safe = The boxed cell was sure to be safe.
review-better-endgame = With perfect play, the boxed cell wins in { $wins } of the { $layouts } ways that the mines here could lie.
review-better-risk = The boxed cell risked only { $percent }%.

## The fewest clicks

review-clicks-heading = Fewest clicks
review-clicks-won = { $clicks ->
    [one] { $whose ->
        [own] You won in { $clicks } click.
       *[other] The player won in { $clicks } click.
    }
   *[other] { $whose ->
        [own] You won in { $clicks } clicks.
       *[other] The player won in { $clicks } clicks.
    }
}
review-clicks-made = { $clicks ->
    [one] { $whose ->
        [own] You made { $clicks } click.
       *[other] The player made { $clicks } click.
    }
   *[other] { $whose ->
        [own] You made { $clicks } clicks.
       *[other] The player made { $clicks } clicks.
    }
}
review-clicks-fewest = The fewest that win are { $clicks }.
review-clicks-perhaps-fewer = It can be won in { $clicks }, and perhaps fewer.
