//! The time in a Brightspace name, which follows the site's language.

use crate::grade::import::Attempt;
use crate::text::{is_number, without_accents, word_keys};

/// In English, French, Spanish, Portuguese, German, Dutch and Italian. Only whole words count:
/// Finnish November starts as March does.
const MONTHS: [&str; 12] = [
    "jan january janv janvier ene enero janeiro januar januari gen gennaio",
    "feb february fev fevr fevrier febrero fevereiro februar februari febbraio",
    "mar march mars marzo marco marz mrz maart mrt",
    "apr april avr avril abr abril aprile",
    "may mai mayo maio mei mag maggio",
    "jun june juin junio junho juni giu giugno",
    "jul july juil juill juillet julio julho juli lug luglio",
    "aug august aout ago agosto augustus",
    "sep sept september septembre septiembre set setembro settembre",
    "oct october octobre octubre out outubro okt oktober ott ottobre",
    "nov november novembre noviembre novembro",
    "dec december decembre dic diciembre dicembre dez dezembro dezember",
];

/// `None` means that the text is no time: it lacks a year and two more numbers.
pub(super) fn attempt(text: &str) -> Option<Attempt> {
    let numbers =
        Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).filter(|it| is_number(it)));
    let is_time = numbers.len() > 2 && numbers.iter().any(|number| is_year(number));
    is_time.then(|| time(text).map_or_else(|| Attempt::Unordered(text.into()), Attempt::Numbered))
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.starts_with("20") && is_number(word)
}

/// A number that sorts, if every word is understood: `926 PM` comes after `1104 AM`.
fn time(text: &str) -> Option<u64> {
    let words = word_keys(text);
    let (date, [year, clock @ ..]) = words.split_at(words.iter().position(|it| is_year(it))?)
    else {
        return None;
    };
    let (mut days, mut months) = (Vec::new(), Vec::new());
    for word in date.iter().filter(|word| *word != "de").map(|word| without_accents(word)) {
        match word.parse::<u8>() {
            Ok(day) => days.push(day),
            Err(_) => months.push(MONTHS.iter().position(|it| it.split(' ').any(|it| it == word))?),
        }
    }
    let ([day @ 1..=31], [month]) = (&days[..], &months[..]) else { return None };

    let (digits, letters): (String, String) =
        clock.concat().chars().partition(char::is_ascii_digit);
    let clock: u16 = digits.parse().ok().filter(|_| (3..=4).contains(&digits.len()))?;
    let clock = match &*letters {
        "am" => clock % 1200,
        "pm" => clock % 1200 + 1200,
        "" | "h" | "uhr" => clock,
        _ => return None,
    };
    format!("{year}{month:02}{day:02}{clock:04}").parse().ok()
}
