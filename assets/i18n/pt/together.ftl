### Model-made translation of ../en/together.ftl. No native speaker has checked it.

# Making a table.

play-together = Jogar junto…
share-title = Jogar junto
help-together-how = Escolha “Jogar junto” no menu e envie o link. Seus convidados não precisam de conta.
your-name = Seu nome
share-where = Onde estão seus convidados
share-at-home = Nesta rede
share-on-server = Na internet
share-at-home-note = Este computador hospeda a mesa enquanto o jogo estiver aberto. Convidados no mesmo Wi-Fi entram pelo celular ou pelo próprio app.
share-on-server-note = A mesa fica em um piecewise-server, por exemplo seu ou de um amigo. Só a parte jogada da imagem é enviada.
server-address = Endereço do servidor
server-key = Chave do servidor
server-needs-key = Este servidor pede a chave do dono para criar uma mesa. Ela está no arquivo “key” da pasta do servidor.
share-confirm = Criar link
sharing = Preparando a mesa…
loading-table = Baixando a mesa…
connecting = Conectando…

# Sending a puzzle that no link can deal.

send-title = Enviar este quebra-cabeça
send-note = Um link ou ID simples não leva sua imagem nem um corte próprio, então ninguém mais poderia abri-lo. Estes dois jeitos levam tudo.
copy-anyway = Copiar para mim
copied-for-self = Copiado. Abre este quebra-cabeça onde a imagem e o corte já estiverem.

# Inviting others.

invite = Convidar…
invite-title = Convidar para esta mesa
for-players = Jogadores
for-onlookers = Espectadores
qr-code = Código QR do link
table-link-copied = Link copiado. Envie para quem você quer à mesa.
link-lets-play = Quem tiver este link pode ver a imagem e jogar.
link-lets-look = Quem tiver este link pode assistir e ler o chat, mas não jogar.
invite-at-home = Funciona nesta rede enquanto o jogo estiver aberto aqui. Se ninguém conseguir entrar, libere o Piecewise no firewall.
invite-without-site = Esta cópia do Piecewise não tem o app de navegador, então os convidados precisam do app de desktop. Para celulares, instale um pacote do Piecewise ou execute “cargo xtask web”.
invite-locked = A mesa está trancada, então ninguém novo pode entrar.
invite-replaced = O anfitrião trocou os links desta mesa. Peça o novo a ele.
table-settings = Ajustes da mesa
lock-table = Trancar a mesa para novos convidados
anyone-rearranges = Todos podem reorganizar a mesa inteira
copy-host-link = Copiar link de anfitrião
host-link-copied = Link copiado. Quem o abrir vira anfitrião, então guarde-o para você.
replace-links = Trocar os links…
replace-links-confirm = Sim, trocar
replace-links-warning = Os links antigos param de funcionar e os espectadores saem. Os jogadores mantêm seus lugares.
links-replaced = A mesa tem links novos.

# At the table.

join-title = Entrar no quebra-cabeça
name-note = Os outros veem seu nome ao lado do seu ponteiro.
join-confirm = Entrar
together = Juntos
people-and-chat = Pessoas e chat
close-panel = Fechar o painel
table-menu = Mais sobre esta mesa
players = { $count ->
        [one] { $number } jogador
       *[other] { $number } jogadores
    }
onlookers = { $count ->
        [one] { $number } espectador
       *[other] { $number } espectadores
    }
joins = { $count ->
        [one] { $number } peça encaixada
       *[other] { $number } peças encaixadas
    }
joins-heading = Encaixes
joined-by = { $name }: { $joins }
joined-alone = a sós: { $joins }
you = você
host = anfitrião
go-to-player = Ir até o ponteiro
follow-player = Seguir
following = Seguindo um jogador
chat = Chat
chat-field = Escreva para todos
chat-send = Enviar
chat-empty = Ninguém disse nada ainda.
player-arrived = { $name } chegou.
player-said = { $name }: { $text }
signal = Apontar um lugar
signalling = Escolha o lugar
see-signal = Ver o que { $name } aponta
hosting = Hospedando
hosting-detail = Este computador aguarda convidados em { $server }.
shared-detail = Uma mesa compartilhada em { $server }
offline = Sem conexão
looking-on = Assistindo
only-looking = Você só está assistindo. Peça ao anfitrião o link de jogador.
not-shared = Isso exige uma mesa compartilhada. Escolha “Jogar junto” no menu.
not-connected = Isso precisa esperar a mesa se conectar.
refused-taken = Alguém chegou primeiro.
refused-rearranging = Só o anfitrião pode mover a maioria das peças de uma vez. Você pode separar uma seleção menor ou uma bandeja.
refused-built-on = Alguém continuou essa jogada, então ela fica. Desfazer agora vale para a anterior.
no-record-together = Um quebra-cabeça montado em grupo não marca recorde.
shared-badge = Compartilhado

