### Why a picture was refused. Each may follow a file's name and a colon, so it starts in lower case and has no full
### stop.

picture-no-board = no Minesweeper board was found in the picture
picture-too-many-pixels = the picture has more than { $millions } million pixels, so crop it to the board first
picture-damaged = the picture is damaged or incomplete
