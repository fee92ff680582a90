language-name = Deutsch
language-locales = de
language-decimal-mark = ,

menu-language = &Sprache / Language
command-language-automatic = &Wie das System
language-keyboard = abcdefghijklmnopqrstuvwxyz

language-percent = { $number } %
language-list = { $earlier }, { $next }
language-long-list = { $earlier }; { $next }
language-list-of-decimals = { $earlier }; { $next }

language-sentences = { $earlier } { $next }
language-full-stop = { $words }.
language-cause = { $error }: { $cause }

language-date = { $day }.{ $month }.{ $year }
language-date-and-time = { $date } { $hour }:{ $minute }
language-first-weekday = 1
calendar-month = { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
calendar-monday = Mo
calendar-tuesday = Di
calendar-wednesday = Mi
calendar-thursday = Do
calendar-friday = Fr
calendar-saturday = Sa
calendar-sunday = So

desktop-name = Minesweeper
desktop-generic-name = Logikspiel
desktop-comment = Ein Minenfeld räumen oder ein Replay ansehen
desktop-keywords = Minen;Minensucher;Rätsel;Puzzle;Replay;
desktop-description = Das Minesweeper aus Windows 3.1 als natives Spiel. Es erzeugt Spielfelder, die ohne Raten lösbar sind, gibt Tipps mit Begründung, speichert jedes Spiel im Verlauf und spielt die Replays anderer Minesweeper-Programme ab.
