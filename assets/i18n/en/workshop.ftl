# Making a real puzzle.

workshop = Make a real one…
workshop-title = Make a real one
workshop-preview = The cut over the picture
workshop-mm = Millimetres
workshop-inches = Inches
workshop-length-mm = { $length } mm
workshop-length-in = { $length } in
workshop-width = Width
workshop-height = Height
workshop-pieces = { $pieces }, each about { $width } across
workshop-range = The width can be from { $least } to { $most }.
workshop-cut = Lines for a laser cutter
workshop-measuring = Looking for thin necks…
workshop-sturdy = No piece has a neck thinner than 1 mm.
workshop-thin = { $count ->
        [one] { $number } neck is thinner than 1 mm, and may snap. It has a ring around it.
       *[other] { $number } necks are thinner than 1 mm, and may snap. They have rings around them.
    }
workshop-enlarge = Enlarge to { $width } wide
workshop-svg = Save SVG
workshop-dxf = Save DXF
workshop-print = Picture to print
workshop-one-sheet = One sheet
workshop-sheet-size = One page of { $size }, with bleed and marks
workshop-pages = { $count ->
        [one] { $number } page. Print it at 100%.
       *[other] { $number } pages that overlap. Print them at 100%.
    }
workshop-too-many-pages = That is more than { $most } pages. Choose one sheet, or a smaller size.
workshop-sharp = { $dpi } dpi: the print will be sharp.
workshop-soft = { $dpi } dpi: the print will be a little soft.
workshop-blurred = { $dpi } dpi: the print will be blurred. A smaller puzzle would be sharper.
workshop-mystery = The picture is hidden here, but the PDF shows it.
workshop-pdf = Save PDF
workshop-saving = Saving…
workshop-game-closed = Nothing was saved, because that jigsaw is no longer open.
