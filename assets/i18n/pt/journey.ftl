### Model-made translation of ../en/journey.ftl. No native speaker has checked it.

## The jigsaw

idea-jigsaw-joining = Junte as peças
idea-jigsaw-joining-tip = Monte a imagem. Arraste ou leve uma peça até a vizinha e solte: se combinarem, elas se encaixam.
idea-jigsaw-frame = A moldura
idea-jigsaw-frame-tip = A imagem é montada na moldura. Solte uma peça no lugar certo e ela fica ali. Tente primeiro um canto.
idea-jigsaw-box-picture = O modelo
idea-jigsaw-box-picture-tip = Não sabe onde vai uma peça? Abra “Modelo” para ver o que você está montando.
idea-jigsaw-zoom = Mais de perto
idea-jigsaw-zoom-tip = Role, faça uma pinça ou use “Aproximar”, e mova a mesa para explorar. “Ver todas as peças” mostra tudo de novo.
idea-jigsaw-border = Primeiro a borda
idea-jigsaw-border-tip = As peças com um lado reto formam a borda. Escolha “Só peças da borda” em “Exibir” e comece por elas.
idea-jigsaw-colour = Separe por cor
idea-jigsaw-colour-tip = Escolha “Agrupar por cor” em “Separar” e complete uma área de cor por vez.
idea-jigsaw-square = Peças quadradas
idea-jigsaw-square-tip = Estas peças não têm encaixes para guiar você. Siga as linhas e as cores de uma peça para a outra.
idea-jigsaw-trays = Bandejas
idea-jigsaw-trays-tip = Abra “Bandejas” e guarde peças para depois, como todas as do céu. Tire-as de lá quando precisar.
idea-jigsaw-wild = Um corte maluco
idea-jigsaw-wild-tip = Aqui não há dois encaixes iguais. Escolha um bem esquisito e procure o vão que combina com ele.
idea-jigsaw-selecting = Várias de uma vez
idea-jigsaw-selecting-tip = Ative “Seleção” e escolha ou contorne peças: elas se movem juntas. Desative para voltar a encaixar.
idea-jigsaw-hexagon = Hexágonos
idea-jigsaw-hexagon-tip = Cada peça tem até seis vizinhas. Preencha primeiro os vãos, onde dois ou três lados servem de pista.
idea-jigsaw-shape = Separe por formato
idea-jigsaw-shape-tip = Quando as cores são todas parecidas, conte os pinos. “Agrupar por formato”, em “Separar”, faz isso por você.
idea-jigsaw-organic = Um corte orgânico
idea-jigsaw-organic-tip = Aqui não há linhas nem colunas. Comece por algo que se destaque e vá montando ao redor.
idea-jigsaw-like-this = Peças parecidas
idea-jigsaw-like-this-tip = Pegue uma peça e escolha “Peças parecidas” em “Separar” para reunir as que se parecem com ela.
idea-jigsaw-rotation = Peças giradas
idea-jigsaw-rotation-tip = Estas peças começam giradas. Escolha uma, use “Girar a peça” até ela ficar na posição certa e coloque-a no lugar.
idea-jigsaw-corners = Primeiro os cantos
idea-jigsaw-corners-tip = Em um quebra-cabeça deste tamanho, as peças em geral só ficam fixas na moldura quando ligadas a um canto. Comece por aí.
idea-jigsaw-overview = Perto e longe
idea-jigsaw-overview-tip = Use “Visão geral ou de perto”, em “Exibir”, para alternar entre a mesa inteira e a parte que você está montando.

## The sliding puzzle

