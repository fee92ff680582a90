## The game in progress.

# This is the start of an error. A colon and the cause follow it.
notice-cannot-save = this game cannot be saved in { $folder }
notice-damaged-game =
    A game in progress was damaged, and was set aside as
    { $path }

## A damaged history. Several of these sentences follow one another.

notice-history-was-empty = The history was damaged: its file was empty, so any games and progress in it are lost.
notice-history-made-anew = { $games ->
    [one] The history was damaged, and has been made anew with { $games } game saved.
   *[other] The history was damaged, and has been made anew with { $games } games saved.
}
notice-all-lost = Any games, lessons and drills in it are lost. None could be read.
notice-nothing-lost = No game is known to be lost, and your progress is kept.
notice-replays-lost = { $games ->
    [one] { $games } game lost the replay and kept the figures.
   *[other] { $games } games lost the replay and kept the figures.
}
notice-owners-lost = { $games ->
    [one] For { $games } imported game, the mark that says whether a game is your own was lost. Mark yours again in History.
   *[other] For { $games } imported games, the mark that says whether a game is your own was lost. Mark yours again in History.
}
notice-games-unread = { $games ->
    [one] Up to { $games } game could not be read.
   *[other] Up to { $games } games could not be read.
}
notice-games-in-doubt = Other games may be lost.
notice-import-a-backup = If you have a backup, import it to bring back what it holds.
notice-set-aside =
    The damaged file was set aside as
    { $path }

## What a history holds besides games. $list is some of the four names below, with commas between them.

notice-progress-in-doubt = These may be lost, in whole or in part: { $list }.
notice-progress-restored = Also restored: { $list }.
notice-progress-lessons = finished lessons
notice-progress-drills = results of drills
notice-progress-mistakes = practice of your mistakes
notice-progress-reset = the last reset of scores

## Opening and sharing.

# $games is always more than one.
notice-first-of-a-set = This is the first of { $games } games in the file. Game > Records > Import adds them all to the history.
notice-code-copied =
    This board's code is on the clipboard:

    { $code }

    Pasting it into Minesweeper deals the same board.

## The end of an export or an import. $fault is a whole sentence about the first thing that went wrong.

# $place is a file if there is exactly one game, and otherwise a folder.
notice-exported = { $games ->
    [1] The game is saved as
        { $place }
   *[other] { $games } games are saved in
        { $place }
}
notice-export-failed = { $games ->
    [one] { $games } game could not be saved. { $fault }
   *[other] { $games } games could not be saved. { $fault }
}
notice-imported = { $games ->
    [one] { $games } game added to the history.
   *[other] { $games } games added to the history.
}
notice-import-duplicates = Already in the history: { $games }.
notice-import-damaged = { $path } is damaged.
notice-import-passed-over = Files that are not replays were passed over: { $files }.
notice-import-failed = { $files ->
    [one] { $files } file could not be read. The first:
        { $fault }
   *[other] { $files } files could not be read. The first:
        { $fault }
}
