### What the game says about the file settings.toml.

## Problems with the whole file. Each is shown under the file's path, so "It" is the file.
## $reason is the operating system's own words, such as "Permission denied".

settings-file-newer = It comes from a newer version of the game, and is left as it is.
settings-file-set-aside = It is damaged, and was set aside as { $path }.
settings-file-not-set-aside = It is damaged, and could not be set aside: { $reason }.
settings-file-unreadable = It could not be read: { $reason }.

## Errors on saving. The first is followed by a colon and its cause, which may be the second.

settings-file-not-saved = the settings could not be saved in { $path }
settings-file-not-saved-damaged = the file is damaged

## Mistakes in one line. $line is its number, and $key is the name of the setting there.
## What the player must type is the same in every language: true, false, and all that is in quotes.

settings-file-no-value = Line { $line }, { $key }: expected key = value, with any quote or bracket closed.
settings-file-unknown = Line { $line }, { $key }: there is no such setting.
settings-file-already-set = Line { $line }, { $key }: it is already set on line { $first_line }.
settings-file-expected-bool = Line { $line }, { $key }: expected true or false.
settings-file-expected-number = Line { $line }, { $key }: expected a whole number.
# $choices is a list of the words that the setting takes, such as "luck, fair, strict".
settings-file-expected-choice = Line { $line }, { $key }: expected one of { $choices }.
settings-file-expected-range = Line { $line }, { $key }: expected a range such as "100-140".
settings-file-expected-number-or-auto = Line { $line }, { $key }: expected a whole number from { $least } to { $most }, or "auto".
settings-file-expected-name = Line { $line }, { $key }: expected at most { $most } characters.
settings-file-expected-position = Line { $line }, { $key }: expected "X,Y" or "centre".
settings-file-expected-keys = Line { $line }, { $key }: expected keys such as "F", "Space" or "Ctrl+Up".
# $reason is one of the messages on boards that cannot wrap, such as model-hexagons-cannot-wrap.
settings-file-board-wrap = Line { $line }, { $key }: { $reason }. The custom board is played without wrapping.
settings-file-board-side = Line { $line }, { $key }: a side must be from 1 to { $most } cells long.
settings-file-board-cells = Line { $line }, { $key }: a board has at most { $most } cells (2048x2048).
settings-file-board-mines = Line { $line }, { $key }: a board of { $width }x{ $height } holds at most { $most } mines.
# $keystroke is a key such as Ctrl+O. $winner and $loser are the names of the two settings that have it.
settings-file-key-clash = Line { $line }, { $key }: { $keystroke } is in both { $winner } and { $loser }, and the first has it.
