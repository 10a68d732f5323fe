### Model-made translation of ../en/gift.ftl. No native speaker has checked it.

# Giving a jigsaw.

gift = Подарить…
gift-title = Подарить пазл
gift-about = Пазл придёт несобранным. Файл открывается на компьютере даже без интернета, а ссылка — ещё и на телефоне.
gift-greeting = Надпись на упаковке
gift-message = Послание с последней деталью
gift-mystery = Сохранить картинку в тайне
gift-length = { $length } из { $most }
gift-save = Сохранить файл
gift-link = Подарить ссылкой…
gift-wrapping = Упаковываем…
gift-saved = Подарок готов к отправке: { $path }
gift-file-name = подарок
gift-no-site = Файл подарка содержит версию для браузера, а в этой копии её нет. Установите полный пакет или выполните «cargo xtask web».
gift-not-fetched = Не удалось создать подарок: часть Piecewise не загрузилась. Проверьте соединение и обновите страницу.
gift-no-cutter = В файле подарка нет нужных для этого инструментов. Экспортируйте игру и откройте её в полной версии Piecewise.

# Receiving one.

gift-for-you = Пазл для вас
gift-mystery-name = Сюрприз
gift-advice = Внутри пазл, но в этом окне просмотра он не запустится. Сохраните файл на компьютере и откройте двойным щелчком или попросите у отправителя ссылку.
gift-is-mystery = Картинка останется тайной до последней детали.
gift-message-waits = В конце вас ждёт послание.
gift-unwrap = Развернуть
gift-read = Прочитать послание
gift-your-message = Послание для вас
