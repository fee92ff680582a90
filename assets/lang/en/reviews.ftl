# What the coach says of a game.
#
# $whose is "own" for the reader's own game, and "other" for someone else's. $time is a time with its unit, such
# as "1.25 s". On the board, an arrow points at the player's move, a box is drawn round the better move, and the
# cells of a chord are shaded. Several of these sentences can follow one another in a paragraph.

## The verdict. The status bar has room for two or three words. A question mark shows that it is an estimate.

status-verdict = { $verdict ->
    [won] Won
    [blunder] <avoidable-mine>Avoidable mine</avoidable-mine>
    [needless_guess] <needless-guess>Needless guess</needless-guess>
    [poor_guess] <poor-guess>Poor guess</poor-guess>
    [bad_luck] <bad-luck>Bad luck</bad-luck>
   *[unfinished] Unfinished
}
status-verdict-estimated = { $verdict ->
    [won] Won?
    [blunder] <avoidable-mine>Avoidable mine</avoidable-mine>?
    [needless_guess] <needless-guess>Needless guess</needless-guess>?
    [poor_guess] <poor-guess>Poor guess</poor-guess>?
    [bad_luck] <bad-luck>Bad luck</bad-luck>?
   *[unfinished] Unfinished?
}
status-slip = <slip>Slip of the hand</slip>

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
    [blunder] <avoidable-mine>Avoidable mine</avoidable-mine>, by an estimate
    [needless_guess] <needless-guess>Needless guess</needless-guess>, by an estimate
    [poor_guess] <poor-guess>Poor guess</poor-guess>, by an estimate
    [bad_luck] <bad-luck>Bad luck</bad-luck>, by an estimate
   *[unfinished] Unfinished, by an estimate
}
review-summary-slip = The last click slid from a safe cell onto a mine.
review-summary-first-click = The very first click was a mine.
review-summary-all-safe = Every move after the first click was sure to be safe.
review-summary-sure-mine = The numbers showed that the last cell was a mine.
review-summary-sure-chord = The numbers showed that the last <chord>chord</chord> had to hit a mine.
review-summary-needless = { $whose ->
    [own] You guessed while another cell was sure to be safe.
   *[other] The player guessed while another cell was sure to be safe.
}
review-strict-rule = Under strict guesses, a <needless-guess>needless guess</needless-guess> always loses.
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
# A replay does not say which moves Autoplay made, so the messages for such a game name nobody.
review-guessed-with-autoplay = { $guesses ->
    [one] This game with Autoplay had one guess.
   *[other] This game with Autoplay had { $guesses } guesses.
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
    [one] The rules made { $guesses } <forced-guess>forced guess</forced-guess> safe.
   *[other] The rules made { $guesses } <forced-guess>forced guesses</forced-guess> safe.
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

# "The time bar" is the timeline under a replay.
review-pauses = { $pauses ->
    [one] { $whose ->
        [own] You made one <long-pause>long pause</long-pause>, of { $time }. A dash on the time bar below shows when.
       *[other] The player made one <long-pause>long pause</long-pause>, of { $time }. A dash on the time bar below shows when.
    }
   *[other] { $whose ->
        [own] You made { $pauses } <long-pause>long pauses</long-pause>, of { $time } in all. Dashes on the time bar below show when.
       *[other] The player made { $pauses } <long-pause>long pauses</long-pause>, of { $time } in all. Dashes on the time bar below show when.
    }
}
review-back-to-marks = PageUp goes back to each marked move.

## Pauses and flags

review-stopped = { $whose ->
    [own] You stopped for { $time }.
   *[other] The player stopped for { $time }.
}
review-stall-heading = <long-pause>Long pause</long-pause>
review-stall = That is much longer than an easy move took in this game.
review-stall-logic = { $pattern ->
    [guess] The coach finds no proof that the cell at the <arrow>arrow</arrow> was safe.
    [single] One number proves the cell at the <arrow>arrow</arrow> safe.
    [plain-1-1] A <one-one>1-1</one-one> proves the cell at the <arrow>arrow</arrow> safe.
    [plain-1-2] A <one-two>1-2</one-two> proves the cell at the <arrow>arrow</arrow> safe.
    [plain-1-2-1] A <one-two-one>1-2-1</one-two-one> proves the cell at the <arrow>arrow</arrow> safe.
    [plain-1-2-2-1] A <one-two-two-one>1-2-2-1</one-two-two-one> proves the cell at the <arrow>arrow</arrow> safe.
    [hole] A <hole>hole</hole> proves the cell at the <arrow>arrow</arrow> safe.
    [triangle] A <triangle>triangle</triangle> proves the cell at the <arrow>arrow</arrow> safe.
    [pair] A <pair>pair</pair> of numbers proves the cell at the <arrow>arrow</arrow> safe.
    [corner] A <corner>corner</corner> proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-1-1] A <reduced>reduced</reduced> <one-one>1-1</one-one> proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-1-2] A <reduced>reduced</reduced> <one-two>1-2</one-two> proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-1-2-1] A <reduced>reduced</reduced> <one-two-one>1-2-1</one-two-one> proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-1-2-2-1] A <reduced>reduced</reduced> <one-two-two-one>1-2-2-1</one-two-two-one> proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-hole] A <reduced>reduced</reduced> <hole>hole</hole> proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-triangle] A <reduced>reduced</reduced> <triangle>triangle</triangle> proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-pair] A <reduced>reduced</reduced> <pair>pair</pair> of numbers proves the cell at the <arrow>arrow</arrow> safe.
    [reduced-corner] A <reduced>reduced</reduced> <corner>corner</corner> proves the cell at the <arrow>arrow</arrow> safe.
    [count] <counting>Counting the mines</counting> proves the cell at the <arrow>arrow</arrow> safe.
   *[chain] A <chain>chain</chain> proves the cell at the <arrow>arrow</arrow> safe.
}
review-wrong-flag-heading = Wrong flag
review-had-to-be-safe = The cell at the <arrow>arrow</arrow> had to be safe.
review-unproved-flag = The flag at the <arrow>arrow</arrow> is on a safe cell. Nothing proved that cell a mine: its chance of being one was { $percent }%.

