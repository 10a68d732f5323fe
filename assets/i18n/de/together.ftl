### Model-made translation of ../en/together.ftl. No native speaker has checked it.

# Making a table.

play-together = Zusammen spielen…
share-title = Zusammen spielen
help-together-how = Wähle im Menü „Zusammen spielen“ und gib den Link weiter. Deine Gäste brauchen kein Konto.
your-name = Dein Name
share-where = Wo deine Gäste sind
share-at-home = In diesem Netz
share-on-server = Im Internet
share-at-home-note = Dieser Computer stellt den Tisch bereit, solange das Spiel offen ist. Gäste im selben WLAN kommen per Handy oder mit ihrer App dazu.
share-on-server-note = Der Tisch liegt auf einem piecewise-server, den etwa du oder Freunde betreiben. Nur der gespielte Bildausschnitt wird gesendet.
server-address = Adresse des Servers
server-key = Schlüssel des Servers
server-needs-key = Für einen neuen Tisch braucht dieser Server seinen Schlüssel. Er steht in der Datei „key“ im Ordner des Servers.
share-confirm = Link erstellen
sharing = Der Tisch wird vorbereitet…
loading-table = Der Tisch wird geladen…
connecting = Verbinden…

# Sending a puzzle that no link can deal.

send-title = Dieses Puzzle senden
send-note = Ein einfacher Link oder eine ID enthält weder dein Bild noch einen eigenen Schnitt, also könnte niemand sonst sie öffnen. Diese zwei Wege nehmen alles mit.
copy-anyway = Für mich selbst kopieren
copied-for-self = Kopiert. Das öffnet dieses Puzzle überall, wo Bild und Schnitt schon vorhanden sind.

# Inviting others.

invite = Einladen…
invite-title = An diesen Tisch einladen
for-players = Mitspielende
for-onlookers = Zuschauende
qr-code = QR-Code des Links
table-link-copied = Link kopiert. Schicke ihn allen, die an den Tisch sollen.
link-lets-play = Wer diesen Link hat, kann das Bild sehen und mitspielen.
link-lets-look = Wer diesen Link hat, kann zusehen und den Chat lesen, aber nicht mitspielen.
invite-at-home = Er gilt in diesem Netz, solange das Spiel hier offen ist. Kommt niemand durch, erlaube Piecewise in deiner Firewall.
invite-without-site = Dieser Kopie von Piecewise fehlt die Browser-App, Gäste brauchen also die Desktop-App. Für Handys installiere ein Piecewise-Paket oder führe „cargo xtask web“ aus.
invite-locked = Der Tisch ist gesperrt, es kommt also niemand Neues dazu.
invite-replaced = Der Gastgeber hat die Links dieses Tisches ersetzt. Frag ihn nach dem neuen.
table-settings = Tisch-Einstellungen
lock-table = Tisch für Neue sperren
anyone-rearranges = Alle dürfen den ganzen Tisch umräumen
copy-host-link = Gastgeber-Link kopieren
host-link-copied = Link kopiert. Wer ihn öffnet, wird Gastgeber. Behalte ihn also für dich.
replace-links = Links ersetzen…
replace-links-confirm = Ja, ersetzen
replace-links-warning = Die alten Links gelten nicht mehr, und Zuschauende müssen gehen. Mitspielende behalten ihren Platz.
links-replaced = Der Tisch hat neue Links.

# At the table.

join-title = Mitpuzzeln
name-note = Die anderen sehen deinen Namen neben deinem Zeiger.
join-confirm = Mitmachen
together = Zusammen
people-and-chat = Leute und Chat
close-panel = Leiste schließen
table-menu = Mehr zu diesem Tisch
players = { $count ->
        [one] { $number } Person
       *[other] { $number } Personen
    }
onlookers = { $count ->
        [one] { $number } sieht zu
       *[other] { $number } sehen zu
    }
joins = { $count ->
        [one] { $number } Teil angelegt
       *[other] { $number } Teile angelegt
    }
joins-heading = Angelegt
joined-by = { $name }: { $joins }
joined-alone = allein: { $joins }
you = du
host = Gastgeber
go-to-player = Zum Zeiger springen
follow-player = Folgen
following = Du folgst jemandem
chat = Chat
chat-field = An alle schreiben
chat-send = Senden
chat-empty = Noch hat niemand etwas gesagt.
player-arrived = { $name } ist da.
player-said = { $name }: { $text }
signal = Auf eine Stelle zeigen
signalling = Wähle die Stelle
see-signal = Sehen, wohin { $name } zeigt
hosting = Gastgeber
hosting-detail = Dieser Computer wartet unter { $server } auf Gäste.
shared-detail = Ein gemeinsamer Tisch auf { $server }
offline = Offline
looking-on = Zuschauen
only-looking = Du schaust nur zu. Bitte den Gastgeber um den Link zum Mitspielen.
not-shared = Das geht nur an einem gemeinsamen Tisch. Wähle im Menü „Zusammen spielen“.
not-connected = Das geht erst, wenn der Tisch verbunden ist.
refused-taken = Da war jemand schneller.
refused-rearranging = Nur der Gastgeber darf die meisten Teile auf einmal bewegen. Du kannst eine kleinere Auswahl oder eine Ablage sortieren.
refused-built-on = Auf diesem Zug hat jemand aufgebaut, er bleibt also. Rückgängig gilt nun für den davor.
no-record-together = Für gemeinsam gelöste Puzzles gibt es keinen Rekord.
shared-badge = Gemeinsam

