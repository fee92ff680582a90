### The game's window and its side panel.

## The title. $subject says what shows, such as "You win! 12.34 s" or "Replay by Ada".

window-title = Minesweeper
window-title-not-saved = Minesweeper - Not saved
window-title-with-subject = Minesweeper - { $subject }
window-title-with-subject-not-saved = Minesweeper - { $subject } - Not saved

## Words on the window.

# It stands in place of the cells.
window-paused = Paused
# It stands in the status bar.
window-not-saved = Not saved
window-no-more-drills = No position of this kind is waiting just now.
panel-tab-coach = Coach
panel-tab-figures = Figures
# The headings over the figures of this game, and over the player's records.
panel-figures-now = Now
panel-figures-best = Best
# The tip of a button: the name of its command, and its key.
panel-tip-with-key = { $name } ({ $key })

## The names that a screen reader gives to the parts of the window.

window-face = New game
window-field = Field
window-status-bar = Status bar
window-map = Map
window-scroll-across = Scroll across
window-scroll-down = Scroll down
panel-name = Side panel
panel-page-advice = Advice
panel-timeline = Time