# This names the logic that would have shown what the player missed.
review-it-took = { $pattern ->
    [single] Reading one number at a time shows it.
    [plain-1-1] A <one-one>1-1</one-one> shows it.
    [plain-1-2] A <one-two>1-2</one-two> shows it.
    [plain-1-2-1] A <one-two-one>1-2-1</one-two-one> shows it.
    [plain-1-2-2-1] A <one-two-two-one>1-2-2-1</one-two-two-one> shows it.
    [hole] A <hole>hole</hole> shows it.
    [triangle] A <triangle>triangle</triangle> shows it.
    [pair] A <pair>pair</pair> of numbers shows it.
    [corner] A <corner>corner</corner> shows it.
    [reduced-1-1] A <reduced>reduced</reduced> <one-one>1-1</one-one> shows it.
    [reduced-1-2] A <reduced>reduced</reduced> <one-two>1-2</one-two> shows it.
    [reduced-1-2-1] A <reduced>reduced</reduced> <one-two-one>1-2-1</one-two-one> shows it.
    [reduced-1-2-2-1] A <reduced>reduced</reduced> <one-two-two-one>1-2-2-1</one-two-two-one> shows it.
    [reduced-hole] A <reduced>reduced</reduced> <hole>hole</hole> shows it.
    [reduced-triangle] A <reduced>reduced</reduced> <triangle>triangle</triangle> shows it.
    [reduced-pair] A <reduced>reduced</reduced> <pair>pair</pair> of numbers shows it.
    [reduced-corner] A <reduced>reduced</reduced> <corner>corner</corner> shows it.
    [count] <counting>Counting the mines</counting> shows it.
   *[chain] A <chain>chain</chain> of numbers shows it.
}

## Moves that were not sure to be safe

review-forced-guess-heading = <forced-guess>Forced guess</forced-guess>
review-slip = The button went down on a safe cell, slid a little, and came up on the mine at the <arrow>arrow</arrow>. A click opens the cell where the button comes up.
review-chord-on-wrong-flag = A flag was wrong, so the <chord>chord</chord> opened a mine.
review-estimate = This is an estimate.
review-had-to-be-a-mine = The cell at the <arrow>arrow</arrow> had to be a mine.

