//! The colours that a workbook refers to by number.

use crate::unpack::document::colour::Colour;

/// From number 8 on. The first eight are also numbers 0 to 7.
const STANDARD: &str = "000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 800000 008000 \
    000080 808000 800080 008080 C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC \
    CCCCFF 000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 \
    99CCFF FF99CC CC99FF FFCC99 3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 \
    339966 003300 333300 993300 993366 333399 333333";
/// The numbers from here on stand for the system's colours, which are automatic.
const COUNT: usize = 64;

/// What the workbook has in place of the standard colours, from number 0.
#[derive(Default)]
pub(super) struct Palette(pub Vec<Colour>);

impl Palette {
    pub(super) fn colour(&self, number: usize) -> Colour {
        let standard = || STANDARD.split(' ').nth(number.checked_sub(8).unwrap_or(number));
        let own = self.0.get(number).copied().filter(|_| number < COUNT);
        own.or_else(|| standard().map(Colour::parse)).unwrap_or(Colour::Automatic)
    }
}
