### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

## The jigsaw's tools

sort = Ordenar
view = Vista
turn-piece = Girar la pieza
trays = Bandejas
select = Selección
select-all = Seleccionar piezas sueltas
selected = { $count ->
        [one] { $number } seleccionada
       *[other] { $number } seleccionadas
    }
pack = Juntar la selección
tidy = Despejar la mesa
gather = Traer piezas perdidas
by-colour = Agrupar por color
by-shape = Agrupar por forma
more-like-this = Piezas parecidas
border-only = Solo piezas del borde
border-shown = solo se ve el borde
border-done = No quedan piezas del borde sueltas, así que se muestran todas.
ghost = Imagen tenue en el marco
mystery = Misterio: ocultar la imagen
mystery-is-on = La imagen es un misterio hasta el final. Puedes revelarla en el menú «Vista».
overview = Vista general o de cerca
minimap = Mapa de la mesa
nothing-loose = No hay piezas sueltas en la mesa.
nothing-selected = Primero selecciona algunas piezas sin unir.
nothing-chosen = Primero señala o toca una pieza.
no-strays = No hay piezas perdidas.
choose-a-spot = Elegir un punto
like-this-spot = Buscar piezas así
tray = Bandeja { $number }
named-tray = { $number } { $name }
tray-name = El nombre de la bandeja
tray-piece = Una pieza de la bandeja
name-tray = Nombrar la bandeja
empty-tray = Vaciar en la mesa
selection-to-tray = Meter la selección
tray-is-empty-touch = Arrastra piezas aquí.
tray-is-empty = Arrastra piezas aquí, o señala una y pulsa { $number }.
hint-home = Este es su lugar. Pide otra pista para ver una pieza que encaje con ella.
hint-fits = Estas dos encajan.
hint-in-tray = La pieza está en la bandeja { $number }.
help-box-how = Pulsa su tecla para dejarlo a la vista, o mantenla para echar un vistazo. Arrástralo o estíralo por la esquina. Haz clic en un punto para buscar las piezas que se le parecen.
help-put-back = Devolver la pieza
help-pan-finely = Mover la vista con precisión
help-jump = Saltar a la siguiente pieza
help-take = Tomar o soltar bajo la mira
help-select-key = Seleccionar bajo la mira
help-tray-key = Enviar a una bandeja
help-turn-how = Si las piezas empiezan giradas: haz clic derecho en una, o sujétala con un dedo y gírala con otro.
help-select-how = Mantén Mayús y haz clic en las piezas o rodéalas. En una pantalla táctil, usa el botón «Selección» de la barra.
help-trays-how = Arrastra piezas para meterlas o sacarlas, o señala una y pulsa un número.
help-carry-finely = Mover una pieza con precisión
help-join = Unir piezas
help-join-how = Arrastra una pieza junto a su vecina y suéltala. Las piezas unidas se mueven juntas.
help-pan = Mover la vista
help-pan-how = Arrastra la mesa, o arrastra en cualquier parte con el botón central o el derecho. Lleva una pieza al borde de la ventana para ver más allá.
box-picture-name = La imagen de la caja
