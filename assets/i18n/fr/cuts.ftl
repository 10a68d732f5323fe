### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Styles, figures, frames and cuts from elsewhere.

cut-wooden = Bois
cut-grown = Corail
cut-contour = Contour
tricks = Faux bords et faux coins
more-cuts = Plus : formes et figurines

frame = Forme
frame-rectangle = Rectangle
frame-circle = Cercle
frame-oval = Ovale
frame-heart = Cœur
frame-picture = Silhouette
frame-own = Votre SVG…
figures = Figurines
add-figure = Ajouter un SVG…
drop-own-figures = Retirer les vôtres ({ $own })
word-pieces = Un mot ou un nom en pièces

open-cut = Découpe depuis un fichier…
open-drawing = Ouvrir un dessin SVG
drop-drawing = Piecewise ne peut pas ouvrir le sélecteur de fichiers de cet ordinateur. Déposez le SVG sur cette fenêtre.
ready-cut = Découpe importée
ready-cut-drop = Retirer
ready-cut-note = Ouvrez une autre image pour lui donner cette découpe.
by-author = par { $author }
problem-unknown-cut = Le code ne contient pas la découpe de ce puzzle. Demandez la partie exportée, et ouvrez ce fichier.

cutter-not-fetched = Il faut pour cela une partie de Piecewise qui n’a pas pu être téléchargée. Vérifiez la connexion, puis rechargez la page.
cutter-unreadable = Le fichier est illisible : { $cause }.
cutter-empty = Il ne contient ni lignes ni formes.
cutter-open-line = Ses lignes n’enferment aucune pièce. L’une finit dans le vide, à { $across } % de la gauche et { $down } % du haut.
cutter-too-few = Un puzzle demande au moins 4 pièces, et il y en a { $found }.
cutter-disconnected = La pièce à { $across } % de la gauche et { $down } % du haut n’en touche aucune autre : le puzzle serait impossible à finir.
cutter-tangled = Les lignes se confondent à { $across } % de la gauche et { $down } % du haut.
cutter-no-transparency = Cette image n’a pas de partie transparente dont tirer une silhouette.
cutter-thin-frame = Cette forme est trop étroite pour si peu de pièces. Choisissez plus de pièces, ou une autre forme.
cutter-thin-figure = Une de vos figurines est trop fine pour faire une pièce.
cutter-no-room = Ces figurines et ces lettres demandent plus de place. Passez à environ { $least } pièces, ou choisissez-en moins.
cutter-never-room = Ces figurines et ces lettres ne tiennent pas dans cette forme, quel que soit le nombre de pièces. Choisissez-en moins.
cutter-letter = Il n’y a pas de pièce pour le caractère « { $letter } ».

limit-pieces = Cela dépasse la limite de { $most } pièces.
limit-figures = Cela dépasse la limite de { $most } figurines.
limit-letters = Cela dépasse la limite de { $most } lettres.
limit-mebibytes = Cela dépasse la limite de { $most } Mio.
limit-lines = Cela dépasse la limite de { $most } lignes et croisements.
limit-nesting = Cela dépasse la limite de { $most } niveaux d’imbrication.
limit-megapixels = Cela dépasse la limite de { $most } mégapixels.
limit-pages = Cela dépasse la limite de { $most } pages.
