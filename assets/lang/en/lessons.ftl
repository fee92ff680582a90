# The lessons. Their boards are in assets/lessons.toml, which names these messages.
#
# A lesson has a title, and a few words about it for the list. Each of its boards may have a worked example in several
# steps, and has a text that shows before the board is solved, and one that shows after. "Left", "right", "upper" and
# "lower" are places on the board. A new line starts a new paragraph. Each text should fit the side panel at Beginner.

## The words round every lesson

# The window's title. $name is the lesson's title, and $page says what shows of its board number $board.
title-lesson = { $page ->
    [example] Lesson { $lesson }: { $name }, example
   *[unsolved] Lesson { $lesson }: { $name }, { $board } of { $boards }
    [solved] Lesson { $lesson }: { $name }, { $board } of { $boards }, done
}
# These two headings have the lesson's title, $name, on a line of its own.
lesson-heading-example =
    { $name }
    Example, step { $step } of { $steps }
lesson-heading-board =
    { $name }
    Your turn: { $board } of { $boards }
lesson-heading-solved = That is right!
lesson-heading-finished = Lesson done!
status-lesson-example = Read, then press Next.
lesson-task-open = { $cells ->
    [one] Click the one cell that is sure to be safe.
   *[other] Click the { $cells } cells that are sure to be safe.
}
lesson-task-flag = { $cells ->
    [one] Right click the one cell that is sure to be a mine.
   *[other] Right click the { $cells } cells that are sure to be mines.
}

## The lesson "opening"

lesson-opening-title = First steps
lesson-opening-about = Opening cells, and how a game is won

lesson-opening-example-1-step-1 =
    The board is made of squares, called cells. At first they are all <covered>covered</covered>. Some hide a mine.
    You win by opening every cell that has no mine. If you open a mine, you lose.
lesson-opening-example-1-step-2 =
    A left click opens a cell. The <circled>circled</circled> one shows a 2.
    A cell <touch>touches</touch> the cells round it, corners too: 8, or fewer at an edge. Here they are <shaded>shaded</shaded> with stripes. The 2 says that exactly 2 of them are mines.
lesson-opening-example-1-step-3 =
    The next click, on the <boxed>boxed</boxed> cell, found a <blank>blank</blank>. A blank cell <touch>touches</touch> no mine.
    So the game opened the cells round it for you, and went on until it came to numbers.
lesson-opening-before-1 =
    Left click any cell to open it.
    The first click of a game never hits a mine, so you cannot go wrong.
lesson-opening-after-1 =
    You found a <blank>blank</blank> cell, so the cells round it opened too.
    In a real game, your first click may open just one number.

lesson-opening-example-2-step-1 =
    Numbers show you where the mines are.
    The <circled>circled</circled> 1 <touch>touches</touch> exactly one mine. Of the 8 cells round it, only the <shaded>shaded</shaded> one is still <covered>covered</covered>.
lesson-opening-example-2-step-2 =
    So the mine must be in that cell. The lesson marks it with a small mine.
    Never open a cell that you know to be a mine.
lesson-opening-example-2-step-3 =
    Each of these two <circled>circled</circled> 1s <touch>touches</touch> that mine. A 1 touches only one mine, so their other <covered>covered</covered> cells have none.
    A cell with no mine is called safe. The lesson marks it with a tick.
lesson-opening-example-2-step-4 =
    Opening the two safe cells shows two new 1s.
    The <circled>circled</circled> one <touch>touches</touch> the same mine, so the last cell is safe too. Opening it wins the game.
lesson-opening-example-2-step-5 =
    In a real game, a click on the yellow face starts a new game.
    The red counter on its right shows the seconds that you have taken. The one on its left starts at the number of mines.
lesson-opening-before-2 =
    Find the mine, as in the example. Start with the <circled>circled</circled> 1.
    Leave the mine alone, and open the other 3 <covered>covered</covered> cells. A wrong click does no harm in a lesson.
lesson-opening-after-2 =
    The <circled>circled</circled> 1 <touch>touched</touch> only one <covered>covered</covered> cell, so that was the mine.
    You have opened all the cells that have no mine. That wins a game.

lesson-opening-before-3 =
    This board has two mines. Each <circled>circled</circled> 1 <touch>touches</touch> only one <covered>covered</covered> cell.
    Work out where the mines are. Then open the 4 covered cells that are safe.
lesson-opening-after-3 =
    That is the whole game. Use the numbers to find the mines, and open all the cells that are safe.

## The lesson "numbers"

lesson-numbers-title = Numbers
lesson-numbers-about = The two rules that solve most of a board

