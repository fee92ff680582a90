### The words of Help. assets/help.txt puts them in order and has the pictures that they describe.

help-contents = Contents

## The Rules

help-rules = The Rules
help-rules-summary = What the numbers mean, and how to win

help-rules-aim = The board is made of squares, called cells. At first they are all <covered>covered</covered>, and some of them hide a mine. A left click opens a cell. You win when you have opened every cell that has no mine, and you lose if you open a mine. The first click of a new game never hits one.

help-rules-numbers = A number counts mines
help-rules-numbers-text = A cell <touch>touches</touch> the cells round it, corners too: eight, or fewer at an edge. This 3 says that exactly three of them are mines. A <blank>blank</blank> cell touches no mine, so the game opens the cells round it for you.

help-rules-finding-a-mine = Finding a mine
help-rules-finding-a-mine-text = The <circled>circled</circled> 1 needs one mine, and <touch>touches</touch> only one <covered>covered</covered> cell. So that cell is the mine. The picture marks it with a small mine.

help-rules-finding-safe-cells = Finding safe cells
help-rules-finding-safe-cells-text = A <flag>flag</flag> is your note of a mine that you have found. The <circled>circled</circled> 1 <touch>touches</touch> one, so it needs no more. Its other <covered>covered</covered> cells have no mine: they are safe, and the picture marks them with a tick. These two steps solve most of any board.

help-rules-counters = The counters and the face
help-rules-counters-text = The counter on the left shows the number of mines minus your <flag>flags</flag>. The one on the right shows the seconds that have passed. Click the face between them to start a new game.

help-rules-lessons = To learn by playing, open the Coach menu and choose Lessons. For an easier start, choose New to This? in the Help menu.

## The Mouse

help-mouse = The Mouse
help-mouse-summary = Opening cells, setting flags, and opening several at once

help-mouse-open = Left button: open a cell
help-mouse-open-text = A <covered>covered</covered> cell opens when you let the button go. If you change your mind, move off the board before you let go.

help-mouse-flag = Right button: set a flag
help-mouse-flag-text = A <flag>flag</flag> is your own note that a cell is a mine, and a left click cannot open it. A second right click turns the flag into a question mark, which means "not sure". A third clears the cell. You can win with no flags at all.

help-mouse-chord = Both buttons: chord
help-mouse-chord-text = The <circled>circled</circled> 1 <touch>touches</touch> as many <flag>flags</flag> as it says. Click such a number with both buttons together, and all its other <covered>covered</covered> cells open. That is called a <chord>chord</chord>. The middle button does the same, and so does a left click with Shift held. If one of the flags is wrong, the chord opens a mine.

help-mouse-one-button = One button, or a finger
help-mouse-one-button-text = In Game > Options you can make a plain left click on a number do a <chord>chord</chord>. On a touch screen, tap a cell to open it, tap a number to chord, and hold your finger on a cell to <flag>flag</flag> it.

help-mouse-comforts = Two comforts
help-mouse-comforts-text = Game > Options has two more helps, which are off at first. One dims each number that has nothing more to tell. The other lets a click on a number <flag>flag</flag> its <covered>covered</covered> cells, where they must all be mines. A game that used the second sets no record.

## Patterns

help-patterns = Patterns
help-patterns-summary = What two or more numbers tell you together

help-patterns-introduction = A <pattern>pattern</pattern> is a group of numbers that comes up often, and always has the same answer. It also works turned round or mirrored. In each picture, read the <circled>circled</circled> numbers. They share the <shaded>shaded</shaded> cells, which means that they both touch them. A tick marks a safe cell, and a small mine marks a mine. Coach > Lessons goes through each pattern step by step. These patterns hold only on squares.

help-patterns-1-1 = 1-1
help-patterns-1-1-text = The left <circled>circled</circled> 1 is at the edge of the board, and its only covered cells are the two <shaded>shaded</shaded> ones. So one of them is a mine. The other circled 1 touches both, so that is its mine too, and its third covered cell is safe.

help-patterns-1-2 = 1-2
help-patterns-1-2-text = The <shaded>shaded</shaded> cells touch the 1, so they hold at most one mine. The 2 needs two, so its third covered cell is a mine. Its other mine must be in the shaded cells. That is the 1's mine too, so the 1's third covered cell is safe.

help-patterns-1-2-1 = 1-2-1
help-patterns-1-2-1-text = A straight line of covered cells is called a <wall>wall</wall>. Along a wall, these numbers make a <one-two>1-2</one-two> from each end. So the mines are straight across from the 1s, and the other cells that the three numbers touch are safe.

