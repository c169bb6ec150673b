//! Numbers as gradebooks write them, in any country.

use crate::text::is_number;

const SPACERS: [char; 5] = [' ', '\u{A0}', '\u{202F}', '\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    pub value: f64,
    /// The decimal mark, if it has one.
    pub mark: Option<char>,
    /// In `1,000` or `2.500`, the mark may as well part thousands.
    pub is_ambiguous: bool,
}

impl Number {
    pub(crate) fn read(text: &str) -> Option<Number> {
        let text = Some(text.trim()).filter(|text| !text.is_empty())?;
        let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
        let last_mark = text.rfind(['.', ',']).map(|at| (at, char::from(text.as_bytes()[at])));
        let mark = last_mark.filter(|&(at, mark)| !text[..at].contains(mark));
        let (whole, fraction) = mark.map_or((text, ""), |(at, _)| (&text[..at], &text[at + 1..]));

        let groups = Vec::from_iter(whole.split(|c| SPACERS.contains(&c) || c == '.' || c == ','));
        let may_lead = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
        let is_grouped = may_lead && groups[1..].iter().all(|group| group.len() == 3);
        let digits = groups.concat();
        if groups.len() > 1 && !is_grouped || !is_number(&format!("{digits}{fraction}")) {
            return None;
        }
        let mark = mark.map(|(_, mark)| mark);
        // `33.333` is a third of a hundred, but nobody types a fraction that ends in 0.
        let may_be_thousands =
            fraction.len() == 3 && (mark == Some(',') || fraction.ends_with('0'));
        Some(Number {
            value: sign * format!("{digits}.{fraction}").parse::<f64>().ok()?,
            mark,
            is_ambiguous: groups.len() == 1 && may_lead && may_be_thousands,
        })
    }

    /// The first number in a text such as `1 000,00 Score]`, as it is written.
    pub(crate) fn first_in(text: &str) -> Option<String> {
        let text = &text[text.find(|c: char| c.is_ascii_digit())?..];
        let is_part = |c: char| c.is_ascii_digit() || c == '.' || c == ',' || SPACERS.contains(&c);
        let number = text.split(|c| !is_part(c)).next()?;
        Some(number.trim_end_matches(|c: char| !c.is_ascii_digit()).to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_read_where_they_can_be_told_from_a_fraction() {
        let clear = |text| Number::read(text).filter(|it| !it.is_ambiguous).map(|it| it.value);
        for text in ["1000", "1,000.00", "1.000,00", "1 000", "1\u{202F}000,0", "1'000", "1000,000"]
        {
            assert_eq!(clear(text), Some(1000.0), "{text}");
        }
        for (text, value) in [("2,5", 2.5), (".5", 0.5), ("0,125", 0.125), ("1.000.000", 1e6)] {
            assert_eq!(clear(text), Some(value), "{text}");
        }
        assert_eq!([clear("33.333"), clear("-1"), clear("7.")], [33.333, -1.0, 7.0].map(Some));
        for text in ["1,000", "1.000", "12,500", "1,00,0", "1 0", "", ".", "7/10", "NaN", "1E+3"] {
            assert_eq!(clear(text), None, "{text}");
        }
        assert_eq!(Number::first_in("up to 1 000,5 Score").as_deref(), Some("1 000,5"));
    }
}
