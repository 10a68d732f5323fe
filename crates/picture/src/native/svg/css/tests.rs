use crate::decode;
use crate::test_files::svg;

const GREEN: [u8; 3] = [0, 128, 0];

/// The colour in the middle of a drawing. `BOX` in `content` stands for the start of a rectangle that fills it.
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

/// Asserts that each style sheet turns a drawing with this content green.
#[track_caller]
fn assert_all_make_green(content: &str, sheets: &[&str]) {
    let cases = Vec::from_iter(sheets.iter().map(|css| format!("<style>{css}</style>{content}")));
    assert_all_green(&Vec::from_iter(cases.iter().map(String::as_str)));
}

#[test]
fn layers_scopes_and_registered_variables_take_their_place_in_the_cascade() {
    assert_all_make_green(
        "<g id='g'><a>BOX id='r'/></a></g>",
        &[
            "@layer base, theme; @layer theme { rect { fill: green } } @layer base { #r { fill: red } }",
            "@layer a { #r { fill: red } } @layer b { rect { fill: green } } @layer a { #r { fill: red } }",
            "@layer { #r { fill: red } } @layer { rect { fill: green } }",
            "@layer a { rect { fill: green } @layer b { #r { fill: red } } } @layer a.c { #r { fill: red } }",
            "@layer a, b; @layer b { #r { fill: red !important } } @layer a { rect { fill: green !important } }",
            "@layer a { rect { fill: green !important } } #r { fill: red !important }",
            "@scope (svg) { rect { fill: green } } rect { fill: red }",
            "@scope (#g) { rect { fill: red } } a rect { fill: green }",
            "@scope (a) { :scope > rect { fill: green } } @scope (#g) { :scope > rect { fill: red } }",
            "@scope (a) { fill: green } @scope (path) { rect { fill: red } }",
            "@scope (#g) to (a) { rect { fill: red } } @scope (#g) to (path) { a { fill: green } }",
            "@scope { rect { fill: green } }",
            "@property --c { syntax: '*'; inherits: true; initial-value: green } rect { fill: var(--c, red) }",
            "@property --c { syntax: '*'; inherits: true; initial-value: red } g { --c: green } rect { fill: var(--c) }",
            "@property --c { syntax: '*'; inherits: false; initial-value: green } g { --c: red } rect { fill: var(--c) }",
            "@property --c { syntax: '*'; inherits: true; initial-value: green } * { --c: initial; fill: var(--c) }",
        ],
    );
    assert_all_green(&["BOX fill='green'/><g/><g><style>@scope { rect { fill: none } }</style>BOX/></g>"]);
}

#[test]
fn a_style_draws_the_same_as_its_plain_equivalent() {
    let picture = |css: &str, attributes: &str| {
        let shape = format!("<rect x='10' y='8' width='12' height='6' fill='red' stroke='blue' {attributes}/>");
        decode(&svg(40, 30, &format!("<style>{css}</style><g>{shape}</g>"))).unwrap()
    };
    for (css, attributes) in [
        ("rect { translate: 15px 5px }", "transform='translate(15 5)'"),
        ("rect { translate: 1em }", "transform='translate(16)'"),
        ("rect { scale: 150% 2 }", "transform='scale(1.5 2)'"),
        ("rect { rotate: z 0.125turn }", "transform='rotate(45)'"),
        (
            "rect { transform: translateX(2px); scale: 2; rotate: 10deg; translate: -9px -9px 1px }",
            "transform='translate(-9 -9) rotate(10) scale(2) translate(2)'",
        ),
        ("rect { scale: 2; scale: none; -webkit-transform: translateZ(0) skew(10deg) }", "transform='skewX(10)'"),
        ("rect { transform: translateX(40px) rotateY(180deg) }", "transform='matrix(-1 0 0 1 40 0)'"),
        ("rect { transform-box: fill-box; transform-origin: center; scale: 2 }", "transform='matrix(2 0 0 2 -16 -11)'"),
        ("rect { transform-box: fill-box; transform: scale(2) }", "transform='matrix(2 0 0 2 -10 -8)'"),
        ("g { transform-box: fill-box; transform: translate(3px, 4px) }", "transform='translate(3 4)'"),
        ("rect { stroke-width: 0.25rem }", "stroke-width='4'"),
        ("rect { stroke-width: 0.25em }", "stroke-width='4'"),
        ("svg { font-size: 50% } g { font-size: 40px } rect { stroke-width: 0.5rem }", "stroke-width='4'"),
        ("rect { stroke-width: calc(1em - 10px) }", "stroke-width='6'"),
        ("g { font: 0.5rem serif } rect { stroke-width: calc(1em + 1px); font-size: 0.5em }", "stroke-width='5'"),
        ("rect { stroke-width: 10vw; stroke-dasharray: 10dvh, 10vmax }", "stroke-width='4' stroke-dasharray='3 4'"),
        ("rect { x: calc(50% - 5px); y: calc(100% - 20px) }", "transform='translate(5 2)'"),
    ] {
        assert!(picture(css, "") == picture("", attributes) && picture(css, "") != picture("", ""), "{css}");
    }
    assert_all_green(&[
        "<line x1='0.25rem' x2='0.25rem' y2='100vh' stroke='green' stroke-width='4'/>",
        "<style>svg { background: url(paper.png) no-repeat green }</style>",
        "<style>svg { background: linear-gradient(red, blue); background: green }</style>",
    ]);
}

