//! Colours, and when a person cannot tell two apart.

/// Of 255. Ink that differs from its background by less in red, green and blue cannot be read.
pub(crate) const FAINTEST: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Rgb([u8; 3]),
    Clear,
    /// Whatever shows on the background.
    Automatic,
    /// A theme's colour, a gradient, or anything else that is not worked out.
    Unknown,
}

impl Colour {
    pub(super) const BLACK: Colour = Colour::Rgb([0; 3]);
    pub(super) const WHITE: Colour = Colour::Rgb([255; 3]);

    /// Reads six hexadecimal digits, or the name of a common colour.
    pub(super) fn parse(text: &str) -> Colour {
        let digits = match text.trim_start_matches('#').to_ascii_lowercase().as_str() {
            "none" | "transparent" => return Colour::Clear,
            "auto" => return Colour::Automatic,
            "white" | "bg1" | "lt1" => return Colour::WHITE,
            "black" | "tx1" | "dk1" => return Colour::BLACK,
            "red" => Some(0xFF0000),
            "blue" => Some(0x0000FF),
            "yellow" => Some(0xFFFF00),
            "cyan" => Some(0x00FFFF),
            "magenta" => Some(0xFF00FF),
            hex => u32::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 6),
        };
        digits.map(u32::to_be_bytes).map_or(Colour::Unknown, |[_, rgb @ ..]| Colour::Rgb(rgb))
    }

    pub(crate) fn is_lost_on(self, background: Colour) -> bool {
        match (self, background) {
            (Colour::Rgb(ink), Colour::Rgb(paper)) => {
                ink.iter().zip(paper).all(|(ink, paper)| ink.abs_diff(paper) < FAINTEST)
            }
            (ink, paper) => ink == Colour::Clear && paper != Colour::Unknown,
        }
    }
}
