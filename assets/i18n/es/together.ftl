### Model-made translation of ../en/together.ftl. No native speaker has checked it.

# Making a table.

play-together = Jugar juntos…
share-title = Jugar juntos
help-together-how = Elige «Jugar juntos» en el menú y comparte el enlace. Tus invitados no necesitan cuenta.
your-name = Tu nombre
share-where = Dónde están tus invitados
share-at-home = En esta red
share-on-server = En internet
share-at-home-note = Este equipo aloja la mesa mientras la partida esté abierta. Los invitados de la misma wifi entran desde el móvil o su propia app.
share-on-server-note = La mesa se guarda en un piecewise-server, por ejemplo tuyo o de un amigo. Solo se envía la parte de la imagen que se juega.
server-address = Dirección del servidor
server-key = Clave del servidor
server-needs-key = Este servidor pide la clave de su dueño para crear una mesa. Está en el archivo «key» de la carpeta del servidor.
share-confirm = Crear enlace
sharing = Preparando la mesa…
loading-table = Descargando la mesa…
connecting = Conectando…

# Sending a puzzle that no link can deal.

send-title = Enviar este puzle
send-note = Un simple enlace o ID no lleva tu imagen ni un corte propio, así que nadie más podría abrirlo. Estas dos formas lo llevan todo.
copy-anyway = Copiarlo para mí
copied-for-self = Copiado. Abre este puzle donde ya estén su imagen y su corte.

# Inviting others.

invite = Invitar…
invite-title = Invitar a esta mesa
for-players = Jugadores
for-onlookers = Espectadores
qr-code = Código QR del enlace
table-link-copied = Enlace copiado. Envíalo a quien quieras en la mesa.
link-lets-play = Quien tenga este enlace puede ver la imagen y jugar.
link-lets-look = Quien tenga este enlace puede mirar y leer el chat, pero no jugar.
invite-at-home = Funciona en esta red mientras la partida esté abierta aquí. Si nadie logra entrar, permite Piecewise en tu cortafuegos.
invite-without-site = A esta copia de Piecewise le falta la app web, así que los invitados necesitan la de escritorio. Para móviles, instala un paquete de Piecewise o ejecuta «cargo xtask web».
invite-locked = La mesa está cerrada, así que no puede entrar nadie nuevo.
invite-replaced = El anfitrión ha cambiado los enlaces de esta mesa. Pídele el nuevo.
table-settings = Ajustes de la mesa
lock-table = Cerrar la mesa a nuevos invitados
anyone-rearranges = Todos pueden reordenar toda la mesa
copy-host-link = Copiar enlace de anfitrión
host-link-copied = Enlace copiado. Quien lo abra será anfitrión, así que guárdalo para ti.
replace-links = Cambiar los enlaces…
replace-links-confirm = Sí, cambiarlos
replace-links-warning = Los enlaces antiguos dejan de funcionar y los espectadores salen. Los jugadores conservan su sitio.
links-replaced = La mesa tiene enlaces nuevos.

# At the table.

join-title = Únete al puzle
name-note = Los demás ven tu nombre junto a tu puntero.
join-confirm = Unirse
together = Juntos
people-and-chat = Gente y chat
close-panel = Cerrar el panel
table-menu = Más sobre esta mesa
players = { $count ->
        [one] { $number } jugador
       *[other] { $number } jugadores
    }
onlookers = { $count ->
        [one] { $number } espectador
       *[other] { $number } espectadores
    }
joins = { $count ->
        [one] { $number } pieza unida
       *[other] { $number } piezas unidas
    }
joins-heading = Unidas
joined-by = { $name }: { $joins }
joined-alone = a solas: { $joins }
you = tú
host = anfitrión
go-to-player = Ir a su puntero
follow-player = Seguir
following = Siguiendo a un jugador
chat = Chat
chat-field = Escribe a todos
chat-send = Enviar
chat-empty = Nadie ha dicho nada todavía.
player-arrived = { $name } ya está aquí.
player-said = { $name }: { $text }
signal = Señalar un lugar
signalling = Elige el lugar
see-signal = Ver qué señala { $name }
hosting = Alojando
hosting-detail = Este equipo espera invitados en { $server }.
shared-detail = Una mesa compartida en { $server }
offline = Sin conexión
looking-on = Mirando
only-looking = Solo estás mirando. Pide al anfitrión el enlace de jugador.
not-shared = Eso requiere una mesa compartida. Elige «Jugar juntos» en el menú.
not-connected = Eso tendrá que esperar a que la mesa se conecte.
refused-taken = Alguien se te adelantó.
refused-rearranging = Solo el anfitrión puede mover la mayoría de las piezas a la vez. Puedes ordenar una selección más pequeña o una bandeja.
refused-built-on = Alguien ha continuado ese movimiento, así que se queda. Deshacer pasa ahora al anterior.
no-record-together = Un puzle hecho en compañía no marca récord.
shared-badge = Compartido

