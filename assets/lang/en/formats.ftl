### Why a file, a text, a code or a link cannot be read, and why a file cannot be written.
###
### These messages start in lower case and have no full stop, as they often follow a file's name and a colon.

## Any file

read-too-large = a file may have at most 64 MiB
read-is-a-folder = this is a folder, not a file
read-unrecognised = the content is not recognised: it needs an extension (.avf, .rmv, .evf, .evfs, .mvf, .mbf or .abf)
# $format is the name of a kind of picture, such as GIF.
read-picture-format = { $format } pictures cannot be read: save this one as PNG, JPEG or WebP
read-too-many-events = a replay may have at most { $limit } events
# The head is the first part of a file. $key is a word that the file must have there, such as Width.
read-missing-key = the head has no valid { $key } line
# [real] and [view] are words of the file, and stay as they are.
read-missing-section = the head has no valid [real] or [view] line

## A file that ends too soon

read-ends-in-head = the file is truncated or corrupt: it ends in the head
read-ends-in-board = the file is truncated or corrupt: it ends in the board
read-ends-in-mine-list = the file is truncated or corrupt: it ends in the list of mines
read-ends-in-mine-map = the file is truncated or corrupt: it ends in the mine map
read-ends-in-flag-list = the file is truncated or corrupt: it ends in the list of flags
read-ends-in-game-list = the file is truncated or corrupt: it ends in the list of games
read-ends-in-time-stamp = the file is truncated or corrupt: it ends in the time stamp
read-ends-in-player-name = the file is truncated or corrupt: it ends in the player's name
read-ends-in-result = the file is truncated or corrupt: it ends in the result
read-ends-in-banner = the file is truncated or corrupt: it ends in the banner
read-ends-in-properties = the file is truncated or corrupt: it ends in the properties
read-ends-in-extensions = the file is truncated or corrupt: it ends in the extensions
read-ends-in-events = the file is truncated or corrupt: it ends in the events
read-ends-in-events-before-win = the file is truncated or corrupt: it ends in the events, before the win that its head states
read-ends-in-checksum = the file is truncated or corrupt: it ends in the checksum

## A damaged file

read-corrupt-no-rmv-signature = the file is corrupt: it does not start with *rmv
read-corrupt-zero-cell-size = the file is corrupt: the cell size is zero
read-corrupt-mine-off-board = the file is corrupt: a mine lies off the board
read-corrupt-mine-listed-twice = the file is corrupt: a mine is listed twice
read-corrupt-wrong-mine-count = the file is corrupt: the board does not hold as many mines as the head says
read-corrupt-bytes-after-mines = the file is corrupt: bytes follow the last mine
read-corrupt-wrong-row-width = the file is corrupt: a row of the board is not as wide as the head says
read-corrupt-flag-off-board = the file is corrupt: a flag lies off the board
read-corrupt-motion-without-position = the file is corrupt: the pointer moves before it has a position
read-corrupt-time-out-of-range = the file is corrupt: a time is out of range
read-corrupt-game-too-short = the file is corrupt: a game in the set is too short to be one
read-corrupt-changed-since-export = the file is corrupt: it was cut short or changed after it was exported. A RAWVF file can be read as it stands once its Exact_ lines are deleted
read-corrupt-changed-since-saving = the file is corrupt: it was cut short or changed after it was saved
read-corrupt-unknown-exact-line = the file is corrupt: an Exact_ line cannot be understood. It may come from a newer version of the game

## A number that means nothing in its place. $value is the number that the file has there.

read-unknown-level = the file is corrupt or too new: { $value } is not a known level
read-unknown-game-mode = the file is corrupt or too new: { $value } is not a known game mode
read-unknown-event-code = the file is corrupt or too new: { $value } is not a known event code
read-unknown-rmv-version = the file is corrupt or too new: { $value } is not a known RMV version
read-unknown-evf-version = the file is corrupt or too new: { $value } is not a known EVF version
read-unknown-evfs-version = the file is corrupt or too new: { $value } is not a known EVFS version
read-unknown-minegame-version = the file is corrupt or too new: { $value } is not a known MINEGAME version

## A game that was played under the rules of another program

read-rule-recursive-chording = the game uses recursive chording, which this program cannot play
read-rule-recursive-flagging = the game uses recursive flagging, which this program cannot play
read-rule-recursive-chording-and-flagging = the game uses recursive chording and flagging, which this program cannot play
read-rule-marathon = the game uses the Marathon level, which this program cannot play
read-rule-surviving-mine = the game uses a way of surviving a mine, such as Lives, which this program cannot play
read-rule-board-change = the game uses a change of board in mid-game, which this program cannot play
read-rule-cell-reset = the game uses a reset of cells in mid-game, which this program cannot play
# $rule is the name that another program gives to one of its options, such as SuperFlag.
read-rule-by-name = the game uses { $rule }, which this program cannot play

