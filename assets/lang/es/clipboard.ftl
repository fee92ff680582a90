clipboard-copy-failed = No se copió nada, porque no se pudo usar el Portapapeles. Quizá lo esté usando otro programa. Inténtalo de nuevo.
clipboard-unreadable-picture = No se puede leer la imagen del Portapapeles. Guárdala como archivo PNG y ábrelo.
clipboard-position-copied = La posición está en el Portapapeles, como texto. Si la pegas en Buscaminas, se abre de nuevo.
