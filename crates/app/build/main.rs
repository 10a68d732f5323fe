//! Prepares what the app embeds.

mod icon_font;
mod windows;

fn main() {
    println!("cargo::rerun-if-changed=src");
    icon_font::write();
    windows::add_resources();
}
