//! The data sets that only the table needs.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::support::{cached, files_under, killer_answers, lines, tree};

fn rewritten_lines(name: &str, count: usize, mut rewrite: impl FnMut(&str) -> String) -> PathBuf {
    cached(&format!("{name}-{count}.txt"), |path| {
        let mut out = BufWriter::new(File::create(path).unwrap());
        for line in BufReader::new(File::open(lines(count)).unwrap()).lines() {
            out.write_all(rewrite(&line.unwrap()).as_bytes()).unwrap();
        }
        out.flush().unwrap();
    })
}

pub fn crlf_lines(count: usize) -> PathBuf {
    rewritten_lines("crlf", count, |line| format!("{line}\r\n"))
}

/// `puzzle,solution`, where the puzzle gives a third of its answer's cells.
pub fn pairs(count: usize) -> PathBuf {
    let mut rng = fastrand::Rng::with_seed(1);
    rewritten_lines("pairs", count, |line| {
        let puzzle: String = line.chars().map(|c| if rng.u8(..3) == 0 { c } else { '0' }).collect();
        format!("{puzzle},{line}\n")
    })
}

pub fn killer_tree(count: usize) -> PathBuf {
    cached(&format!("killer-{count}"), |root| {
        for (index, text) in killer_answers().take(count).enumerate() {
            let folder = root.join(format!("{:04}", index / 100));
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(format!("{index:06}.txt")), text).unwrap();
        }
    })
}

/// In shuffled order, as `zip -r` leaves a folder.
pub fn zipped_tree(count: usize) -> PathBuf {
    cached(&format!("tree-{count}.zip"), |path| {
        let mut files = files_under(&tree(count, count));
        fastrand::Rng::with_seed(1).shuffle(&mut files);
        let entry = |file: &PathBuf| {
            (file.file_name().unwrap().display().to_string(), fs::read(file).unwrap())
        };
        write_zip(path, files.iter().map(entry));
    })
}

/// A Canvas download and its gradebook export. Its flat names make `unzip` as fast as it gets.
pub fn class(count: usize) -> (PathBuf, PathBuf) {
    let download = cached(&format!("class-{count}.zip"), |path| {
        let names = (1..=count).map(|id| format!("student{id}_{id}_9{id}_answer.txt"));
        write_zip(path, names.zip(killer_answers()));
    });
    let export = cached(&format!("class-{count}.csv"), |path| {
        let rows = (1..=count).map(|id| format!("Student {id},{id},A,\n"));
        let header = "Student,ID,Section,Sudoku (1)\nPoints Possible,,,10\n";
        fs::write(path, header.to_owned() + &String::from_iter(rows)).unwrap();
    });
    (download, export)
}

fn write_zip(path: &Path, entries: impl Iterator<Item = (String, Vec<u8>)>) {
    let mut zip = ZipArchiveWriter::new(BufWriter::new(File::create(path).unwrap()));
    for (name, bytes) in entries {
        let file = zip.new_file(&name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(&bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap().flush().unwrap();
}
