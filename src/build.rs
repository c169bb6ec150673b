//! Links the command at a fixed address on Linux.
//!
//! The PDF and font libraries have tables of some 40,000 pointers. At a random address the loader
//! would rewrite them all at each start, which takes longer than checking a file.

use std::env::var;

fn main() {
    let is = |key: &str, value: &str| var(key).is_ok_and(|it| it == value);
    let is_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|it| it.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=src/build.rs");
}
