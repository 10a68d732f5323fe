# Making a table.

play-together = Play together…
share-title = Play together
help-together-how = Choose “Play together” in the menu, and hand on the link. Your guests need no account.
your-name = Your name
share-where = Where your guests are
share-at-home = On this network
share-on-server = On the internet
share-at-home-note = This computer serves the table for as long as the game is open. Guests on the same Wi-Fi join from a phone or their own app.
share-on-server-note = The table is kept on a piecewise-server, such as one that you or a friend runs. Only the played part of the picture is sent.
server-address = The server’s address
server-key = The server’s key
server-needs-key = This server needs its owner’s key to make a table. It is in the file “key” in the server’s folder.
share-confirm = Make a link
sharing = Laying the table…
loading-table = Fetching the table…
connecting = Connecting…

# Sending a puzzle that no link can deal.

send-title = Send this puzzle
send-note = A plain link or ID holds neither your picture nor a cut of your own, so nobody else could open it. These two ways take everything along.
copy-anyway = Copy it for myself
copied-for-self = Copied. It opens this puzzle wherever its picture and cut are already there.

# Inviting others.

invite = Invite…
invite-title = Invite to this table
for-players = Players
for-onlookers = Onlookers
qr-code = QR code of the link
table-link-copied = Link copied. Send it to those whom you want at the table.
link-lets-play = Anyone who has this link can see the picture and play.
link-lets-look = Anyone who has this link can watch and read the chat, but not play.
invite-at-home = It works on this network, while this game is open here. If nobody gets through, let Piecewise through your firewall.
invite-without-site = This copy of Piecewise lacks the browser app, so guests need the desktop app. For phones, install a Piecewise package, or run “cargo xtask web”.
invite-locked = The table is locked, so nobody new can come.
invite-replaced = The host has replaced this table’s links. Ask them for the new one.
table-settings = Table settings
lock-table = Lock the table to newcomers
anyone-rearranges = Let everyone rearrange the whole table
copy-host-link = Copy the host’s link
host-link-copied = Link copied. Whoever opens it becomes a host, so keep it to yourself.
replace-links = Replace the links…
replace-links-confirm = Yes, replace them
replace-links-warning = The old links stop working, and onlookers are sent away. Players keep their seats.
links-replaced = The table has new links.

# At the table.

join-title = Join the puzzle
name-note = The others see your name beside your pointer.
join-confirm = Join
together = Together
people-and-chat = People and chat
close-panel = Close the panel
table-menu = More about this table
players = { $count ->
        [one] { $number } player
       *[other] { $number } players
    }
onlookers = { $count ->
        [one] { $number } onlooker
       *[other] { $number } onlookers
    }
joins = { $count ->
        [one] { $number } piece joined
       *[other] { $number } pieces joined
    }
joins-heading = Joined
joined-by = { $name } joined { $joins }
joined-alone = { $joins } joined alone
you = you
host = host
go-to-player = Go to their pointer
follow-player = Follow
following = Following a player
chat = Chat
chat-field = Write to everyone
chat-send = Send
chat-empty = Nobody has said anything yet.
player-arrived = { $name } is here.
player-said = { $name }: { $text }
signal = Point at a spot
signalling = Pick the spot to point at
see-signal = See where { $name } points
hosting = Hosting
hosting-detail = This computer is listening for guests at { $server }.
shared-detail = A shared table on { $server }
offline = Offline
looking-on = Looking on
only-looking = You are only looking on. Ask the host for the players’ link.
not-shared = That needs a shared table. Choose “Play together” in the menu.
not-connected = That must wait until the table is connected.
refused-taken = Someone else got there first.
refused-rearranging = Only the host may move most of the pieces at once. You can sort a smaller selection, or a tray.
refused-built-on = Someone has built on that move, so it stays. Undo now goes to the one before.
no-record-together = A puzzle that is done together sets no record.
shared-badge = Shared

# Leaving, and what a host can do.

change-name = Change your name…
keep-a-copy = Keep a copy…
stop-hosting = Stop hosting for now
host-again = Host again
table-shut = You host this table, and it is closed to guests now. Host it again, and they can come back.
guests-title = Leave your guests?
guests-warning = This computer serves the table, so the others cannot play while the game is closed. Open it and choose “Host again” to let them back.
host-gone = The table is closed for now. You are back at it as soon as it opens.
leave-table = Leave the table…
leave-title = Play on alone?
leave-warning = You keep the puzzle as it is now, and give up your seat. The others go on without you.
leave-hosted-warning = You keep the puzzle as it is now. Its links stop working for good, and each guest keeps a copy.
play-alone = Play on alone
play-here = Play here
try-table-again = Try again
end-table = End the table…
end-table-title = End the table?
end-table-warning = The table and its picture are deleted from the server. You and each guest keep a copy to play alone.
end-table-confirm = End it
table-ended-by-you = The table is ended, and the puzzle is yours alone again.
take-back = Take back { $moves } moves…
take-back-title = Take these moves back?
take-back-warning = The last { $moves } moves by { $name } are undone, joins too, unless someone has built on them. They cannot be redone.
take-back-confirm = Take them back
remove-player = Remove from the table…
remove-title = Remove this player?
remove-warning = { $name } loses their seat. To keep them from coming back under another name, also lock the table or replace its links, under “Invite”.
remove-confirm = Remove

# What can go wrong.

table-unreachable = The table on { $server } cannot be reached just now. Piecewise keeps trying.
fetched-anew = Your copy differed from the table, so the table was fetched anew. The old copy is among your games.
unsent-title = Leave without your last moves?
unsent-warning = The table cannot be reached, so it does not have your last moves yet. Wait for the connection, or they are lost.
server-unreachable = The server cannot be reached. Check the address and your network.
server-garbled = The server’s answer cannot be understood.
bad-server-address = That is not a server’s address, such as https://example.org/puzzles.
bad-table-link = The link to this table is cut short or mistyped. Copy the whole of it.
no-home-network = This computer is on no home network. Connect it to your Wi-Fi, or use a server.
hosting-failed = This computer cannot host the table: { $cause }.
farewell-version = This Piecewise and the table’s server are of different versions. Update the older one.
farewell-no-table = There is no table at this link. It may have been replaced, ended or left idle for too long. Ask the host for a new one.
farewell-wrong-key = That is not this server’s key.
farewell-refused = The server has refused that: { $cause }.
farewell-too-large = That is more than this server’s limit of { $most } MiB.
farewell-too-fast = That was more at once than the server allows.
farewell-too-slow = Your connection is too slow for this table just now.
farewell-table-full = The table is full.
farewell-server-full = The server is full. Try again later.
farewell-storage-full = The server has no room to store more. Tell its owner.
farewell-locked = The host has locked this table.
farewell-removed = The host has removed you from this table.
farewell-elsewhere = You are now at this table in another window.
farewell-needs-name = Give your name to join the others.
farewell-differs = Your copy of the puzzle differs from the table.
farewell-ended = The host has ended this table. Your copy of the puzzle stays.
farewell-later = The server cannot serve the table just now. Try again later.
