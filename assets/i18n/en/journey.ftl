### The journey's ideas. A title has at most 18 characters, and a tip at most 120.
### Keys can be rebound, so a tip names a tool by its label.

## The jigsaw

idea-jigsaw-joining = Join the pieces
idea-jigsaw-joining-tip = Put the picture together. Drag or carry a piece next to its neighbour and let go: if they fit, they join.
idea-jigsaw-frame = The frame
idea-jigsaw-frame-tip = The picture belongs in the frame. Put a piece down at its place there, and it stays. Try a corner first.
idea-jigsaw-box-picture = The box picture
idea-jigsaw-box-picture-tip = Not sure where a piece goes? Open “Box picture” to see what you are making.
idea-jigsaw-zoom = Look closer
idea-jigsaw-zoom-tip = Scroll, pinch or use “Zoom in”, and move the table to look around. “Fit all pieces” brings everything back.
idea-jigsaw-border = Border first
idea-jigsaw-border-tip = Pieces with a flat side make the border. Choose “Only border pieces” under “View”, and join those first.
idea-jigsaw-colour = Sort by colour
idea-jigsaw-colour-tip = Choose “Arrange by colour” under “Sort”, then finish one patch of colour at a time.
idea-jigsaw-square = Square pieces
idea-jigsaw-square-tip = These pieces have no knobs to guide you. Follow the lines and colours from one piece to the next.
idea-jigsaw-trays = Trays
idea-jigsaw-trays-tip = Open “Trays” and put pieces aside for later, such as all of the sky. Take them out when you are ready.
idea-jigsaw-wild = A wild cut
idea-jigsaw-wild-tip = No two knobs are alike here. Pick an odd one, and look for the hollow that matches it.
idea-jigsaw-selecting = Several at once
idea-jigsaw-selecting-tip = Turn on “Select”, and pick pieces or draw around them. They move as one. Turn it off to join pieces again.
idea-jigsaw-hexagon = Hexagons
idea-jigsaw-hexagon-tip = Each piece has up to six neighbours. Fill the nooks first, where two or three sides give you a clue.
idea-jigsaw-shape = Sort by shape
idea-jigsaw-shape-tip = When the colours are all alike, count the knobs. “Arrange by shape”, under “Sort”, does it for you.
idea-jigsaw-organic = An organic cut
idea-jigsaw-organic-tip = There are no rows or columns here. Start from something that stands out, and build outwards.
idea-jigsaw-like-this = More like this
idea-jigsaw-like-this-tip = Pick a piece, then choose “More like this piece” under “Sort” to gather the ones that look like it.
idea-jigsaw-rotation = Turned pieces
idea-jigsaw-rotation-tip = These pieces start turned. Pick one and use “Turn the piece” until it is upright, then put it in place.
idea-jigsaw-corners = Corners first
idea-jigsaw-corners-tip = In a puzzle this large, pieces usually stay in the frame only once they are joined to a corner. Start there.
idea-jigsaw-overview = Near and far
idea-jigsaw-overview-tip = Use “Overview or close-up”, under “View”, to switch between the whole table and the part you are working on.

## The sliding puzzle

idea-slide-one-tile = Slide a tile
idea-slide-one-tile-tip = Put the tiles in order, with the gap last. Click, tap or push the 5 to slide it into the gap.
idea-slide-run = Several at once
idea-slide-run-tip = Click or tap a tile further along the gap’s row or column, and those between slide too. Try the 2, then the 6.
idea-slide-cycle = Round and round
idea-slide-cycle-tip = Three tiles and the gap can go round in a ring. Keep going the same way until the 1 is at the top left.
idea-slide-top-row = Top row first
idea-slide-top-row-tip = Make room for the 4 to go down, then bring 1, 2 and 3 home. Leave that row alone while you do the rest.
idea-slide-last-two = The last two
idea-slide-last-two-tip = A row’s last two tiles go in together. With the 2 top right, bring the 3 under it. Slide the 2 left and the 3 up.
idea-slide-left-column = The left column
idea-slide-left-column-tip = With two rows left, work from the left. Put the 1 to the right of the 4, then slide the 4 down and the 1 left.
idea-slide-picture = A picture
idea-slide-picture-tip = It works just the same with a picture. Use “Show the solved board” to see where each tile belongs.
idea-slide-columns = Column by column
idea-slide-columns-tip = Bring the 1 and 5 home as a pair, then the 2 and 6. The last three tiles only need to go round.
idea-slide-longer-rows = Longer rows
idea-slide-longer-rows-tip = Bring the 1 and 2 home one at a time. Then put the 3 top right with the 4 under it, and slide both in.
idea-slide-fifteen = The 15 puzzle
idea-slide-fifteen-tip = This is the classic. Do the top row, then the second, then the last two rows column by column.
idea-slide-home-marks = Which are done?
idea-slide-home-marks-tip = It is easy to lose track in a picture. Turn on “Mark tiles in place” to see what is done.
idea-slide-shrinking = Make it smaller
idea-slide-shrinking-tip = Finish the top row and then the left column. What remains is a 15 puzzle, and you know how to do that.

## The maze race

