### What a screen reader says. None of it shows on the screen.

## What a cell shows. A cell with a number is read as that number.

speech-covered = covered
speech-flag = flag
speech-question-mark = question mark
speech-blank = blank
speech-mine = mine
speech-exploded-mine = exploded mine
speech-wrong-flag = wrong flag

## The marks that hints and reviews draw on a cell. The coach calls them by the same words.

# The chance that the cell has a mine.
speech-mark-risk = { $percent } per cent
speech-mark-ticked = ticked
speech-mark-mine = marked with a mine
speech-mark-doubt = in doubt
speech-mark-boxed = boxed
speech-mark-circled = circled
# A number that touches known mines still needs this many.
speech-mark-reduced = needs { $mines } more
speech-mark-shaded = shaded
speech-mark-arrow = arrow

## Where a neighbour lies from the cursor.

speech-up-left = up left
speech-up = up
speech-up-right = up right
speech-left = left
speech-right = right
speech-down-left = down left
speech-down = down
speech-down-right = down right

## Cells and the field. Columns and rows count from 1. $contents is what a cell shows, with its marks.

speech-place = column { $column }, row { $row }
speech-cell = { $contents }, column { $column }, row { $row }
speech-field = Field, { $columns } columns by { $rows } rows
# $directions lists the neighbours that show the same thing, such as "up, left".
speech-neighbours = { $contents }: { $directions }
# $places lists the cells that have a mark, such as "column 1, row 2; column 3, row 4".
speech-marked-cells = { $mark }: { $places }
speech-opened = { $cells ->
    [one] Opened { $cells } cell
   *[other] Opened { $cells } cells
}
# $numbers lists those of the opened cells that show a number.
speech-opened-with-numbers = { $cells ->
    [one] Opened { $cells } cell: { $numbers }
   *[other] Opened { $cells } cells: { $numbers }
}
speech-keys = Arrows move, Space opens, F flags, N reads the neighbours, S the status, H gives a hint, Shift+F1 explains the coach's words, and F10 opens the menus.
# The kind of control that has the focus on the field, said in place of "button".
speech-cell-role = cell

## Lists and values. $earlier is all the items of a list before $next.

speech-list = { $earlier }, { $next }
# A list whose items have commas in them.
speech-long-list = { $earlier }; { $next }
speech-long-list-cut-short = { $earlier }; and { $more } more
# A counter, a drop-down list or a column of a table, such as "Mines left: 10".
speech-named-value = { $name }: { $value }
