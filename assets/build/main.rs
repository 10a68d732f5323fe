//! Prepares the font, and lists the games that have levels.

mod font;

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=levels");
    font::write();
    let entry = |file: fs::DirEntry| {
        let name = file.file_name().into_string().ok()?.strip_suffix(".txt")?.to_owned();
        Some(format!(r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/{name}.txt"))),"#))
    };
    let entries = String::from_iter(fs::read_dir("levels").unwrap().flatten().filter_map(entry));
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("levels.rs"), format!("[{entries}]")).unwrap();
}
