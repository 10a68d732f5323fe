### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

## The jigsaw's tools

sort = Trier
view = Vue
turn-piece = Tourner la pièce
trays = Bacs
select = Sélection
select-all = Sélection des pièces libres
selected = { $count ->
        [one] { $number } sélectionnée
       *[other] { $number } sélectionnées
    }
pack = Regrouper la sélection
tidy = Ranger
gather = Ramener les pièces égarées
by-colour = Classer par couleur
by-shape = Classer par forme
more-like-this = Pièces semblables
border-only = Bords seulement
border-shown = seuls les bords sont affichés
border-done = Il ne reste aucun bord libre : toutes les pièces sont affichées.
ghost = Modèle en filigrane
mystery = Mystère : cacher l’image
mystery-is-on = L’image reste un mystère jusqu’à la fin. Le menu « Vue » permet de la dévoiler.
overview = Vue d’ensemble ou gros plan
minimap = Plan de la table
nothing-loose = Il n’y a aucune pièce libre sur la table.
nothing-selected = Sélectionnez d’abord des pièces isolées.
nothing-chosen = Pointez ou touchez d’abord une pièce.
no-strays = Aucune pièce ne s’est égarée.
choose-a-spot = Choisir un endroit
like-this-spot = Trouver ces pièces
tray = Bac { $number }
named-tray = { $number } { $name }
tray-name = Le nom du bac
tray-piece = Une pièce du bac
name-tray = Nommer ce bac
empty-tray = Vider sur la table
selection-to-tray = Y mettre la sélection
tray-is-empty-touch = Glissez des pièces ici.
tray-is-empty = Glissez des pièces ici, ou pointez-en une et appuyez sur { $number }.
hint-home = Voici sa place. Demandez un autre indice pour trouver une voisine.
hint-fits = Ces deux pièces s’emboîtent.
hint-in-tray = La pièce est dans le bac { $number }.
help-box-how = Appuyez sur sa touche pour l’afficher, ou maintenez-la pour un coup d’œil. Déplacez-le, ou tirez sur son coin. Cliquez sur un endroit pour trouver les pièces qui y ressemblent.
help-put-back = Reposer la pièce
help-pan-finely = Déplacer la vue avec précision
help-jump = Passer à la pièce suivante
help-take = Prendre ou poser sous le viseur
help-select-key = Sélectionner sous le viseur
help-tray-key = Envoyer dans un bac
help-turn-how = Si les pièces sont tournées au départ : faites un clic droit sur l’une d’elles, ou posez un doigt dessus et tournez avec un second.
help-select-how = Maintenez Maj et cliquez sur des pièces, ou entourez-les. Sur un écran tactile, utilisez le bouton « Sélection » de la barre.
help-trays-how = Glissez des pièces pour les y mettre ou les en sortir, ou pointez-en une et appuyez sur un chiffre.
help-carry-finely = Déplacer une pièce avec précision
help-join = Assembler des pièces
help-join-how = Glissez une pièce contre sa voisine et relâchez. Les pièces assemblées se déplacent d’un bloc.
help-pan = Déplacer la vue
help-pan-how = Faites glisser la table, ou glissez n’importe où avec le bouton droit ou celui du milieu. Amenez une pièce au bord de la fenêtre pour voir plus loin.
box-picture-name = L’image de la boîte
