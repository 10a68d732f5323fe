### Model-made translation of ../en/journey.ftl. No native speaker has checked it.

## The jigsaw

idea-jigsaw-joining = Teile verbinden
idea-jigsaw-joining-tip = Setz das Bild zusammen. Zieh oder trag ein Teil neben seinen Nachbarn und lass los: Passen sie, rasten sie ein.
idea-jigsaw-frame = Der Rahmen
idea-jigsaw-frame-tip = Das Bild gehört in den Rahmen. Leg ein Teil dort an seinen Platz, und es bleibt liegen. Fang mit einer Ecke an.
idea-jigsaw-box-picture = Die Vorlage
idea-jigsaw-box-picture-tip = Du weißt nicht, wohin ein Teil gehört? „Vorlage“ zeigt dir das fertige Bild.
idea-jigsaw-zoom = Genau hinsehen
idea-jigsaw-zoom-tip = Zoome per Mausrad, mit zwei Fingern oder „Vergrößern“ und verschieb den Tisch. „Alle Teile zeigen“ holt alles zurück.
idea-jigsaw-border = Erst der Rand
idea-jigsaw-border-tip = Teile mit gerader Kante bilden den Rand. Wähle „Nur Randteile“ unter „Ansicht“ und verbinde sie zuerst.
idea-jigsaw-colour = Nach Farbe ordnen
idea-jigsaw-colour-tip = Wähle „Nach Farbe sortieren“ unter „Ordnen“ und nimm dir dann eine Farbfläche nach der anderen vor.
idea-jigsaw-square = Quadrate
idea-jigsaw-square-tip = Diese Teile haben keine Nasen, die dir helfen. Folge den Linien und Farben von einem Teil zum nächsten.
idea-jigsaw-trays = Ablagen
idea-jigsaw-trays-tip = Öffne „Ablagen“ und leg Teile für später beiseite, etwa den ganzen Himmel. Hol sie heraus, wenn du so weit bist.
idea-jigsaw-wild = Wilder Schnitt
idea-jigsaw-wild-tip = Hier gleicht keine Nase der anderen. Nimm eine auffällige und such die passende Bucht.
idea-jigsaw-selecting = Mehrere auf einmal
idea-jigsaw-selecting-tip = Schalte „Auswahl“ ein und wähle Teile oder kreise sie ein. Sie bewegen sich gemeinsam. Zum Verbinden schaltest du sie wieder aus.
idea-jigsaw-hexagon = Sechsecke
idea-jigsaw-hexagon-tip = Jedes Teil hat bis zu sechs Nachbarn. Fülle zuerst die Nischen, wo dir zwei oder drei Seiten einen Hinweis geben.
idea-jigsaw-shape = Nach Form ordnen
idea-jigsaw-shape-tip = Wenn sich alle Farben ähneln, zähl die Nasen. „Nach Form sortieren“ unter „Ordnen“ nimmt dir das ab.
idea-jigsaw-organic = Organische Formen
idea-jigsaw-organic-tip = Hier gibt es weder Zeilen noch Spalten. Beginne bei etwas Auffälligem und bau von dort nach außen.
idea-jigsaw-like-this = Ähnliche Teile
idea-jigsaw-like-this-tip = Nimm ein Teil und wähle „Ähnliche Teile“ unter „Ordnen“. So sammelst du alle, die ihm gleichen.
idea-jigsaw-rotation = Gedrehte Teile
idea-jigsaw-rotation-tip = Diese Teile sind anfangs gedreht. Nimm eins, richte es mit „Teil drehen“ aus und leg es an seinen Platz.
idea-jigsaw-corners = Erst die Ecken
idea-jigsaw-corners-tip = Bei so großen Puzzles halten Teile meist erst im Rahmen, wenn sie mit einer Ecke verbunden sind. Fang dort an.
idea-jigsaw-overview = Nah und fern
idea-jigsaw-overview-tip = Mit „Übersicht oder Detail“ unter „Ansicht“ wechselst du zwischen dem ganzen Tisch und der Stelle, an der du puzzelst.

## The sliding puzzle

