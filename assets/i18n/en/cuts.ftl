# Styles, figures, frames and cuts from elsewhere.

cut-wooden = Wooden
cut-grown = Grown
cut-contour = Contour
tricks = False edges and corners
more-cuts = More: frames and figures

frame = Frame
frame-rectangle = Rectangle
frame-circle = Circle
frame-oval = Oval
frame-heart = Heart
frame-picture = Cut-out
frame-own = Your SVG…
figures = Figures
add-figure = Add your SVG…
drop-own-figures = Remove your own ({ $own })
word-pieces = A word or name as pieces

open-cut = Use a cut from a file…
open-drawing = Open an SVG drawing
drop-drawing = Piecewise cannot open this computer’s file chooser. Drop the SVG on this window.
ready-cut = Cut from a file
ready-cut-drop = Remove
ready-cut-note = Open another picture to give it this cut.
by-author = by { $author }
problem-unknown-cut = This puzzle has a cut that its ID does not hold. Ask for the exported game, and open that file.

cutter-not-fetched = This needs a part of Piecewise that could not be downloaded. Check the connection, and reload the page.
cutter-unreadable = It cannot be read: { $cause }.
cutter-empty = It has no lines or shapes.
cutter-open-line = Its lines enclose no pieces. One ends in the open, { $across }% across and { $down }% down.
cutter-too-few = A jigsaw needs at least 4 pieces, and this has { $found }.
cutter-disconnected = The piece { $across }% across and { $down }% down touches no other, so the puzzle could not be finished.
cutter-tangled = The lines cannot be told apart { $across }% across and { $down }% down.
cutter-no-transparency = This picture has no transparent part to take an outline from.
cutter-thin-frame = This frame is too thin for so few pieces. Choose more pieces, or another frame.
cutter-thin-figure = One of your figures is too thin to be a piece.
cutter-no-room = These figures and letters need more room. Raise the count to about { $least }, or choose fewer.
cutter-never-room = These figures and letters do not fit this frame, however many pieces it has. Choose fewer.
cutter-letter = There is no letter piece for “{ $letter }”.

limit-pieces = That is over the limit of { $most } pieces.
limit-figures = That is over the limit of { $most } figures.
limit-letters = That is over the limit of { $most } letters.
limit-mebibytes = That is over the limit of { $most } MiB.
limit-lines = That is over the limit of { $most } lines and crossings.
limit-nesting = That is over the limit of { $most } levels of nesting.
limit-megapixels = That is over the limit of { $most } megapixels.
limit-pages = That is over the limit of { $most } pages.
