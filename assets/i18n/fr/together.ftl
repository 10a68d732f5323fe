### Model-made translation of ../en/together.ftl. No native speaker has checked it.

# Making a table.

play-together = Jouer ensemble…
share-title = Jouer ensemble
help-together-how = Choisissez « Jouer ensemble » dans le menu et transmettez le lien. Vos invités n’ont pas besoin de compte.
your-name = Votre nom
share-where = Où sont vos invités
share-at-home = Sur ce réseau
share-on-server = Sur Internet
share-at-home-note = Cet ordinateur héberge la table tant que la partie est ouverte. Les invités du même Wi-Fi la rejoignent par téléphone ou avec leur application.
share-on-server-note = La table est conservée sur un piecewise-server, le vôtre ou celui d’un ami par exemple. Seule la partie jouée de l’image est envoyée.
server-address = Adresse du serveur
server-key = Clé du serveur
server-needs-key = Ce serveur demande la clé de son propriétaire pour créer une table. Elle est dans le fichier « key » du dossier du serveur.
share-confirm = Créer un lien
sharing = Préparation de la table…
loading-table = Chargement de la table…
connecting = Connexion…

# Sending a puzzle that no link can deal.

send-title = Envoyer ce puzzle
send-note = Un simple lien ou identifiant ne contient ni votre image ni votre découpe : personne d’autre ne pourrait l’ouvrir. Ces deux moyens emportent tout.
copy-anyway = Le copier pour moi
copied-for-self = Copié. Il ouvre ce puzzle là où son image et sa découpe se trouvent déjà.

# Inviting others.

invite = Inviter…
invite-title = Inviter à cette table
for-players = Joueurs
for-onlookers = Spectateurs
qr-code = Code QR du lien
table-link-copied = Lien copié. Envoyez-le à ceux que vous voulez à la table.
link-lets-play = Toute personne ayant ce lien peut voir l’image et jouer.
link-lets-look = Toute personne ayant ce lien peut regarder et lire la discussion, mais pas jouer.
invite-at-home = Il fonctionne sur ce réseau tant que la partie est ouverte ici. Si personne n’y arrive, autorisez Piecewise dans votre pare-feu.
invite-without-site = Cette copie de Piecewise n’a pas l’application web : les invités ont besoin de celle de bureau. Pour les téléphones, installez un paquet Piecewise ou lancez « cargo xtask web ».
invite-locked = La table est verrouillée : personne de nouveau ne peut venir.
invite-replaced = L’hôte a remplacé les liens de cette table. Demandez-lui le nouveau.
table-settings = Réglages de la table
lock-table = Fermer la table aux nouveaux venus
anyone-rearranges = Tout le monde peut réorganiser la table
copy-host-link = Copier le lien de l’hôte
host-link-copied = Lien copié. Qui l’ouvre devient hôte : gardez-le pour vous.
replace-links = Remplacer les liens…
replace-links-confirm = Oui, les remplacer
replace-links-warning = Les anciens liens cessent de fonctionner et les spectateurs sont déconnectés. Les joueurs gardent leur place.
links-replaced = La table a de nouveaux liens.

# At the table.

join-title = Rejoindre le puzzle
name-note = Les autres voient votre nom à côté de votre pointeur.
join-confirm = Rejoindre
together = Ensemble
people-and-chat = Joueurs et discussion
close-panel = Fermer le panneau
table-menu = Plus sur cette table
players = { $count ->
        [one] { $number } joueur
       *[other] { $number } joueurs
    }
onlookers = { $count ->
        [one] { $number } spectateur
       *[other] { $number } spectateurs
    }
joins = { $count ->
        [one] { $number } pièce assemblée
       *[other] { $number } pièces assemblées
    }
joins-heading = Assemblées
joined-by = { $name } : { $joins }
joined-alone = en solo : { $joins }
you = vous
host = hôte
go-to-player = Aller à son pointeur
follow-player = Suivre
following = Vous suivez un joueur
chat = Discussion
chat-field = Écrire à tous
chat-send = Envoyer
chat-empty = Personne n’a encore rien dit.
player-arrived = { $name } est là.
player-said = { $name } : { $text }
signal = Montrer un endroit
signalling = Choisissez l’endroit
see-signal = Voir ce que montre { $name }
hosting = Hébergement
hosting-detail = Cet ordinateur attend des invités sur { $server }.
shared-detail = Une table partagée sur { $server }
offline = Hors ligne
looking-on = Spectateur
only-looking = Vous ne faites que regarder. Demandez à l’hôte le lien des joueurs.
not-shared = Il faut une table partagée. Choisissez « Jouer ensemble » dans le menu.
not-connected = Il faut attendre que la table soit connectée.
refused-taken = Quelqu’un a été plus rapide.
refused-rearranging = Seul l’hôte peut déplacer la plupart des pièces à la fois. Vous pouvez trier une sélection plus petite ou un bac.
refused-built-on = Quelqu’un a construit sur ce coup : il reste. Annuler passe maintenant au précédent.
no-record-together = Un puzzle fait à plusieurs n’établit pas de record.
shared-badge = Partagé

