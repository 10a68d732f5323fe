### Model-made translation of ../en/journey.ftl. No native speaker has checked it.

## The jigsaw

idea-jigsaw-joining = Une las piezas
idea-jigsaw-joining-tip = Completa la imagen. Arrastra o lleva una pieza junto a su vecina y suéltala: si encajan, se unen.
idea-jigsaw-frame = El marco
idea-jigsaw-frame-tip = La imagen va dentro del marco. Suelta ahí una pieza en su lugar y se quedará fija. Prueba primero con una esquina.
idea-jigsaw-box-picture = El modelo
idea-jigsaw-box-picture-tip = ¿No sabes dónde va una pieza? Abre «Modelo» para ver la imagen que estás formando.
idea-jigsaw-zoom = Más de cerca
idea-jigsaw-zoom-tip = Gira la rueda, pellizca o usa «Acercar», y mueve la mesa para recorrerla. Con «Ver todas las piezas» vuelves a verlo todo.
idea-jigsaw-border = Primero el borde
idea-jigsaw-border-tip = Las piezas con un lado recto forman el borde. Elige «Solo piezas del borde» en «Vista» y únelas primero.
idea-jigsaw-colour = Ordena por color
idea-jigsaw-colour-tip = Elige «Agrupar por color» en «Ordenar» y completa las zonas de color una por una.
idea-jigsaw-square = Piezas cuadradas
idea-jigsaw-square-tip = Estas piezas no tienen salientes que te guíen. Sigue las líneas y los colores de una pieza a otra.
idea-jigsaw-trays = Bandejas
idea-jigsaw-trays-tip = Abre «Bandejas» y aparta piezas para después, como todas las del cielo. Sácalas cuando las necesites.
idea-jigsaw-wild = Un corte loco
idea-jigsaw-wild-tip = Aquí no hay dos salientes iguales. Fíjate en uno raro y busca el hueco que le corresponde.
idea-jigsaw-selecting = Varias a la vez
idea-jigsaw-selecting-tip = Activa «Selección» y elige piezas o rodéalas: se moverán juntas. Desactívala para volver a unir piezas.
idea-jigsaw-hexagon = Hexágonos
idea-jigsaw-hexagon-tip = Cada pieza tiene hasta seis vecinas. Llena primero los rincones, donde hay dos o tres lados que te orientan.
idea-jigsaw-shape = Ordena por forma
idea-jigsaw-shape-tip = Cuando todos los colores se parecen, cuenta los salientes. «Agrupar por forma», en «Ordenar», lo hace por ti.
idea-jigsaw-organic = Un corte orgánico
idea-jigsaw-organic-tip = Aquí no hay filas ni columnas. Empieza por algo que destaque y avanza hacia fuera.
idea-jigsaw-like-this = Piezas parecidas
idea-jigsaw-like-this-tip = Toma una pieza y elige «Piezas parecidas» en «Ordenar» para reunir las que son como ella.
idea-jigsaw-rotation = Piezas giradas
idea-jigsaw-rotation-tip = Estas piezas empiezan giradas. Elige una, usa «Girar la pieza» hasta que quede derecha y ponla en su lugar.
idea-jigsaw-corners = Por las esquinas
idea-jigsaw-corners-tip = En un rompecabezas tan grande, las piezas no suelen quedar fijas en el marco hasta que se unen a una esquina. Empieza por ahí.
idea-jigsaw-overview = Cerca y lejos
idea-jigsaw-overview-tip = Usa «Vista general o de cerca», en «Vista», para alternar entre toda la mesa y la zona en la que trabajas.

## The sliding puzzle

