### Errors of the history, and of importing and exporting games.
###
### An error is shown as a chain with colons between its links, such as "history.sqlite: it is damaged". The chain
### gets a capital and a full stop when it is shown, so these messages have neither.

store-no-home-folder = there is no home folder: name one with --data-dir
store-no-history = there is no history in { $folder }

## Errors of the history. Each follows the path of its file, so "it" is that file.
## `minesweeper import` is a command, and is not translated.

store-history-newer = it comes from a newer version of the game, or its version number is damaged. It is left as it is. If you have used no newer version, rename it, and bring its games and your progress into a new history with `minesweeper import`
store-history-damaged = it is damaged
# The cause follows, after a colon.
store-history-not-mended = it is damaged, and could not be mended
store-history-not-a-history = it is a database, but not a history of games
store-history-busy = another program is using it
store-history-read-only = it cannot be written
store-history-cannot-open = it cannot be opened
store-history-no-game = there is no game { $id }
store-history-no-replay = the replay of game { $id } was lost to damage
store-history-newer-replay = game { $id } comes from a newer version of the game
store-history-disk-full = database or disk is full
store-history-disk-error = disk I/O error
store-history-permission-denied = access permission denied
store-history-out-of-memory = out of memory
# SQLite could not get a lock on the file, however often it tried.
store-history-locking-failed = locking protocol

## The history is not damaged, but something else has changed it. These differ only in the brackets.

store-history-header-forbids-writing = it is not as the game wrote it (its header forbids writing). It is left as it is. To go on, rename it, and bring its games and your progress into a new history with `minesweeper import`
store-history-odd-version = it is not as the game wrote it (its version number is { $version }). It is left as it is. To go on, rename it, and bring its games and your progress into a new history with `minesweeper import`
store-history-no-games-table = it is not as the game wrote it (it has no table of games). It is left as it is. To go on, rename it, and bring its games and your progress into a new history with `minesweeper import`
store-history-no-column = it is not as the game wrote it (the table { $table } has no column { $column }). It is left as it is. To go on, rename it, and bring its games and your progress into a new history with `minesweeper import`
# $detail is SQLite's own words.
store-history-query-failed = it is not as the game wrote it ({ $detail }). It is left as it is. To go on, rename it, and bring its games and your progress into a new history with `minesweeper import`

## Errors of an import. Each follows the path of a file that was to be imported.

store-import-own-history = it is the history itself
store-import-nothing-readable = no game can be read from it
store-import-not-a-replay = it holds a board or a position, not a replay
# A set is a file of many games. What is wrong with this game follows, after a colon.
store-import-game-of-set = game { $number } of the set

## Errors of an export.

# The file that could not be written follows, after a colon.
store-export-stopped = the export stopped, and { $unsaved } of the { $total } games are not saved