# Leaving, and what a host can do.

change-name = Changer de nom…
keep-a-copy = Garder une copie…
stop-hosting = Cesser d’héberger pour l’instant
host-again = Héberger à nouveau
table-shut = Vous hébergez cette table, et elle est fermée pour l’instant. Hébergez-la à nouveau et vos invités pourront revenir.
guests-title = Quitter vos invités ?
guests-warning = La table est sur cet ordinateur : les autres ne peuvent pas jouer tant que la partie est fermée. Ouvrez-la et choisissez « Héberger à nouveau » pour qu’ils reviennent.
host-gone = La table est fermée pour le moment. Vous y reviendrez dès sa réouverture.
leave-table = Quitter la table…
leave-title = Continuer en solo ?
leave-warning = Vous gardez le puzzle tel qu’il est et libérez votre place. Les autres continuent sans vous.
leave-hosted-warning = Vous gardez le puzzle tel qu’il est. Ses liens cessent de fonctionner pour de bon, et chaque invité garde une copie.
play-alone = Continuer en solo
play-here = Jouer ici
try-table-again = Réessayer
end-table = Mettre fin à la table…
end-table-title = Mettre fin à la table ?
end-table-warning = La table et son image sont effacées du serveur. Vous et chaque invité gardez une copie pour jouer en solo.
end-table-confirm = Y mettre fin
table-ended-by-you = La table est terminée, et le puzzle est de nouveau à vous seul.
take-back = Reprendre { $moves } coups…
take-back-title = Reprendre ces coups ?
take-back-warning = Les { $moves } derniers coups de { $name } sont annulés, assemblages compris, sauf si quelqu’un a construit dessus. C’est définitif.
take-back-confirm = Les reprendre
remove-player = Retirer de la table…
remove-title = Retirer ce joueur ?
remove-warning = { $name } perd sa place. Pour éviter un retour sous un autre nom, verrouillez aussi la table ou remplacez ses liens, dans « Inviter ».
remove-confirm = Retirer

# What can go wrong.

table-unreachable = La table sur { $server } est injoignable pour l’instant. Piecewise continue d’essayer.
fetched-anew = Votre copie différait de la table, qui a donc été rechargée. L’ancienne copie est parmi vos parties.
unsent-title = Partir sans vos derniers coups ?
unsent-warning = La table est injoignable et n’a pas encore vos derniers coups. Attendez la connexion, sinon ils seront perdus.
server-unreachable = Le serveur est injoignable. Vérifiez l’adresse et votre réseau.
server-garbled = La réponse du serveur est incompréhensible.
bad-server-address = Ce n’est pas une adresse de serveur comme https://example.org/puzzles.
bad-table-link = Le lien vers cette table est tronqué ou mal saisi. Copiez-le en entier.
no-home-network = Cet ordinateur n’est sur aucun réseau domestique. Connectez-le à votre Wi-Fi ou utilisez un serveur.
hosting-failed = Cet ordinateur ne peut pas héberger la table : { $cause }.
farewell-version = Ce Piecewise et le serveur n’ont pas la même version. Mettez à jour la plus ancienne.
farewell-no-table = Il n’y a pas de table à ce lien. Il a peut-être été remplacé, ou la table a pris fin ou expiré. Demandez-en un nouveau à l’hôte.
farewell-wrong-key = Ce n’est pas la clé de ce serveur.
farewell-refused = Le serveur a refusé : { $cause }.
farewell-too-large = Cela dépasse la limite de { $most } Mio de ce serveur.
farewell-too-fast = C’était plus que ce que le serveur permet à la fois.
farewell-too-slow = Votre connexion est trop lente pour cette table en ce moment.
farewell-table-full = La table est complète.
farewell-server-full = Le serveur est plein. Réessayez plus tard.
farewell-storage-full = Le serveur n’a plus de place. Prévenez son propriétaire.
farewell-locked = L’hôte a verrouillé cette table.
farewell-removed = L’hôte vous a retiré de cette table.
farewell-elsewhere = Vous êtes maintenant à cette table dans une autre fenêtre.
farewell-needs-name = Donnez votre nom pour rejoindre les autres.
farewell-differs = Votre copie du puzzle diffère de la table.
farewell-ended = L’hôte a mis fin à cette table. Votre copie du puzzle reste.
farewell-later = Le serveur ne peut pas servir la table pour l’instant. Réessayez plus tard.
