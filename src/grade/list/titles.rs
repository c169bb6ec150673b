//! What a column's title says of it. A title that is missing here costs nobody a mark, since the
//! cells are looked at too. No word here may be a common name.

use crate::text::{plain_key, without_accents, word_keys};

/// Each list holds keys without accents, parted by spaces. The translations are model-made.
const FIRST: &str =
    "first firstname givenname forename prenom vorname voornaam primeironome fornamn";
const LAST: &str = "last lastname familyname surname lastinitial nomdefamille nachname familienname \
    apellido apellidos cognome achternaam sobrenome apelido efternamn фамилия";
/// Beside a first or a last name, one of these is the other.
const NAME: &str = "name nom nombre nome naam namn navn имя 姓名 名前 氏名 이름 الاسم नाम";
const STUDENT: &str = "names fullname studentname pupilname student students pupil pupils learner \
    noms nomcomplet eleve eleves nombres nombrecompleto alumno alumna alumnos estudiante \
    nomecompleto aluno aluna alunos alunno studente leerling schuler schulerin schulerinnen фио";
/// The first of these that a list has is the id that reports show.
const ID: &str = "id studentid username githubusername userid login studentnumber matrikelnummer \
    matricule matricula";
/// Among other words. `SID` is here since it makes no header by itself: Sid may be a pupil.
const ID_WORDS: &str = "id sid number username login";
const EMAIL: &str = "email emailaddress";
/// A name or a number is not the student's own if a word of its title starts so.
const OTHERS: &str = "teacher tutor class team group parent guardian partner phone puzzle sudoku \
    response";
/// Beside these, a name is still the student's own.
const FILLERS: &str = "your what is enter type please full given family and s child dein deine ihr und \
    vor votre ton et complet tu su y completo";
/// A longer title is a question that only mentions the word.
const MOST_WORDS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Title {
    FirstName,
    LastName,
    /// The whole name, or the part that no other column has.
    Name,
    Student,
    /// With its place among the titles of ids.
    Id(usize),
    Email,
}

fn place_in(list: &str, key: &str) -> Option<usize> {
    list.split_whitespace().position(|known| known == key)
}

fn words_of(title: &str) -> Vec<String> {
    word_keys(title).iter().map(|word| without_accents(word)).collect()
}

impl Title {
    /// Where the title is that and nothing more.
    pub(super) fn exactly(title: &str) -> Option<Title> {
        let key = plain_key(title);
        let lists = [
            (FIRST, Title::FirstName),
            (LAST, Title::LastName),
            (NAME, Title::Name),
            (STUDENT, Title::Student),
            (EMAIL, Title::Email),
        ];
        let known = lists.into_iter().find(|(list, _)| place_in(list, &key).is_some());
        known.map(|(_, title)| title).or_else(|| place_in(ID, &key).map(Title::Id))
    }

    /// Whether it says that the names are the students' own. `Your name` does, and `Buddy name` does not.
    pub(super) fn is_plain(title: &str) -> bool {
        let is_known = |word: &String| {
            [FIRST, LAST, NAME, STUDENT, FILLERS].iter().any(|list| place_in(list, word).is_some())
        };
        Title::exactly(title).is_some()
            || Title::loosely(title).is_some() && words_of(title).iter().all(is_known)
    }

    /// Where it has more, as `Your first name` has.
    pub(super) fn loosely(title: &str) -> Option<Title> {
        let words = words_of(title);
        if words.len() > MOST_WORDS || is_about_another(title) {
            return None;
        }
        let has = |list| words.iter().any(|word| place_in(list, word).is_some());
        let ends_with = |list: &str| list.split_whitespace().any(|it| words.concat().ends_with(it));
        if has(ID_WORDS) {
            Some(Title::Id(usize::MAX))
        } else if ends_with(FIRST) {
            Some(Title::FirstName)
        } else if ends_with(LAST) {
            Some(Title::LastName)
        } else {
            (has(NAME) || has(STUDENT)).then_some(Title::Student)
        }
    }
}

pub(crate) fn is_about_another(title: &str) -> bool {
    words_of(title).iter().any(|word| OTHERS.split_whitespace().any(|it| word.starts_with(it)))
}
