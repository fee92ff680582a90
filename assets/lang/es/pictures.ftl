picture-no-board = no se encontró ningún tablero de Buscaminas en la imagen
picture-too-many-pixels = la imagen tiene más de { $millions } millones de píxeles: recórtala antes para dejar solo el tablero
picture-damaged = la imagen está dañada o incompleta

picture-doubtful-size = Se leyó un tablero de { $width } casillas de ancho y { $height } de alto, pero sus bordes no se ven bien en la imagen. Comprueba ese tamaño, y que la imagen muestre todo el tablero.
