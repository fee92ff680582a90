### What the language is called, and how it writes numbers, dates and lists.

## These three are read when the game is built, so each is plain text on one line.

# The language's name in the language itself, as the Language menu lists it.
language-name = English
# The systems' locales that get this language, with spaces between them. "de" covers de_AT too, so name a country only
# where the language differs by it, as in "zh_CN zh_SG". The desktop entry is given to the same locales.
language-locales = en C POSIX
# One character, which stands between the whole part of a number and its decimals.
language-decimal-mark = .

## The menu.

# A player who cannot read the present language must find it. So a translation keeps the English word after its own,
# as in "&Sprache / Language".
menu-language = &Language / 语言 / Язык
# The first entry, above the names of the languages.
command-language-automatic = &Same as the System
# The small letters on the keys that a US keyboard labels A to Z, in that order. A language that is written in Latin
# letters, or that marks its access keys as in "帮助(&H)", leaves this as it is. An access letter is one of these, a
# Latin letter or a digit.
language-keyboard = abcdefghijklmnopqrstuvwxyz

## Numbers and lists. $earlier is all the items before $next.

# A percentage that stands alone. A message that has a % of its own should space it in the same way.
language-percent = { $number }%
language-list = { $earlier }, { $next }
# A list whose items have commas in them.
language-long-list = { $earlier }; { $next }
# A list of numbers such as 12.34. Where the decimal mark is a comma, something else must part them.
language-list-of-decimals = { $earlier }, { $next }

## Sentences.

# Two whole sentences in one paragraph. Chinese and Japanese have no space between them.
language-sentences = { $earlier } { $next }
# Ends an error, or a line that a screen reader says, as a sentence. The game gives it its capital.
language-full-stop = { $words }.
# An error, or the name of a file, and then what caused the error.
language-cause = { $error }: { $cause }

## Dates. $year has four digits, and the others have two.

# It fills a narrow column, and players type dates in the same order. So it has no name of a month.
language-date = { $year }-{ $month }-{ $day }
# $hour is from 00 to 23.
language-date-and-time = { $date } { $hour }:{ $minute }
# The day that a calendar's week starts on: 1 for Monday, up to 7 for Sunday.
language-first-weekday = 1
# The heading of a calendar. Here $month is a number from 1 to 12.
calendar-month = { $month ->
   *[1] January { $year }
    [2] February { $year }
    [3] March { $year }
    [4] April { $year }
    [5] May { $year }
    [6] June { $year }
    [7] July { $year }
    [8] August { $year }
    [9] September { $year }
    [10] October { $year }
    [11] November { $year }
    [12] December { $year }
}
# These head the calendar's narrow columns.
calendar-monday = Mon
calendar-tuesday = Tue
calendar-wednesday = Wed
calendar-thursday = Thu
calendar-friday = Fri
calendar-saturday = Sat
calendar-sunday = Sun

## The desktop entry, and the game's page in a software centre.

desktop-name = Minesweeper
desktop-generic-name = Logic Game
# It has no full stop.
desktop-comment = Clear a minefield, or watch a replay
# Words that someone might search for. Each ends in an ordinary semicolon.
desktop-keywords = mines;puzzle;replay;
desktop-description = The Minesweeper of Windows 3.1 as a native game. It deals boards that need no guess, gives hints that say why, keeps a history of every game and plays the replays of other Minesweeper programs.
