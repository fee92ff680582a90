### The menus, and the names of commands on buttons and in tips.
### An & stands before the access letter, which must be the only one of its kind in its menu.

menu-bar = Menu bar

## The titles of the menus and submenus.

menu-game = &Game
menu-coach = &Coach
menu-help = &Help
menu-board = Bo&ard
menu-view = &View
menu-cell-size = Cell Si&ze
menu-records = &Records
menu-speed = &Speed
menu-board-of-the-day = Board of the &Day

## Starting a game.

command-new = &New
command-beginner = &Beginner
command-intermediate = &Intermediate
command-expert = &Expert

## The window.

command-marks = &Marks (?)
command-status-bar = &Status Bar
command-figures = Fi&gures
command-full-screen = &Full Screen
command-cell-size = { $pixels } Pixels
command-cell-size-automatic = &Automatic
command-zoom-in = Zoom &In
command-zoom-out = Zoom &Out
command-theme-classic = &Classic
command-theme-mono = &Mono
command-theme-dark = &Dark
command-theme-contrast = Con&trast
command-theme-bees = &Bees
command-close = Close
command-back = Back
# A button beside "Not saved" in the status bar.
command-explain-trouble = Why?
command-paste = Pa&ste
command-read-neighbours = Read Neighbours Aloud
command-read-status = Read Status Aloud
command-exit = E&xit

## The field.

command-open-a-cell = Open a Cell
command-flag-a-cell = Flag a Cell
command-chord = Chord
command-move = Move
command-scroll = Scroll
command-flag-mode = &Flag Mode
command-pause = &Pause

## The coach.

command-hint = &Hint
command-more = More
command-next = Next
command-odds = &Odds
command-autoplay = &Autoplay
command-undo = &Undo

## A game that has been played. The short names are for the side panel's buttons.

command-replay = Re&play
command-review = &Review
command-same-board = Same &Board
command-same-board-short = Again
command-race = &Race This Game
command-fewest-clicks = &Fewest Clicks
command-fewest-clicks-short = Clicks
command-solution = Solution
command-copy-code = &Copy Code
command-copy-link = Copy &Link

## The controls of a replay.

command-play-or-pause = Play or pause
command-step-back = One move back
command-step-on = One move on
command-faster = Faster
command-slower = Slower
command-next-speed = Speed
command-to-start = To the start
command-to-end = To the end
command-previous-mark = Previous mark
command-next-mark = Next mark
