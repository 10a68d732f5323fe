### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Making a real puzzle.

workshop = En fabriquer un vrai…
workshop-title = En fabriquer un vrai
workshop-preview = La découpe sur l’image
workshop-mm = Millimètres
workshop-inches = Pouces
workshop-length-mm = { $length } mm
workshop-length-in = { $length } po
workshop-width = Largeur
workshop-height = Hauteur
workshop-pieces = { $pieces }, d’environ { $width } chacune
workshop-range = La largeur peut aller de { $least } à { $most }.
workshop-cut = Tracé pour la découpe laser
workshop-measuring = Recherche des cols trop fins…
workshop-sturdy = Aucune pièce n’a de col de moins de 1 mm.
workshop-thin = { $count ->
        [one] { $number } col fait moins de 1 mm et risque de casser. Il est entouré.
       *[other] { $number } cols font moins de 1 mm et risquent de casser. Ils sont entourés.
    }
workshop-enlarge = Agrandir à { $width } de large
workshop-svg = Exporter en SVG
workshop-dxf = Exporter en DXF
workshop-print = Image à imprimer
workshop-one-sheet = Une feuille
workshop-sheet-size = Une page de { $size }, avec fond perdu et repères
workshop-pages = { $count ->
        [one] { $number } page. Imprimez-la à 100 %.
       *[other] { $number } pages qui se chevauchent. Imprimez-les à 100 %.
    }
workshop-too-many-pages = Cela fait plus de { $most } pages. Choisissez une feuille, ou une taille plus petite.
workshop-sharp = { $dpi } ppp : l’impression sera nette.
workshop-soft = { $dpi } ppp : l’impression manquera un peu de netteté.
workshop-blurred = { $dpi } ppp : l’impression sera floue. Un puzzle plus petit serait plus net.
workshop-mystery = L’image est cachée ici, mais le PDF la montre.
workshop-pdf = Exporter en PDF
workshop-saving = Enregistrement…
workshop-game-closed = Rien n’a été enregistré, car ce puzzle n’est plus ouvert.
