### The analysis board, on which the player edits a position and the solver studies it.

analysis-title = Analysis
# The side panel's second tab, which has the commands for the whole position.
analysis-tab-board = Board
analysis-guide =
    Choose a tile below, and click or drag on the board. Or point at a cell and type its number.
    You can also paste a screenshot of a game.
    The Board tab has the size and the mines.

## Commands. The short names are for the side panel's buttons.

command-analyse = A&nalyse
menu-position = Posi&tion
command-position-size = &Size and Mines...
command-position-size-short = Mines
command-trust-flags = &Trust Flags
command-accept-doubtful = &Accept Doubtful Cells
command-accept-doubtful-short = Accept
command-clear-position = Cl&ear
command-redo = &Redo
command-copy-position = &Copy as Text
command-play-on = &Play On
command-last-position = &Last Position
command-point-out = Show this cell on the board

## The palette, whose tools say what a click on the board does

command-count-up = Count up
analysis-tool-covered = Covered cell
analysis-tool-flag = Flag
analysis-tool-number = { $number ->
    [0] Blank cell
   *[other] Number { $number }
}
analysis-tip-count-up = A click gives a cell the next number
analysis-tip-covered = A click covers a cell (Delete)
analysis-tip-flag = A click sets a flag, as a right click does
# $key is the number itself, or A, B or C for 10, 11 or 12.
analysis-tip-number = { $number ->
    [0] A click makes a cell blank (key 0)
   *[other] A click sets the number { $number } (key { $key })
}

## The status bar

analysis-status-untouched = No cell is open
analysis-status-safe = { $cells ->
    [one] { $cells } safe cell
   *[other] { $cells } safe cells
}
analysis-status-guess = No safe cell
analysis-status-only-mines = Only mines are left
analysis-status-impossible = This cannot be
analysis-status-no-total = Mines unknown
analysis-status-flags-trusted = Flags trusted

## The size and the total of mines

analysis-size-title = Size and Mines
analysis-size-prompt = Mines counts all the mines of the board, flagged or not. The cells keep their places from the top left.
analysis-total-title = How Many Mines?
analysis-total-prompt = The picture does not show how many mines the board has. Type the total, with the flagged ones.
analysis-total-unknown = The odds depend on how many mines the board has, and the picture does not show that. Press Mines to type it.
analysis-total-assumed = { $total ->
    [one] The total is not clear in the picture, so one mine is assumed. Press Mines to confirm or change that.
   *[other] The total is not clear in the picture, so { $total } mines are assumed. Press Mines to confirm or change that.
}

## A picture

analysis-doubtful-heading = Check the picture
analysis-doubtful = { $cells ->
    [one] The framed cell with a ? may be misread. If it is wrong, choose its tile below and click it. If it is right, press Accept.
   *[other] The { $cells } framed cells with a ? may be misread. For each wrong one, choose its tile below and click it. Then press Accept.
}

## What if. The player has just put $number on a covered cell, which had this chance of showing it.

analysis-tried = { $number ->
    [0] Your <blank>blank</blank> cell had a chance of { $percent }%.
   *[other] Your { $number } had a chance of { $percent }%.
}

## A position that cannot be. $numbers is how many numbers are circled, and $total is the total of mines.

analysis-impossible-heading = This cannot be
analysis-too-few-cells = { $numbers ->
    [one] The <circled>circled</circled> number <touch>touches</touch> too few <covered>covered</covered> cells to hold its mines.
   *[other] Each <circled>circled</circled> number <touch>touches</touch> too few <covered>covered</covered> cells to hold its mines.
}
analysis-too-many-mines = { $numbers ->
    [one] The <circled>circled</circled> number <touch>touches</touch> more flags than it says.
   *[other] Each <circled>circled</circled> number <touch>touches</touch> more flags than it says.
}
analysis-clash = The { $numbers } <circled>circled</circled> numbers clash: no way of placing the mines fits them all. One of them is wrong, or a cell that they <touch>touch</touch> is.
analysis-total-below = { $least ->
    [one] This position needs at least { $least } mine, but the total is { $total }. You can change the total on the Board tab.
   *[other] This position needs at least { $least } mines, but the total is { $total }. You can change the total on the Board tab.
}
analysis-total-above = { $most ->
    [one] This position has room for at most { $most } mine, but the total is { $total }. You can change the total on the Board tab.
   *[other] This position has room for at most { $most } mines, but the total is { $total }. You can change the total on the Board tab.
}
analysis-total-skipped = The numbers fit a smaller total of mines and a larger one, but not { $total }. You can change the total on the Board tab.
analysis-flag-may-be-wrong = Trust Flags is on, so a wrong flag may be the cause.

## The list of guesses. Its rows have the letters A, B, C and so on.

analysis-guesses-heading = Best guesses
analysis-risk-heading = <odds>Risk</odds> %
analysis-win-heading = <win-chance>Win</win-chance> %
analysis-dead = <dead-cell>dead</dead-cell>
analysis-fifty-fifty = <fifty-fifty>50/50</fifty-fifty>
analysis-dead-fifty-fifty = <dead-cell>dead</dead-cell>, <fifty-fifty>50/50</fifty-fifty>
analysis-win-exact = Win is exact, for perfect play.
analysis-win-sharpening = { $playouts ->
    [one] { $playouts } <playout>playout</playout> so far.
   *[other] { $playouts } <playout>playouts</playout> so far.
}
analysis-win-estimated = { $playouts ->
    [one] From { $playouts } <playout>playout</playout>.
   *[other] From { $playouts } <playout>playouts</playout>.
}
analysis-win-unknown = This position is too large or too tangled to work out the chance of winning.
analysis-grey-is-worse = A grey row wins less often than A.
analysis-first-stays = Another row shows a higher figure than A, but that may be luck.

term-win-chance = Chance of winning
term-win-chance-meaning = How often you win the whole game if you open this cell and play on well. At 40 ±2, the true figure is very likely between 38 and 42.

term-dead-cell = Dead cell
term-dead-cell-meaning = If this cell is safe, it can show only one number. Opening it takes a risk and tells you nothing more.

term-playout = Playout
term-playout-meaning = The solver places the mines at random to fit the numbers, opens the cell, and plays to the end. Many such games show how often that cell wins.

## Play On

analysis-too-tangled-to-play = This position is too tangled to lay its mines fairly.
analysis-nothing-to-play = The blank cells open all the safe cells that are left, so there is nothing to play.

## The screen reader. $risk and $chance are figures such as 12.5 and 40.1 ±2.0.

speech-mark-letter = guess { $letter }
speech-guess = Guess { $letter }, column { $column }, row { $row }, has a risk of { $risk } per cent.
speech-guess-wins = It wins { $chance } per cent of games.
