### Errors of the rules and of the solver. Each may follow a file's name and a colon, so it starts in lower case
### and has no full stop.

## A board's size

model-side-out-of-range = a side must be from 1 to { $longest } cells long
model-too-many-cells = a board has at most { $cells } cells (2048x2048)
model-too-many-mines = a board of { $width }x{ $height } holds at most { $mines } mines
model-squares-cannot-wrap = to wrap, a board must be at least { $width } wide and { $height } high
model-hexagons-cannot-wrap = to wrap, a board of hexagons must be at least { $width } wide and { $height } high, and its height must be even
model-triangles-cannot-wrap = to wrap, a board of triangles must be at least { $width } wide and { $height } high, and both must be even

## A range of 3BV that the player typed

model-bbbv-not-numbers = a range of 3BV is two whole numbers, such as 100-140
model-bbbv-reversed = the least 3BV is above the most

## A board or a replay that is put together from parts. $cell is a column and a row, such as "3,0".

model-off-the-board = { $cell } is off the board
model-tile-count = there must be one tile for each cell
model-number-too-high = the number at { $cell } is higher than a cell of this shape can show
model-move-out-of-order = move { $index } is earlier than the one before it

## An impossible position. $number is the number that shows on $cell.

model-no-layout = no layout of mines fits this position
model-no-layout-too-many-mines = no layout of mines fits this position: the { $number } at { $cell } touches too many mines
model-no-layout-too-few-cells = no layout of mines fits this position: the { $number } at { $cell } touches too few covered cells
model-no-layout-exceeds-total = no layout of mines fits this position: the { $number } at { $cell } needs more mines than the board has
model-no-layout-clashes-with-rest = no layout of mines fits this position: the { $number } at { $cell } cannot be met along with the other numbers
model-no-layout-clashes-with-one = no layout of mines fits this position: the { $number } at { $cell } cannot be met along with the { $other_number } at { $other_cell }
