//! The seam between reading and whatever is done with what was read.

use super::{Fault, Kept, PassedOver, Reading, Readings};
use crate::unpack::Error;
use crate::unpack::document::Author;

/// What there is to say of a file or folder, besides its readings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The file's last reading has been given.
    Finished(PassedOver),
    /// It is an archive with this many files to read.
    Opened(u64),
    HasPicture,
    /// The record at this line gave more than one result.
    SeveralAnswers(u64),
    /// The file says whose it is.
    Signed(Box<Author>),
    /// These two come before the file's readings, where [`Originals`](super::Originals) asks for them.
    Digest(u64),
    Original(Vec<u8>),
    /// A digest of each web address that it has, where `Originals` are asked for.
    Links(Vec<u64>),
    /// It went to the opener's [`FileStore`](super::FileStore), in place of being read.
    Kept(Kept),
    /// Left out by its name or kind.
    Skipped,
    Hidden,
    EarlierReport,
    /// A folder that no file's name may reveal.
    Folder,
}

/// Receives what is read, in order. Every file ends in [`Event::Finished`] or in an event that says
/// why it was not read.
pub(crate) trait Sink {
    fn readings(&mut self, file: &str, readings: Readings);

    fn event(&mut self, name: &str, event: Event);

    /// Gives a file's last readings.
    fn finish(&mut self, file: &str, (last, passed_over): (Vec<Reading>, PassedOver)) {
        self.readings(file, last.into());
        self.event(file, Event::Finished(passed_over));
    }

    /// Gives a file that is not read its one reading.
    fn refuse(&mut self, file: &str, fault: Fault) {
        self.finish(file, (vec![Reading::new(None, Err(fault))], PassedOver::default()));
    }

    fn fail(&mut self, file: &str, error: Error) {
        self.refuse(file, Fault::unpacking(error));
    }
}

/// Keeps the readings, and nothing else.
impl Sink for Vec<Reading> {
    fn readings(&mut self, _: &str, readings: Readings) {
        self.extend(readings.into_list());
    }

    fn event(&mut self, _: &str, _: Event) {}
}
