# The lessons. Their boards are in assets/lessons.toml, which names these messages.
#
# A lesson has a title, and a few words about it for the list. Each of its boards has a text that shows before the
# board is done, and one that shows after. "Framed" numbers have a frame drawn round them on the board. "Left" and
# "right" are places on the board. A new line starts a new paragraph.

## The lesson "opening"

lesson-opening-title = Opening
lesson-opening-about = The first click, and how a game is won

lesson-opening-before-1 =
    Mines hide under some cells. Open one and you lose. Open all the others and you win.
    Left click any cell. The first is always safe.
lesson-opening-after-1 = A number counts the mines in the eight cells round it. A blank cell touches none, so its neighbours opened too.

lesson-opening-before-2 =
    One mine is left. The framed 1 touches only one covered cell, at its corner. That is the mine.
    Open the other three.
lesson-opening-after-2 = You have won: every cell but the mine is open. Mines never have to be touched.

lesson-opening-before-3 =
    Two mines this time. Each framed 1 points to one of them.
    Open every other cell.
lesson-opening-after-3 = That is the whole game: find the mines, and open the rest.

## The lesson "numbers"

lesson-numbers-title = Numbers
lesson-numbers-about = What one number can tell you

lesson-numbers-before-1 =
    The corner 1 has just one place for its mine. The other two framed 1s touch that mine too, so their other cells are safe.
    Click those two cells.
lesson-numbers-after-1 = A number that touches all its mines is filled: its other neighbours are safe. Here they show a tick, and not their number.

lesson-numbers-before-2 = First find a number with just as many covered cells as its digit. They are mines. Then find a number that those mines fill.
lesson-numbers-after-2 = Corners of the covered area are the best places to look.

lesson-numbers-before-3 =
    Now each cell that you open shows a new number. Use those in the same two ways, and clear the board.
    Stuck? Press Hint.
lesson-numbers-after-3 = These two steps clear most of any board.

## The lesson "flags"

lesson-flags-title = Flags
lesson-flags-about = Marking mines, so as not to forget them

lesson-flags-before-1 =
    A flag is a note to yourself: here is a mine. A right click sets one.
    Two cells are sure to be mines. Flag them.
lesson-flags-after-1 = The left counter has the mines less your flags. A flagged cell cannot be opened by a slip.

lesson-flags-before-2 =
    A 3 with three covered cells works just as a 1 with one.
    Five cells are sure to be mines. Flag them.
lesson-flags-after-2 = Flag only what you can prove: a wrong flag misleads you later. Another right click takes a flag off.

lesson-flags-before-3 =
    A number beside as many flags as its digit has all its mines.
    Flag the mines as you find them, and clear the board.
lesson-flags-after-3 = Flags spare you from working a mine out twice.

## The lesson "chords"

lesson-chords-title = Chords
lesson-chords-about = Opening all round a number at once

lesson-chords-before-1 = The framed 1 has its flag. Click it with both buttons, with the middle one, or with Shift held.
lesson-chords-after-1 = That was a chord. It opens every neighbour with no flag.

lesson-chords-before-2 = A chord works only on a number with all its flags. Flag the mine first, then chord on the framed 1.
lesson-chords-after-2 = Flag, then chord: that is how fast players move.

lesson-chords-before-3 = Clear this board with flags and chords alone.
lesson-chords-after-3 = A chord trusts your flags. If one is wrong, it opens the mine.

## The lesson "1-1"

lesson-1-1-title = 1-1
lesson-1-1-about = Two numbers that share one mine

lesson-1-1-before-1 =
    Read two numbers together. The right 1 has its mine in one of two cells. The left 1 touches both, and a third cell of its own.
    Click the safe cell.
lesson-1-1-after-1 = The shared mine fills the second 1, so its own cell is safe.

lesson-1-1-before-2 = The same, on its side. Here the second 1 has more cells of its own.
lesson-1-1-after-2 = All its own cells are safe, however many.

lesson-1-1-before-3 = Find the 1-1 yourself. Start where a wall of covered cells ends.
lesson-1-1-after-3 = From the end of a wall, 1-1 means that the third cell is safe.

## The lesson "1-2"

lesson-1-2-title = 1-2
lesson-1-2-about = A number that needs more than it shares

lesson-1-2-before-1 = The framed 1 and 2 share two cells, which can hold only one mine. Where must the other mine of the 2 be? What does that leave for the 1?
lesson-1-2-after-1 = The far cell of the 2 is a mine, and the far cell of the 1 is safe.

lesson-1-2-before-2 = Here the 1-2 gives a mine. Flag it, and see which number it fills.
lesson-1-2-after-2 = A pattern often gives only a mine. The next number does the rest.