lesson-numbers-example-1-step-1 =
    Two rules solve most of any board. Here is the first.
    The <circled>circled</circled> 2 needs 2 mines. It <touch>touches</touch> only 2 <covered>covered</covered> cells, which are <shaded>shaded</shaded>.
lesson-numbers-example-1-step-2 =
    So both are mines.
    Rule 1: if a number needs as many mines as it has <covered>covered</covered> cells, they are all mines.
lesson-numbers-example-1-step-3 =
    The <circled>circled</circled> 1 <touch>touches</touch> one of those mines, and needs no more. So the <ticked>ticked</ticked> cells are safe.
    Rule 2: if a number has all its mines, its other <covered>covered</covered> cells are safe.
lesson-numbers-example-1-step-4 =
    This <circled>circled</circled> 1 <touch>touches</touch> two <covered>covered</covered> cells, and either could be its mine. Neither rule helps here.
    To click one would be a guess. Leave such cells until you know more.
lesson-numbers-before-1 =
    One <circled>circled</circled> 1 <touch>touches</touch> only one <covered>covered</covered> cell, so use rule 1. Then use rule 2 on the other two circled 1s.
    A cell that you click here gets a tick, and stays covered.
lesson-numbers-after-1 =
    The top left circled 1 <touch>touches</touch> one <covered>covered</covered> cell, which must be a mine. The other <circled>circled</circled> 1s touch that mine too, so their other covered cells are safe.

lesson-numbers-before-2 =
    Look for a number that needs all its <covered>covered</covered> cells. Then look for a number that has all its mines.
lesson-numbers-after-2 =
    The upper <circled>circled</circled> 2 has only two <covered>covered</covered> cells, so both are mines. The lower circled 2 <touch>touches</touch> both of them, so its third covered cell is safe.

lesson-numbers-before-3 =
    Now a click really opens a cell, and shows a number or a blank. Use the two rules again and again, until every safe cell is open.
    Start with the <circled>circled</circled> 1. If you are stuck, press Hint.
lesson-numbers-after-3 =
    You opened every safe cell with the two rules alone. In any game, try them first.

## The lesson "flags"

lesson-flags-title = Flags
lesson-flags-about = Marking the mines that you have found

lesson-flags-example-1-step-1 =
    The <circled>circled</circled> 3 <touch>touches</touch> only 3 <covered>covered</covered> cells, so all three are mines.
    A real game does not mark them for you, and they are easy to forget.
lesson-flags-example-1-step-2 =
    Right click a <covered>covered</covered> cell to put a <flag>flag</flag> on it. A flag is your own note of a mine. A left click cannot open it.
    The red counter at the top left shows the mines minus your flags. It fell from 6 to 3.
lesson-flags-example-1-step-3 =
    <flag>Flags</flag> make safe cells easy to see.
    The <circled>circled</circled> 2 <touch>touches</touch> 2 flags, so it has all its mines. Its other <covered>covered</covered> cell is safe.
lesson-flags-example-1-step-4 =
    A real game does not check your <flag>flags</flag>, so flag only sure mines.
    In a real game, a right click on a flag turns it into a question mark, for "not sure". One more right click takes that mark away.
lesson-flags-before-1 =
    Look for a 1 that <touch>touches</touch> only one <covered>covered</covered> cell. That cell must be its mine.
lesson-flags-after-1 =
    Each <circled>circled</circled> 1 <touch>touches</touch> only one <covered>covered</covered> cell, which you flagged.
    The counter shows that one mine is still to be found.

lesson-flags-before-2 =
    Look for numbers that need all their <covered>covered</covered> cells: a 1 with one, a 2 with two, or a 3 with three.
lesson-flags-after-2 =
    The <circled>circled</circled> 3 <touch>touches</touch> only three <covered>covered</covered> cells, and the circled 1 only one. So all four are mines.

lesson-flags-before-3 =
    <flag>Flag</flag> each mine as you find it. When a number <touch>touches</touch> as many flags as it says, open its other <covered>covered</covered> cells.
    Start with the <circled>circled</circled> 1, and go on until every safe cell is open.
lesson-flags-after-3 =
    With <flag>flags</flag>, you never have to work out the same mine twice.
    They are only a help: you can win without any.

## The lesson "chords"

lesson-chords-title = Chords
lesson-chords-about = Opening several safe cells with one click

lesson-chords-example-1-step-1 =
    The <circled>circled</circled> 1 <touch>touches</touch> one <flag>flag</flag>, so it has its mine. Its other three <covered>covered</covered> cells are safe.
    You could open them with three clicks, but there is a quicker way.
