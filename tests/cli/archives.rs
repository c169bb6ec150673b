//! Zips, built and opened for tests.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

/// Names are written as given, however unsafe.
pub fn zip<N: AsRef<[u8]>, B: AsRef<[u8]>>(entries: &[(N, B)]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in entries {
        let name = rawzip::path::EntryPath::verbatim(name.as_ref());
        let (mut entry, config) =
            zip.new_file(name).compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::new(3)));
        writer.write_all(bytes.as_ref()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

/// Where a field stands in an entry's record in the list of contents.
pub enum Field {
    Flags = 8,
    Checksum = 16,
    Size = 24,
}

pub fn with_field(mut zip: Vec<u8>, entry: usize, field: Field, value: &[u8]) -> Vec<u8> {
    let record = memchr::memmem::find_iter(&zip, b"PK\x01\x02").nth(entry).unwrap();
    zip[record + field as usize..][..value.len()].copy_from_slice(value);
    zip
}

pub fn unzip(bytes: &[u8]) -> Vec<(String, String)> {
    let archive = ZipArchive::from_slice(bytes).unwrap();
    let read = |record: rawzip::ZipFileHeaderRecord| {
        let (entry, mut text) = (archive.get_entry(record.wayfinder()).unwrap(), String::new());
        let decoder = flate2::read::DeflateDecoder::new(entry.data());
        entry.verifying_reader(decoder).read_to_string(&mut text).unwrap();
        (String::from_utf8(record.file_path().as_ref().to_vec()).unwrap(), text)
    };
    archive.entries().map(Result::unwrap).map(read).collect()
}
