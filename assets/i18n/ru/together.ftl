### Model-made translation of ../en/together.ftl. No native speaker has checked it.

# Making a table.

play-together = Играть вместе…
share-title = Игра вместе
help-together-how = Выберите в меню «Играть вместе» и отправьте ссылку. Гостям не нужна учётная запись.
your-name = Ваше имя
share-where = Где ваши гости
share-at-home = В этой сети
share-on-server = В интернете
share-at-home-note = Стол работает на этом компьютере, пока открыта игра. Гости из той же сети Wi-Fi входят с телефона или из своего приложения.
share-on-server-note = Стол хранится на сервере piecewise-server, например вашем или вашего друга. Отправляется только собираемая часть картинки.
server-address = Адрес сервера
server-key = Ключ сервера
server-needs-key = Чтобы создать стол, нужен ключ владельца сервера. Он лежит в файле «key» в папке сервера.
share-confirm = Создать ссылку
sharing = Готовим стол…
loading-table = Загружаем стол…
connecting = Подключение…

# Sending a puzzle that no link can deal.

send-title = Отправить этот пазл
send-note = В простой ссылке или коде нет ни вашей картинки, ни вашей нарезки, поэтому другие их не откроют. Эти два способа передают всё.
copy-anyway = Скопировать для себя
copied-for-self = Скопировано. Пазл откроется там, где уже есть его картинка и нарезка.

# Inviting others.

invite = Пригласить…
invite-title = Пригласить за стол
for-players = Игроки
for-onlookers = Зрители
qr-code = QR-код ссылки
table-link-copied = Ссылка скопирована. Отправьте её тем, кого ждёте за столом.
link-lets-play = Любой, у кого есть эта ссылка, может видеть картинку и играть.
link-lets-look = Любой, у кого есть эта ссылка, может смотреть и читать чат, но не играть.
invite-at-home = Она работает в этой сети, пока игра открыта здесь. Если никто не может войти, разрешите Piecewise в брандмауэре.
invite-without-site = В этой копии Piecewise нет версии для браузера, поэтому гостям нужно настольное приложение. Для телефонов установите пакет Piecewise или выполните «cargo xtask web».
invite-locked = Стол закрыт, поэтому новые гости войти не могут.
invite-replaced = Хозяин заменил ссылки этого стола. Попросите у него новую.
table-settings = Настройки стола
lock-table = Закрыть стол для новых гостей
anyone-rearranges = Всем можно перекладывать весь стол
copy-host-link = Скопировать ссылку хозяина
host-link-copied = Ссылка скопирована. Открывший её станет хозяином, поэтому никому её не давайте.
replace-links = Заменить ссылки…
replace-links-confirm = Да, заменить
replace-links-warning = Старые ссылки перестанут работать, а зрители отключатся. Игроки сохранят свои места.
links-replaced = У стола новые ссылки.

# At the table.

join-title = Присоединиться к игре
name-note = Остальные видят ваше имя рядом с указателем.
join-confirm = Войти
together = Вместе
people-and-chat = Люди и чат
close-panel = Закрыть панель
table-menu = Ещё об этом столе
players = { $count ->
        [one] { $number } игрок
        [few] { $number } игрока
        [many] { $number } игроков
       *[other] { $number } игрока
    }
onlookers = { $count ->
        [one] { $number } зритель
        [few] { $number } зрителя
        [many] { $number } зрителей
       *[other] { $number } зрителя
    }
joins = { $count ->
        [one] { $number } деталь соединена
        [few] { $number } детали соединены
        [many] { $number } деталей соединено
       *[other] { $number } детали соединены
    }
joins-heading = Соединено
joined-by = { $name }: { $joins }
joined-alone = в одиночку: { $joins }
you = вы
host = хозяин
go-to-player = Перейти к указателю
follow-player = Следить
following = Слежение за игроком
chat = Чат
chat-field = Написать всем
chat-send = Отправить
chat-empty = Пока никто ничего не написал.
player-arrived = { $name } за столом.
player-said = { $name }: { $text }
signal = Показать место
signalling = Выберите место
see-signal = Куда показывает { $name }
hosting = Стол открыт
hosting-detail = Этот компьютер ждёт гостей по адресу { $server }.
shared-detail = Общий стол на { $server }
offline = Нет связи
looking-on = Зритель
only-looking = Вы только смотрите. Попросите у хозяина ссылку для игроков.
not-shared = Для этого нужен общий стол. Выберите в меню «Играть вместе».
not-connected = Это будет возможно, когда появится связь со столом.
refused-taken = Кто-то успел раньше.
refused-rearranging = Перекладывать большую часть деталей сразу может только хозяин. Выделите меньше деталей или разберите лоток.
refused-built-on = Этот ход уже кто-то продолжил, поэтому он остаётся. Отмена теперь относится к предыдущему.
no-record-together = Пазл, собранный вместе, не даёт рекорда.
shared-badge = Общий

