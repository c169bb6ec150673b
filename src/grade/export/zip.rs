//! Writing a zip.

use std::io::{self, Write};

use flate2::{Compress, Compression, FlushCompress};
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use crate::text::{SEAL_BYTES, seal_of};

/// Each file is a path and its bytes.
pub(crate) fn write_zip(
    files: impl Iterator<Item = (String, Vec<u8>)>,
    out: impl Write,
) -> io::Result<()> {
    write_zip_with_programs(files, &[], out)
}

/// Its comment is its seal.
pub(crate) fn write_sealed_zip(
    files: impl Iterator<Item = (String, Vec<u8>)>,
    mut out: impl Write,
) -> io::Result<()> {
    let mut zip = Vec::new();
    write_zip(files, &mut zip)?;
    // A zip without a comment ends with the two bytes of the comment's length.
    zip.truncate(zip.len() - 2);
    zip.extend((SEAL_BYTES as u16).to_le_bytes());
    zip.extend(seal_of(&zip).bytes());
    out.write_all(&zip).and_then(|()| out.flush())
}

/// The files at these paths are marked as executable.
pub(crate) fn write_zip_with_programs(
    files: impl Iterator<Item = (String, Vec<u8>)>,
    programs: &[&str],
    out: impl Write,
) -> io::Result<()> {
    let mut zip = ZipArchiveWriter::new(io::BufWriter::new(out));
    let mut compressor = Compress::new(Compression::fast(), false);
    for (path, bytes) in files {
        let mut packed = Vec::with_capacity(2 * bytes.len() + 64);
        compressor.reset();
        compressor.compress_vec(&bytes, &mut packed, FlushCompress::Finish)?;
        // Without permissions an entry is taken for DOS's, and `unzip` garbles its name.
        let file = zip
            .new_file(entry_path(&path))
            .compression_method(CompressionMethod::DEFLATE)
            .unix_permissions(if programs.contains(&&*path) { 0o755 } else { 0o644 });
        let (mut entry, checksums) = file.start().map_err(io::Error::other)?;
        entry.write_all(&packed)?;
        let mut unpacked = checksums.wrap(io::sink());
        unpacked.write_all(&bytes)?;
        entry.finish(unpacked.finish().map_err(io::Error::other)?.1).map_err(io::Error::other)?;
    }
    zip.finish().map_err(io::Error::other)?.flush()
}

/// rawzip takes all that stands before a colon for a drive, and drops it. It marks no verbatim name
/// as UTF-8, so only an ASCII one can keep its colon.
fn entry_path(path: &str) -> EntryPath<'_> {
    match path.is_ascii() && path.contains(':') {
        true => EntryPath::verbatim(path.as_bytes()),
        false => EntryPath::conformant(path.replace(':', "_")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_not_cut_at_a_colon() {
        for (name, wanted) in [("Ada 9:26/a.txt", "Ada 9:26/a.txt"), ("Zoë 9:26", "Zoë 9_26")] {
            let mut zip = Vec::new();
            write_zip([(name.to_owned(), Vec::new())].into_iter(), &mut zip).unwrap();
            assert!(memchr::memmem::find(&zip, wanted.as_bytes()).is_some(), "{name}");
        }
    }
}