idea-slide-one-tile = Deslize uma peça
idea-slide-one-tile-tip = Coloque as peças em ordem, com o espaço vazio no fim. Clique no 5, toque nele ou empurre-o para o espaço vazio.
idea-slide-run = A fileira toda
idea-slide-run-tip = Clique ou toque em uma peça mais distante na linha ou coluna do espaço vazio, e a fileira toda desliza. Tente o 2, depois o 6.
idea-slide-cycle = Dando voltas
idea-slide-cycle-tip = Três peças e o espaço vazio podem girar em círculo. Siga no mesmo sentido até o 1 ficar no alto, à esquerda.
idea-slide-top-row = A linha de cima
idea-slide-top-row-tip = Abra espaço para o 4 descer e leve 1, 2 e 3 para o lugar. Não mexa mais nessa linha enquanto faz o resto.
idea-slide-last-two = As duas últimas
idea-slide-last-two-tip = As duas últimas da linha entram juntas. Com o 2 no alto, à direita, ponha o 3 embaixo dele. Mova o 2 para a esquerda e suba o 3.
idea-slide-left-column = Coluna da esquerda
idea-slide-left-column-tip = Quando restarem duas linhas, comece pela esquerda. Ponha o 1 à direita do 4, depois desça o 4 e mova o 1 para a esquerda.
idea-slide-picture = Uma imagem
idea-slide-picture-tip = Com uma imagem é a mesma coisa. Use “Ver o tabuleiro resolvido” para saber onde fica cada peça.
idea-slide-columns = Coluna por coluna
idea-slide-columns-tip = Leve o 1 e o 5 juntos para o lugar, depois o 2 e o 6. As três últimas peças só precisam dar a volta.
idea-slide-longer-rows = Linhas mais longas
idea-slide-longer-rows-tip = Leve o 1 e o 2 para o lugar, um de cada vez. Depois ponha o 3 no alto, à direita, com o 4 embaixo, e deslize os dois.
idea-slide-fifteen = O jogo do 15
idea-slide-fifteen-tip = Este é o clássico. Faça a linha de cima, depois a segunda e, por fim, as duas últimas, coluna por coluna.
idea-slide-home-marks = Já estão no lugar?
idea-slide-home-marks-tip = Com uma imagem, é fácil se perder. Ative “Marcar peças no lugar” para ver o que já está pronto.
idea-slide-shrinking = Reduza o tabuleiro
idea-slide-shrinking-tip = Termine a linha de cima e depois a coluna da esquerda. O que sobra é um jogo do 15, e esse você já sabe resolver.

## The maze race

idea-maze-steering = Ache a bandeira
idea-maze-steering-tip = Corra até a bandeira. Aperte uma direção ou deslize o dedo para partir, e você segue o corredor por todas as curvas.
idea-maze-junctions = Cruzamentos
idea-maze-junctions-tip = Quando o caminho se divide, você para. Veja qual lado leva à bandeira e siga por ele.
idea-maze-turning-early = Antecipe a curva
idea-maze-turning-early-tip = Indique a direção pouco antes de chegar a um cruzamento, e você faz a curva sem parar.
idea-maze-clock = Contra o relógio
idea-maze-clock-tip = Chegue à bandeira antes que o tempo acabe. O relógio espera o seu primeiro passo, então ache o caminho antes.
idea-maze-crystals = Cristais
idea-maze-crystals-tip = Um cristal dá três segundos a mais. Este fica perto do seu caminho, então pegue-o ao passar.
idea-maze-backtracker = Corredores longos
idea-maze-backtracker-tip = Estes corredores dão muitas voltas, inclusive os errados. Siga cada um com os olhos antes de entrar.
idea-maze-prim = Muitos ramos
idea-maze-prim-tip = Aqui há ramos por todo lado, mas o caminho é bem direto. Siga sempre rumo à bandeira.
idea-maze-kruskal = Becos curtos
idea-maze-kruskal-tip = Aqui, quase todo caminho errado acaba em poucos passos. Dê uma olhada em cada um e pegue o que continua.
idea-maze-wilson = Vale tudo
idea-maze-wilson-tip = Este labirinto mistura caminhos longos e curtos, então um errado pode parecer certo. Confira antes de partir.
idea-maze-backwards = Do fim ao começo
idea-maze-backwards-tip = Desta vez não há relógio. Trace o caminho também a partir da bandeira e veja onde as duas pontas se encontram.
idea-maze-loops = Atalhos
idea-maze-loops-tip = Algumas paredes sumiram, então há mais de um caminho até a saída. Procure o mais curto e não corra em círculos.
idea-maze-fog = Névoa
idea-maze-fog-tip = Você só vê três passos à frente e por onde já passou. A bandeira fica embaixo, à direita, e há tempo de sobra.
idea-maze-hunter = O caçador
idea-maze-hunter-tip = Três segundos após a largada, um caçador vem atrás de você. Ele é lento, então planeje o caminho antes e não pare.
idea-maze-landmarks = O longo caminho
idea-maze-landmarks-tip = Este labirinto é grande, mas não há relógio. Escolha um ponto que com certeza fica no caminho, corra até lá e olhe de novo.

