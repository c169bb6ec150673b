//! Photos and scans, drawn as the tests draw theirs.

#![allow(dead_code, reason = "the tests use more of these")]

#[path = "../../tests/cli/paper/drawing.rs"]
mod drawing;
#[path = "../../tests/cli/paper/pdf.rs"]
mod pdf;

use std::fs;
use std::path::PathBuf;

use drawing::{Sheet, jpeg};

use crate::support::{cached, lines};

fn grids(count: usize) -> Vec<String> {
    fs::read_to_string(lines(count)).unwrap().lines().map(str::to_owned).collect()
}

pub fn photo() -> PathBuf {
    cached("photo.jpg", |path| {
        let sheet = Sheet::blank(2750, 3700).with_grid((350.0, 700.0), 2050.0, &grids(1)[0]);
        fs::write(path, jpeg(&sheet.photographed(3.0))).unwrap();
    })
}

/// A4 at 300 dots an inch.
pub fn pile(pages: usize) -> PathBuf {
    cached(&format!("{pages}-pages.pdf"), |path| {
        let page = |cells: &String| {
            let sheet = Sheet::blank(2380, 3370).with_grid((200.0, 700.0), 1980.0, cells);
            pdf::Page::scan(&sheet.photographed(1.0))
        };
        fs::write(path, pdf::pdf(&Vec::from_iter(grids(pages).iter().map(page)))).unwrap();
    })
}