idea-slide-one-tile = Desliza una ficha
idea-slide-one-tile-tip = Ordena las fichas, con el hueco al final. Haz clic en el 5, tócalo o empújalo para deslizarlo al hueco.
idea-slide-run = Toda una hilera
idea-slide-run-tip = Pulsa una ficha más alejada en la fila o columna del hueco y se deslizará toda la hilera. Prueba con el 2 y luego con el 6.
idea-slide-cycle = Dando vueltas
idea-slide-cycle-tip = Tres fichas y el hueco pueden girar en círculo. Sigue en el mismo sentido hasta que el 1 quede arriba a la izquierda.
idea-slide-top-row = La fila de arriba
idea-slide-top-row-tip = Haz espacio para que baje el 4 y coloca el 1, el 2 y el 3. No toques esa fila mientras haces el resto.
idea-slide-last-two = Las dos últimas
idea-slide-last-two-tip = Las dos últimas de una fila entran juntas. Con el 2 arriba a la derecha, pon el 3 debajo. Mueve el 2 a la izquierda y sube el 3.
idea-slide-left-column = Columna izquierda
idea-slide-left-column-tip = Cuando queden dos filas, empieza por la izquierda. Pon el 1 a la derecha del 4; luego baja el 4 y mueve el 1 a la izquierda.
idea-slide-picture = Una imagen
idea-slide-picture-tip = Con una imagen funciona igual. Usa «Ver el tablero resuelto» para saber dónde va cada ficha.
idea-slide-columns = Columna a columna
idea-slide-columns-tip = Coloca juntos el 1 y el 5, y luego el 2 y el 6. A las tres últimas fichas solo les falta dar la vuelta.
idea-slide-longer-rows = Filas más largas
idea-slide-longer-rows-tip = Coloca el 1 y el 2, uno por uno. Luego pon el 3 arriba a la derecha con el 4 debajo, y desliza los dos a su lugar.
idea-slide-fifteen = El juego del 15
idea-slide-fifteen-tip = Este es el clásico. Haz la fila de arriba, luego la segunda y después las dos últimas, columna por columna.
idea-slide-home-marks = ¿Cuáles ya están?
idea-slide-home-marks-tip = Con una imagen es fácil perderse. Activa «Marcar fichas en su lugar» para ver lo que ya está hecho.
idea-slide-shrinking = Hazlo más pequeño
idea-slide-shrinking-tip = Termina la fila de arriba y luego la columna izquierda. Lo que queda es un juego del 15, y ese ya sabes resolverlo.

## The maze race

idea-maze-steering = Busca la bandera
idea-maze-steering-tip = Corre hasta la bandera. Pulsa una dirección o desliza el dedo para salir, y seguirás el pasillo por todas sus curvas.
idea-maze-junctions = Cruces
idea-maze-junctions-tip = Te detienes donde el camino se divide. Mira qué rama lleva a la bandera y ve por ella.
idea-maze-turning-early = Anticipa el giro
idea-maze-turning-early-tip = Marca la dirección justo antes de llegar a un cruce y girarás sin detenerte.
idea-maze-clock = Contra el reloj
idea-maze-clock-tip = Llega a la bandera antes de que se acabe el tiempo. El reloj espera a tu primer paso, así que busca antes el camino.
idea-maze-crystals = Cristales
idea-maze-crystals-tip = Un cristal te da tres segundos más. Este queda cerca de tu camino, así que recógelo al pasar.
idea-maze-backtracker = Pasillos largos
idea-maze-backtracker-tip = Estos pasillos dan muchas vueltas, también los equivocados. Recorre cada uno con la vista antes de entrar.
idea-maze-prim = Muchas ramas
idea-maze-prim-tip = Aquí hay ramas por todas partes, pero el camino es bastante directo. Mantén el rumbo hacia la bandera.
idea-maze-kruskal = Callejones cortos
idea-maze-kruskal-tip = Aquí casi todos los desvíos acaban a los pocos pasos. Echa un vistazo a cada rama y toma la que sigue.
idea-maze-wilson = Todo vale
idea-maze-wilson-tip = Este laberinto mezcla caminos largos y cortos, así que uno equivocado puede parecer bueno. Compruébalo antes de salir.
idea-maze-backwards = Desde el final
idea-maze-backwards-tip = Esta vez no hay reloj. Sigue también el camino desde la bandera y mira dónde se juntan los dos tramos.
idea-maze-loops = Bucles
idea-maze-loops-tip = Faltan algunas paredes, así que hay más de un camino a la salida. Busca el más corto y no corras en círculos.
idea-maze-fog = Niebla
idea-maze-fog-tip = Solo ves a tres pasos y por donde ya pasaste. La bandera está abajo a la derecha, y tienes tiempo.
idea-maze-hunter = El cazador
idea-maze-hunter-tip = A los tres segundos de salir, te persigue un cazador. Es lento, así que planea antes el camino y no te detengas.
idea-maze-landmarks = El largo camino
idea-maze-landmarks-tip = Este laberinto es grande, pero no hay reloj. Elige un punto de paso obligado, corre hasta él y vuelve a mirar.

