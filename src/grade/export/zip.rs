//! Writing a zip.

use std::io::{self, Write};

use flate2::{Compress, Compression, FlushCompress};
use rawzip::{CompressionMethod, ZipArchiveWriter};

/// Each file is a path and its bytes.
pub(crate) fn write_zip(
    files: impl Iterator<Item = (String, Vec<u8>)>,
    out: impl Write,
) -> io::Result<()> {
    write_zip_with_programs(files, &[], out)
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
        let mut file = zip.new_file(&path).compression_method(CompressionMethod::DEFLATE);
        if programs.contains(&&*path) {
            file = file.unix_permissions(0o755);
        }
        let (mut entry, checksums) = file.start().map_err(io::Error::other)?;
        entry.write_all(&packed)?;
        let mut unpacked = checksums.wrap(io::sink());
        unpacked.write_all(&bytes)?;
        entry.finish(unpacked.finish().map_err(io::Error::other)?.1).map_err(io::Error::other)?;
    }
    zip.finish().map_err(io::Error::other)?.flush()
}