idea-slide-one-tile = Der erste Zug
idea-slide-one-tile-tip = Ordne die Steine, die Lücke kommt zuletzt. Schieb die 5 in die Lücke: per Klick, Fingertipp oder Taste.
idea-slide-run = Eine ganze Reihe
idea-slide-run-tip = Wähle in der Zeile oder Spalte der Lücke einen Stein weiter weg, und die ganze Reihe rutscht. Versuch erst die 2, dann die 6.
idea-slide-cycle = Immer im Kreis
idea-slide-cycle-tip = Drei Steine und die Lücke können im Kreis wandern. Schieb in derselben Richtung weiter, bis die 1 oben links liegt.
idea-slide-top-row = Oben anfangen
idea-slide-top-row-tip = Mach Platz, damit die 4 nach unten kann, und bring 1, 2 und 3 ans Ziel. Lass diese Zeile danach in Ruhe.
idea-slide-last-two = Die letzten zwei
idea-slide-last-two-tip = Die letzten zwei einer Zeile gehen als Paar: die 2 nach oben rechts, die 3 darunter. Dann die 2 nach links und die 3 nach oben.
idea-slide-left-column = Die linke Spalte
idea-slide-left-column-tip = Die letzten zwei Zeilen löst du von links. Bring die 1 rechts neben die 4, dann schieb die 4 nach unten und die 1 nach links.
idea-slide-picture = Ein Bild
idea-slide-picture-tip = Mit einem Bild geht es genauso. „Gelöstes Brett zeigen“ verrät dir, wohin jeder Stein gehört.
idea-slide-columns = Spalte für Spalte
idea-slide-columns-tip = Bring 1 und 5 als Paar ans Ziel, dann 2 und 6. Die letzten drei Steine müssen nur noch im Kreis wandern.
idea-slide-longer-rows = Längere Zeilen
idea-slide-longer-rows-tip = Bring 1 und 2 einzeln ans Ziel. Dann kommt die 3 nach oben rechts und die 4 darunter. Schieb beide an ihren Platz.
idea-slide-fifteen = Das 15er-Puzzle
idea-slide-fifteen-tip = Das ist der Klassiker. Löse die oberste Zeile, dann die zweite, dann die letzten beiden Spalte für Spalte.
idea-slide-home-marks = Was liegt richtig?
idea-slide-home-marks-tip = In einem Bild verliert man leicht den Überblick. Schalte „Richtige Steine markieren“ ein, um zu sehen, was schon stimmt.
idea-slide-shrinking = Mach es kleiner
idea-slide-shrinking-tip = Löse die oberste Zeile und dann die linke Spalte. Übrig bleibt ein 15er-Puzzle, und das kannst du ja schon.

## The maze race

idea-maze-steering = Finde die Flagge
idea-maze-steering-tip = Lauf zur Flagge. Drück in eine Richtung oder wische, und schon folgst du dem Gang um alle Kurven.
idea-maze-junctions = Kreuzungen
idea-maze-junctions-tip = Wo sich der Weg teilt, bleibst du stehen. Schau, welcher Abzweig zur Flagge führt, und bieg dort ein.
idea-maze-turning-early = Früh lenken
idea-maze-turning-early-tip = Lenke kurz vor einer Kreuzung, dann biegst du ab, ohne anzuhalten.
idea-maze-clock = Gegen die Uhr
idea-maze-clock-tip = Erreiche die Flagge, bevor die Zeit abläuft. Die Uhr wartet auf deinen ersten Schritt, also such vorher den Weg.
idea-maze-crystals = Kristalle
idea-maze-crystals-tip = Ein Kristall schenkt dir drei Sekunden. Dieser liegt fast auf deinem Weg, also nimm ihn mit.
idea-maze-backtracker = Lange Gänge
idea-maze-backtracker-tip = Diese Gänge sind lang und gewunden, auch die falschen. Folge jedem erst mit den Augen, bevor du hineinläufst.
idea-maze-prim = Viele Abzweige
idea-maze-prim-tip = Hier zweigt überall etwas ab, doch der Weg hinaus ist recht direkt. Halte immer auf die Flagge zu.
idea-maze-kruskal = Kurze Sackgassen
idea-maze-kruskal-tip = Die meisten Irrwege enden hier nach wenigen Schritten. Wirf einen Blick in jeden Abzweig und nimm den, der weiterführt.
idea-maze-wilson = Bunt gemischt
idea-maze-wilson-tip = Hier mischen sich lange und kurze Wege, da kann ein falscher richtig aussehen. Prüf ihn, bevor du losläufst.
idea-maze-backwards = Vom Ziel aus
idea-maze-backwards-tip = Diesmal läuft keine Uhr. Verfolge den Weg auch von der Flagge aus zurück und schau, wo sich beide Enden treffen.
idea-maze-loops = Rundwege
idea-maze-loops-tip = Einige Wände fehlen, also führt mehr als ein Weg hinaus. Such den kürzesten und lauf nicht im Kreis.
idea-maze-fog = Nebel
idea-maze-fog-tip = Du siehst nur drei Schritte weit und wo du schon warst. Die Flagge steht unten rechts, und du hast Zeit.
idea-maze-hunter = Der Jäger
idea-maze-hunter-tip = Drei Sekunden nach deinem Start folgt dir ein Jäger. Er ist langsam: Plane erst deinen Weg und bleib dann in Bewegung.
idea-maze-landmarks = Der lange Weg
idea-maze-landmarks-tip = Das Labyrinth ist groß, aber es läuft keine Uhr. Lauf zu einer Stelle, die sicher auf dem Weg liegt, und schau dann weiter.

