language-name = Español
language-locales = es
language-decimal-mark = ,

menu-language = &Idioma / Language
command-language-automatic = &El del sistema
language-keyboard = abcdefghijklmnopqrstuvwxyz

language-percent = { $number }%
language-list = { $earlier }, { $next }
language-long-list = { $earlier }; { $next }
language-list-of-decimals = { $earlier }; { $next }

language-sentences = { $earlier } { $next }
language-full-stop = { $words }.
language-cause = { $error }: { $cause }

language-date = { $day }/{ $month }/{ $year }
language-date-and-time = { $date } { $hour }:{ $minute }
language-first-weekday = 1
calendar-month = { $month ->
   *[1] Enero de { $year }
    [2] Febrero de { $year }
    [3] Marzo de { $year }
    [4] Abril de { $year }
    [5] Mayo de { $year }
    [6] Junio de { $year }
    [7] Julio de { $year }
    [8] Agosto de { $year }
    [9] Septiembre de { $year }
    [10] Octubre de { $year }
    [11] Noviembre de { $year }
    [12] Diciembre de { $year }
}
calendar-monday = lun
calendar-tuesday = mar
calendar-wednesday = mié
calendar-thursday = jue
calendar-friday = vie
calendar-saturday = sáb
calendar-sunday = dom

desktop-name = Buscaminas
desktop-generic-name = Juego de lógica
desktop-comment = Despeja un campo de minas o mira una repetición
desktop-keywords = minas;rompecabezas;repetición;minesweeper;
desktop-description = El Buscaminas de Windows 3.1 como juego nativo. Genera tableros que se resuelven sin adivinar, da pistas que explican el porqué, guarda un historial de todas las partidas y reproduce las repeticiones de otros programas de Buscaminas.