lesson-chords-example-1-step-2 =
    A <chord>chord</chord> opens them all at once. Point at the number, press both mouse buttons, and let go.
    The middle button does the same. So does a left click with the Shift key held.
lesson-chords-example-1-step-3 =
    A <chord>chord</chord> works only on a number that <touch>touches</touch> as many <flag>flags</flag> as it says. This <circled>circled</circled> 1 has no flag, so a chord does nothing.
    If a flag is on the wrong cell, the chord opens the real mine.
lesson-chords-before-1 =
    The <circled>circled</circled> 1 <touch>touches</touch> one <flag>flag</flag>, so it has its mine.
    <chord>Chord</chord> on it: click it with both buttons together, with the middle button, or with Shift held.
lesson-chords-after-1 =
    One <chord>chord</chord> opened all four covered cells that the 1 <touch>touched</touch> and that had no <flag>flag</flag>.

lesson-chords-before-2 =
    The <circled>circled</circled> 1 has no <flag>flag</flag> yet. Another 1 <touch>touches</touch> only one <covered>covered</covered> cell, which must be the mine.
    Right click that cell to flag it. Then <chord>chord</chord> on the circled 1.
lesson-chords-after-2 =
    First <flag>flag</flag>, then <chord>chord</chord>. That is how fast players open most cells.

lesson-chords-before-3 =
    Open every safe cell by <chord>chords</chord> alone.
    Start with the two <circled>circled</circled> 1s, and <flag>flag</flag> their mines. Then chord on a number that has all its flags, and go on in the same way.
lesson-chords-after-3 =
    You opened every safe cell with <flag>flags</flag> and <chord>chords</chord>.
    In a real game you can mix chords and plain clicks as you like.

## The lesson "1-1"

lesson-1-1-title = 1-1
lesson-1-1-about = Two numbers that share one mine

lesson-1-1-example-1-step-1 =
    Here no number tells you enough by itself. So read two together.
    The <circled>circled</circled> 1 touches two covered cells, which are <shaded>shaded</shaded>. Exactly one of them is a mine, but you cannot tell which.
lesson-1-1-example-1-step-2 =
    Now look at the 1 on its right. It touches both <shaded>shaded</shaded> cells too: the two numbers share them.
    Whichever shaded cell has the mine, the right <circled>circled</circled> 1 touches that mine.
lesson-1-1-example-1-step-3 =
    So the right <circled>circled</circled> 1 has its one mine in the <shaded>shaded</shaded> cells. Its third covered cell must be safe.
    A group of numbers that you learn to know by sight is called a <pattern>pattern</pattern>. This one is the <one-one>1-1</one-one>.
lesson-1-1-before-1 =
    Start with the <circled>circled</circled> 1 at the edge. Which two cells could hold its mine?
    The other circled 1 touches both of them, and one more covered cell.
lesson-1-1-after-1 =
    The right <circled>circled</circled> 1 has its mine in the two cells above the 1s. The left 1 touches both, so that is its mine too. Its third covered cell is safe.

lesson-1-1-before-2 =
    A <pattern>pattern</pattern> works in any direction. Start with the upper <circled>circled</circled> 1.
    The lower one shares its two cells. All the other covered cells that it touches are safe.
lesson-1-1-after-2 =
    The upper <circled>circled</circled> 1 has its mine in the two cells on the left. The lower 1 touches both, so its three other covered cells are safe.

lesson-1-1-before-3 =
    Find the <one-one>1-1</one-one> yourself. Look for a 1 that touches only two covered cells, and a 1 beside it that touches both of them.
lesson-1-1-after-3 =
    The lower <circled>circled</circled> 1 has its mine in the two cells on the left. The upper 1 touches both, so its third covered cell is safe.

## The lesson "1-2"

lesson-1-2-title = 1-2
lesson-1-2-about = A 2 that needs more than it shares with a 1

lesson-1-2-example-1-step-1 =
    The <circled>circled</circled> 1 and 2 each touch three covered cells. They share the two <shaded>shaded</shaded> ones.
    The 1's third cell is just left of the shaded cells. The 2's third cell is just right of them.
lesson-1-2-example-1-step-2 =
    The <shaded>shaded</shaded> cells both touch the circled 1, so they hold at most one mine.
    The circled 2 needs two mines. So its third covered cell must be a mine.
lesson-1-2-example-1-step-3 =
    The 2 now needs one more mine, as the small number on it shows.
    Only the <shaded>shaded</shaded> cells are left for that mine. So exactly one of them is a mine.
