### Model-made translation of ../en/gift.ftl. No native speaker has checked it.

# Giving a jigsaw.

gift = Regalar…
gift-title = Regalar este puzle
gift-about = El puzle llega sin resolver. Un archivo se abre en un ordenador, incluso sin conexión. Un enlace se abre también en el móvil.
gift-greeting = Saludo en el envoltorio
gift-message = Mensaje con la última pieza
gift-mystery = Mantener la imagen en secreto
gift-length = { $length } de { $most }
gift-save = Guardar como archivo
gift-link = Regalar con un enlace…
gift-wrapping = Envolviendo…
gift-saved = Tu regalo está listo para enviar: { $path }
gift-file-name = regalo
gift-no-site = El archivo de un regalo contiene la versión para navegador, que falta en esta copia. Instala un paquete completo o ejecuta «cargo xtask web».
gift-not-fetched = No se pudo crear el regalo porque no se pudo descargar una parte de Piecewise. Comprueba la conexión y recarga la página.
gift-no-cutter = El archivo de un regalo no tiene las herramientas para esto. Exporta la partida y ábrela en la versión completa de Piecewise.

# Receiving one.

gift-for-you = Un puzle para ti
gift-mystery-name = Un misterio
gift-advice = Dentro hay un puzle, pero este visor no puede abrirlo. Guarda el archivo en un ordenador y ábrelo con doble clic, o pide un enlace a quien te lo envió.
gift-is-mystery = La imagen es un misterio hasta la última pieza.
gift-message-waits = Al final te espera un mensaje.
gift-unwrap = Desenvolver
gift-read = Leer el mensaje
gift-your-message = Un mensaje para ti
