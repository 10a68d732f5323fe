### Model-made translation of ../en/gift.ftl. No native speaker has checked it.

# Giving a jigsaw.

gift = Verschenken…
gift-title = Puzzle verschenken
gift-about = Das Puzzle kommt ungelöst an. Eine Datei öffnet sich am Computer, auch offline. Ein Link öffnet sich auch am Handy.
gift-greeting = Gruß auf der Verpackung
gift-message = Nachricht beim letzten Teil
gift-mystery = Bild geheim halten
gift-length = { $length } von { $most }
gift-save = Als Datei speichern
gift-link = Als Link verschenken…
gift-wrapping = Wird verpackt…
gift-saved = Dein Geschenk ist versandfertig: { $path }
gift-file-name = Geschenk
gift-no-site = Die Geschenkdatei enthält die Browserversion, die hier fehlt. Installiere ein vollständiges Paket oder führe „cargo xtask web“ aus.
gift-not-fetched = Das Geschenk konnte nicht erstellt werden, weil ein Teil von Piecewise nicht geladen wurde. Prüfe die Verbindung und lade die Seite neu.
gift-no-cutter = Dafür fehlen der Geschenkdatei die Werkzeuge. Exportiere das Spiel und öffne es im vollständigen Piecewise.

# Receiving one.

gift-for-you = Ein Puzzle für dich
gift-mystery-name = Eine Überraschung
gift-advice = Hier steckt ein Puzzle drin, aber diese Vorschau kann es nicht starten. Speichere die Datei auf einem Computer und öffne sie per Doppelklick, oder bitte um einen Link.
gift-is-mystery = Das Bild bleibt bis zum letzten Teil geheim.
gift-message-waits = Am Ende wartet eine Nachricht auf dich.
gift-unwrap = Auspacken
gift-read = Nachricht lesen
gift-your-message = Eine Nachricht für dich
