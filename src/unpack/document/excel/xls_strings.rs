//! The strings of an `.xls`, which may run on from one record into the next.

/// A string in UTF-16, and where each of its fonts begins.
#[derive(Default)]
pub(super) struct RichString {
    pub units: Vec<u16>,
    pub runs: Vec<(u16, u16)>,
}

/// Reads through a record's body and those that continue it.
pub(super) struct Strings<'a, More> {
    pub bytes: &'a [u8],
    pub more: More,
}

impl<'a, More: Iterator<Item = &'a [u8]>> Strings<'a, More> {
    /// An `XLUnicodeRichExtendedString`, in [MS-XLS].
    pub(super) fn rich_string(&mut self) -> Option<RichString> {
        let (length, flags) = (self.word()?, self.byte()?);
        let runs = if flags & 8 != 0 { self.word()? } else { 0 };
        let phonetic = if flags & 4 != 0 { [self.word()?, self.word()?] } else { [0; 2] };
        let mut string = RichString { units: self.characters(length, flags)?, runs: Vec::new() };
        for _ in 0..runs {
            string.runs.push((self.word()?, self.word()?));
        }
        for _ in 0..u32::from(phonetic[0]) | u32::from(phonetic[1]) << 16 {
            self.byte()?;
        }
        Some(string)
    }

    /// Each record says anew whether its characters take one byte or two.
    pub(super) fn characters(&mut self, length: u16, mut flags: u8) -> Option<Vec<u16>> {
        let mut units = Vec::new();
        for _ in 0..length {
            if self.bytes.is_empty() {
                flags = self.byte()?;
            }
            units.push(if flags & 1 != 0 { self.word()? } else { self.byte()?.into() });
        }
        Some(units)
    }

    fn word(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.byte()?, self.byte()?]))
    }

    fn byte(&mut self) -> Option<u8> {
        while self.bytes.is_empty() {
            self.bytes = self.more.next()?;
        }
        self.bytes.split_off_first().copied()
    }
}