help-patterns-1-2-2-1 = 1-2-2-1
help-patterns-1-2-2-1-text = This is also a <one-two>1-2</one-two> from each end. The mines are straight across from the 2s, and the other cells that the four numbers touch are safe.

help-patterns-reducing = Reducing
help-patterns-reducing-text = Both <circled>circled</circled> numbers touch the flag, so each needs one mine fewer than it says. Treat the 2 as a 1 and the 3 as a 2, as their small numbers show. Now they are a <one-two>1-2</one-two>. Subtracting <known-mine>known mines</known-mine> from a number is called <reduced>reducing</reduced> it.

help-patterns-hole = Hole
help-patterns-hole-text = The upper <circled>circled</circled> 1 stands in a gap in the <wall>wall</wall>. The lower one touches only two covered cells, which are <shaded>shaded</shaded>. So one of them is a mine. The upper 1 touches both, so it has its mine, and the three cells behind it are safe.

help-patterns-triangle = Triangle
help-patterns-triangle-text = Here two numbers share three cells. The lower <circled>circled</circled> 1 touches no other covered cell, so one of the three is a mine. That is the upper 1's mine too, so its other covered cells are safe.

help-patterns-corner = 1-3-1 corner
help-patterns-corner-text = Each 1 shares two <shaded>shaded</shaded> cells with the 3, and those hold at most one mine. The 3 needs three, so its fifth cell, at the corner, is a mine. It also needs one from each shaded pair. So both 1s have their mines, and their other cells are safe.

help-patterns-corner-of-twos = 2-2-2 corner
help-patterns-corner-of-twos-text = Each outer 2 needs two mines in three cells, so at least one is in its <shaded>shaded</shaded> pair. Those two mines are all that the middle 2 needs, so the cell at the corner is safe. Each outer 2 then needs its third cell for its second mine.

help-patterns-chain = Chain
help-patterns-chain-text = In a <chain>chain</chain> you go from number to number. Each 1 shares two <shaded>shaded</shaded> cells with the 2, and those hold at most one mine. The 2 needs two, so each pair holds one, and the other cells of both 1s are safe. If you are stuck, suppose that a cell is a mine. If some number then cannot be right, the cell is safe.

help-patterns-counting = Counting
help-patterns-counting-text = Near the end of a game, read the counter on the left. Say that it shows 1, and your flags are right. The <circled>circled</circled> 1 needs that last mine in one of the <shaded>shaded</shaded> cells. So all the covered cells that it does not touch are safe.

## Guessing

help-guessing = Guessing
help-guessing-summary = What to do when no cell is sure, and how never to guess

help-guessing-least-risk = Take the least risk
help-guessing-least-risk-text = Sometimes no cell is sure to be safe, and you must guess. A cell's risk is its chance of being a mine. This 1 has one mine in three cells, so the risk of each is 33%. A cell away from the numbers is often safer, and a corner is the most likely to be <blank>blank</blank> and open more cells. Coach > Odds shows the risks.

help-guessing-fifty-fifty = A 50/50
help-guessing-fifty-fifty-text = One of these two cells is a mine, and no number will ever show which. Each has a risk of 50%. Waiting cannot help, so pick one.

help-guessing-cures = You need never lose by <bad-luck>bad luck</bad-luck>. Choose one of these in Game > Rules. Each has its own records.

help-guessing-no-guessing = No guessing
help-guessing-no-guessing-text = You get only boards that can be solved without a guess, wherever you start. You can also choose how hard the thinking is.

help-guessing-fair-guesses = Fair guesses
help-guessing-fair-guesses-text = The boards are the usual ones. But when you have to guess, the game moves the hidden mines so that your guess is safe.

help-guessing-strict-guesses = Strict guesses
help-guessing-strict-guesses-text = These are the same as fair guesses, with a catch: a guess that you did not have to make always hits a mine.

## The Coach

help-coach = The Coach
help-coach-summary = Help during a game, and practice between games

help-coach-hint = Hint
help-coach-hint-text = If you are stuck, choose Coach > Hint. It first shows where to look. Press More to see the reason, step by step, and then the cell to open.

help-coach-marks = What a hint draws
help-coach-marks-text = The words are about the <circled>circled</circled> numbers. The <shaded>shaded</shaded> cells are those that both numbers touch. A tick marks a safe cell, and a small mine marks a mine. The <boxed>boxed</boxed> cell is the one to open. A small number says how many more mines a number needs. A small question mark means that a mark is only supposed.