lesson-1-2-example-1-step-4 =
    The 1 touches both <shaded>shaded</shaded> cells, so its one mine is there too. Its third covered cell is safe.
    This <pattern>pattern</pattern> is the <one-two>1-2</one-two>. It gives a mine at the 2's end, and a safe cell at the 1's end.
lesson-1-2-before-1 =
    Find the two covered cells that the <circled>circled</circled> 2 and 1 share.
    Each of them also has a third covered cell. Which of those is a mine, and which is safe?
lesson-1-2-after-1 =
    The shared cells hold at most one mine, so the 2's third covered cell is a mine. The 2's second mine is in the shared cells, so the 1's third covered cell is safe.

lesson-1-2-before-2 =
    This time, find the mine. The <circled>circled</circled> 1 and 2 share two covered cells. Can both of the 2's mines be there?
lesson-1-2-after-2 =
    The two shared cells touch the 1, so they hold at most one mine. The 2 needs two, so its third covered cell is a mine.

lesson-1-2-before-3 =
    Find the <one-two>1-2</one-two> yourself. Look for a 1 and a 2 side by side, where the 2 touches only three covered cells and shares two of them with the 1.
lesson-1-2-after-3 =
    The <circled>circled</circled> 2's third covered cell is a mine. Its second mine is in the shared cells. That is the circled 1's mine too, so the 1's third covered cell is safe.

## The lesson "1-2-1"

lesson-1-2-1-title = 1-2-1 and 1-2-2-1
lesson-1-2-1-about = Two rows of numbers to know by sight

lesson-1-2-1-example-1-step-1 =
    A straight line of covered cells is called a <wall>wall</wall>. The <circled>circled</circled> 1, 2 and 1 stand along one.
    They make two <one-two>1-2</one-two> <pattern>patterns</pattern>, which use the same 2. Take them one at a time.
lesson-1-2-1-example-1-step-2 =
    First read the <circled>circled</circled> 1 with the circled 2. The <shaded>shaded</shaded> cells touch the 1, so they hold at most one mine.
    The 2 needs two, so its third covered cell is a mine.
lesson-1-2-1-example-1-step-3 =
    The 1 that is now <circled>circled</circled> touches that mine, so its other covered cells are safe.
    The circled 2 needs one more mine, as its small number shows. It has only one cell left for it.
lesson-1-2-1-example-1-step-4 =
    So the cell above the left <circled>circled</circled> 1 is a mine, and that 1's last cell is safe.
    In a <one-two-one>1-2-1</one-two-one> along a <wall>wall</wall>, the mines are straight across from the 1s. The other cells that the three numbers touch are safe.
lesson-1-2-1-before-1 =
    The <circled>circled</circled> numbers are a <one-two-one>1-2-1</one-two-one>, with the <wall>wall</wall> on their left.
    Work out where the two mines are. The other covered cells that these numbers touch are safe.
lesson-1-2-1-after-1 =
    The mines are straight across from the two 1s. All three numbers then have their mines, so their other covered cells are safe.

lesson-1-2-1-example-2-step-1 =
    These <circled>circled</circled> numbers are a <one-two-two-one>1-2-2-1</one-two-two-one>. It has a <one-two>1-2</one-two> at each end.
    Take the left pair. The <shaded>shaded</shaded> cells hold at most one mine, so the third cell of the left circled 2 is a mine.
lesson-1-2-1-example-2-step-2 =
    Now take the right pair. The <circled>circled</circled> 1 touches that mine, so its other covered cell is safe.
    The circled 2 needs one more mine, and has only one cell left for it.
lesson-1-2-1-example-2-step-3 =
    So the cell above the left <circled>circled</circled> 2 is a mine too. All four numbers now have their mines, so their other cells are safe.
    In a <one-two-two-one>1-2-2-1</one-two-two-one> along a <wall>wall</wall>, the mines are straight across from the 2s.
lesson-1-2-1-before-2 =
    The <circled>circled</circled> numbers are a <one-two-two-one>1-2-2-1</one-two-two-one>, with the <wall>wall</wall> on their left.
    Work out where the two mines are. The other covered cells that these numbers touch are safe.
lesson-1-2-1-after-2 =
    The mines are straight across from the two 2s. All four numbers then have their mines, so their other covered cells are safe.

lesson-1-2-1-before-3 =
    Find the <pattern>pattern</pattern> yourself. Look for a <one-two-one>1-2-1</one-two-one> or a <one-two-two-one>1-2-2-1</one-two-two-one> in a straight line, along a <wall>wall</wall> of covered cells.
lesson-1-2-1-after-3 =
    It was a <one-two-one>1-2-1</one-two-one>. The mines are straight across from the 1s, so the other covered cells that the three numbers touch are safe.

