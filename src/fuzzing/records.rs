//! JSON and tables of records, which must read the same however their bytes arrive.

use std::convert::Infallible;
use std::io::{self, Cursor, Read};

use crate::read::records::Fields;
use crate::read::{Entry, Opener, Reading, read_serially};
use crate::unpack::{Bytes, Error};

pub(super) fn run(bytes: &[u8]) {
    // What a file is, is told from more bytes than a pipe waits for, so keep to text.
    let bytes =
        Vec::from_iter(b"                \n".iter().chain(bytes).map(|&byte| byte.max(b'\t')));
    for fields in [Fields::default(), named()] {
        for fault in
            same_whole_and_in_pieces(&bytes, &fields).iter().filter_map(|it| it.grid.as_ref().err())
        {
            assert!(!fault.to_string().contains(char::is_control));
        }
    }
}

fn named() -> Fields {
    let [answer, puzzle, id] = ["answer", "puzzle", "id"].map(|name| Some(name.to_owned()));
    Fields { answer, puzzle, id }
}

fn same_whole_and_in_pieces(bytes: &[u8], fields: &Fields) -> Vec<Reading> {
    let whole = read(Ok(Bytes::in_memory(bytes.to_vec())), fields);
    let trickle = Trickle { bytes: Cursor::new(bytes.to_vec()), most: 7 * bytes.len() % 997 + 1 };
    assert_eq!(read(Bytes::streamed(Box::new(trickle)), fields), whole);
    assert!(!whole.is_empty());
    whole
}

fn read(bytes: Result<Bytes, Error>, fields: &Fields) -> Vec<Reading> {
    let (opener, mut all) = (Opener { fields: fields.clone(), ..Opener::default() }, Vec::new());
    let Ok(()) = read_serially(
        &opener,
        Entry::named(""),
        bytes,
        &|_| true,
        Vec::<Reading>::new,
        |mut kept| {
            all.append(&mut kept);
            Ok::<(), Infallible>(())
        },
    );
    all
}

struct Trickle {
    bytes: Cursor<Vec<u8>>,
    most: usize,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.most.min(buffer.len());
        self.bytes.read(&mut buffer[..most])
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use serde_json::{Value, json};

    use super::*;
    use crate::sudoku::generate::solved_grid;
    use crate::sudoku::{Grid, Shape};
    use crate::text::joined;

    /// An answer in some layout, and the grid that counts.
    fn answer(rng: &mut Rng) -> (Value, Option<Grid>) {
        let [first, grid] = [(); 2].map(|()| solved_grid(rng, Shape::CLASSIC));
        let packed = |grid: &Grid| joined(grid.values(), "");
        let rows = Vec::from_iter(grid.values().chunks(9));
        let lines = joined(rows.iter().map(|row| joined(*row, ",")), "\n");
        let answer = match rng.u8(..8) {
            0 => return (json!(""), None),
            1 => return (json!("No; \"it\" cannot,\nbe solved"), None),
            2 => return (json!(rows[..8]), None),
            3 => json!(packed(&grid)),
            4 => json!(rows),
            5 => json!(grid.values()),
            6 => json!(format!("Not {}. It is <answer>{}</answer>", packed(&first), packed(&grid))),
            _ => json!(format!("{}\nThat is wrong, so:\n{lines}\nDone.", packed(&first))),
        };
        (answer, Some(grid))
    }

    fn file(rng: &mut Rng, answers: &[Value]) -> Vec<u8> {
        let puzzle = ".".repeat(81);
        let record = |(id, answer)| json!({"id": id, "puzzle": puzzle, "answer": answer});
        let records = Vec::from_iter(answers.iter().enumerate().map(record));
        let text = match rng.u8(..5) {
            0 => joined(&records, ["\n", "\r\n\r\n"][rng.usize(..2)]),
            1 => json!(records).to_string(),
            2 => format!("{:#}", json!({"model": "m", "results": records})),
            _ => {
                let mut builder = csv::WriterBuilder::new();
                let mut csv =
                    builder.delimiter(b",;\t"[rng.usize(..3)]).from_writer(b"A title\n".to_vec());
                csv.write_record(["id", "puzzle", "answer"]).unwrap();
                for (id, answer) in answers.iter().enumerate() {
                    let text = answer.as_str().map_or_else(|| answer.to_string(), str::to_owned);
                    csv.write_record([&id.to_string(), &puzzle, &text]).unwrap();
                }
                return csv.into_inner().unwrap();
            }
        };
        text.into_bytes()
    }

    #[test]
    fn each_record_gets_one_result_whole_and_in_pieces() {
        for seed in 0..60 {
            let mut rng = Rng::with_seed(seed);
            let count = if seed % 12 == 0 { 500 } else { rng.usize(1..12) };
            let (answers, grids): (Vec<_>, Vec<_>) = (0..count).map(|_| answer(&mut rng)).unzip();
            let readings = same_whole_and_in_pieces(&file(&mut rng, &answers), &named());
            let found = readings.into_iter().map(|reading| (reading.id, reading.grid.ok()));
            let wanted = (0..).zip(grids).map(|(id, grid)| (Some(id.to_string().into()), grid));
            assert_eq!(Vec::from_iter(found), Vec::from_iter(wanted), "seed {seed}");
        }
    }

    #[test]
    fn damage_never_loses_a_record_in_silence() {
        for seed in 0..300 {
            let mut rng = Rng::with_seed(seed);
            let answers = Vec::from_iter(
                (0..4).map(|_| answer(&mut rng)).filter(|it| it.1.is_some()).map(|it| it.0),
            );
            let mut bytes = file(&mut rng, &answers);
            if bytes.is_empty() {
                continue;
            }
            let at = rng.usize(..bytes.len());
            match rng.u8(..3) {
                0 => drop(bytes.remove(at)),
                _ => bytes.insert(at, b"\"\n\r,[]{}\\\xFF"[rng.usize(..10)]),
            }
            run(&bytes);
            let readings = same_whole_and_in_pieces(&bytes, &named());
            let has_fault = readings.iter().any(|reading| reading.grid.is_err());
            assert!(has_fault || readings.len() == answers.len(), "seed {seed}");
        }
    }
}
