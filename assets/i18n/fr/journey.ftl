### Model-made translation of ../en/journey.ftl. No native speaker has checked it.

## The jigsaw

idea-jigsaw-joining = Assembler
idea-jigsaw-joining-tip = Reconstituez l’image. Amenez une pièce contre sa voisine et relâchez : si elles vont ensemble, elles s’emboîtent.
idea-jigsaw-frame = Le cadre
idea-jigsaw-frame-tip = L’image se monte dans le cadre. Posez-y une pièce à sa place, et elle y reste. Essayez d’abord un coin.
idea-jigsaw-box-picture = Le modèle
idea-jigsaw-box-picture-tip = Un doute sur la place d’une pièce ? Ouvrez « Modèle » pour voir l’image à reconstituer.
idea-jigsaw-zoom = De plus près
idea-jigsaw-zoom-tip = Utilisez la molette, pincez ou choisissez « Zoomer », puis déplacez la table. « Voir toutes les pièces » remet tout en vue.
idea-jigsaw-border = Les bords d’abord
idea-jigsaw-border-tip = Les pièces qui ont un côté plat forment le bord. Choisissez « Bords seulement » dans « Vue », et assemblez-les en premier.
idea-jigsaw-colour = Trier par couleur
idea-jigsaw-colour-tip = Choisissez « Classer par couleur » dans « Trier », puis terminez une zone de couleur à la fois.
idea-jigsaw-square = Pièces carrées
idea-jigsaw-square-tip = Ici, aucun tenon pour vous guider. Suivez les lignes et les couleurs d’une pièce à l’autre.
idea-jigsaw-trays = Les bacs
idea-jigsaw-trays-tip = Ouvrez « Bacs » et mettez des pièces de côté, tout le ciel par exemple. Ressortez-les le moment venu.
idea-jigsaw-wild = Une découpe folle
idea-jigsaw-wild-tip = Ici, il n’y a pas deux tenons pareils. Repérez-en un bien biscornu, et cherchez le creux qui lui correspond.
idea-jigsaw-selecting = Plusieurs pièces
idea-jigsaw-selecting-tip = Activez « Sélection », puis choisissez ou entourez des pièces : elles bougent d’un bloc. Désactivez-la pour les assembler.
idea-jigsaw-hexagon = Hexagones
idea-jigsaw-hexagon-tip = Chaque pièce a jusqu’à six voisines. Comblez d’abord les recoins, où deux ou trois côtés vous mettent sur la voie.
idea-jigsaw-shape = Trier par forme
idea-jigsaw-shape-tip = Quand les couleurs se ressemblent toutes, comptez les tenons. « Classer par forme », dans « Trier », le fait pour vous.
idea-jigsaw-organic = Découpe organique
idea-jigsaw-organic-tip = Ici, ni lignes ni colonnes. Partez d’un détail qui ressort, et construisez tout autour.
idea-jigsaw-like-this = Pièces semblables
idea-jigsaw-like-this-tip = Prenez une pièce, puis choisissez « Pièces semblables » dans « Trier » pour réunir celles qui lui ressemblent.
idea-jigsaw-rotation = Pièces tournées
idea-jigsaw-rotation-tip = Ces pièces sont tournées. Prenez-en une, utilisez « Tourner la pièce » jusqu’à la mettre à l’endroit, puis placez-la.
idea-jigsaw-corners = Les coins d’abord
idea-jigsaw-corners-tip = Dans un si grand puzzle, les pièces ne se fixent en général dans le cadre qu’une fois reliées à un coin. Commencez par là.
idea-jigsaw-overview = De près, de loin
idea-jigsaw-overview-tip = « Vue d’ensemble ou gros plan », dans « Vue », vous fait passer de la table entière à la zone où vous travaillez.

## The sliding puzzle