# "It" is the chord.
review-chord-had-to-hit = It opened the <shaded>shaded</shaded> cells, and at least one of them had to be a mine.
review-needless-guess = { $whose ->
    [own] You took a risk of { $percent }% at the <arrow>arrow</arrow>, but another cell was safe.
   *[other] The player took a risk of { $percent }% at the <arrow>arrow</arrow>, but another cell was safe.
}
review-needless-under-strict-rule = { $whose ->
    [own] You guessed at the <arrow>arrow</arrow>, but another cell was safe.
   *[other] The player guessed at the <arrow>arrow</arrow>, but another cell was safe.
}
review-fifty-fifty = This was a true <fifty-fifty>50/50</fifty-fifty>: no later number could have shown where the mine was.
review-had-to-guess-here = { $whose ->
    [own] You had to guess here, as no cell elsewhere could help.
   *[other] The player had to guess here, as no cell elsewhere could help.
}
# This stands for review-had-to-guess-here in a game with Autoplay.
review-guess-was-needed-here = A guess was needed here, as no cell elsewhere could help.
review-had-to-guess = { $whose ->
    [own] You had to guess.
   *[other] The player had to guess.
}
# This stands for review-had-to-guess in a game with Autoplay.
review-guess-was-needed = A guess was needed.

# This follows one of the three messages above.
review-made-safe = So the rules made it safe.

# $place is "board", or "region" for the cells that review-had-to-guess-here has just spoken of.
review-much-riskier = { $place ->
    [region] The chance of a mine was { $percent }% at the <arrow>arrow</arrow>, but only { $least }% at the safest cell here.
   *[board] The chance of a mine was { $percent }% at the <arrow>arrow</arrow>, but only { $least }% at the safest cell on the board.
}
review-as-safe-as-any = { $place ->
    [region] The chance of a mine was { $percent }% at the <arrow>arrow</arrow>, and no cell here was under { $least }%.
   *[board] The chance of a mine was { $percent }% at the <arrow>arrow</arrow>, and no cell on the board was under { $least }%.
}
review-a-little-riskier = The chance of a mine was { $percent }% at the <arrow>arrow</arrow>. The <boxed>boxed</boxed> cell was a little safer, at { $least }%.
review-solvers-choice = The chance of a mine was { $percent }% at the <arrow>arrow</arrow>, and the <solver>solver</solver> would have chosen the same.
review-risky-chord = The <chord>chord</chord> opened all the <shaded>shaded</shaded> cells, and the chance of a mine among them was { $percent }%. Opening just one cell would have been much safer.
review-endgame = The mines here could lie in { $layouts } ways. With perfect play, the cell at the <arrow>arrow</arrow> wins in { $wins } of them.

# One of these three follows review-endgame.
review-endgame-much-better = Another cell wins in { $wins }.
review-endgame-a-little-better = The <boxed>boxed</boxed> cell was a little better: it wins in { $wins }.
review-endgame-best = No cell wins more often.

## What a guess cost. $percent is the chance of winning the game by that guess, and $best by the best move.

review-cost-exact = The guess cut the chance of winning from { $best }% to { $percent }%.
review-cost-estimated = The guess cut the chance of winning from about { $best }% to about { $percent }%.
review-cost-slight = The chance of winning was about { $percent }%. The guess cost less than 1% of a win.
review-cost-none = The chance of winning was { $percent }%, and no move would have won more often.
review-cost-unclear = The chance of winning was about { $percent }%. In <playout>playouts</playout>, no move did clearly better.

## The question, in which the reader looks for the better move

review-question-heading = Find the better move
review-question = Click a better cell to open.
review-answer-mine = No: that one is a mine. Try again.
review-answer-unsure = No: that one is not sure to be safe. Try again.
review-answer-wins-less = No: that one wins in only { $wins } of the { $layouts } ways that the mines could lie. Try again.
review-answer-unrelated = No: that one has nothing to do with this guess. Try again.
review-answer-riskier = No: that one's chance of a mine is { $percent }%. Try again.

# This heading shows if the reader clicked the better move before the coach showed it.
review-found-heading = { $whose ->
    [own] You have it!
   *[other] That is it!
}
review-better-heading = The better move
review-better-safe = The <boxed>boxed</boxed> cell was sure to be safe.
review-better-endgame = The mines here could lie in { $layouts } ways. With perfect play, the <boxed>boxed</boxed> cell wins in { $wins } of them.
review-better-risk = The <boxed>boxed</boxed> cell's chance of a mine was only { $percent }%.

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
review-clicks-with-autoplay = { $clicks ->
    [one] This game with Autoplay took { $clicks } click.
   *[other] This game with Autoplay took { $clicks } clicks.
}
review-clicks-fewest = No way of winning takes fewer than { $clicks }.
review-clicks-perhaps-fewer = The board can be won in { $clicks }, and perhaps in fewer.