## Sudoku

idea-sudoku-full-house = El último número
idea-sudoku-full-house-tip = Cada fila, columna y caja lleva del 1 al 9, sin repetir. Elige una casilla vacía y luego el número que falta en su fila.
idea-sudoku-houses = Tres miradas
idea-sudoku-houses-tip = ¿Dos casillas vacías en una fila? Mira la columna o la caja de cada una y empieza donde solo falte un número.
idea-sudoku-hidden-single = Único oculto
idea-sudoku-hidden-single-tip = Elige un número que falte en una caja. Descarta las filas y columnas que ya lo tienen. Si queda una sola casilla, va ahí.
idea-sudoku-digit-first = Número a número
idea-sudoku-digit-first-tip = Sin ninguna casilla elegida, elige un número y luego cada casilla donde va. Ve caja por caja y pasa al siguiente número.
idea-sudoku-lines = Por las líneas
idea-sudoku-lines-tip = Cuando las cajas no te digan nada, toma una fila o columna y piensa dónde puede ir cada número que le falta.
idea-sudoku-naked-single = Único desnudo
idea-sudoku-naked-single-tip = ¿No avanzas? Busca una casilla cuya fila, columna y caja reúnan ocho números distintos. En ella va el noveno.
idea-sudoku-pencil = Notas a lápiz
idea-sudoku-pencil-tip = Activa «Lápiz» para anotar los candidatos de una casilla, o usa «Anotar todo». Si solo le queda uno, está resuelta.
idea-sudoku-pointing = Par apuntador
idea-sudoku-pointing-tip = Si en una caja un número solo cabe en una fila o columna, bórralo del resto de esa línea.
idea-sudoku-claiming = Reducción de caja
idea-sudoku-claiming-tip = Si en una fila o columna un número solo cabe dentro de una caja, bórralo del resto de esa caja.
idea-sudoku-naked-pair = Par desnudo
idea-sudoku-naked-pair-tip = Busca dos casillas de una fila, columna o caja que solo tengan las mismas dos notas. Borra esos números de las demás casillas.
idea-sudoku-hidden-pair = Par oculto
idea-sudoku-hidden-pair-tip = Busca dos números que solo quepan en las mismas dos casillas de una fila, columna o caja. Borra las demás notas de esas casillas.
idea-sudoku-naked-triple = Trío desnudo
idea-sudoku-naked-triple-tip = Busca tres casillas de una fila, columna o caja con solo tres números entre todas. Bórralos de las demás casillas.
idea-sudoku-hidden-triple = Trío oculto
idea-sudoku-hidden-triple-tip = Busca tres números que solo quepan en tres casillas de una fila, columna o caja. Borra las demás notas de esas casillas.
idea-sudoku-x-wing = X-Wing
idea-sudoku-x-wing-tip = Si dos filas solo admiten un número en las mismas dos columnas, bórralo del resto de esas columnas. También vale al revés.
idea-sudoku-skyscraper = Rascacielos
idea-sudoku-skyscraper-tip = Busca dos líneas paralelas con dos lugares cada una para un número y un extremo alineado. Bórralo de donde se vean los otros dos.
idea-sudoku-xy-wing = XY-Wing
idea-sudoku-xy-wing-tip = Busca una casilla con notas AB que vea una con AC y otra con BC. Borra C de todas las casillas que vean estas dos.
idea-sudoku-swordfish = Pez espada
idea-sudoku-swordfish-tip = Si tres filas solo admiten un número en tres columnas, bórralo del resto de esas columnas. También vale al revés.
idea-sudoku-unique-rectangle-1 = Rectángulo único
idea-sudoku-unique-rectangle-1-tip = Si tres esquinas de un rectángulo que ocupa dos cajas solo tienen las mismas dos notas, borra ambas de la cuarta esquina.
idea-sudoku-xy-chain = Una cadena
idea-sudoku-xy-chain-tip = Sigue casillas de dos notas, cada una forzando la siguiente. Si un número debe ir en algún extremo, bórralo de las que ven ambos.