## The lesson "reducing"

lesson-reducing-title = Reducing
lesson-reducing-about = Subtracting known mines from a number

lesson-reducing-example-1-step-1 =
    <pattern>Patterns</pattern> often hide behind bigger numbers.
    Each <circled>circled</circled> 2 touches the flag, so it already has one of its mines. In the lessons, every flag is right.
lesson-reducing-example-1-step-2 =
    So each 2 needs only one more mine. Treat it as a 1, as its small number shows.
    2 minus 1 known mine leaves 1. Subtracting like this is called <reduced>reducing</reduced> the number.
lesson-reducing-example-1-step-3 =
    Now the two work as a <one-one>1-1</one-one>. The right <circled>circled</circled> 2 has its last mine in the <shaded>shaded</shaded> cells.
    The left circled 2 touches both, so that is its last mine too. Its remaining cell is safe.
lesson-reducing-before-1 =
    Each <circled>circled</circled> 2 touches one flag. How many more mines does each need?
    Leave the flagged cell out, and look for a <pattern>pattern</pattern> that you know.
lesson-reducing-after-1 =
    Each 2 needs one more mine, so they work as a <one-one>1-1</one-one>. The left <circled>circled</circled> 2 has that mine in the two cells above. The right 2 touches both, so its remaining cell is safe.

lesson-reducing-example-2-step-1 =
    To <reduced>reduce</reduced> a number, count the flags that it touches, and subtract them.
    The <circled>circled</circled> 3 touches 2 flags, so treat it as a 1. The circled 2 touches none, so it stays a 2.
lesson-reducing-example-2-step-2 =
    So the two work as a <one-two>1-2</one-two>. The <shaded>shaded</shaded> cells hold at most one mine, as the 3 needs only one.
    The 2 needs two, so its third covered cell is a mine.
lesson-reducing-example-2-step-3 =
    The 2 needs one more mine, which must be in the <shaded>shaded</shaded> cells. That is the last mine of the 3 as well.
    So the 3's remaining cell, outside the shaded ones, is safe.
lesson-reducing-before-2 =
    Only one of the <circled>circled</circled> 2s touches the flag. <reduced>Reduce</reduced> that one, and look for a <pattern>pattern</pattern> that you know.
lesson-reducing-after-2 =
    The left <circled>circled</circled> 2 needs one more mine, so the two work as a <one-two>1-2</one-two>. Outside the two shared cells, the right 2 has one covered cell, which is a mine. The left 2 has one with no flag, which is safe.

lesson-reducing-before-3 =
    <reduced>Reduce</reduced> the numbers that touch the flag. Then look along the <wall>wall</wall> for a <one-two-one>1-2-1</one-two-one>.
lesson-reducing-after-3 =
    The right <circled>circled</circled> 2 touches the flag, so treat it as a 1. That makes a <one-two-one>1-2-1</one-two-one>. The mines are straight across from its two ends, and its other cells are safe.

## The lesson "holes"

lesson-holes-title = Holes and triangles
lesson-holes-about = Pairs of numbers that are not along a wall

lesson-holes-example-1-step-1 =
    One cell has been opened in this <wall>wall</wall>, like a hole.
    The <circled>circled</circled> 1 stands in front of the hole. Its only covered cells are the two <shaded>shaded</shaded> ones, so one of them is a mine.
lesson-holes-example-1-step-2 =
    The 1 in the hole touches both <shaded>shaded</shaded> cells too. So it has its mine, and the three cells behind it are safe.
    This <pattern>pattern</pattern> is called a <hole>hole</hole>. It works just like a <one-one>1-1</one-one>.
lesson-holes-before-1 =
    The lower <circled>circled</circled> 1 touches only two covered cells. Does the upper one touch both of them? What else does it touch?
lesson-holes-after-1 =
    The lower <circled>circled</circled> 1 has its mine in the two cells beside the upper 1. That is the upper 1's mine too, so the three cells above it are safe.

lesson-holes-example-2-step-1 =
    Two numbers can also share three cells.
    The <circled>circled</circled> 1 touches only three covered cells, which are <shaded>shaded</shaded>. So one of them is a mine.
lesson-holes-example-2-step-2 =
    The 1 on its left touches all three too. So it has its mine, and its fourth covered cell is safe.
    The three shared cells give this <pattern>pattern</pattern> its name: a <triangle>triangle</triangle>.
lesson-holes-before-2 =
    The upper <circled>circled</circled> 1 touches three covered cells. The lower one touches all three, and one more.
lesson-holes-after-2 =
    The upper <circled>circled</circled> 1 has its mine in the three shared cells. That is the lower 1's mine too, so its fourth covered cell is safe.

