//! What is said of bytes that could not be opened.

use std::fmt::{self, Display, Formatter};

use crate::unpack::{
    Binary, Container, Damage, Error, MAX_DEPTH, MAX_DRAWING_BYTES, MAX_PAGES, MAX_PDF_BYTES,
    MAX_PICTURE_SIDE, MAX_PIXELS, MAX_RATIO, MAX_STOPPED_PAGES, MAX_TAR_ENTRIES,
    MAX_TAR_HEADER_BYTES, MAX_TAR_NAME_BYTES, Stopped,
};

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Error::Io(words) => f.write_str(words),
            Error::Shrank => f.write_str(
                "the file was cut short while it was being read; try again once nothing is \
                 changing it",
            ),
            Error::Damaged(container, damage) => {
                write!(f, "the {} is damaged ({}); get a fresh copy", noun(*container), how(damage))
            }
            Error::TooLarge(Container::StreamedTar) => f.write_str(
                "the files of a gzipped, nested or piped tar are past the limit of 64 MiB; unpack \
                 it first",
            ),
            Error::TooLarge(Container::Pdf) => {
                write!(f, "the PDF is past the limit of {} GiB; split it", MAX_PDF_BYTES >> 30)
            }
            Error::TooManyPages => {
                write!(f, "the PDF is past the limit of {MAX_PAGES} pages; split it")
            }
            Error::TooMuchDrawing => write!(
                f,
                "the PDF's text and drawings are past the limit of {} MiB, unpacked; split it",
                MAX_DRAWING_BYTES >> 20
            ),
            Error::PdfStopped(cause) => cause.fmt(f),
            Error::TooManyPixels => write!(
                f,
                "the picture is past the limit of {} megapixels, or of {MAX_PICTURE_SIDE} pixels a \
                 side; save it smaller",
                MAX_PIXELS / 1_000_000
            ),
            Error::NoRoomForPicture => {
                f.write_str("there is not memory enough for the picture; save it smaller")
            }
            Error::TooLarge(container) => {
                write!(f, "the {} is past the limit of 64 MiB, unpacked", noun(*container))
            }
            Error::OverBudget => write!(
                f,
                "the archive unpacks past the limit of 64 MiB and {MAX_RATIO} times its own size"
            ),
            Error::TooDeep => {
                write!(f, "archives inside archives are past the limit of {MAX_DEPTH} deep")
            }
            Error::LongTarHeader => write!(
                f,
                "a name or header in the tar is past the limit of {} KiB",
                MAX_TAR_HEADER_BYTES >> 10
            ),
            Error::TooManyTarEntries => write!(
                f,
                "the tar is past the limit of {MAX_TAR_ENTRIES} entries or {} MiB of names; \
                 unpack it first",
                MAX_TAR_NAME_BYTES >> 20
            ),
            Error::TarEntryInPieces => {
                f.write_str("the tar holds this as a sparse or split file; unpack the tar first")
            }
            Error::EncryptedZip => f.write_str("the zip is encrypted; send it without a password"),
            Error::EncryptedDocument => {
                f.write_str("the file is encrypted; save it without a password")
            }
            Error::Compression(method) => {
                write!(f, "compression method {method} is not supported; unpack the zip first")
            }
            Error::NotText(Binary::Image("heif")) => f.write_str(
                "this is a HEIC photo, which cannot be read; save it as JPEG from Photos or \
                 Preview, or set the iPhone's Camera > Formats to Most Compatible",
            ),
            Error::NotText(binary @ Binary::Image(extension)) if !binary.is_paper() => write!(
                f,
                "this is a {} image, which cannot be read; save it as JPEG, PNG or PDF",
                format_name(extension)
            ),
            Error::NotText(Binary::Image(extension)) => write!(
                f,
                "this is a {} image, not text; type the numbers into a text file",
                format_name(extension)
            ),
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
            Error::NotText(Binary::Other(extension)) => write!(
                f,
                "this is a {} file, not text; save the grid as a text file",
                format_name(extension)
            ),
            Error::NotText(Binary::Unknown) => f.write_str(
                "this is not text in an encoding that can be read; save the grid as UTF-8 text",
            ),
            Error::UnsupportedOffice => f.write_str(
                "this kind of Office file cannot be read; save it as .docx, .xlsx or plain text",
            ),
            #[cfg(not(feature = "excel"))]
            Error::ExcelLeftOut => {
                f.write_str("this build cannot read Excel files; save it as CSV")
            }
        }
    }
}

impl Display for Stopped {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Stopped::OutOfMemory { mebibytes } => write!(
                f,
                "the PDF takes more memory than there is, or than the limit of {mebibytes} MiB; \
                 get a simpler copy, or raise SUDOKU_CHECK_PDF_MIB"
            ),
            Stopped::OutOfTime { seconds } => write!(
                f,
                "the PDF takes longer than the limit of {seconds} s; get a simpler copy, or raise \
                 SUDOKU_CHECK_PDF_SECONDS"
            ),
            Stopped::Crashed => f.write_str(
                "the PDF's reader crashed on it, or was ended by the system; get a simpler copy",
            ),
            Stopped::AfterEarlierPages => write!(
                f,
                "not read, since {MAX_STOPPED_PAGES} earlier pages stopped the PDF's reader; split \
                 the PDF"
            ),
            Stopped::NotStarted(words) => {
                write!(f, "the process that reads PDFs could not be started ({words})")
            }
        }
    }
}

fn format_name(extension: &str) -> String {
    extension.to_uppercase().replace("JPG", "JPEG")
}

fn noun(container: Container) -> &'static str {
    match container {
        Container::File => "file",
        Container::Zip => "zip",
        Container::ZipEntry => "zip entry",
        Container::StreamedZip => "nested or piped archive",
        Container::Gzip => "gzip file",
        Container::Tar | Container::StreamedTar => "tar",
        Container::Document => "document",
        Container::Spreadsheet => "spreadsheet",
        Container::Picture => "picture",
        Container::Pdf => "PDF",
        Container::Page => "page",
        Container::PuzzleFile => "puzzle file",
        Container::Table => "table",
    }
}

fn how(damage: &Damage) -> &str {
    match damage {
        Damage::NoContents => "its list of contents is missing",
        Damage::ContentsPartlyLost => "part of its list of contents is lost",
        Damage::WrongSize => "it does not have its declared size",
        Damage::WrongChecksum => "its checksum is wrong",
        Damage::NestsTooDeeply => "it nests too deeply",
        Damage::CutShort => "it is cut short",
        Damage::NotAsNamed => "it does not hold what its name says",
        Damage::ReaderPanicked => "its reader gave up",
        Damage::Reported(words) => words,
        Damage::Unreadable => "part of it cannot be read",
    }
}
