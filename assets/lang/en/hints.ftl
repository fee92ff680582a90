### Hints and odds, as the side panel shows them.
###
### A "circled" number and a "boxed" cell are marked on the field. $percent is a whole number from 0 to 100.

hint-about-aids =
    Hint shows where to look, then why, then a safe cell. <odds>Odds</odds> shows each cell's chance of a mine.
    A game that uses either sets no record.
    Point at a word with dots under it to see what it means.
hint-first-ever = A game with a hint is <assisted>assisted</assisted>: it sets no record.
hint-thinking = Thinking...
hint-no-layout = These numbers cannot all be right: no way of placing the mines fits them.
hint-autoplaying = The <solver>solver</solver> is playing. Click any cell to take the game back.
# It heads each page of a proof that has several steps.
hint-step = Step { $step } of { $steps }
# The same, on a page that holds only if a supposition does.
hint-step-supposing = Step { $step } of { $steps }, supposing

## Odds

hint-odds-heading = Odds
# The chance of a mine in each cell that touches no number.
hint-odds-elsewhere = Risk in unmarked cells: { $percent }%
# The same under fair or strict guesses, where the rules may move the mines.
hint-odds-elsewhere-by-numbers = Risk in unmarked cells: { $percent }%, by the numbers

# $guesses is the rule for guesses: luck, fair or strict.
hint-odds-exact = { $guesses ->
   *[luck] Each figure is that cell's <odds>chance of a mine</odds>, in per cent. A <ticked>tick</ticked> means safe. A flag with a ? may be wrong.
    [fair] Each figure is that cell's <odds>chance of a mine</odds>, in per cent, by the numbers alone. The rules make a <forced-guess>forced guess</forced-guess> safe, whatever its figure. A <ticked>tick</ticked> means safe. A flag with a ? may be wrong.
    [strict] Each figure is that cell's <odds>chance of a mine</odds>, in per cent, by the numbers alone. Whatever its figure, the rules make a <forced-guess>forced guess</forced-guess> safe and a <needless-guess>needless one</needless-guess> lose. A <ticked>tick</ticked> means safe. A flag with a ? may be wrong.
}
hint-odds-estimated = { $guesses ->
   *[luck] Each figure is an estimate of that cell's <odds>chance of a mine</odds>, in per cent. A <ticked>tick</ticked> means safe. A flag with a ? may be wrong.
    [fair] Each figure is an estimate of that cell's <odds>chance of a mine</odds>, in per cent, by the numbers alone. The rules make a <forced-guess>forced guess</forced-guess> safe, whatever its figure. A <ticked>tick</ticked> means safe. A flag with a ? may be wrong.
    [strict] Each figure is an estimate of that cell's <odds>chance of a mine</odds>, in per cent, by the numbers alone. Whatever its figure, the rules make a <forced-guess>forced guess</forced-guess> safe and a <needless-guess>needless one</needless-guess> lose. A <ticked>tick</ticked> means safe. A flag with a ? may be wrong.
}
# This stands for the two above while no cell shows a figure.
hint-odds-no-figures = A <ticked>tick</ticked> means safe, and a small mine means a mine for sure. A flag with a ? may be wrong.

## The first page of a hint, which says where to look

hint-where-to-look-heading = Where to look
# It may come before any of the messages below.
hint-wrong-flag = One of the flags is wrong.
# $value is the digit that the circled cell shows.
hint-look-at-number = { $value ->
    [one] Look at the <circled>circled</circled> { $value }. Which cell that it <touch>touches</touch> can be its mine?
   *[other] Look at the <circled>circled</circled> { $value }. Which cells that it <touch>touches</touch> can be its mines?
}
hint-look-at-finished-number = { $value ->
    [0] Look at the <circled>circled</circled> cell. It is <blank>blank</blank>, so how many mines does it <touch>touch</touch>?
   *[other] Look at the <circled>circled</circled> { $value }. Has it got all its mines already?
}
hint-look-at-each = Look at each <circled>circled</circled> number. Which cells that it <touch>touches</touch> can be its mines?
hint-look-at-pair = Look at the two <circled>circled</circled> numbers. How many mines can be in the <covered>covered</covered> cells that both <touch>touch</touch>?
hint-look-at-wall = Look at the <circled>circled</circled> numbers. Compare the two at one end, and then the two at the other.
hint-look-at-several = Look at the <circled>circled</circled> numbers together. Where can their mines be?
hint-look-at-count = <counting>Count the mines</counting> that are left on the whole board. Where must they be?
# One of these may follow. $name is from proof-pattern-name.
hint-pattern-is-called = This <pattern>pattern</pattern> is called { $name }.
hint-pattern-comes-later = A later step uses the <pattern>pattern</pattern> called { $name }.

## The last page of a hint, which gives the cell. A tip may follow on a line of its own.

hint-answer-mine = So the <boxed>boxed</boxed> cell is a mine.
hint-answer-safe = So the <boxed>boxed</boxed> cell is safe.
hint-tip-unflag = Its flag is wrong. A right click takes it off.
hint-tip-flag-and-chord = <flag>Flag</flag> the mines with right clicks. Then <chord>press both buttons</chord> on the circled number, to open the rest of its cells at once.
hint-tip-chord = <chord>Press both buttons</chord> on the circled number, to open all its ticked cells at once.
hint-tip-flag = <flag>Flag</flag> the mines with right clicks, so that you need not work them out again.

## Hints that have no proof

hint-heading = Hint
hint-first-click = The first click is always safe. The <boxed>boxed</boxed> cell is a good place for it.
hint-only-mines = Every <covered>covered</covered> cell is a mine.
hint-guess-exact = No cell is sure to be safe, so a <forced-guess>guess is forced</forced-guess>. The <boxed>boxed</boxed> cell is the best one. Its chance of a mine is { $percent }%.
hint-guess-estimated = This is too hard to work out exactly. The <boxed>boxed</boxed> cell looks like the best guess. Its chance of a mine is about { $percent }%.
hint-forgiven-guess-exact = The numbers show no safe cell, so a guess is forced. The rules make a <forced-guess>forced guess</forced-guess> safe. Open the <boxed>boxed</boxed> cell.
hint-forgiven-guess-estimated = This is too hard to work out exactly, so a guess counts as forced. The rules make a <forced-guess>forced guess</forced-guess> safe. Open the <boxed>boxed</boxed> cell.
# It follows a hint to guess at a cell that has a flag.
hint-guess-is-flagged = Take its flag off first.

## Why the best guess is not the safest one

hint-merit-fifty-fifty = Another cell is safer, but this guess cannot be avoided, and its number helps most now.
hint-merit-endgame = Another cell is safer, but this one wins most often: in { $wins } of the { $layouts } ways that the mines can lie.
hint-merit-outlook = Another cell is safer, but this one's number is more likely to show you a safe cell.