idea-maze-steering = Find the flag
idea-maze-steering-tip = Run to the flag. Push a direction or swipe to set off, and you follow the corridor round its bends.
idea-maze-junctions = Junctions
idea-maze-junctions-tip = You stop wherever the way divides. See which branch leads to the flag, and steer into it.
idea-maze-turning-early = Turn early
idea-maze-turning-early-tip = Steer just before you reach a junction, and you take the turn without stopping.
idea-maze-clock = Beat the clock
idea-maze-clock-tip = Reach the flag before the time runs out. The clock waits for your first move, so find the way first.
idea-maze-crystals = Crystals
idea-maze-crystals-tip = A crystal gives you three more seconds. This one is close to your way, so fetch it as you go.
idea-maze-backtracker = Long corridors
idea-maze-backtracker-tip = These corridors wind a long way, and so do the wrong ones. Follow each with your eyes before you go in.
idea-maze-prim = Many branches
idea-maze-prim-tip = Branches spread everywhere here, but the way out is fairly direct. Keep heading for the flag.
idea-maze-kruskal = Short dead ends
idea-maze-kruskal-tip = Most wrong turns here end within a few steps. Glance down each branch, and take the one that goes on.
idea-maze-wilson = Anything goes
idea-maze-wilson-tip = This maze mixes long ways and short ones, so a wrong turn can look right. Check it before you set off.
idea-maze-backwards = Work backwards
idea-maze-backwards-tip = There is no clock this time. Trace the way back from the flag too, and see where the two ends meet.
idea-maze-loops = Loops
idea-maze-loops-tip = Some walls are gone, so there is more than one way out. Look for the shortest, and don’t run in circles.
idea-maze-fog = Fog
idea-maze-fog-tip = You see only three steps ahead, and where you have been. The flag is at the bottom right, and you have time.
idea-maze-hunter = The hunter
idea-maze-hunter-tip = Three seconds after you set off, a hunter follows. It is slow, so plan your way first and keep moving.
idea-maze-landmarks = The long way
idea-maze-landmarks-tip = This maze is big, but there is no clock. Pick a spot that is surely on the way, run to it, then look again.

## Sudoku

idea-sudoku-full-house = The last digit
idea-sudoku-full-house-tip = Every row, column and box needs 1 to 9, once each. Choose a blank cell, then the digit that its row lacks.
idea-sudoku-houses = Look three ways
idea-sudoku-houses-tip = Two blanks in one row? Look at each one’s column or box instead, and start where only one digit is missing.
idea-sudoku-hidden-single = Hidden single
idea-sudoku-hidden-single-tip = Pick a digit that a box lacks. Rule out the rows and columns that have it already. If one cell is left, it goes there.
idea-sudoku-digit-first = Digit by digit
idea-sudoku-digit-first-tip = With no cell chosen, choose a digit, then each cell where you want it. Go box by box, then try the next digit.
idea-sudoku-lines = Along the lines
idea-sudoku-lines-tip = When the boxes give nothing away, take a row or column, and ask where each of its missing digits can go.
idea-sudoku-naked-single = Naked single
idea-sudoku-naked-single-tip = Stuck? Find a cell whose row, column and box hold eight different digits between them. It takes the ninth.
idea-sudoku-pencil = Pencil marks
idea-sudoku-pencil-tip = Turn on “Pencil” to note what a cell could be, or use “Fill marks”. A cell with only one digit left is solved.
idea-sudoku-pointing = Pointing
idea-sudoku-pointing-tip = If a box’s places for a digit all lie in one row or column, rub that digit out of the rest of that line.
idea-sudoku-claiming = Claiming
idea-sudoku-claiming-tip = If a row’s or column’s places for a digit all lie in one box, rub that digit out of the rest of that box.
idea-sudoku-naked-pair = Naked pair
idea-sudoku-naked-pair-tip = Find two cells of a row, column or box with just the same two marks. Rub those digits out of its other cells.
idea-sudoku-hidden-pair = Hidden pair
idea-sudoku-hidden-pair-tip = Find two digits that fit only in the same two cells of a row, column or box. Rub out those cells’ other marks.
idea-sudoku-naked-triple = Naked triple
idea-sudoku-naked-triple-tip = Find three cells of a row, column or box with only three digits between them. Rub those out of its other cells.
idea-sudoku-hidden-triple = Hidden triple
idea-sudoku-hidden-triple-tip = Find three digits that fit only in three cells of a row, column or box. Rub out those cells’ other marks.
idea-sudoku-x-wing = X-wing
idea-sudoku-x-wing-tip = If two rows allow a digit only in the same two columns, rub it out of the rest of those columns. Or the other way round.
idea-sudoku-skyscraper = Skyscraper
idea-sudoku-skyscraper-tip = Find two parallel lines with two places each for a digit, one end level. Rub it out of cells that see both other ends.
idea-sudoku-xy-wing = XY-wing
idea-sudoku-xy-wing-tip = Find a cell marked AB that sees one marked AC and one marked BC. Rub C out of every cell that sees both of those.
idea-sudoku-swordfish = Swordfish
idea-sudoku-swordfish-tip = If three rows allow a digit only in three columns, rub it out of the rest of those columns. Or the other way round.
idea-sudoku-unique-rectangle-1 = Unique rectangle
idea-sudoku-unique-rectangle-1-tip = If three corners of a rectangle in two boxes have just the same two marks, rub both out of the fourth corner.
idea-sudoku-xy-chain = A chain
idea-sudoku-xy-chain-tip = Follow cells with two marks, each forcing the next. If one end must be a digit, rub it out of cells that see both ends.
