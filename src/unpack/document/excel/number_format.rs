//! Number formats that keep a cell's value from view, such as `;;;` or `"?"`, or colour it, or
//! show it in another form.

use super::palette::Palette;
use crate::unpack::document::colour::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct NumberFormat {
    hides_numbers: bool,
    hides_text: bool,
    number_colour: Option<Colour>,
    text_colour: Option<Colour>,
    pub form: Option<Form>,
}

/// A way to show a number that changes what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Percentage,
    /// With leading zeros, up to this many digits.
    Padded(u8),
}

impl Form {
    pub(super) fn show(self, number: f64) -> Option<String> {
        match self {
            // The rounding takes away the error of floating point.
            Form::Percentage => Some(format!("{}%", (number * 1e8).round() / 1e6)),
            Form::Padded(digits) => {
                (number.fract() == 0.0).then(|| format!("{number:00$}", usize::from(digits)))
            }
        }
    }
}

impl NumberFormat {
    /// A format's sections are for positive numbers, negative ones, zero and text.
    pub(super) fn parse(format: &str, palette: &Palette) -> NumberFormat {
        let (codes, colours) = codes(format, palette);
        let sections = Vec::from_iter(codes.split(';').take(4));
        let shows_number =
            |section: &&str| section.contains(|c: char| c.is_alphabetic() || "0#?@".contains(c));
        // With a condition, any of the three may apply.
        let has_condition = ["[<", "[>", "[="].iter().any(|start| format.contains(start));
        let mut for_numbers = sections.iter().take(if has_condition { 3 } else { 1 });
        let falls_through = has_condition && sections.len() < 3;
        let may_vary = has_condition && colours.iter().any(|&colour| colour != colours[0]);
        let for_text = sections.iter().position(|section| {
            section.contains('@') || *section == codes && codes.eq_ignore_ascii_case("general")
        });
        let zeros = sections[0].bytes().all(|code| code == b'0').then_some(sections[0].len());
        let padded = zeros.and_then(|zeros| u8::try_from(zeros).ok()).filter(|&zeros| zeros > 1);
        NumberFormat {
            form: sections[0]
                .contains('%')
                .then_some(Form::Percentage)
                .or(padded.map(Form::Padded)),
            number_colour: if may_vary { Some(Colour::Unknown) } else { colours[0] },
            text_colour: for_text.and_then(|section| colours[section]),
            hides_numbers: !format.is_empty() && !falls_through && !for_numbers.any(shows_number),
            hides_text: sections
                .get(3)
                .is_some_and(|section| !section.contains(|c: char| c == '@' || c.is_alphabetic())),
        }
    }

    /// One that a workbook names by its number, and does not spell out.
    pub(super) fn built_in(number: u32) -> NumberFormat {
        let form = matches!(number, 9 | 10).then_some(Form::Percentage);
        NumberFormat { form, ..NumberFormat::default() }
    }

    pub(super) fn hides(self, is_text: bool) -> bool {
        if is_text { self.hides_text } else { self.hides_numbers }
    }

    /// It replaces the font's.
    pub(super) fn colour(self, is_text: bool) -> Option<Colour> {
        if is_text { self.text_colour } else { self.number_colour }
    }
}

/// The format without its literal text, padding, colours and conditions, and each section's colour.
fn codes(format: &str, palette: &Palette) -> (String, [Option<Colour>; 4]) {
    let (mut codes, mut rest) = (String::new(), format.chars());
    let (mut colours, mut section) = ([None; 4], 0);
    while let Some(next) = rest.next() {
        match next {
            '"' => _ = rest.find(|&c| c == '"'),
            '[' => {
                let name = String::from_iter(rest.by_ref().take_while(|&c| c != ']'));
                colours[section] = colour(&name.to_ascii_lowercase(), palette).or(colours[section]);
            }
            '\\' | '_' | '*' => _ = rest.next(),
            _ => codes.push(next),
        }
        section = (section + usize::from(next == ';')).min(3);
    }
    (codes, colours)
}

/// `[Color1]` is the palette's number 8, and the first eight from there have names too.
fn colour(name: &str, palette: &Palette) -> Option<Colour> {
    let names = ["black", "white", "red", "green", "blue", "yellow", "magenta", "cyan"];
    let numbered = || name.strip_prefix("color")?.trim().parse::<u8>().ok();
    let named = names.iter().position(|&known| known == name);
    named.or_else(|| Some(usize::from(numbered()?) + 7)).map(|number| palette.colour(number))
}

#[test]
fn a_format_conceals_what_it_has_no_place_for() {
    for (formats, numbers, text) in [
        (&[";;;", "[White];;;", r#""";"";"";"""#, r"\ ;\ ;\ ;\ ", "**;**;**;**"][..], true, true),
        (&[";;", ";;;@", r#""?""#, r#"" ""#, r#""0;0""#], true, false),
        (&["0;;;", "#;#;;"], false, true),
        (&["", "General", "@", "0;;;@", r#"[=0]"";General"#, r#"[=0]"""#, "_(* #_)"], false, false),
    ] {
        for format in formats {
            let parsed = NumberFormat::parse(format, &Palette::default());
            assert_eq!((parsed.hides(false), parsed.hides(true)), (numbers, text), "{format}");
        }
    }
}
