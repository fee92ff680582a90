### The words of Help. assets/help.txt puts them in order and has the pictures that they describe.

help-contents = Contents

## The Rules

help-rules = The Rules
help-rules-summary = What the numbers mean, and how to win

help-rules-aim = Mines lie hidden under some of the cells. Open every other cell and you win. Open a mine and you lose. Your first click is always safe.

help-rules-numbers = A number counts mines
help-rules-numbers-text = It tells how many of the eight cells round it are mines. A blank cell touches none, so its neighbours open by themselves.

help-rules-finding-a-mine = Finding a mine
help-rules-finding-a-mine-text = The framed 1 touches just one covered cell, so that is its mine.

help-rules-finding-safe-cells = Finding safe cells
help-rules-finding-safe-cells-text = The framed 1 has its mine already, so its other neighbours are safe. These two steps clear most of any board.

help-rules-counters = The counters and the face
help-rules-counters-text = The left counter has the mines less your flags, and the right one the seconds. Click the face for a new game.

help-rules-lessons = The quickest way to learn is Coach > Lessons.

## The Mouse

help-mouse = The Mouse
help-mouse-summary = Opening, flagging and chording

help-mouse-open = Left button: open
help-mouse-open-text = The cell opens when the button comes up. To change your mind, slide off the board first.

help-mouse-flag = Right button: flag
help-mouse-flag-text = A flag is your own note of a mine, and guards the cell against a slip. Click again for a question mark, and again to clear it. You can win with no flags at all.

help-mouse-chord = Both buttons: chord
help-mouse-chord-text = On a number that touches as many flags as its digit, this opens all its other neighbours. The middle button and Shift+click do the same. If a flag is wrong, a chord opens the mine.

help-mouse-one-button = One button, or a finger
help-mouse-one-button-text = Game > Options can make a left click on a number chord. On a touch screen, tap to open or chord, and hold to flag.

## Patterns

help-patterns = Patterns
help-patterns-summary = Numbers that are read together

help-patterns-introduction = Where no number alone will do, read two. Each pattern also works turned and mirrored. Ticks are safe cells, and the shaded cells are those that both numbers touch.

help-patterns-1-1 = 1-1
help-patterns-1-1-text = At an edge, the first 1 has its mine in the shade. That fills the second 1.

help-patterns-1-2 = 1-2
help-patterns-1-2-text = The 1 allows one mine in the shade, so the 2 needs its own cell. Then the shade fills the 1.

help-patterns-1-2-1 = 1-2-1
help-patterns-1-2-1-text = A 1-2 from each end. The mines are straight in front of the 1s.

help-patterns-1-2-2-1 = 1-2-2-1
help-patterns-1-2-2-1-text = The same with four numbers. The mines are straight in front of the 2s.

help-patterns-reducing = Reducing
help-patterns-reducing-text = Take known mines off first. Less the flag, this 2-3 is a 1-2.

help-patterns-hole = Hole
help-patterns-hole-text = The outer 1 has its mine in the shade. That fills the 1 in the dent, so all behind it is safe.

help-patterns-triangle = Triangle
help-patterns-triangle-text = The same where two numbers share three cells, or where one of them also needs a cell of its own.

help-patterns-corner = Corner
help-patterns-corner-text = Each 1 allows the 3 one mine, so the third is in the corner. In a 2-2-2 corner it is safe.

help-patterns-chain = Chain
help-patterns-chain-text = Any other three numbers or more. This 2 takes one mine from each 1, which fills both. If you are stuck, suppose that a cell is a mine, and follow that until a number is wrong.

help-patterns-counting = Counting
help-patterns-counting-text = Near the end, read the left counter. With one mine left, the 1 needs it, and every other cell is safe.

## Guessing

help-guessing = Guessing
help-guessing-summary = When logic runs out, and how never to guess

help-guessing-fifty-fifty = A 50/50
help-guessing-fifty-fifty-text = Nothing will ever tell these two cells apart. Guess at once: waiting gains nothing.

help-guessing-least-risk = Take the least risk
help-guessing-least-risk-text = A cell away from the numbers is often safer than one beside them, and a corner is the likeliest to be blank. Coach > Odds shows the risks.

help-guessing-cures = You need never lose to bad luck. Game > Guessing has two cures, each with its own records.

help-guessing-no-guessing = No Guessing
help-guessing-no-guessing-text = Logic alone clears every board, from wherever you start. Easy, Medium and Hard Logic say how much it takes.

help-guessing-fair-guesses = Fair Guesses
help-guessing-fair-guesses-text = The boards are the usual ones, but a guess that you could not avoid is always safe. Under Strict Guesses, one that you could have avoided also always loses.

