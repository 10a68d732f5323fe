//! Joins a capital and the combining accent that follows it, as some keyboards and file systems write them.

/// Each accent, the capitals that take it in European languages, and the same capitals with it.
const ACCENTS: [(char, &str, &str); 14] = [
    ('\u{300}', "AEIOUЕИ", "ÀÈÌÒÙЀЍ"),
    ('\u{301}', "AEIOUYCLNRSZГК", "ÁÉÍÓÚÝĆĹŃŔŚŹЃЌ"),
    ('\u{302}', "AEIOUCGHJSWY", "ÂÊÎÔÛĈĜĤĴŜŴŶ"),
    ('\u{303}', "ANOIU", "ÃÑÕĨŨ"),
    ('\u{304}', "AEIOU", "ĀĒĪŌŪ"),
    ('\u{306}', "AEGIOUУИ", "ĂĔĞĬŎŬЎЙ"),
    ('\u{307}', "CEGIZ", "ĊĖĠİŻ"),
    ('\u{308}', "AEIOUYЕІ", "ÄËÏÖÜŸЁЇ"),
    ('\u{30a}', "AU", "ÅŮ"),
    ('\u{30b}', "OU", "ŐŰ"),
    ('\u{30c}', "CDELNRSTZ", "ČĎĚĽŇŘŠŤŽ"),
    ('\u{326}', "ST", "ȘȚ"),
    ('\u{327}', "CGKLNRST", "ÇĢĶĻŅŖŞŢ"),
    ('\u{328}', "AEIU", "ĄĘĮŲ"),
];

pub fn compose(capital: char, accent: char) -> Option<char> {
    let (_, plain, accented) = ACCENTS.iter().find(|row| row.0 == accent)?;
    plain.chars().zip(accented.chars()).find(|pair| pair.0 == capital).map(|pair| pair.1)
}