#[test]
fn an_animation_is_drawn_as_it_ends() {
    let frames = "<style>@keyframes in { from { opacity: 0 } to { opacity: 1 } } rect { fill: green }</style>BOX/>";
    assert_all_make_green(
        frames,
        &[
            "rect { opacity: 0; animation: in 1s forwards }",
            "rect { opacity: 0; animation: other 2s infinite, 1s cubic-bezier(0, 0, 1, 1) 2s both in }",
            "rect { opacity: 0; --name: in; animation-fill-mode: both; animation-name: var(--name) }",
            "rect { opacity: 0; animation: in 1s 2 alternate-reverse; animation-fill-mode: forwards }",
            "rect { animation: in 1s reverse }",
            "rect { animation: in 1s reverse forwards paused }",
            "rect { animation: in 1s reverse forwards; animation-name: none }",
            "rect { animation: in 1s reverse forwards; opacity: 1 !important }",
            "rect { animation: in 1s infinite }",
            "rect { scale: 0; animation: grow 1s forwards } @keyframes grow { 50%, 100% { scale: 1 } }",
        ],
    );
    assert_all_green(&[
        "BOX fill='green' opacity='0'><animate attributeName='opacity' values='0; 1' dur='1s' fill='freeze'/></rect>",
        "BOX fill='red'><set attributeName='fill' to='green' begin='1s'/></rect>",
        "BOX fill='green'><set attributeName='fill' to='red' begin='click'/></rect>",
        "BOX fill='green'><animate attributeName='fill' to='red' dur='1s'/></rect>",
    ]);
}