lesson-holes-example-3-step-1 =
    A <triangle>triangle</triangle> can also work like a <one-two>1-2</one-two>.
    The three <shaded>shaded</shaded> cells touch the circled 1, so they hold at most one mine. The circled 2 needs two, so its fourth covered cell is a mine.
lesson-holes-example-3-step-2 =
    The 2 needs one more mine, which must be in the <shaded>shaded</shaded> cells. That is the 1's mine too.
    So the 1's three covered cells outside the shaded ones are safe.
lesson-holes-before-3 =
    Find the three covered cells that the <circled>circled</circled> 1 and 2 share.
    Which other covered cell does the 2 touch? Which others does the 1 touch?
lesson-holes-after-3 =
    The <circled>circled</circled> 2's fourth covered cell is a mine. Its second mine is in the shared cells, so the circled 1's three other covered cells are safe.

## The lesson "chains"

lesson-chains-title = Corners and chains
lesson-chains-about = Reading three numbers together

lesson-chains-example-1-step-1 =
    This <pattern>pattern</pattern> is a 1-3-1 <corner>corner</corner>. The 3 touches five covered cells.
    It shares one <shaded>shaded</shaded> pair with the left <circled>circled</circled> 1, and another with the lower 1. Its fifth cell is at the corner, between the pairs.
lesson-chains-example-1-step-2 =
    Each <shaded>shaded</shaded> pair touches a 1, so it holds at most one mine. That makes at most two.
    The 3 needs three mines, so the cell at the corner must be a mine.
lesson-chains-example-1-step-3 =
    The 3 needs two more, so each <shaded>shaded</shaded> pair holds exactly one mine.
    The left <circled>circled</circled> 1 then has its mine, and its third covered cell is safe. The lower 1 has no third cell.
lesson-chains-before-1 =
    The <circled>circled</circled> numbers are a 1-3-1 <corner>corner</corner>. Each 1 shares two cells with the 3, and one of the two is a mine.
    Does either 1 touch another covered cell?
lesson-chains-after-1 =
    The 3 gets one mine from the cells that it shares with each 1, and its third at the corner. So the upper <circled>circled</circled> 1 has its mine, and its third covered cell is safe.

lesson-chains-example-2-step-1 =
    Three 2s make another kind of corner.
    The left <circled>circled</circled> 2 needs two mines in three covered cells. Only one of those is not <shaded>shaded</shaded>. So the shaded pair holds at least one mine.
lesson-chains-example-2-step-2 =
    The lower <circled>circled</circled> 2 also needs two mines in three covered cells.
    So this second <shaded>shaded</shaded> pair holds at least one mine too.
lesson-chains-example-2-step-3 =
    The 2 at the bend touches both pairs, and each has a mine. That is all that it needs.
    So its fifth cell, at the corner between the pairs, is safe.
lesson-chains-before-2 =
    The <circled>circled</circled> numbers are a 2-2-2 <corner>corner</corner>. Find the two cells that the 2 at the bend shares with each outer 2.
    Which of its five covered cells is left over?
lesson-chains-after-2 =
    Each outer 2 puts at least one mine in the cells that it shares with the 2 at the bend. That makes two, so the cell at the corner is safe.

lesson-chains-example-3-step-1 =
    You can also test a cell in your head, with no need for a <pattern>pattern</pattern>.
    Suppose that the <boxed>boxed</boxed> cell were a mine, and see what follows. A small question mark shows what is only supposed.
lesson-chains-example-3-step-2 =
    The <circled>circled</circled> 1 would then have its mine.
    So its other covered cell would be safe.
lesson-chains-example-3-step-3 =
    The <circled>circled</circled> 3 would then have only three covered cells left for its three mines.
    So all three would be mines.
lesson-chains-example-3-step-4 =
    But then this <circled>circled</circled> 1 would touch two mines.
    That cannot be, so what we supposed was wrong.
lesson-chains-example-3-step-5 =
    So the <boxed>boxed</boxed> cell is not a mine. It is safe.
    Going from number to number like this is called a <chain>chain</chain>. If nothing goes wrong, you have proved nothing, so test another cell.
lesson-chains-before-3 =
    The top <circled>circled</circled> 1 has two covered cells. Suppose that the upper cell is a mine. Follow that through the 3 to the left 1. If that goes wrong, the cell is safe.
lesson-chains-after-3 =
    Were the <ticked>ticked</ticked> cell a mine, the cell below it would be safe. The 3 would need its other three cells, and the left <circled>circled</circled> 1 would touch two mines. That cannot be.

