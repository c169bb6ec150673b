//! Number formats that keep a cell's value from view, such as `;;;` or `"?"`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Concealed {
    numbers: bool,
    text: bool,
}

impl Concealed {
    /// A format's sections are for positive numbers, negative ones, zero and text.
    pub(super) fn by(format: &str) -> Concealed {
        let codes = codes(format);
        let sections = Vec::from_iter(codes.split(';').take(4));
        let shows_number =
            |section: &&str| section.contains(|c: char| c.is_alphabetic() || "0#?@".contains(c));
        // With a condition, any of the three may apply.
        let has_condition = ["[<", "[>", "[="].iter().any(|start| format.contains(start));
        let mut for_numbers = sections.iter().take(if has_condition { 3 } else { 1 });
        let falls_through = has_condition && sections.len() < 3;
        Concealed {
            numbers: !format.is_empty() && !falls_through && !for_numbers.any(shows_number),
            text: sections
                .get(3)
                .is_some_and(|section| !section.contains(|c: char| c == '@' || c.is_alphabetic())),
        }
    }

    pub(super) fn hides(self, is_text: bool) -> bool {
        if is_text { self.text } else { self.numbers }
    }
}

/// The format without its literal text, padding, colours and conditions.
fn codes(format: &str) -> String {
    let (mut codes, mut rest) = (String::new(), format.chars());
    while let Some(next) = rest.next() {
        match next {
            '"' => _ = rest.find(|&c| c == '"'),
            '[' => _ = rest.find(|&c| c == ']'),
            '\\' | '_' | '*' => _ = rest.next(),
            _ => codes.push(next),
        }
    }
    codes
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
            assert_eq!(Concealed::by(format), Concealed { numbers, text }, "{format}");
        }
    }
}
