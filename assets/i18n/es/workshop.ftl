### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Making a real puzzle.

workshop = Fabricar uno real…
workshop-title = Fabricar uno real
workshop-preview = El corte sobre la imagen
workshop-mm = Milímetros
workshop-inches = Pulgadas
workshop-length-mm = { $length } mm
workshop-length-in = { $length } pulg.
workshop-width = Ancho
workshop-height = Alto
workshop-pieces = { $pieces }, de unos { $width } cada una
workshop-range = El ancho puede ir de { $least } a { $most }.
workshop-cut = Líneas para la cortadora láser
workshop-measuring = Buscando cuellos finos…
workshop-sturdy = Ninguna pieza tiene un cuello de menos de 1 mm.
workshop-thin = { $count ->
        [one] { $number } cuello mide menos de 1 mm y puede romperse. Está rodeado con un círculo.
       *[other] { $number } cuellos miden menos de 1 mm y pueden romperse. Están rodeados con círculos.
    }
workshop-enlarge = Ampliar a { $width } de ancho
workshop-svg = Guardar SVG
workshop-dxf = Guardar DXF
workshop-print = Imagen para imprimir
workshop-one-sheet = Un pliego
workshop-sheet-size = Una página de { $size }, con sangrado y marcas
workshop-pages = { $count ->
        [one] { $number } página. Imprímela al 100 %.
       *[other] { $number } páginas que se solapan. Imprímelas al 100 %.
    }
workshop-too-many-pages = Son más de { $most } páginas. Elige un pliego o un tamaño menor.
workshop-sharp = { $dpi } ppp: la impresión saldrá nítida.
workshop-soft = { $dpi } ppp: la impresión perderá algo de nitidez.
workshop-blurred = { $dpi } ppp: la impresión saldrá borrosa. Un puzle más pequeño sería más nítido.
workshop-mystery = Aquí la imagen está oculta, pero el PDF la muestra.
workshop-pdf = Guardar PDF
workshop-saving = Guardando…
workshop-game-closed = No se guardó nada, porque ese puzle ya no está abierto.
