### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Making a real puzzle.

workshop = Сделать настоящий…
workshop-title = Сделать настоящий пазл
workshop-preview = Нарезка поверх картинки
workshop-mm = Миллиметры
workshop-inches = Дюймы
workshop-length-mm = { $length } мм
workshop-length-in = { $length }″
workshop-width = Ширина
workshop-height = Высота
workshop-pieces = { $pieces }, каждая около { $width }
workshop-range = Ширина может быть от { $least } до { $most }.
workshop-cut = Линии для лазерной резки
workshop-measuring = Ищем тонкие перемычки…
workshop-sturdy = Перемычек тоньше 1 мм нет.
workshop-thin = { $count ->
        [one] { $number } перемычка тоньше 1 мм может сломаться. Такие места обведены.
        [few] { $number } перемычки тоньше 1 мм могут сломаться. Такие места обведены.
        [many] { $number } перемычек тоньше 1 мм могут сломаться. Такие места обведены.
       *[other] { $number } перемычки тоньше 1 мм могут сломаться. Такие места обведены.
    }
workshop-enlarge = Увеличить до { $width } в ширину
workshop-svg = Сохранить SVG
workshop-dxf = Сохранить DXF
workshop-print = Картинка для печати
workshop-one-sheet = Один лист
workshop-sheet-size = Одна страница { $size }, с вылетами и метками
workshop-pages = { $count ->
        [one] { $number } страница. Печатайте в масштабе 100 %.
        [few] { $number } страницы внахлёст. Печатайте в масштабе 100 %.
        [many] { $number } страниц внахлёст. Печатайте в масштабе 100 %.
       *[other] { $number } страницы внахлёст. Печатайте в масштабе 100 %.
    }
workshop-too-many-pages = Выходит больше { $most } страниц. Выберите один лист или размер поменьше.
workshop-sharp = { $dpi } dpi: отпечаток будет чётким.
workshop-soft = { $dpi } dpi: отпечаток будет немного нерезким.
workshop-blurred = { $dpi } dpi: отпечаток будет размытым. Пазл поменьше выйдет чётче.
workshop-mystery = Здесь картинка скрыта, но в PDF она видна.
workshop-pdf = Сохранить PDF
workshop-saving = Сохраняем…
workshop-game-closed = Ничего не сохранено: этот пазл уже закрыт.
