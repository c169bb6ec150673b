//! What is said of bytes that could not be opened.

use std::fmt::{self, Display, Formatter};

use crate::messages::{Message, Value, Worded, say};
use crate::unpack::{
    Binary, Container, Damage, Error, MAX_DEPTH, MAX_DRAWING_BYTES, MAX_PAGES, MAX_PDF_BYTES,
    MAX_PICTURE_SIDE, MAX_PIXELS, MAX_RATIO, MAX_STOPPED_PAGES, MAX_TAR_ENTRIES,
    MAX_TAR_HEADER_BYTES, MAX_TAR_NAME_BYTES, Stopped,
};

impl Worded for Error {
    fn message(&self) -> Message {
        match self {
            Error::Io(words) => Value::plain(words).into(),
            Error::Shrank => say!(file_shrank),
            Error::Damaged(container, damage) => {
                say!(damaged { file: container.message(), how: damage.message() })
            }
            Error::TooLarge(Container::StreamedTar) => say!(streamed_tar_too_large),
            Error::TooLarge(Container::Pdf) => say!(pdf_too_large { most: MAX_PDF_BYTES >> 30 }),
            Error::TooManyPages => say!(too_many_pages { most: MAX_PAGES }),
            Error::TooMuchDrawing => say!(too_much_drawing { most: MAX_DRAWING_BYTES >> 20 }),
            Error::PdfStopped(cause) => cause.message(),
            Error::TooManyPixels => {
                say!(too_many_pixels { most: MAX_PIXELS / 1_000_000, side: MAX_PICTURE_SIDE })
            }
            Error::NoRoomForPicture => say!(no_room_for_picture),
            Error::TooLarge(container) => say!(too_large_unpacked { file: container.message() }),
            Error::OverBudget => say!(archive_swells { most: MAX_RATIO }),
            Error::TooDeep => say!(archives_too_deep { most: MAX_DEPTH }),
            Error::LongTarHeader => say!(long_tar_header { most: MAX_TAR_HEADER_BYTES >> 10 }),
            Error::TooManyTarEntries => {
                say!(too_many_tar_entries { most: MAX_TAR_ENTRIES, size: MAX_TAR_NAME_BYTES >> 20 })
            }
            Error::TarEntryInPieces => say!(tar_entry_in_pieces),
            Error::EncryptedZip => say!(encrypted_zip),
            Error::EncryptedDocument => say!(encrypted_document),
            Error::Compression(method) => {
                say!(unknown_compression { method: Value::plain(method) })
            }
            Error::NotText(Binary::Image("heif")) => say!(heic_photo),
            Error::NotText(binary @ Binary::Image(extension)) if !binary.is_paper() => {
                say!(unknown_image { format: format_name(extension) })
            }
            Error::NotText(Binary::Image(extension)) => {
                say!(image_not_text { format: format_name(extension) })
            }
            Error::NotText(Binary::Other(extension)) => {
                say!(file_not_text { format: format_name(extension) })
            }
            Error::NotText(Binary::Unknown) => say!(unknown_encoding),
            Error::UnsupportedOffice => say!(unknown_office_file),
            #[cfg(not(feature = "excel"))]
            Error::ExcelLeftOut => Error::NotText(Binary::Other("excel")).message(),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Error::PdfStopped(Stopped::OutOfMemory { .. }) => {
                write!(f, "{}, or raise SUDOKU_CHECK_PDF_MIB", self.message())
            }
            Error::PdfStopped(Stopped::OutOfTime { .. }) => {
                write!(f, "{}, or raise SUDOKU_CHECK_PDF_SECONDS", self.message())
            }
            Error::NotText(Binary::Other("npy")) => f.write_str(
                "this is a NumPy array, which cannot be read; convert it to CSV with: python -c \
                 \"import numpy; a = numpy.load('FILE.npy'); \
                 numpy.savetxt('grids.csv', a.reshape(-1, a.shape[-1]), '%s', ',')\"",
            ),
            Error::NotText(Binary::Other("parquet")) => f.write_str(
                "this is a Parquet file, which cannot be read; convert it to CSV with: python -c \
                 \"import pandas, pyarrow.parquet as q; \
                 pandas.DataFrame(q.read_table('FILE.parquet').to_pylist())\
                 .to_csv('grids.csv', index=False)\"",
            ),
            #[cfg(not(feature = "excel"))]
            Error::ExcelLeftOut => {
                f.write_str("this build cannot read Excel files; save it as CSV")
            }
            _ => self.message().fmt(f),
        }
    }
}

impl Worded for Stopped {
    fn message(&self) -> Message {
        match self {
            Stopped::OutOfMemory { mebibytes } => say!(pdf_out_of_memory { mebibytes }),
            Stopped::OutOfTime { seconds } => say!(pdf_out_of_time { seconds }),
            Stopped::Crashed => say!(pdf_crashed),
            Stopped::AfterEarlierPages => say!(pdf_given_up { count: MAX_STOPPED_PAGES }),
            Stopped::NotStarted(words) => {
                say!(pdf_reader_not_started { words: Value::plain(words) })
            }
        }
    }
}

fn format_name(extension: &str) -> String {
    extension.to_uppercase().replace("JPG", "JPEG")
}

impl Worded for Container {
    fn message(&self) -> Message {
        match self {
            Container::File => say!(kind_file),
            Container::Zip => say!(kind_zip),
            Container::ZipEntry => say!(kind_zip_entry),
            Container::StreamedZip => say!(kind_streamed_zip),
            Container::Gzip => say!(kind_gzip),
            Container::Tar | Container::StreamedTar => say!(kind_tar),
            Container::Document => say!(kind_document),
            Container::Spreadsheet => say!(kind_spreadsheet),
            Container::Picture => say!(kind_picture),
            Container::Pdf => say!(kind_pdf),
            Container::Page => say!(kind_page),
            Container::PuzzleFile => say!(kind_puzzle_file),
            Container::Table => say!(kind_table),
        }
    }
}

impl Worded for Damage {
    fn message(&self) -> Message {
        match self {
            Damage::NoContents => say!(damage_no_contents),
            Damage::ContentsPartlyLost => say!(damage_contents_lost),
            Damage::WrongSize => say!(damage_size),
            Damage::WrongChecksum => say!(damage_checksum),
            Damage::NestsTooDeeply => say!(damage_nesting),
            Damage::CutShort => say!(damage_cut_short),
            Damage::NotAsNamed => say!(damage_not_as_named),
            Damage::ReaderPanicked => say!(damage_reader_gave_up),
            Damage::Reported(words) => Value::plain(words).into(),
            Damage::Unreadable => say!(damage_unreadable),
        }
    }
}