## The lesson "counting"

lesson-counting-title = Counting mines
lesson-counting-about = What the counter tells you near the end

lesson-counting-example-1-step-1 =
    The red counter at the top left shows the mines minus the flags. If your flags are right, that many mines are still to be found.
    Here it shows 1. So just one of the four covered cells with no flag is a mine.
lesson-counting-example-1-step-2 =
    The <circled>circled</circled> 1 needs a mine. Its only covered cells are the two <shaded>shaded</shaded> ones.
    So the last mine of the board is one of those two.
lesson-counting-example-1-step-3 =
    No mine is left for the other two cells. They are safe, though no number touches them.
    If the counter shows 0 and your flags are right, all the covered cells with no flag are safe.
lesson-counting-before-1 =
    No number touches the last three covered cells with no flag. Read the counter at the top left: how many mines are still to be found?
lesson-counting-after-1 =
    The counter shows 0, so every mine has a flag. The covered cells that are left must be safe.

lesson-counting-before-2 =
    The counter shows 1. The upper <circled>circled</circled> 1 touches a flag, so its other covered cell is safe.
    So which cell is the mine of the lower circled 1? Is any mine left for the rest?
lesson-counting-after-2 =
    The upper <circled>circled</circled> 1 has its mine, so the cell that it shares with the lower one is safe. That leaves the lower 1 one cell for its mine. It is the last mine, so the other four cells are safe too.

lesson-counting-example-3-step-1 =
    Here the counter shows 2.
    The <circled>circled</circled> 1 needs one of those mines, in the two <shaded>shaded</shaded> cells.
lesson-counting-example-3-step-2 =
    The <circled>circled</circled> 3 touches two flags, so it needs one more mine, in these two <shaded>shaded</shaded> cells.
    The 1 at the left edge does not touch them, so this is a different mine.
lesson-counting-example-3-step-3 =
    One mine in each <shaded>shaded</shaded> pair makes two, and only two are left.
    So the other two covered cells with no flag are safe.
lesson-counting-before-3 =
    The counter shows 2. Find two numbers that each need one more mine, and that share no covered cell.
lesson-counting-after-3 =
    Two mines are left. Each <circled>circled</circled> 1 needs one, and they share no cell. So no mine is left for the cells that neither of them touches.

## The lesson "guessing"

lesson-guessing-title = Guessing
lesson-guessing-about = What to do when no cell is sure to be safe

lesson-guessing-example-1-step-1 =
    Sometimes no cell is sure to be safe, and you must guess. A cell's <odds>risk</odds> is its chance of being a mine.
    The 1 has one mine in three <shaded>shaded</shaded> cells. So the risk of each is 1 in 3, or 33%.
lesson-guessing-example-1-step-2 =
    The counter shows 10 mines. One is beside the 1. The other 9 lie among the 60 cells that it does not touch.
    So the <odds>risk</odds> there is 9 in 60, or 15%. Each cell now shows its risk.
lesson-guessing-example-1-step-3 =
    Guess where the <odds>risk</odds> is lowest: here, away from the 1.
    Among equal cells, pick a corner, like the <boxed>boxed</boxed> one. It touches only three cells, so it is the likeliest to be <blank>blank</blank> and open more cells for you.
lesson-guessing-before-1 =
    The 2 has two mines in 5 cells. The other 8 mines lie among the 58 cells that it does not touch.
    Is the <odds>risk</odds> lower beside the 2, or away from it? Click any one cell there.
lesson-guessing-after-1 =
    Beside the 2, the <odds>risk</odds> is 2 in 5, or 40%. Anywhere else it is 8 in 58, or 14%. So a cell away from the 2 is the better guess.

lesson-guessing-before-2 =
    This board is crowded. The 1 and the 2 each touch 3 cells. The other 56 covered cells hold 23 mines.
    Work out the three <odds>risks</odds>, and click any one cell that has the lowest.
lesson-guessing-after-2 =
    Beside the 1, the <odds>risk</odds> is 1 in 3, or 33%. Beside the 2 it is 67%, and elsewhere 23 in 56, or 41%. So this time a cell beside a number is best.

lesson-guessing-example-3-step-1 =
    The last mine is in one of the two <shaded>shaded</shaded> cells. Every number that touches one of them touches both, so none can tell them apart.
lesson-guessing-example-3-step-2 =
    Each cell has a <odds>risk</odds> of 50%, so this is called a <fifty-fifty>50/50</fifty-fifty>. No more thought can help, and you must pick one.
    If it is the mine, that is <bad-luck>bad luck</bad-luck>, and no mistake of yours.
