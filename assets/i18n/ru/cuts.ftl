### Model-made translation of ../en/jigsaw.ftl. No native speaker has checked it.

# Styles, figures, frames and cuts from elsewhere.

cut-wooden = Дерево
cut-grown = Коралл
cut-contour = Контур
tricks = Ложные края и углы
more-cuts = Ещё: формы и фигурки

frame = Форма
frame-rectangle = Обычная
frame-circle = Круг
frame-oval = Овал
frame-heart = Сердце
frame-picture = Силуэт
frame-own = Свой SVG…
figures = Фигурки
add-figure = Добавить SVG…
drop-own-figures = Убрать свои ({ $own })
word-pieces = Слово или имя из деталей

open-cut = Нарезка из файла…
open-drawing = Открыть рисунок SVG
drop-drawing = Piecewise не может открыть окно выбора файлов на этом компьютере. Перетащите SVG в это окно.
ready-cut = Нарезка из файла
ready-cut-drop = Убрать
ready-cut-note = Откройте другую картинку, чтобы нарезать её так же.
by-author = автор: { $author }
problem-unknown-cut = В коде нет нарезки этого пазла. Попросите экспортированную игру и откройте её файл.

cutter-not-fetched = Для этого нужна часть Piecewise, которую не удалось загрузить. Проверьте соединение и обновите страницу.
cutter-unreadable = Его не удаётся прочитать: { $cause }.
cutter-empty = В нём нет ни линий, ни фигур.
cutter-open-line = Линии не образуют деталей. Одна обрывается: { $across } % слева и { $down } % сверху.
cutter-too-few = В пазле должно быть не меньше 4 деталей, а здесь их { $found }.
cutter-disconnected = Деталь ({ $across } % слева и { $down } % сверху) не касается других, и пазл нельзя было бы собрать.
cutter-tangled = Линии невозможно различить: { $across } % слева и { $down } % сверху.
cutter-no-transparency = У этой картинки нет прозрачной части, по которой можно взять силуэт.
cutter-thin-frame = Эта форма слишком узкая для такого числа деталей. Выберите больше деталей или другую форму.
cutter-thin-figure = Одна из ваших фигурок слишком тонкая для детали.
cutter-no-room = Этим фигуркам и буквам нужно больше места. Увеличьте число деталей примерно до { $least } или уберите часть.
cutter-never-room = Эти фигурки и буквы не помещаются в такую форму ни при каком числе деталей. Уберите часть.
cutter-letter = Для знака «{ $letter }» нет детали.

limit-pieces = Превышен предел числа деталей: { $most }.
limit-figures = Превышен предел числа фигурок: { $most }.
limit-letters = Превышен предел числа букв: { $most }.
limit-mebibytes = Превышен предел размера: { $most } МиБ.
limit-lines = Превышен предел числа линий и пересечений: { $most }.
limit-nesting = Превышен предел вложенности: { $most }.
limit-megapixels = Превышен предел: { $most } Мп.
limit-pages = Превышен предел числа страниц: { $most }.