## Sudoku

idea-sudoku-full-house = O último número
idea-sudoku-full-house-tip = Cada linha, coluna e bloco leva de 1 a 9, sem repetir. Escolha uma casa vazia e depois o número que falta na linha dela.
idea-sudoku-houses = Três olhares
idea-sudoku-houses-tip = Duas casas vazias na mesma linha? Olhe a coluna ou o bloco de cada uma e comece por onde só falta um número.
idea-sudoku-hidden-single = Único oculto
idea-sudoku-hidden-single-tip = Escolha um número que falta em um bloco. Descarte as linhas e colunas que já o têm. Se sobrar uma só casa, é ali que ele entra.
idea-sudoku-digit-first = Número por número
idea-sudoku-digit-first-tip = Sem nenhuma casa escolhida, escolha um número e depois cada casa em que ele entra. Vá de bloco em bloco e passe ao próximo número.
idea-sudoku-lines = Pelas linhas
idea-sudoku-lines-tip = Quando os blocos não revelarem nada, pegue uma linha ou coluna e veja onde cabe cada número que falta nela.
idea-sudoku-naked-single = Único nu
idea-sudoku-naked-single-tip = Travou? Ache uma casa cuja linha, coluna e bloco reúnam oito números diferentes. Ela fica com o nono.
idea-sudoku-pencil = Notas a lápis
idea-sudoku-pencil-tip = Ative “Lápis” para anotar os candidatos de uma casa, ou use “Anotar tudo”. Se sobrar só um, a casa está resolvida.
idea-sudoku-pointing = Par apontador
idea-sudoku-pointing-tip = Se, em um bloco, um número só cabe em uma linha ou coluna, apague-o do resto dessa linha ou coluna.
idea-sudoku-claiming = Redução de bloco
idea-sudoku-claiming-tip = Se, em uma linha ou coluna, um número só cabe dentro de um bloco, apague-o do resto desse bloco.
idea-sudoku-naked-pair = Par nu
idea-sudoku-naked-pair-tip = Ache duas casas de uma linha, coluna ou bloco só com as mesmas duas notas. Apague esses números das outras casas dali.
idea-sudoku-hidden-pair = Par oculto
idea-sudoku-hidden-pair-tip = Ache dois números que só cabem nas mesmas duas casas de uma linha, coluna ou bloco. Apague as outras notas dessas casas.
idea-sudoku-naked-triple = Trio nu
idea-sudoku-naked-triple-tip = Ache três casas de uma linha, coluna ou bloco com só três números ao todo. Apague esses números das outras casas dali.
idea-sudoku-hidden-triple = Trio oculto
idea-sudoku-hidden-triple-tip = Ache três números que só cabem em três casas de uma linha, coluna ou bloco. Apague as outras notas dessas casas.
idea-sudoku-x-wing = X-Wing
idea-sudoku-x-wing-tip = Se duas linhas só aceitam um número nas mesmas duas colunas, apague-o do resto dessas colunas. O inverso também vale.
idea-sudoku-skyscraper = Arranha-céu
idea-sudoku-skyscraper-tip = Ache duas fileiras paralelas com dois lugares cada para um número e uma ponta alinhada. Apague-o das casas que veem as outras duas.
idea-sudoku-xy-wing = XY-Wing
idea-sudoku-xy-wing-tip = Ache uma casa com notas AB que veja uma com AC e outra com BC. Apague C de todas as casas que veem essas duas.
idea-sudoku-swordfish = Swordfish
idea-sudoku-swordfish-tip = Se três linhas só aceitam um número em três colunas, apague-o do resto dessas colunas. O inverso também vale.
idea-sudoku-unique-rectangle-1 = Retângulo único
idea-sudoku-unique-rectangle-1-tip = Se três cantos de um retângulo em dois blocos têm só as mesmas duas notas, apague ambas do quarto canto.
idea-sudoku-xy-chain = Uma cadeia
idea-sudoku-xy-chain-tip = Siga casas de duas notas, cada uma forçando a próxima. Se um número tem de estar em uma das pontas, apague-o das casas que veem ambas.