# Leaving, and what a host can do.

change-name = Deinen Namen ändern…
keep-a-copy = Kopie behalten…
stop-hosting = Vorerst nicht mehr bereitstellen
host-again = Wieder öffnen
table-shut = Du bist Gastgeber, und der Tisch ist gerade zu. Öffne ihn wieder, dann können deine Gäste zurückkommen.
guests-title = Deine Gäste verlassen?
guests-warning = Der Tisch läuft auf diesem Computer. Solange das Spiel geschlossen ist, können die anderen nicht spielen. Öffne es und wähle „Wieder öffnen“, damit sie zurückkommen können.
host-gone = Der Tisch ist vorerst geschlossen. Sobald er öffnet, bist du wieder dabei.
leave-table = Tisch verlassen…
leave-title = Allein weiterspielen?
leave-warning = Du behältst das Puzzle, wie es jetzt ist, und gibst deinen Platz auf. Die anderen spielen ohne dich weiter.
leave-hosted-warning = Du behältst das Puzzle, wie es jetzt ist. Seine Links gelten nie wieder, und alle Gäste behalten eine Kopie.
play-alone = Allein weiter
play-here = Hier spielen
try-table-again = Noch einmal
end-table = Tisch auflösen…
end-table-title = Tisch auflösen?
end-table-warning = Der Tisch und sein Bild werden vom Server gelöscht. Du und alle Gäste behaltet eine Kopie zum Alleinspielen.
end-table-confirm = Auflösen
table-ended-by-you = Der Tisch ist aufgelöst, und das Puzzle gehört wieder dir allein.
take-back = { $moves } Züge zurücknehmen…
take-back-title = Diese Züge zurücknehmen?
take-back-warning = Die letzten { $moves } Züge von { $name } werden zurückgenommen, auch angelegte Teile, sofern niemand darauf aufgebaut hat. Das ist endgültig.
take-back-confirm = Zurücknehmen
remove-player = Vom Tisch entfernen…
remove-title = Diese Person entfernen?
remove-warning = { $name } verliert den Platz. Damit die Person nicht unter anderem Namen wiederkommt, sperre unter „Einladen“ auch den Tisch oder ersetze die Links.
remove-confirm = Entfernen

# What can go wrong.

table-unreachable = Der Tisch auf { $server } ist gerade nicht erreichbar. Piecewise versucht es weiter.
fetched-anew = Deine Kopie wich vom Tisch ab, daher wurde er neu geladen. Die alte Kopie liegt bei deinen Spielen.
unsent-title = Ohne deine letzten Züge gehen?
unsent-warning = Der Tisch ist nicht erreichbar und hat deine letzten Züge noch nicht. Warte auf die Verbindung, sonst gehen sie verloren.
server-unreachable = Der Server ist nicht erreichbar. Prüfe die Adresse und dein Netz.
server-garbled = Die Antwort des Servers ist unverständlich.
bad-server-address = Das ist keine Serveradresse wie https://example.org/puzzles.
bad-table-link = Der Link zu diesem Tisch ist abgeschnitten oder vertippt. Kopiere ihn ganz.
no-home-network = Dieser Computer ist in keinem Heimnetz. Verbinde ihn mit deinem WLAN oder nutze einen Server.
hosting-failed = Dieser Computer kann den Tisch nicht bereitstellen: { $cause }.
farewell-version = Dieses Piecewise und der Server haben verschiedene Versionen. Aktualisiere die ältere.
farewell-no-table = Unter diesem Link gibt es keinen Tisch. Vielleicht wurde er ersetzt, aufgelöst oder zu lange nicht besucht. Bitte um einen neuen Link.
farewell-wrong-key = Das ist nicht der Schlüssel dieses Servers.
farewell-refused = Der Server hat das abgelehnt: { $cause }.
farewell-too-large = Das überschreitet die Grenze dieses Servers von { $most } MiB.
farewell-too-fast = Das war mehr auf einmal, als der Server erlaubt.
farewell-too-slow = Deine Verbindung ist für diesen Tisch gerade zu langsam.
farewell-table-full = Der Tisch ist voll.
farewell-server-full = Der Server ist voll. Versuche es später noch einmal.
farewell-storage-full = Der Server hat keinen Speicherplatz mehr. Sag es der Person, die ihn betreibt.
farewell-locked = Der Gastgeber hat diesen Tisch gesperrt.
farewell-removed = Der Gastgeber hat dich von diesem Tisch entfernt.
farewell-elsewhere = Du sitzt jetzt in einem anderen Fenster an diesem Tisch.
farewell-needs-name = Nenne deinen Namen, um mitzumachen.
farewell-differs = Deine Kopie des Puzzles weicht vom Tisch ab.
farewell-ended = Der Gastgeber hat diesen Tisch aufgelöst. Deine Kopie des Puzzles bleibt.
farewell-later = Der Server kann den Tisch gerade nicht bereitstellen. Versuche es später noch einmal.