lesson-1-2-before-3 = Find the 1-2 yourself.
lesson-1-2-after-3 = Beyond the 2 a mine, beyond the 1 a safe cell.

## The lesson "1-2-1"

lesson-1-2-1-title = 1-2-1 and 1-2-2-1
lesson-1-2-1-about = Two walls to know by sight

lesson-1-2-1-before-1 = This is a 1-2 from the left, and a 1-2 from the right. Flag both mines. Every other cell that the framed numbers touch is safe, round the corner too.
lesson-1-2-1-after-1 = In a 1-2-1 the mines are always straight in front of the 1s.

lesson-1-2-1-before-2 = Again read a 1-2 from each end, and click every safe cell that these numbers touch.
lesson-1-2-1-after-2 = In a 1-2-2-1 the mines are always straight in front of the 2s.

lesson-1-2-1-before-3 = Find a 1-2-1 or a 1-2-2-1, and click its safe cells.
lesson-1-2-1-after-3 = Soon you will see these without thinking.

## The lesson "reducing"

lesson-reducing-title = Reducing
lesson-reducing-about = Taking known mines off a number

lesson-reducing-before-1 = Each framed 2 touches a flag, and so needs just one more mine. Read them as 1-1.
lesson-reducing-after-1 = Less its flags, a number is a smaller one. That is reducing.

lesson-reducing-before-2 = The framed 3 touches two flags, so it needs just one more mine. Which pattern does it make with the 2?
lesson-reducing-after-2 = Less its two flags, the 3 is a 1. So this 3-2 is a 1-2.

lesson-reducing-before-3 = A 1-2-1 is hidden here. Subtract the flag from the numbers that touch it.
lesson-reducing-after-3 = Most patterns in a real game are reduced ones.

## The lesson "holes"

lesson-holes-title = Holes and triangles
lesson-holes-about = Numbers in a dent of the wall

lesson-holes-before-1 = One framed 1 sits in a dent. The outer one has its mine in two cells that the inner one touches too.
lesson-holes-after-1 = That is a hole: the cells behind it are safe.

lesson-holes-before-2 = These two share three cells, but the thought is the same. Which number has no cell of its own?
lesson-holes-after-2 = That is a triangle. The shared cells fill the other number.

lesson-holes-before-3 = Now the larger number needs a cell of its own, as in a 1-2.
lesson-holes-after-3 = For any two numbers, ask what they share, and what is left over.

## The lesson "chains"

lesson-chains-title = Corners and chains
lesson-chains-about = Three numbers together, and supposing

lesson-chains-before-1 = Each framed 1 allows the 3 just one mine. Where is its third? And then what fills the 1s?
lesson-chains-after-1 = In a 1-3-1 corner, the cell diagonal to the 3 is a mine. A cell that only a 1 touches is safe.

lesson-chains-before-2 = Each outer 2 must put at least one mine beside the middle 2. What is left for the point of the corner?
lesson-chains-after-2 = In a 2-2-2 corner, the point is safe.

lesson-chains-before-3 = No pattern fits? Suppose that the cell right of the framed 2 is a mine. Follow that through the 3 and the 1. If a number goes wrong, the cell is safe.
lesson-chains-after-3 = That was a chain. Supposing works on any position.

## The lesson "counting"

lesson-counting-title = Counting mines
lesson-counting-about = What the counter tells you near the end

lesson-counting-before-1 = No number touches the last covered cells. Look at the left counter: how many mines are still to find?
lesson-counting-after-1 = With none left, every cell is safe.

lesson-counting-before-2 = One mine is left, and the framed number needs it. So where can it not be?
lesson-counting-after-2 = Before any late guess, read the counter.

lesson-counting-before-3 = Two mines are left. Find two numbers that share no cell, and need one each.
lesson-counting-after-3 = They use up the mines, so the cells that touch neither are safe.

## The lesson "guessing"

lesson-guessing-title = Guessing
lesson-guessing-about = What to do when nothing is sure

lesson-guessing-before-1 =
    Nothing is sure here. Beside the 1, one cell in three is a mine: 33%. Elsewhere it is 9 in 60: 15%.
    Pick a cell with the least risk.
lesson-guessing-after-1 = A cell away from the numbers is often safest. Corners are best, as they are most often blank.

lesson-guessing-before-2 = This board is crowded with mines. Compare the cells beside the 1, those beside the 2, and the rest.
lesson-guessing-after-2 = Beside the 1 it is 1 in 3, and beside the 2 it is 2 in 3. The rest hold 23 mines in 56 cells: 41%.

lesson-guessing-before-3 = No number can ever tell these two cells apart. Pick either.
lesson-guessing-after-3 = A 50/50 is pure luck, so take it at once. To be rid of luck, choose No Guessing or Fair Guesses under Game > Guessing.