idea-slide-one-tile = Glisser une tuile
idea-slide-one-tile-tip = Rangez les tuiles dans l’ordre, la case vide en dernier. Cliquez sur le 5, touchez-le ou poussez-le pour le faire glisser.
idea-slide-run = Toute une file
idea-slide-run-tip = Cliquez ou appuyez sur une tuile plus loin dans l’axe de la case vide : toute la file glisse. Essayez le 2, puis le 6.
idea-slide-cycle = La ronde
idea-slide-cycle-tip = Trois tuiles et la case vide peuvent tourner en rond. Continuez dans le même sens jusqu’à ce que le 1 soit en haut à gauche.
idea-slide-top-row = Le haut d’abord
idea-slide-top-row-tip = Faites de la place pour descendre le 4, puis placez 1, 2 et 3. Ne touchez plus à cette ligne en faisant le reste.
idea-slide-last-two = Les deux dernières
idea-slide-last-two-tip = Une ligne se termine par deux tuiles à la fois. Mettez le 2 en haut à droite, le 3 dessous. Poussez le 2 à gauche, montez le 3.
idea-slide-left-column = Colonne de gauche
idea-slide-left-column-tip = Quand il reste deux lignes, partez de la gauche. Mettez le 1 à droite du 4, puis descendez le 4 et poussez le 1 à gauche.
idea-slide-picture = Une image
idea-slide-picture-tip = Avec une image, c’est pareil. Utilisez « Voir le plateau résolu » pour savoir où va chaque tuile.
idea-slide-columns = Par colonnes
idea-slide-columns-tip = Placez le 1 et le 5 ensemble, puis le 2 et le 6. Il ne reste qu’à faire tourner les trois dernières tuiles.
idea-slide-longer-rows = Longues lignes
idea-slide-longer-rows-tip = Placez le 1, puis le 2. Mettez ensuite le 3 en haut à droite avec le 4 dessous, et faites-les entrer tous les deux.
idea-slide-fifteen = Le jeu du 15
idea-slide-fifteen-tip = Le grand classique. Faites la ligne du haut, puis la deuxième, puis les deux dernières colonne par colonne.
idea-slide-home-marks = Bien placées ?
idea-slide-home-marks-tip = On se perd vite dans une image. Activez « Marquer les tuiles en place » pour voir ce qui est fait.
idea-slide-shrinking = Réduire le plateau
idea-slide-shrinking-tip = Terminez la ligne du haut, puis la colonne de gauche. Il reste un jeu du 15, et vous savez le résoudre.

## The maze race

idea-maze-steering = Vers le drapeau
idea-maze-steering-tip = Courez jusqu’au drapeau. Appuyez sur une direction ou balayez pour partir : vous suivez le couloir dans tous ses virages.
idea-maze-junctions = Carrefours
idea-maze-junctions-tip = Vous vous arrêtez à chaque embranchement. Repérez la branche qui mène au drapeau, et prenez-la.
idea-maze-turning-early = Anticiper
idea-maze-turning-early-tip = Indiquez la direction juste avant un carrefour, et vous tournerez sans vous arrêter.
idea-maze-clock = Contre la montre
idea-maze-clock-tip = Atteignez le drapeau dans le temps imparti. Le chrono attend votre premier pas : cherchez d’abord le chemin.
idea-maze-crystals = Cristaux
idea-maze-crystals-tip = Un cristal vous donne trois secondes de plus. Celui-ci est près de votre chemin : prenez-le au passage.
idea-maze-backtracker = Longs couloirs
idea-maze-backtracker-tip = Ces couloirs serpentent longtemps, les mauvais aussi. Suivez chacun des yeux avant de vous y engager.
idea-maze-prim = Ramifications
idea-maze-prim-tip = Ici, les branches partent de tous côtés, mais le chemin est assez direct. Gardez le cap sur le drapeau.
idea-maze-kruskal = Petites impasses
idea-maze-kruskal-tip = Ici, la plupart des fausses pistes s’arrêtent en quelques pas. Jetez un œil à chaque branche, et prenez celle qui continue.
idea-maze-wilson = Un peu de tout
idea-maze-wilson-tip = Ce labyrinthe mêle chemins longs et courts : une fausse piste peut sembler bonne. Vérifiez avant de partir.
idea-maze-backwards = À rebours
idea-maze-backwards-tip = Pas de chrono cette fois. Remontez aussi le chemin depuis le drapeau, et voyez où les deux bouts se rejoignent.
idea-maze-loops = Boucles
idea-maze-loops-tip = Des murs ont disparu : plusieurs chemins mènent à la sortie. Cherchez le plus court, sans tourner en rond.
idea-maze-fog = Brume
idea-maze-fog-tip = Vous ne voyez qu’à trois pas, et là où vous avez déjà marché. Le drapeau est en bas à droite, et vous avez le temps.
idea-maze-hunter = Le chasseur
idea-maze-hunter-tip = Trois secondes après votre départ, un chasseur vous suit. Il est lent : préparez votre chemin, puis ne vous arrêtez plus.
idea-maze-landmarks = Le long chemin
idea-maze-landmarks-tip = Ce labyrinthe est grand, mais sans chrono. Repérez un point de passage obligé, courez-y, puis observez à nouveau.

