### Hints and odds, as the side panel shows them.
###
### A "framed" number and a "boxed" cell are marked on the field. $percent is a whole number from 0 to 100.

hint-about-aids =
    Hint shows where to look, then why, then the cell. Odds shows each cell's chance of a mine.
    A game that uses either sets no record.
hint-first-ever = A hint makes this game assisted: it sets no record, and is counted apart.
hint-thinking = Thinking...
hint-no-layout = No layout of mines fits this position.
hint-autoplaying = The solver is playing. Click any cell to take the game back.
# It heads each page of a proof that has several steps.
hint-step = Step { $step } of { $steps }

## Odds

hint-odds-heading = Odds
# The chance of a mine in each cell that touches no number.
hint-odds-elsewhere = All other cells: { $percent }%
# The same under fair or strict guesses, where the rules may move the mines.
hint-odds-elsewhere-by-numbers = All other cells: { $percent }%, by the numbers

# $guesses is the rule for guesses: luck, fair or strict.
hint-odds-exact = { $guesses ->
   *[luck] Each figure is the chance of a mine, in per cent. A flag with a ? may be wrong.
    [fair] Each figure is the chance of a mine, in per cent, by the numbers alone. The rules make a forced guess safe, whatever its figure. A flag with a ? may be wrong.
    [strict] Each figure is the chance of a mine, in per cent, by the numbers alone. Whatever its figure, the rules make a forced guess safe and a needless one lose. A flag with a ? may be wrong.
}
hint-odds-estimated = { $guesses ->
   *[luck] Each figure is an estimate of the chance of a mine, in per cent. A flag with a ? may be wrong.
    [fair] Each figure is an estimate of the chance of a mine, in per cent, by the numbers alone. The rules make a forced guess safe, whatever its figure. A flag with a ? may be wrong.
    [strict] Each figure is an estimate of the chance of a mine, in per cent, by the numbers alone. Whatever its figure, the rules make a forced guess safe and a needless one lose. A flag with a ? may be wrong.
}

## The first page of a hint, which says where to look

hint-where-to-look-heading = Where to look
# It may come before hint-where-to-look.
hint-wrong-flag = One of the flags is wrong.
# $pattern is the kind of the proof's hardest step.
hint-where-to-look = { $pattern ->
    [single] Look at the framed number. Where are its mines?
    [count] Count the mines that are left.
    [plain-1-1] Read the framed numbers together. They make a 1-1.
    [plain-1-2] Read the framed numbers together. They make a 1-2.
    [plain-1-2-1] Read the framed numbers together. They make a 1-2-1.
    [plain-1-2-2-1] Read the framed numbers together. They make a 1-2-2-1.
    [hole] Read the framed numbers together. They make a hole.
    [triangle] Read the framed numbers together. They make a triangle.
    [corner] Read the framed numbers together. They make a corner.
    [reduced-1-1] Read the framed numbers together. They make a reduced 1-1.
    [reduced-1-2] Read the framed numbers together. They make a reduced 1-2.
    [reduced-1-2-1] Read the framed numbers together. They make a reduced 1-2-1.
    [reduced-1-2-2-1] Read the framed numbers together. They make a reduced 1-2-2-1.
    [reduced-hole] Read the framed numbers together. They make a reduced hole.
    [reduced-triangle] Read the framed numbers together. They make a reduced triangle.
    [reduced-corner] Read the framed numbers together. They make a reduced corner.
   *[chain] Read the framed numbers together. They make a chain.
}

## The last page of a hint, which gives the cell. A tip may follow on a line of its own.

hint-answer-mine = So the boxed cell is a mine.
hint-answer-safe = So the boxed cell is safe.
hint-tip-unflag = A right click takes its flag off.
hint-tip-flag-and-chord = Flag the mines with right clicks. Then press both buttons on the framed number, to open all the rest at once.
hint-tip-chord = Press both buttons on the framed number, to open all the ticked cells at once.
hint-tip-flag = Flag the mines with right clicks, to save working them out again.

## Hints that have no proof

hint-heading = Hint
hint-first-click = The first click is always safe. The boxed cell is a good place for it.
hint-only-mines = Every covered cell is a mine.
hint-guess-exact = No cell is sure to be safe, so a guess is forced. The best is this one, where the chance of a mine is { $percent }%.
hint-guess-estimated = This is too tangled to work out exactly. By an estimate, the best guess is this one, where the chance of a mine is { $percent }%.
hint-forgiven-guess-exact = The numbers show no safe cell, so a guess is forced. The rules make a forced guess safe. Open the boxed cell.
hint-forgiven-guess-estimated = This is too tangled to work out exactly, so a guess counts as forced. The rules make a forced guess safe. Open the boxed cell.
# It follows a hint to guess at a cell that has a flag.
hint-guess-is-flagged = Take its flag off first.

## Why the best guess is not the safest one

hint-merit-fifty-fifty = Another cell is safer, but this risk has to be taken some time, and now its number can still help.
hint-merit-endgame = Another cell is safer, but this one wins most often: in { $wins } of the { $layouts } ways that the mines here can lie.
hint-merit-outlook = Another cell is safer, but this one's number is likelier to save further guesses.
