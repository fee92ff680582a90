### What the reader of screenshots tells the player.

## Why a picture was refused. Each may follow a file's name and a colon, so it starts in lower case and has no full
## stop.

picture-no-board = no Minesweeper board was found in the picture
picture-too-many-pixels = the picture has more than { $millions } million pixels, so crop it to the board first
picture-damaged = the picture is damaged or incomplete

## A picture that was read

# $width and $height count cells, and are 3 or more.
picture-doubtful-size = The board was read as { $width } cells wide and { $height } high, but its edges are not clear in the picture. Check that size, and that the picture shows the whole board.