## Sudoku

idea-sudoku-full-house = Le dernier chiffre
idea-sudoku-full-house-tip = Chaque ligne, colonne et bloc contient une fois les chiffres de 1 à 9. Choisissez une case vide, puis le chiffre absent de sa ligne.
idea-sudoku-houses = Trois regards
idea-sudoku-houses-tip = Deux cases vides sur une ligne ? Regardez plutôt leur colonne ou leur bloc, et commencez là où il ne manque qu’un chiffre.
idea-sudoku-hidden-single = Singleton caché
idea-sudoku-hidden-single-tip = Prenez un chiffre absent d’un bloc. Écartez les lignes et colonnes qui l’ont déjà. S’il reste une seule case, c’est la sienne.
idea-sudoku-digit-first = Un même chiffre
idea-sudoku-digit-first-tip = Sans case choisie, choisissez un chiffre, puis chaque case qui doit le recevoir. Allez de bloc en bloc, puis passez au suivant.
idea-sudoku-lines = Au fil des lignes
idea-sudoku-lines-tip = Quand les blocs ne donnent rien, prenez une ligne ou une colonne, et cherchez où peut aller chaque chiffre qui lui manque.
idea-sudoku-naked-single = Singleton nu
idea-sudoku-naked-single-tip = Plus d’idée ? Trouvez une case dont la ligne, la colonne et le bloc réunissent huit chiffres différents. Elle reçoit le neuvième.
idea-sudoku-pencil = Notes au crayon
idea-sudoku-pencil-tip = Activez « Crayon » pour noter les candidats d’une case, ou utilisez « Tout noter ». S’il n’en reste qu’un, la case est résolue.
idea-sudoku-pointing = Paire pointante
idea-sudoku-pointing-tip = Si, dans un bloc, un chiffre ne peut aller que sur une ligne ou une colonne, effacez-le du reste de celle-ci.
idea-sudoku-claiming = Réduction de bloc
idea-sudoku-claiming-tip = Si, sur une ligne ou une colonne, un chiffre ne peut aller que dans un bloc, effacez-le du reste de ce bloc.
idea-sudoku-naked-pair = Paire nue
idea-sudoku-naked-pair-tip = Dans une ligne, une colonne ou un bloc, trouvez deux cases réduites aux deux mêmes notes. Effacez ces notes des autres cases.
idea-sudoku-hidden-pair = Paire cachée
idea-sudoku-hidden-pair-tip = Trouvez deux chiffres limités aux deux mêmes cases d’une ligne, d’une colonne ou d’un bloc. Effacez les autres notes de ces cases.
idea-sudoku-naked-triple = Triplet nu
idea-sudoku-naked-triple-tip = Dans une ligne, une colonne ou un bloc, trouvez trois cases qui n’ont que trois chiffres en tout. Effacez ceux-ci des autres cases.
idea-sudoku-hidden-triple = Triplet caché
idea-sudoku-hidden-triple-tip = Trouvez trois chiffres limités à trois cases d’une ligne, d’une colonne ou d’un bloc. Effacez les autres notes de ces cases.
idea-sudoku-x-wing = X-Wing
idea-sudoku-x-wing-tip = Si deux lignes n’admettent un chiffre que dans les deux mêmes colonnes, effacez-le du reste de ces colonnes. Et inversement.
idea-sudoku-skyscraper = Gratte-ciel
idea-sudoku-skyscraper-tip = Deux rangées parallèles ont chacune deux places pour un chiffre, alignées à un bout ? Ôtez-le des cases voyant les deux autres bouts.
idea-sudoku-xy-wing = XY-Wing
idea-sudoku-xy-wing-tip = Trouvez une case notée AB qui voit une case AC et une case BC. Effacez C de toute case qui voit ces deux dernières.
idea-sudoku-swordfish = Swordfish
idea-sudoku-swordfish-tip = Si trois lignes n’admettent un chiffre que dans trois colonnes, effacez-le du reste de ces colonnes. Et inversement.
idea-sudoku-unique-rectangle-1 = Rectangle unique
idea-sudoku-unique-rectangle-1-tip = Si trois coins d’un rectangle à cheval sur deux blocs n’ont que les deux mêmes notes, effacez-les du quatrième coin.
idea-sudoku-xy-chain = Une chaîne
idea-sudoku-xy-chain-tip = Suivez des cases à deux notes qui se forcent l’une l’autre. Si un chiffre doit être à un bout, ôtez-le des cases qui voient les deux.
