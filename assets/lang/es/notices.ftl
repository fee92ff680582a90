notice-cannot-save = esta partida no se puede guardar en { $folder }
notice-damaged-game =
    Una partida en curso estaba dañada y se apartó como
    { $path }

notice-history-was-empty = El historial estaba dañado: su archivo estaba vacío, así que se perdieron las partidas y el progreso que tuviera.
notice-history-made-anew = { $games ->
    [one] El historial estaba dañado y se creó de nuevo con { $games } partida recuperada.
   *[other] El historial estaba dañado y se creó de nuevo con { $games } partidas recuperadas.
}
notice-all-lost = Se perdieron las partidas, lecciones y ejercicios que tuviera. No se pudo leer nada.
notice-nothing-lost = No consta que se haya perdido ninguna partida, y tu progreso se conserva.
notice-replays-lost = { $games ->
    [one] { $games } partida perdió la repetición y conserva las cifras.
   *[other] { $games } partidas perdieron la repetición y conservan las cifras.
}
notice-owners-lost = { $games ->
    [one] En { $games } partida importada se perdió la marca que indica si es tuya. Vuelve a marcar las tuyas en Historial.
   *[other] En { $games } partidas importadas se perdió la marca que indica si son tuyas. Vuelve a marcar las tuyas en Historial.
}
notice-games-unread = { $games ->
    [one] Puede haber hasta { $games } partida que no se pudo leer.
   *[other] Puede haber hasta { $games } partidas que no se pudieron leer.
}
notice-games-in-doubt = Puede que se hayan perdido otras partidas.
notice-import-a-backup = Si tienes una copia de seguridad, impórtala para recuperar su contenido.
notice-set-aside =
    El archivo dañado se apartó como
    { $path }

notice-progress-in-doubt = Esto puede haberse perdido, del todo o en parte: { $list }.
notice-progress-restored = También se recuperó: { $list }.
notice-progress-lessons = las lecciones terminadas
notice-progress-drills = los resultados de los ejercicios
notice-progress-mistakes = la práctica de tus errores
notice-progress-reset = el último borrado de récords

notice-first-of-a-set = Esta es la primera de las { $games } partidas del archivo. Juego > Récords > Importar las agrega todas al historial.
notice-code-copied =
    El código de este tablero está en el Portapapeles:

    { $code }

    Si lo pegas en Buscaminas, se genera el mismo tablero.

notice-exported = { $games ->
    [1] La partida se guardó como
        { $place }
   *[other] Se guardaron { $games } partidas en
        { $place }
}
notice-export-failed = { $games ->
    [one] No se pudo guardar { $games } partida. { $fault }
   *[other] No se pudieron guardar { $games } partidas. { $fault }
}
notice-imported = { $games ->
    [one] Se agregó { $games } partida al historial.
   *[other] Se agregaron { $games } partidas al historial.
}
notice-import-duplicates = Ya en el historial: { $games }.
notice-import-damaged = { $path } está dañado.
notice-import-passed-over = Archivos omitidos por no ser repeticiones: { $files }.
notice-import-failed = { $files ->
    [one] No se pudo leer { $files } archivo:
        { $fault }
   *[other] No se pudieron leer { $files } archivos. El primero:
        { $fault }
}
