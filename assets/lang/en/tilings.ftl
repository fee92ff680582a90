### Hexagons, triangles and boards that wrap, in the menus, the dialogs and Help.
###
### $tiling is the shape of the cells, with "-wrap" after it if the board's edges join.

## The submenu of the Game menu.

menu-shape = &Shape
command-squares = &Squares
command-hexagons = &Hexagons
command-triangles = &Triangles
command-wrap = &Wrap
menu-slide = Slide &Board
menu-shape-lessons = &Lessons
menu-shape-help = &About Shapes...
# The button in the status bar, beside the name of a shape.
pane-button-lesson = Lesson

## Names.

# It stands alone, in the title, the status bar and lists. It has to fit Beginner's status bar, beside a button.
name-tiling = { $tiling ->
   *[square] Squares
    [square-wrap] Wrapping squares
    [hexagon] Hexagons
    [hexagon-wrap] Wrapping hexagons
    [triangle] Triangles
    [triangle-wrap] Wrapping triangles
}
# $board is a level, or a size such as 20x10/30.
name-board = { $tiling ->
   *[square] { $board }
    [square-wrap] { $board }, wrapping squares
    [hexagon] { $board }, hexagons
    [hexagon-wrap] { $board }, wrapping hexagons
    [triangle] { $board }, triangles
    [triangle-wrap] { $board }, wrapping triangles
}
# $subject is what else the title says, and $name is name-tiling.
title-subject-and-tiling = { $subject } - { $name }

## Dialogs.

best-times-heading = { $tiling ->
   *[square] Fastest wins
    [square-wrap] Fastest wins on wrapping squares
    [hexagon] Fastest wins on hexagons
    [hexagon-wrap] Fastest wins on wrapping hexagons
    [triangle] Fastest wins on triangles
    [triangle-wrap] Fastest wins on wrapping triangles
}
# These two name a board in a narrow column. The line under the table has the full name.
history-short-level = { $level ->
   *[beginner] Beg.
    [intermediate] Int.
    [expert] Exp.
}
# $board is history-short-level, or a size such as 20x10/30.
history-short-board = { $tiling ->
   *[square-wrap] { $board } wrap
    [hexagon] { $board } hexagons
    [hexagon-wrap] { $board } hex wrap
    [triangle] { $board } triangles
    [triangle-wrap] { $board } tri wrap
}
history-filter-shape = Shape
history-all-shapes = All shapes

## Sharing a board.

share-not-dealt-here-no-link = Only a board that was dealt here has a code. To pass this one on, export the game from the History.

## The page of Help.

help-shapes = Shapes
help-shapes-summary = Hexagons, triangles, and boards whose edges join

help-shapes-introduction = Game > Shape changes the cells of the board. The rules stay the same: a number counts the mines in the cells that it <touch>touches</touch>. Hold the mouse button down on a number to see which cells those are.

help-shapes-hexagons = Hexagons
help-shapes-hexagons-text = A hexagon touches six cells, one at each side. They are <shaded>shaded</shaded> here.

help-shapes-triangles = Triangles
help-shapes-triangles-text = A triangle touches twelve cells: three at its sides, and nine that meet it only at a corner. So its number can be as high as 12.

help-shapes-wrap = Wrap
help-shapes-wrap-text = On a board that <wrap>wraps</wrap>, the left edge joins the right, and the top joins the bottom. So a number at an edge also counts cells on the far side. Dim copies of those cells show beside it. To bring an edge to the middle, slide the board: turn the mouse wheel, drag with Ctrl held, or press Shift and an arrow key.

help-shapes-records = Each shape has its own three levels and its own records, with Wrap and without. Hints, odds and reviews work on all of them. Game > Shape > Lessons has a short lesson on each.

term-wrap = Wrap
term-wrap-meaning = On a board that wraps, the left edge joins the right, and the top joins the bottom. A cell at an edge touches cells on the far side.