# Leaving, and what a host can do.

change-name = Cambiar tu nombre…
keep-a-copy = Guardar una copia…
stop-hosting = Dejar de alojar por ahora
host-again = Volver a alojar
table-shut = Tú alojas esta mesa y ahora está cerrada. Vuelve a alojarla y tus invitados podrán regresar.
guests-title = ¿Dejar a tus invitados?
guests-warning = La mesa está en este ordenador, así que los demás no pueden jugar mientras la partida esté cerrada. Ábrela y elige «Volver a alojar» para que vuelvan.
host-gone = La mesa está cerrada por ahora. Volverás a ella en cuanto abra.
leave-table = Dejar la mesa…
leave-title = ¿Seguir a solas?
leave-warning = Te quedas con el puzle tal como está y dejas tu sitio. Los demás siguen sin ti.
leave-hosted-warning = Te quedas con el puzle tal como está. Sus enlaces dejan de funcionar para siempre y cada invitado conserva una copia.
play-alone = Seguir a solas
play-here = Jugar aquí
try-table-again = Reintentar
end-table = Terminar la mesa…
end-table-title = ¿Terminar la mesa?
end-table-warning = La mesa y su imagen se borran del servidor. Tú y cada invitado conserváis una copia para jugar a solas.
end-table-confirm = Terminar
table-ended-by-you = La mesa ha terminado y el puzle vuelve a ser solo tuyo.
take-back = Revertir { $moves } movimientos…
take-back-title = ¿Revertir estos movimientos?
take-back-warning = Se deshacen los últimos { $moves } movimientos de { $name }, también las uniones, salvo que alguien los haya continuado. No se pueden rehacer.
take-back-confirm = Revertir
remove-player = Sacar de la mesa…
remove-title = ¿Sacar a este jugador?
remove-warning = { $name } pierde su sitio. Para que no vuelva con otro nombre, cierra también la mesa o cambia sus enlaces en «Invitar».
remove-confirm = Sacar

# What can go wrong.

table-unreachable = Ahora no se puede llegar a la mesa en { $server }. Piecewise lo sigue intentando.
fetched-anew = Tu copia no coincidía con la mesa, así que se descargó de nuevo. La copia anterior está entre tus partidas.
unsent-title = ¿Salir sin tus últimas jugadas?
unsent-warning = No hay conexión con la mesa, y aún no tiene tus últimas jugadas. Espera a que vuelva la conexión o se perderán.
server-unreachable = No se puede llegar al servidor. Comprueba la dirección y tu red.
server-garbled = No se entiende la respuesta del servidor.
bad-server-address = Eso no es una dirección de servidor como https://example.org/puzzles.
bad-table-link = El enlace a esta mesa está cortado o mal escrito. Cópialo entero.
no-home-network = Este equipo no está en una red doméstica. Conéctalo a tu wifi o usa un servidor.
hosting-failed = Este equipo no puede alojar la mesa: { $cause }.
farewell-version = Este Piecewise y el servidor tienen versiones distintas. Actualiza la más antigua.
farewell-no-table = No hay ninguna mesa en este enlace. Quizá se cambió, terminó o caducó. Pide uno nuevo al anfitrión.
farewell-wrong-key = Esa no es la clave de este servidor.
farewell-refused = El servidor lo ha rechazado: { $cause }.
farewell-too-large = Eso supera el límite de { $most } MiB de este servidor.
farewell-too-fast = Eso fue más de lo que el servidor permite a la vez.
farewell-too-slow = Tu conexión es ahora demasiado lenta para esta mesa.
farewell-table-full = La mesa está llena.
farewell-server-full = El servidor está lleno. Inténtalo más tarde.
farewell-storage-full = El servidor no tiene más espacio. Avisa a su dueño.
farewell-locked = El anfitrión ha cerrado esta mesa.
farewell-removed = El anfitrión te ha sacado de esta mesa.
farewell-elsewhere = Ahora estás en esta mesa desde otra ventana.
farewell-needs-name = Escribe tu nombre para unirte a los demás.
farewell-differs = Tu copia del puzle no coincide con la mesa.
farewell-ended = El anfitrión ha terminado esta mesa. Tu copia del puzle se queda.
farewell-later = El servidor no puede atender la mesa ahora. Inténtalo más tarde.