# Leaving, and what a host can do.

change-name = Изменить имя…
keep-a-copy = Сохранить копию…
stop-hosting = Пока не принимать гостей
host-again = Снова открыть
table-shut = Вы хозяин этого стола, и сейчас он закрыт. Откройте его снова, и гости смогут вернуться.
guests-title = Оставить гостей?
guests-warning = Стол работает на этом компьютере, поэтому, пока игра закрыта, остальные играть не смогут. Откройте её и выберите «Снова открыть», чтобы они вернулись.
host-gone = Стол пока закрыт. Вы вернётесь за него, как только он откроется.
leave-table = Выйти из-за стола…
leave-title = Продолжить в одиночку?
leave-warning = Пазл останется у вас как есть, а место за столом вы отдадите. Остальные продолжат без вас.
leave-hosted-warning = Пазл останется у вас как есть. Его ссылки навсегда перестанут работать, а у каждого гостя останется копия.
play-alone = Играть в одиночку
play-here = Играть здесь
try-table-again = Повторить
end-table = Убрать стол…
end-table-title = Убрать стол?
end-table-warning = Стол и его картинка будут удалены с сервера. У вас и у каждого гостя останется копия для игры в одиночку.
end-table-confirm = Убрать
table-ended-by-you = Стол убран, и пазл снова только ваш.
take-back = Отменить { $moves } ходов…
take-back-title = Отменить эти ходы?
take-back-warning = Последние { $moves } ходов игрока { $name } будут отменены вместе с соединениями, если их никто не продолжил. Вернуть их нельзя.
take-back-confirm = Отменить ходы
remove-player = Удалить из-за стола…
remove-title = Удалить этого игрока?
remove-warning = { $name } потеряет место. Чтобы игрок не вернулся под другим именем, закройте стол или замените ссылки в окне «Пригласить».
remove-confirm = Удалить

# What can go wrong.

table-unreachable = Стол на { $server } сейчас недоступен. Piecewise продолжает попытки.
fetched-anew = Ваша копия отличалась от стола, поэтому он загружен заново. Старая копия осталась среди ваших игр.
unsent-title = Уйти без последних ходов?
unsent-warning = Нет связи со столом, и ваши последние ходы до него не дошли. Дождитесь соединения, иначе они пропадут.
server-unreachable = Сервер недоступен. Проверьте адрес и сеть.
server-garbled = Не удаётся понять ответ сервера.
bad-server-address = Это не адрес сервера вроде https://example.org/puzzles.
bad-table-link = Ссылка на стол обрезана или набрана с ошибкой. Скопируйте её целиком.
no-home-network = Этот компьютер не в домашней сети. Подключите его к Wi-Fi или используйте сервер.
hosting-failed = Этот компьютер не может открыть стол: { $cause }.
farewell-version = У этого Piecewise и у сервера разные версии. Обновите более старую.
farewell-no-table = По этой ссылке стола нет. Возможно, ссылку заменили, а стол убрали или давно не посещали. Попросите у хозяина новую.
farewell-wrong-key = Это не ключ этого сервера.
farewell-refused = Сервер отказал: { $cause }.
farewell-too-large = Это больше предела сервера в { $most } МиБ.
farewell-too-fast = Слишком много действий сразу для этого сервера.
farewell-too-slow = Сейчас ваша связь слишком медленная для этого стола.
farewell-table-full = За столом нет свободных мест.
farewell-server-full = Сервер переполнен. Попробуйте позже.
farewell-storage-full = На сервере закончилось место. Сообщите его владельцу.
farewell-locked = Хозяин закрыл этот стол.
farewell-removed = Хозяин удалил вас из-за стола.
farewell-elsewhere = Теперь вы за этим столом в другом окне.
farewell-needs-name = Назовите имя, чтобы присоединиться.
farewell-differs = Ваша копия пазла отличается от стола.
farewell-ended = Хозяин убрал этот стол. Ваша копия пазла остаётся.
farewell-later = Сервер сейчас не может открыть стол. Попробуйте позже.