## The Coach

help-coach = The Coach
help-coach-summary = Hints, reviews, lessons, drills and training for speed

help-coach-hint-and-odds = Hint and Odds
help-coach-hint-and-odds-text = A hint comes in steps: where to look, then why, then the cell. Odds shows each cell's chance of a mine. Autoplay lets the solver play on. A game that uses any of them is assisted.

help-coach-marks = The marks of a hint
help-coach-marks-text = The words are about the framed numbers, which share the shaded cells. A tick is a safe cell and a small mine a sure one; with a ? they are only supposed. A box is round the cell to open.

help-coach-review = Review
help-coach-review-text = Goes through a game that is over. At each mistake it asks you for the better move before it tells. Undo takes over from any moment, and each further Undo goes back a move.

help-coach-lessons-and-drills = Lessons and Drills
help-coach-lessons-and-drills-text = Lessons teach the game from the first click to guessing. Drills are endless positions, mixed or by pattern, and give you a rating. My Mistakes makes drills of your own games.

help-coach-speed = Speed
help-coach-speed-text = Habits says which patterns cost you time, and drills those very moves. Fewest Clicks marks the clicks that a game wasted. Race This Game plays a replay beside you as a ghost. To have your old replays count, import them as your own.

help-coach-board-of-the-day = Board of the Day
help-coach-board-of-the-day-text = One no-guess board a day at each level, the same for everyone. The Calendar has the past ones and your streak.

## The Keys

help-keys = The Keys
help-keys-summary = Playing without a mouse

help-keys-others = The arrows move a cursor, and Home, End, PageUp and PageDown move it far. In a replay the same keys step, jump and set the speed, and Space plays or pauses. Enter goes on to the next lesson board or drill, and Esc goes back to your game. The wheel and Ctrl+drag scroll. To change a key, see Settings in the manual.

## Terms

help-terms = Terms
help-terms-summary = 3BV, IOE and every other word that the game shows

help-terms-bbbv = 3BV
help-terms-bbbv-text = The left clicks that a board takes: one for each opening, and one for each number that no opening shows.

help-terms-rate = 3BV/s
help-terms-rate-text = The 3BV that you cleared each second. It compares speed across easy and hard boards.

help-terms-assisted = Assisted
help-terms-assisted-text = A game with a hint, the odds, Autoplay or Undo. It sets no record, and is counted apart.

help-terms-avoidable-mine = Avoidable mine
help-terms-avoidable-mine-text = You opened a cell that the numbers showed to be a mine. A chord that had to hit a mine counts too.

help-terms-bad-luck = Bad luck
help-terms-bad-luck-text = You had to guess, chose well enough, and hit a mine.

help-terms-chord = Chord
help-terms-chord-text = Opening all round a number whose mines are flagged.

help-terms-code = Code
help-terms-code-text = A short text that deals a board again, on any computer.

help-terms-correctness = Correctness
help-terms-correctness-text = The share of your clicks that changed something.

help-terms-est-time = Est. time
help-terms-est-time-text = How long the whole board would have taken at your pace.

help-terms-ioe = IOE
help-terms-ioe-text = Efficiency: 3BV for each click. Good chords take it above 1.

help-terms-known-board = Known board
help-terms-known-board-text = One that you may have seen before: a replayed, shared or daily board. It sets no record.

help-terms-clicks = Left, Right, Chords
help-terms-clicks-text = How many clicks you made of each kind.

help-terms-needless-guess = Needless guess
help-terms-needless-guess-text = You guessed while some cell was sure to be safe.

help-terms-nf = NF
help-terms-nf-text = No flags: a game in which no mine was flagged.

help-terms-opening = Opening
help-terms-opening-text = An area of blank cells, which one click opens.

help-terms-path = Path
help-terms-path-text = How far the pointer went, in the board's pixels.

help-terms-poor-guess = Poor guess
help-terms-poor-guess-text = You had to guess, but another cell was much safer, or would have won much more often.

help-terms-rating = Rating
help-terms-rating-text = Your strength at drills. It rises most when you solve a hard one at the first try.

help-terms-slip = Slip
help-terms-slip-text = The button went down on a safe cell, and came up on the mine beside it.

help-terms-stall = Stall
help-terms-stall-text = A move that took at least three times as long as your easy ones.

help-terms-stnb = STNB
help-terms-stnb-text = A score for speed that can be compared across the three levels.

help-terms-throughput = Throughput
help-terms-throughput-text = 3BV for each click that changed something.

help-terms-zini = ZiNi
help-terms-zini-text = How few clicks a board takes with flags and chords, by a well-known rule of thumb.
