### Errors of the rules and of the solver. Each may follow a file's name and a colon, so it starts in lower case
### and has no full stop.

## A board's size

model-side-out-of-range = a side must be from 1 to { $longest } cells long
model-too-many-cells = a board has at most { $cells } cells (2048x2048)
model-too-many-mines = a board of { $width }x{ $height } holds at most { $mines } mines



## A board or a replay that is put together from parts. $cell is a column and a row, such as "3,0".

model-off-the-board = { $cell } is off the board
model-tile-count = there must be one tile for each cell
model-number-too-high = the number at { $cell } is more than 8
model-move-out-of-order = move { $index } is earlier than the one before it


