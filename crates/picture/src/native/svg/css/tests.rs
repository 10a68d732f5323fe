use crate::decode;
use crate::test_files::svg;

const GREEN: [u8; 3] = [0, 128, 0];

/// `BOX` stands for the start of a rectangle that fills the drawing.
fn colour_of(content: &str) -> Result<[u8; 3], String> {
    let file = svg(8, 8, &content.replace("BOX", "<rect width='8' height='8'"));
    decode(&file).map(|picture| picture.pixel(4, 4)).map_err(|error| error.to_string())
}

#[track_caller]
fn assert_all_green(cases: &[&str]) {
    let wrong =
        Vec::from_iter(cases.iter().map(|case| (case, colour_of(case))).filter(|(_, colour)| *colour != Ok(GREEN)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_notation_of_colour_is_read_wherever_it_stands() {
    for (colour, expected) in [
        ("rgb(0 100 200 / 80%)", [51, 131, 211]),
        ("RGB(0 100 calc(50 * 4))", [0, 100, 200]),
        ("hsl(0.5turn 100 25)", [0, 128, 128]),
        ("hwb(120 20% 40%)", [51, 153, 51]),
        ("lab(50% 40 -20)", [171, 90, 154]),
        ("lch(50 40 140)", [71, 132, 73]),
        ("oklab(0.6 -0.1 0.05)", [67, 147, 96]),
        ("oklch(70% 0.1 250deg)", [109, 163, 218]),
        ("color(display-p3 0.7843 0.3922 0.1961)", [215, 93, 31]),
        ("color(srgb-linear 0.2159 0 1)", [128, 0, 255]),
        ("light-dark(rgb(1, 2, 3), rgb(9, 9, 9))", [1, 2, 3]),
        ("color-mix(in srgb, red 20%, blue)", [51, 0, 204]),
        ("color-mix(in srgb, 20% black, transparent)", [204; 3]),
        ("color-mix(in hsl longer hue, red, lime)", [0, 0, 255]),
        ("rgb(from rgb(10 20 30) b g calc(r * 5))", [30, 20, 50]),
        ("hsl(from red calc(h + 120) s l)", [0, 255, 0]),
        ("#123456 icc-color(print, 0.1, 0.2, 0.3, 0.4)", [18, 52, 86]),
        ("WindowText", [0; 3]),
    ] {
        for content in [
            format!("BOX fill='{colour}'/>"),
            format!("BOX style='fill: red; fill: {colour}'/>"),
            format!("<style>rect {{ color: {colour}; fill: currentcolor }}</style>BOX/>"),
            format!("BOX fill='none' stroke-width='20' stroke='url(#gone) {colour}'/>"),
            format!("<linearGradient id='g'><stop stop-color='{colour}'/></linearGradient>BOX fill='url(#g)'/>"),
        ] {
            let actual = colour_of(&content).unwrap();
            assert!(actual.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{content}: {actual:?}");
        }
    }
}

#[test]
fn variables_are_inherited_overridden_and_fall_back() {
    assert_all_green(&[
        "<style>:root { --a: green }</style><g>BOX fill='var(--a)'/></g>",
        "<style>svg { --a: red } g { --a: green }</style><g>BOX style='fill: var(--a)'/></g>",
        "<g style='--a: green'><g style='--a: red'/>BOX fill='var(--a)'/></g>",
        "BOX fill='var(--none, var(--neither, rgb(0, 128, 0)))'/>",
        "BOX style='fill: rgb(var(--a) / 1); --a: 0 var(--b) 0; --b: 128'/>",
        "<g style='--a: green; --b: var(--a)'>BOX style='--a: red' fill='var(--b)'/></g>",
        "BOX style='--a: var(--b); --b: var(--a); fill: var(--a, green)'/>",
        "<g fill='green'>BOX fill='red' style='fill: var(--none)'/></g>",
        "<rect style='--side: 4px; fill: green' width='calc(2 * var(--side))' height='8'/>",
        "<symbol id='s'>BOX fill='var(--a)'/></symbol><use href='#s' style='--a: red'/><use href='#s' style='--a: green'/>",
        "<defs>BOX id='a' fill='var(--a, red)'/><use id='b' href='#a'/></defs><use href='#b' style='--a: green'/>",
        "<g id='a' style='--a: green'>BOX fill='var(--a)'/><use href='#a'/></g>",
        "<g color='green'>BOX fill='color-mix(in srgb, currentColor, green)'/></g>",
        "<g style='color-scheme: dark'>BOX fill='light-dark(red, green)'/></g>",
        "<g style='color-scheme: light dark'>BOX fill='light-dark(green, red)'/></g>",
    ]);
}

#[test]
fn the_strongest_valid_declaration_wins() {
    assert_all_green(&[
        "<style>rect { fill: green }</style>BOX fill='red'/>",
        "<style>#a { fill: green } rect.b { fill: red }</style>BOX id='a' class='b'/>",
        "<style>.b { fill: red } .a { fill: green }</style>BOX class='a\nb'/>",
        "<style>rect { fill: green ! important }</style>BOX style='fill: red'/>",
        "<style>rect { fill: red !important }</style>BOX style='fill: green !important'/>",
        "<style>@layer base { #a { fill: red } } rect { fill: green }</style>BOX id='a'/>",
        "BOX style='fill: green; fill: device-cmyk(0 1 1 0)'/>",
        "<g fill='green'>BOX fill='undefined' stroke='hsl(0, 0%, NaN%)'/></g>",
        "<g fill='green'>BOX fill='red' style='fill: unset'/></g>",
        "BOX style='font: 12px/14px \"a;b\"; nonsense; /* fill: red; */ FILL: green'/>",
        "<style>@import 'a'; ??? { fill: red } @keyframes k { to { fill: red } } rect { fill: green</style>BOX/>",
        "<rect width='8' height='8' x='8' fill='green' style='transform: translateX(-8px) rotate(0deg)'/>",
    ]);
}

#[test]
fn selectors_and_conditions_pick_the_right_elements() {
    let drawing = |css: String| format!("<style>{css}</style><g id='g'><path/>BOX class='a:b' lang='en-GB'/></g>");
    for (opening, applies) in [
        (":root > g rect", true),
        ("svg > rect", false),
        ("path + .a\\:b", true),
        ("path ~ [lang|=en][lang$='gb' i]", true),
        ("rect:nth-child(2n):last-child:first-of-type", true),
        ("rect:first-child", false),
        ("rect:not(.b, #c)", true),
        (":is(g, a):has(> path) :where(rect)", true),
        ("rect:hover, rect::before", false),
        ("#g { > rect", true),
        ("rect { svg > &amp;", false),
        ("@media (prefers-color-scheme: dark) { rect", false),
        ("@media screen and (prefers-color-scheme: light) { rect", true),
        ("@media print, (max-width: 10px) { rect", true),
        ("@media not all and (width > 5px) { rect", false),
        ("@supports (color: light-dark(#000, #fff)) { rect", true),
        ("@supports not (fill: oklch(0 0 0)) { rect", false),
    ] {
        let expected = if applies { GREEN } else { [0; 3] };
        assert_eq!(colour_of(&drawing(format!("{opening} {{ fill: green }}"))), Ok(expected), "{opening}");
    }
}

#[test]
fn what_cannot_be_drawn_is_named_if_it_would_show() {
    let html = "<foreignObject width='8' height='8'><p xmlns='http://www.w3.org/1999/xhtml'>Hi</p></foreignObject>";
    for (content, name) in [
        (html, "foreignObject"),
        (&format!("<switch>{html}</switch>"), "foreignObject"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ("<meshgradient id='m'/>BOX fill='url(#m)'/>", "mesh gradient"),
        ("<image width='8' height='8' href='photos/cat.jpg'/>", "linked instead of embedded (cat.jpg)"),
        ("<use href='icons.svg#cat'/>", "another file (icons.svg#cat)"),
        ("<g fill='var(--sky)'>BOX/></g>", "not defined (var(--sky))"),
        ("BOX stroke='device-cmyk(0 1 1 0)'/>", "device-cmyk()"),
    ] {
        let message = colour_of(content).unwrap_err();
        assert!(message.starts_with("the SVG file uses") && message.contains(name), "{message}");
        assert_all_green(&[&format!("BOX fill='green'/><g style='display: none'>{content}</g>")]);
    }
    assert_all_green(&[
        &format!("<switch>{html}BOX fill='green'/></switch>"),
        "BOX fill='green'/><foreignObject><p xmlns='http://www.w3.org/1999/xhtml'> </p></foreignObject><flowRoot/>",
        "BOX fill='green'/><switch><g requiredFeatures='http://www.w3.org/TR/SVG11/feature#Extensibility'/>BOX/></switch>",
    ]);
}

#[test]
fn broken_css_never_breaks_the_decoder() {
    let css = "@media (min-width:1px){g>.é:not([a^='é'],:nth-child(2n+1)){--é:calc((1 + 2)*3);&amp; a{font:1px é}\
               fill:color-mix(in lab,rgb(from red r g b/var(--é,1)) 5%,#123)/*é*/!important}}";
    let letters = Vec::from_iter(css.char_indices());
    for &(at, letter) in &letters {
        for replacement in ["", "(", ")", "{", "}", "'", "\\", "é", ","] {
            let changed = format!("{}{replacement}{}", &css[..at], &css[at + letter.len_utf8()..]);
            let result = colour_of(&format!("<style>{changed}</style><g>BOX class='é' a='b'/></g>"));
            assert!(!result.is_err_and(|message| message.contains("broke down")), "{changed}");
        }
    }
}
