//! What passes between the command and a worker. Each message follows its length, and bulky bytes
//! follow their message.

use std::io::{self, ErrorKind, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::unpack::pdf::{Metadata, Page};
use crate::unpack::photo::Photo;
use crate::unpack::{Error, Picture};

/// A page with as many letters as it may have takes about half of this. The limit keeps a page
/// from swelling in the command, which has no budget.
const MOST_MESSAGE_BYTES: usize = 16 << 20;
/// A pipe holds this much.
pub(super) const PIPE_BYTES: usize = 64 << 10;
/// The exit code of a worker whose job took too long.
pub(super) const OUT_OF_TIME: i32 = 72;

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) enum Job {
    /// Hold the file to the limits, and say what it is.
    Inspect,
    Draw {
        index: usize,
        /// Whether [`Reply::Needs`] may be the answer.
        may_ask_for_memory: bool,
    },
}

/// Where a job's PDF is.
#[derive(Deserialize, Serialize)]
pub(super) enum Place {
    /// It is that of the last job.
    Open,
    /// This many bytes follow.
    Following(usize),
    StandardInput,
}

#[derive(Deserialize, Serialize)]
pub(super) enum Reply {
    Inspected {
        page_count: usize,
        metadata: Metadata,
    },
    Drawn(Page),
    /// The page has a picture that is unlikely to fit in less.
    Needs {
        mebibytes: u32,
    },
    Failed(Error),
}

/// A message that is too long fails with [`ErrorKind::OutOfMemory`].
pub(super) fn write(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_extend(message, Vec::new()).map_err(io::Error::other)?;
    if bytes.len() > MOST_MESSAGE_BYTES {
        return Err(ErrorKind::OutOfMemory.into());
    }
    pipe.write_all(&(bytes.len() as u32).to_le_bytes())?;
    pipe.write_all(&bytes)
}

pub(super) fn read<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length)?;
    let mut bytes = vec![0; MOST_MESSAGE_BYTES.min(u32::from_le_bytes(length) as usize)];
    pipe.read_exact(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

impl Reply {
    pub(super) fn write(&self, pipe: &mut impl Write) -> io::Result<()> {
        write(pipe, self)?;
        if let Reply::Drawn(page) = self {
            let Photo { grey, colour } = &page.photo;
            for picture in [grey].into_iter().chain(colour.iter().flatten()) {
                write_pixels(pipe, picture)?;
            }
        }
        pipe.flush()
    }

    pub(super) fn read(pipe: &mut impl Read) -> io::Result<Reply> {
        let mut reply = read(pipe)?;
        if let Reply::Drawn(page) = &mut reply {
            let Photo { grey, colour } = &mut page.photo;
            for picture in [grey].into_iter().chain(colour.iter_mut().flatten()) {
                read_pixels(pipe, picture)?;
            }
        }
        Ok(reply)
    }
}

/// Most rows of a typed page repeat the one above, and are not sent.
fn write_pixels(pipe: &mut impl Write, picture: &Picture) -> io::Result<()> {
    let mut above = None;
    for row in picture.pixels.chunks(picture.width) {
        let is_new = above.replace(row) != Some(row);
        pipe.write_all(&[is_new.into()])?;
        if is_new {
            pipe.write_all(row)?;
        }
    }
    Ok(())
}

fn read_pixels(pipe: &mut impl Read, picture: &mut Picture) -> io::Result<()> {
    let (mut row, mut is_new) = (vec![0; picture.width], [0]);
    picture.pixels = Vec::with_capacity(picture.width * picture.height);
    for _ in 0..picture.height {
        pipe.read_exact(&mut is_new)?;
        if is_new != [0] {
            pipe.read_exact(&mut row)?;
        }
        picture.pixels.extend_from_slice(&row);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::unpack::{Container, Stopped};

    #[test]
    fn a_picture_arrives_as_it_was_sent() {
        let sent = Picture { width: 2, height: 5, pixels: vec![0, 0, 0, 0, 1, 2, 1, 2, 0, 0] };
        let (mut pipe, mut received) = (Vec::new(), Picture { pixels: Vec::new(), ..sent });
        write_pixels(&mut pipe, &sent).unwrap();
        read_pixels(&mut &pipe[..], &mut received).unwrap();
        assert_eq!(received, sent);
    }

    #[test]
    fn an_error_arrives_as_it_was_sent() {
        let last_that_is_sent = Error::PdfStopped(Stopped::Crashed);
        for sent in [Error::TooLarge(Container::Pdf), Error::EncryptedDocument, last_that_is_sent] {
            let mut pipe = Vec::new();
            write(&mut pipe, &sent).unwrap();
            assert_eq!(read::<Error>(&mut &pipe[..]).unwrap(), sent);
        }
    }
}
