//! Cuts flattened grids into patches for `cells.py`, with the program's own code.
//!
//! In comes a byte for the grid's side, and then its grey, blue and red planes. Out go its patches
//! as signed bytes, in which 64 is 1.

use std::io::{self, Read, Write};

#[allow(dead_code, reason = "training needs only the pixels")]
#[path = "../src/read/paper/patches.rs"]
mod patches;

use patches::{CELL, Flat};

fn main() -> io::Result<()> {
    let (mut input, mut output, mut side) = (io::stdin().lock(), io::stdout().lock(), [0]);
    while input.read(&mut side)? == 1 {
        let area = ((usize::from(side[0]) + 1) * CELL).pow(2);
        let mut planes = vec![0; 3 * area];
        input.read_exact(&mut planes)?;
        let (grey, colour) = planes.split_at(area);
        let all = patches::patches(&Flat { grey, colour: Some(colour.split_at(area).into()) });
        for patch in all {
            let values = patch.pixels.as_flattened().iter();
            output.write_all(&Vec::from_iter(values.map(|it| (it * 64.0 + 256.5) as i32 as u8)))?;
        }
        output.flush()?;
    }
    Ok(())
}
