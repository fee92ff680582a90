### The glossary. Each term has a name and a meaning, which show in its tip and in Help.
###
### Any message can point a term out, by putting its key as a tag round the words for it: <chord>chords</chord>. In a
### translation the words change, and the tag does not.

## The board

term-touch = Touch
term-touch-meaning = A cell touches the cells round it, corners too. A square touches eight, a hexagon six and a triangle twelve, or fewer at an edge. A number says how many of them are mines.

term-covered = Covered cell
term-covered-meaning = A cell that has not been opened yet. It may be a mine.

term-blank = Blank cell
term-blank-meaning = An open cell with no number. It touches no mine.

term-flag = Flag
term-flag-meaning = Your note that a cell is a mine. A right click puts one on a covered cell.

term-chord = Chord
term-chord-meaning = Pressing both buttons on a number whose mines all have flags. That opens its other covered cells at once.

term-opening = Opening
term-opening-meaning = An area of blank cells, with the numbers round it. One click opens it all.

term-wall = Wall
term-wall-meaning = A straight line of covered cells, with numbers along one side.

term-known-mine = Known mine
term-known-mine-meaning = A cell that the numbers have proved to be a mine. It has a flag, or the coach draws a small mine on it.

term-reduced = Reduced number
term-reduced-meaning = A number that touches known mines needs fewer more. A 3 that touches two needs only one, so treat it as a 1. The coach writes that 1 small, in its corner.

## What the coach draws

term-circled = Circled number
term-circled-meaning = The coach draws a ring round each number that it is talking about.

term-boxed = Boxed cell
term-boxed-meaning = The coach draws a thick line round the one cell that it is talking about.

term-shaded = Shaded cells
term-shaded-meaning = The cells with slanting stripes. In a hint, they are the covered cells that two circled numbers both touch. A lesson may shade those of one number, and a review those that a chord opened.

term-ticked = Ticked cell
term-ticked-meaning = A cell with a tick is proved safe. You can open it.

term-marked-mine = Marked with a mine
term-marked-mine-meaning = The coach draws a small mine on a covered cell that is proved to be a mine. You can flag it.

term-arrow = Arrow
term-arrow-meaning = The small arrow points at the cell that was clicked.

## Patterns

term-pattern = Pattern
term-pattern-meaning = A group of numbers that comes up again and again, and always proves the same cells safe or mines.

term-one-one = 1-1
term-one-one-meaning = One number has all its mines in cells that a second touches too. If the second needs just as many, its other cells are safe.

term-one-two = 1-2
term-one-two-meaning = The cells that a 1 and a 2 both touch hold at most one mine. If the 2 touches only one other covered cell, that is a mine.

term-one-two-one = 1-2-1
term-one-two-one-meaning = Where 1, 2, 1 stand along a straight line of covered cells, the mines are in front of the two 1s.

term-one-two-two-one = 1-2-2-1
term-one-two-two-one-meaning = Where 1, 2, 2, 1 stand along a straight line of covered cells, the mines are in front of the two 2s.

term-hole = Hole
term-hole-meaning = A number in a gap in a row of covered cells. If it gets all its mines from cells that it shares with the number outside, its other cells are safe.

term-triangle = Triangle
term-triangle-meaning = Two numbers that share covered cells, often three of them round a bend. Ask how many mines the shared cells can hold.

term-pair = Pair
term-pair-meaning = Two numbers that share covered cells. Ask how many mines the shared cells can hold. On squares, most pairs have names of their own, such as 1-2.

term-corner = Corner
term-corner-meaning = Three numbers in an L, with covered cells round the outside of the bend. The outer two tell about the middle one's cells.

term-chain = Chain
term-chain-meaning = Three or more numbers that prove a cell only when they are read together.

term-counting = Counting
term-counting-meaning = Using how many mines are left on the whole board. The counter at the top left shows all the mines less your flags.

## Guesses and verdicts

term-odds = Odds
term-odds-meaning = A covered cell's chance of being a mine, in per cent. At 25, it is a mine one time in four.

term-forced-guess = Forced guess
term-forced-guess-meaning = A guess that could not be avoided: no cell was sure to be safe, or none that could tell anything about these cells.

term-needless-guess = Needless guess
term-needless-guess-meaning = A guess made while some cell was sure to be safe.

term-poor-guess = Poor guess
term-poor-guess-meaning = You had to guess, but another cell was much safer, or would have won much more often.

term-fifty-fifty = 50/50
term-fifty-fifty-meaning = The mines can lie in two ways that are equally likely, and no number will ever show which is right.

term-bad-luck = Bad luck
term-bad-luck-meaning = You had to guess, chose well enough, and hit a mine.

term-avoidable-mine = Avoidable mine
term-avoidable-mine-meaning = You opened a cell that the numbers showed to be a mine. A chord that had to hit a mine counts too.

term-slip = Slip
term-slip-meaning = The button went down on a safe cell, and came up on the mine beside it.

term-long-pause = Long pause
term-long-pause-meaning = A move that took at least three times as long as your easy ones.

term-solver = Solver
term-solver-meaning = The part of this game that works out hints and odds. It sees only what you see, and never the hidden mines.

## Games and practice

term-assisted = Assisted game
term-assisted-meaning = A game with a hint, the odds, Autoplay or Undo. It sets no record, and is counted apart.

term-known-board = Known board
term-known-board-meaning = One that you may have seen before: a replayed, shared or daily board. It sets no record.

term-code = Code
term-code-meaning = A short text that deals a board again, on any computer.

term-drill = Drill
term-drill-meaning = A small board to practise on. Find the cells that are sure to be safe.

term-rating = Rating
term-rating-meaning = Your strength at drills. It rises most when you solve a hard one at the first try.

## Figures

term-bbbv = 3BV
term-bbbv-meaning = The fewest left clicks that clear a board without chords. Each area of blank cells takes one, and so does each number that touches no such area.

term-rate = 3BV/s
term-rate-meaning = The 3BV that you cleared each second. It compares speed across easy and hard boards.

term-ioe = IOE
term-ioe-meaning = Efficiency: the 3BV that you cleared for each click. Good chords take it above 1.

term-zini = ZiNi
term-zini-meaning = How few clicks a board takes with flags and chords, by a well-known rule of thumb.

term-stnb = STNB
term-stnb-meaning = A score for speed that can be compared across the three levels. Higher is faster.

term-throughput = Throughput
term-throughput-meaning = The 3BV that you cleared for each click that changed something.

term-correctness = Correctness
term-correctness-meaning = The share of your clicks that changed something.

term-est-time = Est. time
term-est-time-meaning = Estimated time: how long the whole board would have taken at your pace.

term-path = Path
term-path-meaning = How far the pointer went, in the board's pixels. A cell is 16 of them wide.

term-nf = NF
term-nf-meaning = No flags: a game in which no mine was flagged.

term-clicks = Left, Right, Chords
term-clicks-meaning = How many clicks you made of each kind.
