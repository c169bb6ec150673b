//! `flatten CELL FOLDER PHOTO...` writes each photo's grid as `FOLDER/N`, for `photos.py`.

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [cell, folder, photos @ ..] = &arguments[..] else {
        return Err("usage: flatten CELL FOLDER PHOTO...".into());
    };
    for (number, photo) in photos.iter().enumerate() {
        let Some(planes) = sudoku_check::flatten_for_training(&fs::read(photo)?, cell.parse()?)
        else {
            eprintln!("{photo}: no grid was found");
            continue;
        };
        fs::write(format!("{folder}/{number}"), planes)?;
    }
    Ok(())
}
