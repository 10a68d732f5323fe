### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Styles, figures, frames and cuts from elsewhere.

cut-wooden = Madera
cut-grown = Coral
cut-contour = Contorno
tricks = Bordes y esquinas falsos
more-cuts = Más: formas y figuras

frame = Forma
frame-rectangle = Rectángulo
frame-circle = Círculo
frame-oval = Óvalo
frame-heart = Corazón
frame-picture = Silueta
frame-own = Tu SVG…
figures = Figuras
add-figure = Añadir tu SVG…
drop-own-figures = Quitar las tuyas ({ $own })
word-pieces = Una palabra o nombre en piezas

open-cut = Usar un corte de un archivo…
open-drawing = Abrir un dibujo SVG
drop-drawing = Piecewise no puede abrir el selector de archivos de este equipo. Suelta el SVG en esta ventana.
ready-cut = Corte de un archivo
ready-cut-drop = Quitar
ready-cut-note = Abre otra imagen para darle este corte.
by-author = de { $author }
problem-unknown-cut = El código no contiene el corte de este juego. Pide la partida exportada y abre ese archivo.

cutter-not-fetched = Esto necesita una parte de Piecewise que no se pudo descargar. Comprueba la conexión y recarga la página.
cutter-unreadable = No se puede leer: { $cause }.
cutter-empty = No tiene líneas ni formas.
cutter-open-line = Sus líneas no encierran piezas. Una queda abierta, al { $across } % desde la izquierda y al { $down } % desde arriba.
cutter-too-few = Un rompecabezas necesita al menos 4 piezas, y aquí hay { $found }.
cutter-disconnected = La pieza al { $across } % desde la izquierda y al { $down } % desde arriba no toca ninguna otra, y no se podría terminar.
cutter-tangled = Las líneas se confunden al { $across } % desde la izquierda y al { $down } % desde arriba.
cutter-no-transparency = Esta imagen no tiene ninguna parte transparente de la que sacar una silueta.
cutter-thin-frame = Esta forma es demasiado estrecha para tan pocas piezas. Elige más piezas u otra forma.
cutter-thin-figure = Una de tus figuras es demasiado fina para ser una pieza.
cutter-no-room = Estas figuras y letras necesitan más sitio. Sube el número de piezas a unas { $least }, o elige menos.
cutter-never-room = Estas figuras y letras no caben en esta forma con ningún número de piezas. Elige menos.
cutter-letter = No hay pieza para la letra «{ $letter }».

limit-pieces = Supera el límite de { $most } piezas.
limit-figures = Supera el límite de { $most } figuras.
limit-letters = Supera el límite de { $most } letras.
limit-mebibytes = Supera el límite de { $most } MiB.
limit-lines = Supera el límite de { $most } líneas y cruces.
limit-nesting = Supera el límite de { $most } niveles de anidación.
limit-megapixels = Supera el límite de { $most } megapíxeles.
limit-pages = Supera el límite de { $most } páginas.