# Leaving, and what a host can do.

change-name = Mudar seu nome…
keep-a-copy = Guardar uma cópia…
stop-hosting = Parar de hospedar por ora
host-again = Hospedar de novo
table-shut = Você hospeda esta mesa, e ela está fechada agora. Hospede-a de novo e os convidados poderão voltar.
guests-title = Deixar seus convidados?
guests-warning = A mesa fica neste computador, então os outros não podem jogar enquanto o jogo estiver fechado. Abra-o e escolha “Hospedar de novo” para que eles voltem.
host-gone = A mesa está fechada por enquanto. Você volta a ela assim que abrir.
leave-table = Sair da mesa…
leave-title = Continuar a sós?
leave-warning = Você fica com o quebra-cabeça como está e deixa seu lugar. Os outros continuam sem você.
leave-hosted-warning = Você fica com o quebra-cabeça como está. Os links param de funcionar de vez, e cada convidado fica com uma cópia.
play-alone = Continuar a sós
play-here = Jogar aqui
try-table-again = Tentar de novo
end-table = Encerrar a mesa…
end-table-title = Encerrar a mesa?
end-table-warning = A mesa e a imagem são apagadas do servidor. Você e cada convidado ficam com uma cópia para jogar a sós.
end-table-confirm = Encerrar
table-ended-by-you = A mesa foi encerrada, e o quebra-cabeça é só seu de novo.
take-back = Reverter { $moves } jogadas…
take-back-title = Reverter estas jogadas?
take-back-warning = As últimas { $moves } jogadas de { $name } são desfeitas, inclusive encaixes, a menos que alguém as tenha continuado. Não dá para refazer.
take-back-confirm = Reverter
remove-player = Remover da mesa…
remove-title = Remover este jogador?
remove-warning = { $name } perde o lugar. Para que não volte com outro nome, tranque também a mesa ou troque os links, em “Convidar”.
remove-confirm = Remover

# What can go wrong.

table-unreachable = Não é possível acessar a mesa em { $server } agora. O Piecewise continua tentando.
fetched-anew = Sua cópia estava diferente da mesa, que foi baixada de novo. A cópia antiga está entre seus jogos.
unsent-title = Sair sem as suas últimas jogadas?
unsent-warning = A mesa está fora de alcance e ainda não tem as suas últimas jogadas. Espere a conexão voltar, ou elas serão perdidas.
server-unreachable = Não é possível acessar o servidor. Confira o endereço e sua rede.
server-garbled = Não foi possível entender a resposta do servidor.
bad-server-address = Isso não é um endereço de servidor como https://example.org/puzzles.
bad-table-link = O link desta mesa está cortado ou digitado errado. Copie-o inteiro.
no-home-network = Este computador não está em uma rede doméstica. Conecte-o ao Wi-Fi ou use um servidor.
hosting-failed = Este computador não consegue hospedar a mesa: { $cause }.
farewell-version = Este Piecewise e o servidor têm versões diferentes. Atualize a mais antiga.
farewell-no-table = Não há mesa neste link. Ele pode ter sido trocado, ou a mesa foi encerrada ou expirou. Peça um novo ao anfitrião.
farewell-wrong-key = Essa não é a chave deste servidor.
farewell-refused = O servidor recusou: { $cause }.
farewell-too-large = Isso passa do limite de { $most } MiB deste servidor.
farewell-too-fast = Isso foi mais do que o servidor permite de uma vez.
farewell-too-slow = Sua conexão está lenta demais para esta mesa agora.
farewell-table-full = A mesa está cheia.
farewell-server-full = O servidor está cheio. Tente mais tarde.
farewell-storage-full = O servidor não tem mais espaço. Avise o dono.
farewell-locked = O anfitrião trancou esta mesa.
farewell-removed = O anfitrião removeu você desta mesa.
farewell-elsewhere = Agora você está nesta mesa em outra janela.
farewell-needs-name = Diga seu nome para se juntar aos outros.
farewell-differs = Sua cópia do quebra-cabeça está diferente da mesa.
farewell-ended = O anfitrião encerrou esta mesa. Sua cópia do quebra-cabeça fica.
farewell-later = O servidor não consegue atender a mesa agora. Tente mais tarde.