lesson-guessing-before-3 =
    One mine is left, and two cells could hold it. Can any number tell them apart?
    If none can, click either cell.
lesson-guessing-after-3 =
    It was a <fifty-fifty>50/50</fifty-fifty>, so either cell was a right choice.
    If you would rather never guess, open Game > Rules and choose No guessing.

## The lesson "hexagons"

lesson-hexagons-title = Hexagons
lesson-hexagons-about = Another board, where a cell touches 6 others

lesson-hexagons-example-1-step-1 =
    On this board the cells are hexagons. Each <touch>touches</touch> the cells along its six sides.
    So the <circled>circled</circled> 2 counts the mines in the 6 <shaded>shaded</shaded> cells. Exactly 2 of them are mines.
lesson-hexagons-example-1-step-2 =
    At an edge, a cell <touch>touches</touch> fewer. The <circled>circled</circled> 1 counts only the 3 <shaded>shaded</shaded> cells.
    All the other rules are the same as on squares.
lesson-hexagons-before-1 =
    Look at the cells round the <circled>circled</circled> 1. Only one of them is still <covered>covered</covered>, so its mine must be there.
lesson-hexagons-after-1 =
    The <circled>circled</circled> 1 <touch>touches</touch> no other covered cell, so that one is a mine. Your <flag>flag</flag> marks it.
lesson-hexagons-before-2 =
    The <circled>circled</circled> 1 <touch>touches</touch> the mine that you flagged, so it needs no more.
    Its other two <covered>covered</covered> cells are safe. Click them both to win.
lesson-hexagons-after-2 =
    You have cleared a board of hexagons.
    To play on one, open Game > Shape and choose Hexagons.

## The lesson "triangles"

lesson-triangles-title = Triangles
lesson-triangles-about = Another board, where a cell touches 12 others

lesson-triangles-example-1-step-1 =
    On this board the cells are triangles. Two cells <touch>touch</touch> even if only their corners meet.
    So the <circled>circled</circled> 3 counts the mines in all 12 <shaded>shaded</shaded> cells. Exactly 3 of them are mines.
lesson-triangles-example-1-step-2 =
    A triangle that points down <touch>touches</touch> as many, so numbers go up to 12. The <circled>circled</circled> 10 says that 10 of the 12 <shaded>shaded</shaded> cells are mines.
    All the other rules are the same as on squares.
lesson-triangles-before-1 =
    Look at every cell that meets a corner of the <circled>circled</circled> 1. Only one of them is still <covered>covered</covered>, so its mine must be there.
lesson-triangles-after-1 =
    That cell meets the <circled>circled</circled> 1 only at a corner, but it counts. Your <flag>flag</flag> marks it as a mine.
lesson-triangles-before-2 =
    The <circled>circled</circled> 1 <touch>touches</touch> the mine that you flagged, so it needs no more.
    Its other two <covered>covered</covered> cells are safe. Click them both to win.
lesson-triangles-after-2 =
    You have cleared a board of triangles.
    To play on one, open Game > Shape and choose Triangles.

## The lesson "wrapping"

lesson-wrapping-title = Boards that wrap
lesson-wrapping-about = Another board, whose opposite edges are joined

lesson-wrapping-example-1-step-1 =
    This board <wrap>wraps</wrap>: its left edge is joined to its right edge. The dim cells round it are copies of the far side.
    So the <circled>circled</circled> 2 counts the mines in 8 <shaded>shaded</shaded> cells. Three of them are at the right edge.
lesson-wrapping-example-1-step-2 =
    The top is joined to the bottom in the same way.
    So even in a corner, the <circled>circled</circled> 1 counts 8 <shaded>shaded</shaded> cells. The dim copies show them all round it.
lesson-wrapping-example-1-step-3 =
    With the copies, you can read a number at the edge just like any other.
    You can also slide the board, with Shift and an arrow key, to bring an edge to the middle.
lesson-wrapping-before-1 =
    The <circled>circled</circled> 1 <touch>touches</touch> three cells across the edge. Only one of them is <covered>covered</covered>, so its mine must be there.
lesson-wrapping-after-1 =
    The <circled>circled</circled> 1 counts that mine across the edge. Your <flag>flag</flag> shows on its dim copy too.
lesson-wrapping-before-2 =
    Across the edge, the <circled>circled</circled> 1 <touch>touches</touch> the mine that you flagged, so it needs no more.
    Its other two <covered>covered</covered> cells are safe. Click them both to win.
lesson-wrapping-after-2 =
    You have cleared a board that wraps.
    Any shape can wrap. To play so, open Game > Shape and choose Wrap.
