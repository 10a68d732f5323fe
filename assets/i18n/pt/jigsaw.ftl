### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

## The jigsaw's tools

sort = Separar
view = Exibir
turn-piece = Girar a peça
trays = Bandejas
select = Seleção
select-all = Selecionar peças soltas
selected = { $count ->
        [0] { $number } selecionadas
        [one] { $number } selecionada
       *[other] { $number } selecionadas
    }
pack = Juntar a seleção
tidy = Arrumar
gather = Trazer peças perdidas
by-colour = Agrupar por cor
by-shape = Agrupar por formato
more-like-this = Peças parecidas
border-only = Só peças da borda
border-shown = só a borda aparece
border-done = Não há peças da borda soltas, então todas as peças aparecem.
ghost = Marca-d’água na moldura
mystery = Mistério: ocultar a imagem
mystery-is-on = A imagem é um mistério até o fim. Você pode revelá-la no menu “Exibir”.
overview = Visão geral ou de perto
minimap = Mapa da mesa
nothing-loose = Não há peças soltas na mesa.
nothing-selected = Primeiro selecione algumas peças avulsas.
nothing-chosen = Primeiro aponte para uma peça ou toque nela.
no-strays = Nenhuma peça se perdeu.
choose-a-spot = Escolher um ponto
like-this-spot = Achar peças assim
tray = Bandeja { $number }
named-tray = { $number } { $name }
tray-name = O nome da bandeja
tray-piece = Uma peça na bandeja
name-tray = Nomear a bandeja
empty-tray = Despejar na mesa
selection-to-tray = Guardar a seleção
tray-is-empty-touch = Arraste peças para cá.
tray-is-empty = Arraste peças para cá, ou aponte para uma e pressione { $number }.
hint-home = O lugar dela é aqui. Peça outra dica para ver qual se encaixa nela.
hint-fits = Estas duas se encaixam.
hint-in-tray = A peça está na bandeja { $number }.
help-box-how = Aperte a tecla dele para deixá-lo aberto, ou segure-a para uma espiada. Arraste-o ou puxe pelo canto. Clique em um ponto para achar as peças parecidas.
help-put-back = Devolver a peça
help-pan-finely = Percorrer com precisão
help-jump = Pular para a próxima peça
help-take = Pegar ou soltar sob a mira
help-select-key = Selecionar sob a mira
help-tray-key = Enviar para uma bandeja
help-turn-how = Se as peças começam giradas: clique em uma com o botão direito, ou segure-a com um dedo e gire com outro.
help-select-how = Segure Shift e clique nas peças ou contorne-as. Em uma tela de toque, use o botão “Seleção” da barra.
help-trays-how = Arraste peças para dentro e para fora, ou aponte para uma e pressione um número.
help-carry-finely = Mover uma peça com precisão
help-join = Juntar peças
help-join-how = Arraste uma peça até a vizinha e solte. Peças encaixadas se movem juntas.
help-pan = Percorrer a mesa
help-pan-how = Arraste a mesa, ou arraste em qualquer lugar com o botão do meio ou o direito. Leve uma peça à borda da janela para ver mais além.
box-picture-name = A imagem da caixa