#[test]
fn a_style_that_cannot_be_drawn_is_named_only_if_it_would_show() {
    let keyframes = "<style>@keyframes blink { 50% { opacity: 1 } }</style>";
    let (shape, line, text) =
        ("<path d='M0 0H8V8Z'/>", "<path d='M0 4H8' stroke='red'/>", "<text><tspan>Hi</tspan></text>");
    for (style, name, content) in [
        ("clip-path: circle(25% at 0 0)", "\"clip-path: circle(25% at 0 0)\"", shape),
        ("-webkit-mask-image: linear-gradient(red, transparent)", "mask: linear-gradient(", line),
        ("transform: perspective(9px) rotateX(9deg)", "transform: perspective(", shape),
        ("translate: 50% 0", "translate: 50% 0", text),
        ("rotate: 1 1 0 45deg", "rotate: 1 1 0 45deg", shape),
        ("offset-path: path(\"M0 0H8\")", "offset-path", shape),
        ("opacity: sin(1)", "opacity: sin(1)", shape),
        ("filter: blur(1lh)", "filter: blur(1lh)", shape),
        ("transform-box: fill-box; scale: 2", "transform-box: fill-box", shape),
        ("opacity: 0; animation: blink 1s infinite", "endless animation", shape),
        ("stroke-width: 1; stroke-width: 3ch", "stroke-width: 3ch", line),
        ("font-size: large; stroke-width: calc(1em + 1px)", "stroke-width: calc(1em + 1px)", line),
        ("font-size: 5cqw", "font-size: 5cqw", text),
        ("text-transform: uppercase", "text-transform: uppercase", text),
    ] {
        let group = format!("{keyframes}<g id='g' style='{style}'>{content}</g>");
        for shown in [
            group.clone(),
            format!("<defs>{group}</defs><use href='#g'/>"),
            format!("<g opacity='0'>{group}</g><use href='#g'/>"),
            format!("{keyframes}<symbol id='s'>{content}</symbol><use href='#s' style='{style}'/>"),
        ] {
            assert!(colour_of(&shown).is_err_and(|message| message.contains(name)), "{shown}");
        }
        assert_all_green(&[
            &format!("BOX fill='green'/><g display='none'>{group}</g>"),
            &format!("BOX fill='green'/><g visibility='hidden'>{group}</g>"),
            &format!("BOX fill='green'/><g opacity='0'>{group}</g>"),
            &format!("BOX fill='green'/><defs>{group}</defs>"),
            &format!("BOX fill='green'/><g style='{style}'/><style>.unused {{ {style} }}</style>"),
        ]);
    }
    for (content, name) in [
        ("<style>svg { background: linear-gradient(green, blue) }</style>", "background-image: linear-gradient("),
        ("<style>svg { background-image: url(data:image/png,a) }</style>", "background-image: url(data:"),
        ("<clipPath id='c'><circle r='3ch'/></clipPath>BOX clip-path='url(#c)'/>", "r: 3ch"),
        ("<linearGradient id='g'><stop stop-opacity='cos(1)'/></linearGradient>BOX fill='url(#g)'/>", "cos(1)"),
        ("<defs>BOX id='r' stroke-width='3ch'/></defs><use href='#r' stroke='red'/>", "3ch"),
    ] {
        assert!(colour_of(content).is_err_and(|message| message.contains(name)), "{content}");
    }
}

#[test]
fn css_that_changes_nothing_does_no_harm() {
    assert_all_make_green(
        "<clipPath id='a(1)'>BOX/></clipPath><g>BOX fill='green'/><path d='M0 0H8' fill='none'/></g>",
        &[
            "* { font-size: 2cqw; text-shadow: 0 0 1px red; stroke-width: 1ch; stop-color: var(--none) }",
            "* { transform-box: fill-box; transform-origin: center; transition: all 1s cubic-bezier(0, 0, 1, 1) }",
            "svg { width: calc(100% - 2ch); cursor: url(a.png), auto; box-shadow: 0 0 1ch red }",
            "g, rect { background: linear-gradient(red, blue) }",
            "g { stroke-width: 1ch; stroke: green } rect, path { stroke-width: 1 }",
            "path { clip-path: circle(1px) } rect:hover { clip-path: circle(1px) }",
            "rect { clip-path: circle(1px); clip-path: none; mask: none; offset-path: none }",
            "rect { filter: alpha(opacity=50); transform: translate(NaN, undefined); stroke-width: 3furlongs }",
            "rect { transform: translate3d(0, 0, 0) rotateY(0); filter: drop-shadow(0 0 0.1rem rgb(0 0 0 / 50%)) }",
            "rect { clip-path: url('#a(1)') }",
        ],
    );
}

#[test]
fn broken_css_never_breaks_the_decoder() {
    let css = "@media (min-width:1px){g>.é:not([a^='é'],:nth-child(2n+1)){--é:calc((1 + 2)*3);&amp; a{font:1px é}\
               fill:color-mix(in lab,rgb(from red r g b/var(--é,1)) 5%,#123)/*é*/!important}}\
               @layer a.é,b;@scope (g) to (é){:scope *{scale:2é;x:1rem;animation:k 2 both,é}}@keyframes k{to{r:1vw}}";
    let letters = Vec::from_iter(css.char_indices());
    for &(at, letter) in &letters {
        for replacement in ["", "(", ")", "{", "}", "'", "\\", "é", ","] {
            let changed = format!("{}{replacement}{}", &css[..at], &css[at + letter.len_utf8()..]);
            let result = colour_of(&format!("<style>{changed}</style><g>BOX class='é' a='b'/></g>"));
            assert!(!result.is_err_and(|message| message.contains("broke down")), "{changed}");
        }
    }
}
