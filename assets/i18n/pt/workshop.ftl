### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Making a real puzzle.

workshop = Fazer um de verdade…
workshop-title = Fazer um de verdade
workshop-preview = O corte sobre a imagem
workshop-mm = Milímetros
workshop-inches = Polegadas
workshop-length-mm = { $length } mm
workshop-length-in = { $length } pol.
workshop-width = Largura
workshop-height = Altura
workshop-pieces = { $pieces }, com cerca de { $width } cada
workshop-range = A largura pode ir de { $least } a { $most }.
workshop-cut = Linhas para o corte a laser
workshop-measuring = Procurando trechos finos…
workshop-sturdy = Nenhuma peça tem um trecho com menos de 1 mm.
workshop-thin = { $count ->
        [one] { $number } trecho tem menos de 1 mm e pode quebrar. Ele está circulado.
       *[other] { $number } trechos têm menos de 1 mm e podem quebrar. Eles estão circulados.
    }
workshop-enlarge = Ampliar para { $width } de largura
workshop-svg = Salvar SVG
workshop-dxf = Salvar DXF
workshop-print = Imagem para imprimir
workshop-one-sheet = Uma folha
workshop-sheet-size = Uma página de { $size }, com sangria e marcas
workshop-pages = { $count ->
        [one] { $number } página. Imprima em 100%.
       *[other] { $number } páginas que se sobrepõem. Imprima em 100%.
    }
workshop-too-many-pages = São mais de { $most } páginas. Escolha uma folha ou um tamanho menor.
workshop-sharp = { $dpi } dpi: a impressão ficará nítida.
workshop-soft = { $dpi } dpi: a impressão perderá um pouco de nitidez.
workshop-blurred = { $dpi } dpi: a impressão ficará borrada. Um quebra-cabeça menor ficaria mais nítido.
workshop-mystery = Aqui a imagem está oculta, mas o PDF a mostra.
workshop-pdf = Salvar PDF
workshop-saving = Salvando…
workshop-game-closed = Nada foi salvo, porque esse quebra-cabeça não está mais aberto.
