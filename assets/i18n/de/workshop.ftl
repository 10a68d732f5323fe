### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Making a real puzzle.

workshop = Echtes Puzzle bauen…
workshop-title = Echtes Puzzle bauen
workshop-preview = Der Schnitt über dem Bild
workshop-mm = Millimeter
workshop-inches = Zoll
workshop-length-mm = { $length } mm
workshop-length-in = { $length } Zoll
workshop-width = Breite
workshop-height = Höhe
workshop-pieces = { $pieces }, jedes etwa { $width } breit
workshop-range = Die Breite kann { $least } bis { $most } betragen.
workshop-cut = Linien für den Laserschneider
workshop-measuring = Dünne Stege werden gesucht…
workshop-sturdy = Kein Teil hat einen Steg unter 1 mm.
workshop-thin = { $count ->
        [one] { $number } Steg ist dünner als 1 mm und kann brechen. Er ist eingekreist.
       *[other] { $number } Stege sind dünner als 1 mm und können brechen. Sie sind eingekreist.
    }
workshop-enlarge = Auf { $width } Breite vergrößern
workshop-svg = SVG speichern
workshop-dxf = DXF speichern
workshop-print = Bild zum Drucken
workshop-one-sheet = Ein Bogen
workshop-sheet-size = Eine Seite von { $size }, mit Beschnitt und Passmarken
workshop-pages = { $count ->
        [one] { $number } Seite. Drucke sie mit 100 %.
       *[other] { $number } überlappende Seiten. Drucke sie mit 100 %.
    }
workshop-too-many-pages = Das sind mehr als { $most } Seiten. Wähle einen Bogen oder eine kleinere Größe.
workshop-sharp = { $dpi } dpi: Der Druck wird scharf.
workshop-soft = { $dpi } dpi: Der Druck wird etwas weich.
workshop-blurred = { $dpi } dpi: Der Druck wird unscharf. Ein kleineres Puzzle wäre schärfer.
workshop-mystery = Das Bild ist hier verborgen, aber das PDF zeigt es.
workshop-pdf = PDF speichern
workshop-saving = Wird gespeichert…
workshop-game-closed = Es wurde nichts gespeichert, weil dieses Puzzle nicht mehr geöffnet ist.