## A file that holds no single replay

read-holds-board = the file holds a board, not a replay
read-holds-position = the file holds a position, not a replay
read-holds-picture = the file holds a picture, not a replay
read-holds-set = the file holds a set of games, not a replay

## Links. In a link, b= comes before the board's size and m= before its mines.

link-several-links = there are several links, and only one can be opened
link-tatham-id = this is a game ID from Simon Tatham's Mines, which cannot be opened here
link-no-board = the link holds no board: it needs both b= and m=
link-bad-size = the link's b= is no size of board
link-wrong-length = the link's m= is not as long as its board needs: it may be cut short
link-bad-character = the link's m= has a character other than 0 to 9 and a to v
link-mine-off-board = the link has a mine off its board
# The window shows this one on its own, so it is a whole sentence.
link-only-for-squares = A link can hold only squares that do not wrap. Share this board by its code.

## Boards and positions as text
##
## A header is a line such as 30x16x99 above the rows. $symbol is a character of the text, in quotes.
## $shape chooses the numbers that a cell can show. The words square, hexagon, triangle and wrap stay as they are.

# $problem is one of the messages of this group.
text-at-line = line { $line }: { $problem }
text-not-a-cell = { $symbol } is not a cell: use * and . on a board, or { $shape ->
    [hexagon] 0 to 6
    [triangle] 0 to 9 and A to C
   *[square] 0 to 8
}, H and F in a position
text-not-a-board-cell = { $symbol } is not a cell: use * for a mine and . for a safe cell
text-not-a-position-cell = { $symbol } is not a cell: use { $shape ->
    [hexagon] 0 to 6
    [triangle] 0 to 9 and A to C
   *[square] 0 to 8
} for an open cell, H for a hidden one and F for a flag
text-not-like-other-rows = { $symbol } is not a cell: use the same symbols as in the other rows
text-not-a-metasweeper-board-cell = { $symbol } is not a cell: use * for a mine and 0 to 8
text-not-a-metasweeper-position-cell = { $symbol } is not a cell: use 0 to 8, or U, F, ?, X, @ or # for a covered cell
# $name is an emoji as chat programs spell it, in quotes, such as ":cat:".
text-unknown-emoji = { $name } is not a cell: no emoji of that name is known
# $other is a symbol that would mean the same as $symbol.
text-symbols-clash = { $symbol } is not a cell here, as the rows also use { $other }: use * for a mine and . for a safe cell
text-mine-or-safe = { $symbol } could be a mine or a safe cell, and nothing tells which: use * for a mine and . for a safe cell
text-covered-or-mine = { $symbol } could be a covered cell or a mine, and nothing tells which: use { $shape ->
    [hexagon] 0 to 6
    [triangle] 0 to 9 and A to C
   *[square] 0 to 8
} for an open cell, H for a hidden one and F for a flag
text-covered-or-zero = { $symbol } could be a covered cell or a 0, and nothing tells which: use { $shape ->
    [hexagon] 0 to 6
    [triangle] 0 to 9 and A to C
   *[square] 0 to 8
} for an open cell, H for a hidden one and F for a flag
text-mine-or-zero = { $symbol } could be a mine or a 0, and nothing tells which: use { $shape ->
    [hexagon] 0 to 6
    [triangle] 0 to 9 and A to C
   *[square] 0 to 8
} for an open cell, H for a hidden one and F for a flag
text-blank-or-gap = ' ' could be a cell or a gap: put a header such as 30x16x99 above the rows
text-row-length = the row is { $found } wide, where { $width } is expected
text-column-labels = there are { $found } column labels, but the rows are { $width } wide
text-too-few-rows = the rows end after { $found }, but the header says { $height }
text-too-many-rows = a row too many: the header says { $height }
text-row-above-header = a row of cells stands above the header
text-no-header = rows need a header such as 30x16x99 above them, to give the number of mines
text-position-without-header = { $symbol } looks like a covered cell, and a position needs a header such as 30x16x99
text-bad-header = a header has the width, the height and the mines, and then at most a shape and wrap, as in 30x16x99 or 30x16x99 hexagon wrap
# $word is in quotes.
text-not-a-shape = { $word } is not a shape: only square, hexagon or triangle, and wrap, may follow the mines in a header
text-shape-outside-header = a shape belongs in the header, after the mines, as in 30x16x99 hexagon wrap
text-number-too-high = no cell can show { $shown }, as a cell of this shape has at most { $neighbours } neighbours
# "It" is the line.
text-long-line = it is too long for a row, which has at most { $limit } cells
text-mine-count = { $stated ->
    [one] the header says { $stated } mine, but the rows hold { $found }
   *[other] the header says { $stated } mines, but the rows hold { $found }
}
text-no-board = no board was found
text-no-position = no position was found
text-no-board-or-position = no board or position was found
text-second-board = a second board starts here, and only one can be opened
text-second-position = a second position starts here, and only one can be opened
text-second-board-or-position = a second board or position starts here, and only one can be opened
# $cell is a column and a row, such as 2,1.
text-wrong-number-without-mines = the number at { $cell } is { $shown }, but should be { $due } if there is no mine
# The sentence ends with what each of one to four symbols was taken to mean. For example:
# the number at 2,1 is 1, but should be 2 if 'x' is a mine and '.' is 0
text-wrong-number = the number at { $cell } is { $shown }, but should be { $due } if { $meaning1 ->
    [mine] { $symbol1 } is a mine
   *[empty] { $symbol1 } is 0
}{ $meaning2 ->
    [mine] {" "}and { $symbol2 } is a mine
    [empty] {" "}and { $symbol2 } is 0
   *[unused] {""}
}{ $meaning3 ->
    [mine] {" "}and { $symbol3 } is a mine
    [empty] {" "}and { $symbol3 } is 0
   *[unused] {""}
}{ $meaning4 ->
    [mine] {" "}and { $symbol4 } is a mine
    [empty] {" "}and { $symbol4 } is 0
   *[unused] {""}
}
# The sentence starts with what each of one to five symbols was taken to mean, as in "if '#' is covered and '.' is 0".
# $contradiction is the solver's whole message about why no mines fit the numbers.
text-impossible-position = if { $meaning1 ->
    [covered] { $symbol1 } is covered
    [empty] { $symbol1 } is 0
    [flag] { $symbol1 } is a flag
   *[mine] { $symbol1 } is a mine
}{ $meaning2 ->
    [covered] {" "}and { $symbol2 } is covered
    [empty] {" "}and { $symbol2 } is 0
    [flag] {" "}and { $symbol2 } is a flag
    [mine] {" "}and { $symbol2 } is a mine
   *[unused] {""}
}{ $meaning3 ->
    [covered] {" "}and { $symbol3 } is covered
    [empty] {" "}and { $symbol3 } is 0
    [flag] {" "}and { $symbol3 } is a flag
    [mine] {" "}and { $symbol3 } is a mine
   *[unused] {""}
}{ $meaning4 ->
    [covered] {" "}and { $symbol4 } is covered
    [empty] {" "}and { $symbol4 } is 0
    [flag] {" "}and { $symbol4 } is a flag
    [mine] {" "}and { $symbol4 } is a mine
   *[unused] {""}
}{ $meaning5 ->
    [covered] {" "}and { $symbol5 } is covered
    [empty] {" "}and { $symbol5 } is 0
    [flag] {" "}and { $symbol5 } is a flag
    [mine] {" "}and { $symbol5 } is a mine
   *[unused] {""}
}, { $contradiction }

## The codes by which players share a board

code-wrong-length = a code has 24, 32, 40 or 56 letters and digits, and this has { $length }
# $character is in quotes.
code-wrong-character = { $character } is not part of any code
code-mistyped = the code is mistyped: check each character
code-from-newer-version = the code comes from a newer version of the game

## Writing. $format is the name of a format, such as EVF.

write-unwritable = only .evf, .rawvf, .minegame, .mbf and .txt files can be written
write-no-moves = { $format } holds a game, and a board alone has no moves: use .mbf or .txt
# $board is a size with its mines, such as 300x16/99.
write-board-too-large = { $format } holds at most 255 cells a side, and this board is { $board }: use .rawvf or .txt
write-only-squares = { $format } holds only squares that do not wrap, and this board is { $board }: use .minegame for a game, or .txt for its board
write-cell-size = EVF holds cells of 5 to 255 pixels, 32767 a side, and this game's cells have { $pixels }: use .rawvf
write-file-too-large = the file would be over 64 MiB, too large to be read again
# $problem is one of the messages about reading, above.
write-unreadable = the file could not be read again: { $problem }
