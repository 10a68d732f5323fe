### Model-made translation of ../en/gift.ftl. No native speaker has checked it.

# Giving a jigsaw.

gift = Offrir…
gift-title = Offrir ce puzzle
gift-about = Le puzzle est offert défait. Un fichier s’ouvre sur un ordinateur, même hors ligne. Un lien s’ouvre aussi sur un téléphone.
gift-greeting = Petit mot sur l’emballage
gift-message = Message à la dernière pièce
gift-mystery = Garder l’image secrète
gift-length = { $length } sur { $most }
gift-save = Enregistrer le fichier
gift-link = Offrir par un lien…
gift-wrapping = Emballage…
gift-saved = Votre cadeau est prêt à envoyer : { $path }
gift-file-name = cadeau
gift-no-site = Le fichier d’un cadeau contient la version pour navigateur, absente de cette copie. Installez un paquet complet ou lancez « cargo xtask web ».
gift-not-fetched = Le cadeau n’a pas pu être créé, car une partie de Piecewise n’a pas pu être téléchargée. Vérifiez la connexion et rechargez la page.
gift-no-cutter = Le fichier d’un cadeau n’a pas les outils nécessaires. Exportez la partie et ouvrez-la dans la version complète de Piecewise.

# Receiving one.

gift-for-you = Un puzzle pour vous
gift-mystery-name = Un mystère
gift-advice = Ce fichier contient un puzzle, mais cet aperçu ne peut pas le lancer. Enregistrez-le sur un ordinateur et ouvrez-le d’un double clic, ou demandez un lien à l’expéditeur.
gift-is-mystery = L’image reste un mystère jusqu’à la dernière pièce.
gift-message-waits = Un message vous attend à la fin.
gift-unwrap = Déballer
gift-read = Lire le message
gift-your-message = Un message pour vous