help-coach-odds = Odds and Autoplay
help-coach-odds-text = Odds shows the chance that a covered cell is a mine, in per cent. Autoplay lets the computer play on for you. A game in which you use Hint, Odds or Autoplay is called <assisted>assisted</assisted>, and sets no record.

help-coach-review = Review
help-coach-review-text = When a game is over, Review goes through it with you. At a mistake, it asks you to find a better move before it shows one. Undo lets you play on from the moment that shows.

help-coach-lessons = Lessons
help-coach-lessons-text = The lessons teach the game from the first click to guessing. Each shows a worked example, and then lets you try. Back and Next turn the pages.

help-coach-drills = Drills
help-coach-drills-text = A <drill>drill</drill> is a small board on which you find the safe cells. Your <rating>rating</rating> is a score that rises when you solve one at the first try, and falls when you do not. My Mistakes makes drills from your own games. Progress shows what you have mastered, and what to do next.

help-coach-speed = Speed
help-coach-speed-text = These are for when you win often, and want to be faster. Habits shows where your time goes. Fewest Clicks marks the clicks that a game did not need. Race This Game lets you play a board again, against a recording of the earlier game. To have games from another program count, import them as your own.

help-coach-board-of-the-day = Board of the Day
help-coach-board-of-the-day-text = The Game menu has one special board for each day and level. It is the same for everyone, and needs no guess. The Calendar has the earlier boards. It also shows your streak, which is how many days in a row you have won one.

## Analysis

help-analysis = Analysis
help-analysis-summary = What to click in any position, even from a screenshot

help-analysis-introduction = Coach > Analyse opens the position of your game or replay on a board that you can edit. It shows the <odds>odds</odds>, and proves a safe cell if there is one. Esc goes back. A running game that you analyse is <assisted>assisted</assisted>, and sets no record.

help-analysis-editing = Editing, and "what if"
help-analysis-editing-text = Choose a tile in the side panel, and click or drag on the board. With +1, each click gives a cell the next number. You can also point at a cell and type its number, or press Delete to cover it. On triangles, the keys A, B and C give 10, 11 and 12. A right click sets a <flag>flag</flag>. To ask "what if this is a 3?", put a 3 there, and Undo it afterwards.

help-analysis-clash = Numbers that clash
help-analysis-clash-text = If no way of placing the mines fits, the numbers to blame are <circled>circled</circled>. Correct one of them, or a cell that they <touch>touch</touch>. If the total of mines is at fault, the side panel says so.

help-analysis-guesses = The best guesses
help-analysis-guesses-text = If no cell is safe, the best guesses get the letters A to E. The side panel lists each one's <odds>risk</odds> and <win-chance>chance of winning</win-chance>, and says if it is <dead-cell>dead</dead-cell> or in a <fifty-fifty>50/50</fifty-fifty>. Near the end of a game that chance is exact. Before that it comes from <playout>playouts</playout>, and gets sharper while you wait.

help-analysis-screenshots = Screenshots
help-analysis-screenshots-text = Paste a picture of a game from another program, drop it on the window, or open it. A framed cell with a ? may be misread. Set it if it is wrong, and then press Accept.

help-analysis-board = The Board tab
help-analysis-board-text = Here you can change the size and the total of mines, and copy the position as text. Trust Flags takes every flag for a mine. Play On starts a game from the position, with mines that fit it. Coach > Position has the same commands, and Last Position brings the board back after you have left it.

## The Keys

help-keys = The Keys
help-keys-summary = Playing without a mouse

help-keys-cursor = On the board
help-keys-cursor-text = The arrow keys move a marker from cell to cell, and the keys for opening, flagging and chording act on that cell. Home, End, PageUp and PageDown move it far. To scroll a big board, turn the mouse wheel, or drag with Ctrl held.

help-keys-lessons = In a lesson or a drill
help-keys-lessons-text = Enter goes on to the next page, and Backspace goes back a page of a lesson. Esc returns to your game.

help-keys-replay = In a replay
help-keys-replay-text = A replay is a recording of a game. Space plays or pauses it. Left and Right go one move back or on, and Up and Down change its speed.

help-keys-tips = Words with a dotted line
help-keys-tips-text = Point at such a word to see what it means. Shift+F1 shows the same for each in turn.

help-keys-changing = To change a key, see Settings in the manual.

## Terms

help-terms = Terms
help-terms-summary = What the words of this game mean