## Sudoku

idea-sudoku-full-house = Die letzte Ziffer
idea-sudoku-full-house-tip = Zeilen, Spalten und Blöcke brauchen 1 bis 9 je einmal. Wähle ein leeres Feld, dann die Ziffer, die in seiner Zeile fehlt.
idea-sudoku-houses = Drei Blickwinkel
idea-sudoku-houses-tip = Zwei leere Felder in einer Zeile? Sieh dir ihre Spalten oder Blöcke an und beginne dort, wo nur eine Ziffer fehlt.
idea-sudoku-hidden-single = Versteckter Einer
idea-sudoku-hidden-single-tip = Nimm eine Ziffer, die einem Block fehlt. Schließ Zeilen und Spalten aus, die sie schon haben. Bleibt ein Feld, gehört sie dorthin.
idea-sudoku-digit-first = Ziffer für Ziffer
idea-sudoku-digit-first-tip = Ist kein Feld gewählt, wähle eine Ziffer und dann jedes Feld, in das sie soll. Geh Block für Block vor, dann zur nächsten Ziffer.
idea-sudoku-lines = Zeilen und Spalten
idea-sudoku-lines-tip = Wenn die Blöcke nichts verraten, nimm dir eine Zeile oder Spalte vor und prüfe, wohin ihre fehlenden Ziffern passen.
idea-sudoku-naked-single = Nackter Einer
idea-sudoku-naked-single-tip = Es hakt? Such ein Feld, dessen Zeile, Spalte und Block zusammen acht verschiedene Ziffern enthalten. Es bekommt die neunte.
idea-sudoku-pencil = Notizen
idea-sudoku-pencil-tip = Notiere mit „Stift“, was in ein Feld passt, oder nutze „Auto-Notizen“. Bleibt nur eine Ziffer übrig, ist das Feld gelöst.
idea-sudoku-pointing = Pointing
idea-sudoku-pointing-tip = Passt eine Ziffer in einem Block nur in eine Zeile oder Spalte, streich sie aus dem Rest dieser Zeile oder Spalte.
idea-sudoku-claiming = Claiming
idea-sudoku-claiming-tip = Passt eine Ziffer in einer Zeile oder Spalte nur in einen Block, streich sie aus dem Rest dieses Blocks.
idea-sudoku-naked-pair = Nacktes Paar
idea-sudoku-naked-pair-tip = Such in Zeile, Spalte oder Block zwei Felder mit nur denselben zwei Notizen. Streich diese Ziffern dort aus den anderen Feldern.
idea-sudoku-hidden-pair = Verstecktes Paar
idea-sudoku-hidden-pair-tip = Such zwei Ziffern, die in Zeile, Spalte oder Block nur in dieselben zwei Felder passen. Streich deren übrige Notizen.
idea-sudoku-naked-triple = Nackter Dreier
idea-sudoku-naked-triple-tip = Such in Zeile, Spalte oder Block drei Felder mit zusammen nur drei Ziffern. Streich diese dort aus den anderen Feldern.
idea-sudoku-hidden-triple = Versteckter Dreier
idea-sudoku-hidden-triple-tip = Such drei Ziffern, die in Zeile, Spalte oder Block nur in drei Felder passen. Streich deren übrige Notizen.
idea-sudoku-x-wing = X-Wing
idea-sudoku-x-wing-tip = Passt eine Ziffer in zwei Zeilen nur in dieselben zwei Spalten, streich sie aus dem Rest dieser Spalten. Oder umgekehrt.
idea-sudoku-skyscraper = Skyscraper
idea-sudoku-skyscraper-tip = Zwei Parallelen mit je zwei Plätzen für eine Ziffer, ein Ende bündig: Streich sie aus Feldern, die beide anderen Enden sehen.
idea-sudoku-xy-wing = XY-Wing
idea-sudoku-xy-wing-tip = Such ein Feld mit den Notizen AB, das eins mit AC und eins mit BC sieht. Streich C aus jedem Feld, das diese beiden sieht.
idea-sudoku-swordfish = Swordfish
idea-sudoku-swordfish-tip = Passt eine Ziffer in drei Zeilen nur in drei Spalten, streich sie aus dem Rest dieser Spalten. Oder umgekehrt.
idea-sudoku-unique-rectangle-1 = Unique Rectangle
idea-sudoku-unique-rectangle-1-tip = Haben drei Ecken eines Rechtecks in zwei Blöcken nur dieselben zwei Notizen, streich beide aus der vierten Ecke.
idea-sudoku-xy-chain = Eine Kette
idea-sudoku-xy-chain-tip = Folge Feldern mit zwei Notizen, jedes erzwingt das nächste. Muss eine Ziffer an ein Ende, streich sie in Feldern, die beide sehen.
