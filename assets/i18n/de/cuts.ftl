### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Styles, figures, frames and cuts from elsewhere.

cut-wooden = Holz
cut-grown = Koralle
cut-contour = Kontur
tricks = Falsche Ränder und Ecken
more-cuts = Mehr: Formen und Figuren

frame = Form
frame-rectangle = Rechteck
frame-circle = Kreis
frame-oval = Oval
frame-heart = Herz
frame-picture = Umriss
frame-own = Eigene SVG…
figures = Figuren
add-figure = Eigene SVG…
drop-own-figures = Eigene entfernen ({ $own })
word-pieces = Ein Wort oder Name als Teile

open-cut = Schnitt aus einer Datei…
open-drawing = SVG-Zeichnung öffnen
drop-drawing = Piecewise kann die Dateiauswahl dieses Computers nicht öffnen. Zieh die SVG-Datei in dieses Fenster.
ready-cut = Schnitt aus Datei
ready-cut-drop = Entfernen
ready-cut-note = Öffne ein anderes Bild, um ihm diesen Schnitt zu geben.
by-author = von { $author }
problem-unknown-cut = Die ID enthält den Schnitt dieses Puzzles nicht. Bitte um das exportierte Spiel und öffne diese Datei.

cutter-not-fetched = Dafür ist ein Teil von Piecewise nötig, der nicht geladen werden konnte. Prüfe die Verbindung und lade die Seite neu.
cutter-unreadable = Die Datei ist nicht lesbar: { $cause }.
cutter-empty = Die Datei enthält keine Linien oder Formen.
cutter-open-line = Die Linien umschließen keine Teile. Eine endet offen, { $across } % von links und { $down } % von oben.
cutter-too-few = Ein Puzzle braucht mindestens 4 Teile, hier sind es { $found }.
cutter-disconnected = Das Teil { $across } % von links und { $down } % von oben berührt kein anderes. Das Puzzle wäre nicht lösbar.
cutter-tangled = Die Linien sind { $across } % von links und { $down } % von oben nicht zu unterscheiden.
cutter-no-transparency = Dieses Bild hat keinen durchsichtigen Bereich, der einen Umriss ergibt.
cutter-thin-frame = Diese Form ist für so wenige Teile zu schmal. Wähle mehr Teile oder eine andere Form.
cutter-thin-figure = Eine deiner Figuren ist zu dünn für ein Teil.
cutter-no-room = Diese Figuren und Buchstaben brauchen mehr Platz. Erhöhe die Teilezahl auf etwa { $least } oder wähle weniger.
cutter-never-room = Diese Figuren und Buchstaben passen bei keiner Teilezahl in diese Form. Wähle weniger.
cutter-letter = Für „{ $letter }“ gibt es kein Buchstabenteil.

limit-pieces = Das übersteigt die Grenze von { $most } Teilen.
limit-figures = Das übersteigt die Grenze von { $most } Figuren.
limit-letters = Das übersteigt die Grenze von { $most } Buchstaben.
limit-mebibytes = Das übersteigt die Grenze von { $most } MiB.
limit-lines = Das übersteigt die Grenze von { $most } Linien und Kreuzungen.
limit-nesting = Das übersteigt die Grenze von { $most } Verschachtelungsebenen.
limit-megapixels = Das übersteigt die Grenze von { $most } Megapixeln.
limit-pages = Das übersteigt die Grenze von { $most } Seiten.
