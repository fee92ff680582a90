### The names of keys, and of the actions that they can be bound to.

## Modifiers. $key is the name of a key, which may already have another modifier before it.

keys-with-ctrl = Ctrl+{ $key }
keys-with-alt = Alt+{ $key }
keys-with-shift = Shift+{ $key }

## Keys, as they are printed on a keyboard. Left, Right, Up and Down are the arrow keys.

keys-function = F{ $number }
keys-space = Space
keys-comma = Comma
keys-enter = Enter
keys-escape = Esc
keys-tab = Tab
keys-backspace = Backspace
keys-delete = Delete
keys-left = Left
keys-right = Right
keys-up = Up
keys-down = Down
keys-home = Home
keys-end = End
keys-page-up = PageUp
keys-page-down = PageDown

## What each key does, in Help's table of keys. An action that is in a menu has the same name there.

keys-action-open = Open a Cell
keys-action-flag = Flag a Cell
keys-action-chord = Chord
keys-action-move = Move
keys-action-new = New
keys-action-pause = Pause
keys-action-flag-mode = Flag Mode
keys-action-zoom-in = Zoom In
keys-action-zoom-out = Zoom Out
keys-action-fullscreen = Full Screen
keys-action-help = Contents
keys-action-hint = Hint
keys-action-odds = Odds
keys-action-autoplay = Autoplay
keys-action-replay = Replay
keys-action-same-board = Same Board
keys-action-history = History
keys-action-statistics = Statistics
keys-action-figures = Figures
keys-action-review = Review
keys-action-undo = Undo
keys-action-copy-code = Copy Code
keys-action-paste = Paste
keys-action-open-file = Open
keys-action-beginner = Beginner
keys-action-intermediate = Intermediate
keys-action-expert = Expert
keys-action-read-neighbours = Read Neighbours Aloud
keys-action-read-status = Read Status Aloud
