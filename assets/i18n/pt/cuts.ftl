### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Styles, figures, frames and cuts from elsewhere.

cut-wooden = Madeira
cut-grown = Coral
cut-contour = Contorno
tricks = Bordas e cantos falsos
more-cuts = Mais: formas e figuras

frame = Forma
frame-rectangle = Retângulo
frame-circle = Círculo
frame-oval = Oval
frame-heart = Coração
frame-picture = Silhueta
frame-own = Seu SVG…
figures = Figuras
add-figure = Adicionar SVG…
drop-own-figures = Remover as suas ({ $own })
word-pieces = Uma palavra ou nome em peças

open-cut = Usar corte de um arquivo…
open-drawing = Abrir um desenho SVG
drop-drawing = O Piecewise não consegue abrir o seletor de arquivos deste computador. Solte o SVG nesta janela.
ready-cut = Corte de um arquivo
ready-cut-drop = Remover
ready-cut-note = Abra outra imagem para dar a ela este corte.
by-author = de { $author }
problem-unknown-cut = O código não contém o corte deste jogo. Peça o jogo exportado e abra esse arquivo.

cutter-not-fetched = Isto precisa de uma parte do Piecewise que não pôde ser baixada. Verifique a conexão e recarregue a página.
cutter-unreadable = Não é possível ler: { $cause }.
cutter-empty = Não há linhas nem formas.
cutter-open-line = As linhas não fecham peças. Uma fica aberta, a { $across }% da esquerda e { $down }% do topo.
cutter-too-few = Um quebra-cabeça precisa de pelo menos 4 peças, e aqui há { $found }.
cutter-disconnected = A peça a { $across }% da esquerda e { $down }% do topo não toca nenhuma outra, e não daria para terminar.
cutter-tangled = As linhas se confundem a { $across }% da esquerda e { $down }% do topo.
cutter-no-transparency = Esta imagem não tem parte transparente da qual tirar uma silhueta.
cutter-thin-frame = Esta forma é estreita demais para tão poucas peças. Escolha mais peças ou outra forma.
cutter-thin-figure = Uma das suas figuras é fina demais para ser uma peça.
cutter-no-room = Estas figuras e letras precisam de mais espaço. Aumente para cerca de { $least } peças ou escolha menos.
cutter-never-room = Estas figuras e letras não cabem nesta forma com nenhum número de peças. Escolha menos.
cutter-letter = Não há peça para a letra “{ $letter }”.

limit-pieces = Isso passa do limite de { $most } peças.
limit-figures = Isso passa do limite de { $most } figuras.
limit-letters = Isso passa do limite de { $most } letras.
limit-mebibytes = Isso passa do limite de { $most } MiB.
limit-lines = Isso passa do limite de { $most } linhas e cruzamentos.
limit-nesting = Isso passa do limite de { $most } níveis de aninhamento.
limit-megapixels = Isso passa do limite de { $most } megapixels.
limit-pages = Isso passa do limite de { $most } páginas.
