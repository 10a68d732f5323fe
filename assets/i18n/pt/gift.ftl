### Model-made translation of ../en/gift.ftl. No native speaker has checked it.

# Giving a jigsaw.

gift = Dar de presente…
gift-title = Dar de presente
gift-about = O quebra-cabeça chega desmontado. Um arquivo abre no computador, mesmo sem internet. Um link abre também no celular.
gift-greeting = Saudação no embrulho
gift-message = Mensagem com a última peça
gift-mystery = Manter a imagem em segredo
gift-length = { $length } de { $most }
gift-save = Salvar como arquivo
gift-link = Presentear com um link…
gift-wrapping = Embrulhando…
gift-saved = Seu presente está pronto para enviar: { $path }
gift-file-name = presente
gift-no-site = O arquivo de um presente contém a versão para navegador, que falta nesta cópia. Instale um pacote completo ou execute “cargo xtask web”.
gift-not-fetched = Não foi possível criar o presente, pois uma parte do Piecewise não pôde ser baixada. Verifique a conexão e recarregue a página.
gift-no-cutter = O arquivo de um presente não tem as ferramentas para isso. Exporte o jogo e abra-o na versão completa do Piecewise.

# Receiving one.

gift-for-you = Um quebra-cabeça para você
gift-mystery-name = Um mistério
gift-advice = Há um quebra-cabeça aqui dentro, mas este visualizador não consegue abri-lo. Salve o arquivo em um computador e abra-o com um clique duplo, ou peça um link a quem o enviou.
gift-is-mystery = A imagem é um mistério até a última peça.
gift-message-waits = Uma mensagem espera por você no final.
gift-unwrap = Desembrulhar
gift-read = Ler a mensagem
gift-your-message = Uma mensagem para você
