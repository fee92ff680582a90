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

## Where a neighbour lies from the cursor. Only a triangle has neighbours that are far, which is two columns away.

speech-above = { $side ->
    [far-left] up far left
    [left] up left
   *[middle] up
    [right] up right
    [far-right] up far right
}
speech-beside = { $side ->
    [far-left] far left
    [left] left
   *[right] right
    [far-right] far right
}
speech-below = { $side ->
    [far-left] down far left
    [left] down left
   *[middle] down
    [right] down right
    [far-right] down far right
}
# On a board that wraps, the neighbour is on the far side. $direction is one of the three messages above.
speech-across-the-edge = { $direction } across the edge
# It stands in place of what a neighbour shows, if the board is scrolled so that it cannot be seen.
speech-out-of-sight = out of sight
# One of these follows the place of a triangle.
speech-points-up = points up
speech-points-down = points down

## Cells and the field. Columns and rows count from 1. $contents is what a cell shows, with its marks.

speech-place = column { $column }, row { $row }
speech-cell = { $contents }, column { $column }, row { $row }
speech-field = { $tiling ->
   *[square] Field
    [square-wrap] Wrapping field
    [hexagon] Field of hexagons
    [hexagon-wrap] Wrapping field of hexagons
    [triangle] Field of triangles
    [triangle-wrap] Wrapping field of triangles
}, { $columns } columns by { $rows } rows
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

## Lists and values. $earlier is the start of a list, in the form of language-long-list.

speech-long-list-cut-short = { $earlier }; and { $more } more
# A counter, a drop-down list or a column of a table, such as "Mines left: 10".
speech-named-value = { $name }: { $value }
