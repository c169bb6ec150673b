//! A gzip file's bytes as a stream, within the limits.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Take};
use std::mem;

use flate2::bufread::GzDecoder;

use super::{Allowance, Container, Damage, Error, HEAD_BYTES, Stream};
use crate::text::has_extension;

/// Its limit counts down the bytes that have been used.
type Packed = Take<BufReader<Stream>>;

pub(super) struct Gunzipped {
    decoder: GzDecoder<Packed>,
    allowance: Allowance,
    unpacked_size: u64,
    /// The decoder reports a failure once, and then an ordinary end.
    failure: Option<Error>,
}

impl Gunzipped {
    pub(super) fn new(packed: Stream, allowance: Allowance) -> Result<Gunzipped, Error> {
        allowance.require_depth()?;
        let decoder = GzDecoder::new(BufReader::with_capacity(32 << 10, packed).take(u64::MAX));
        Ok(Gunzipped { decoder, allowance, unpacked_size: 0, failure: None })
    }

    /// A pipe has no size, so the ratio is always to what has been read so far.
    fn limits(&self) -> Allowance {
        self.allowance.for_size(u64::MAX - self.decoder.get_ref().limit())
    }

    /// What the bytes unpacked so far leave of the limits.
    pub(super) fn allowance_left(&self) -> Allowance {
        self.limits().less(self.unpacked_size)
    }

    fn read_members(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoder.read(buffer)?;
            if count > 0 || buffer.is_empty() || !has_more_than_padding(self.decoder.get_mut())? {
                return Ok(count);
            }
            let nothing = BufReader::with_capacity(0, Box::new(io::empty()) as Stream).take(0);
            let packed = mem::replace(self.decoder.get_mut(), nothing);
            self.decoder.reset(packed);
        }
    }

    fn read_within_limits(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        let count = self.read_members(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => Container::Gzip.damaged(Damage::CutShort),
            ErrorKind::InvalidInput => Container::Gzip.rejected(error),
            _ => error.into(),
        })?;
        self.unpacked_size += count as u64;
        if self.unpacked_size > self.limits().bytes { Err(Error::OverBudget) } else { Ok(count) }
    }
}

impl Read for Gunzipped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let result = match self.failure.take() {
            Some(failure) => Err(failure),
            None => self.read_within_limits(buffer),
        };
        self.failure = result.clone().err();
        result.map_err(io::Error::other)
    }
}

/// Steps over the zeros with which some programs fill their last block.
fn has_more_than_padding(packed: &mut Packed) -> io::Result<bool> {
    loop {
        let bytes = packed.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => packed.consume(zeros),
        }
    }
}

/// As much of the unpacked head as the start of a gzip file gives.
pub(crate) fn gunzipped_head(start: &[u8]) -> Vec<u8> {
    let mut head = Vec::new();
    // The start of a file ends too soon, as a rule.
    let _ =
        flate2::bufread::MultiGzDecoder::new(start).take(HEAD_BYTES as u64).read_to_end(&mut head);
    head
}

/// The name that a file had before it was gzipped. A second upload or download of `a.tar.gz` is
/// called `a.tar-1.gz` or `a.tar (1).gz`.
pub(crate) fn without_gz(name: &str) -> &str {
    if !has_extension(name, &["gz"]) {
        return name;
    }
    let name = &name[..name.len() - ".gz".len()];
    let is_a_count =
        |added: &str| added.starts_with(['-', ' ', '(']) && !added.contains(['.', '/']);
    match name.rsplit_once(".tar") {
        Some((_, added)) if is_a_count(added) => &name[..name.len() - added.len()],
        _ => name,
    }
}
