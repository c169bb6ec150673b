//! The build script.

mod catalogue;

use std::env::var;
use std::fs;
use std::path::Path;

const MESSAGES: &str = "src/messages";

fn main() -> std::io::Result<()> {
    link_at_a_fixed_address();
    let mut languages = Vec::new();
    for entry in fs::read_dir(MESSAGES)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(tag) = name.strip_suffix(".ftl") {
            let text = fs::read_to_string(Path::new(MESSAGES).join(&name))?;
            languages.push((tag.to_owned(), text));
        }
    }
    languages.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    let folder = var("OUT_DIR").expect("Cargo sets it");
    match catalogue::compile(&languages) {
        Ok(code) => fs::write(Path::new(&folder).join("catalogue.rs"), code)?,
        Err(fault) => println!("cargo::error={MESSAGES}/{fault}"),
    }
    println!("cargo::rerun-if-changed={MESSAGES}");
    Ok(())
}

/// The PDF and font libraries and the messages have tables of some 50,000 pointers. At a random
/// address, Linux would rewrite them all at each start, which takes longer than checking a file.
fn link_at_a_fixed_address() {
    let is = |key: &str, value: &str| var(key).is_ok_and(|it| it == value);
    let is_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|it| it.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
