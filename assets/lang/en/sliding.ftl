### The commands that slide a board whose edges join. & marks the access letter.

command-slide-left = Slide &Left
command-slide-right = Slide &Right
command-slide-up = Slide &Up
command-slide-down = Slide &Down
command-slide-back = &Put Back
