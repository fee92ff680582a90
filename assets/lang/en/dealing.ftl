### Why no board could be dealt.
###
### These are errors, so they start with a small letter and have no full stop. $board is a size and a count of mines.

dealing-off-board = the first click is off the board
dealing-not-found = found no { $board } board that can be cleared without guessing: try fewer mines
dealing-none-of-grade = found no { $board } board of that grade: try another grade, or fewer mines
dealing-none-in-range = found no such { $board } board with a 3BV in that range: try a wider one
