//! What a field's name says that it holds.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    Answer,
    /// An answer, unless it holds a count: `output` and `attempt` name both.
    AnswerOrCount,
    Puzzle,
    /// An answer or the key.
    Solution,
    /// A model's working, which is no answer.
    Thought,
    #[default]
    Unknown,
}

const ANSWERS: [&str; 9] = [
    "answer",
    "prediction",
    "predicted",
    "pred",
    "response",
    "submission",
    "submitted",
    "reply",
    "guess",
];
const ANSWERS_OR_COUNTS: [&str; 4] = ["output", "completion", "generation", "attempt"];
const PUZZLES: [&str; 11] = [
    "puzzle", "quiz", "quizze", "question", "clue", "given", "problem", "initial", "input",
    "prompt", "system",
];
const ASKERS: [&str; 5] = ["user", "human", "prompter", "system", "developer"];
const ANSWERERS: [&str; 5] = ["assistant", "model", "gpt", "bot", "ai"];
const THOUGHTS: [&str; 4] = ["think", "thinking", "thought", "reasoning"];
/// Words that say in what form it is, as in `answer_text`.
const FORMS: [&str; 9] =
    ["content", "text", "grid", "board", "str", "string", "raw", "solution", "sudoku"];
/// Words that make it a fact about an answer, as in `has_answer`.
const MEASURES: [&str; 16] = [
    "is", "has", "n", "num", "number", "max", "min", "total", "token", "time", "cost", "len",
    "length", "valid", "count", "date",
];
/// A longer name is a sentence.
const MOST_NAME_BYTES: usize = 48;

impl Role {
    pub(super) fn of(name: &str) -> Role {
        if name.len() > MOST_NAME_BYTES {
            return Role::Unknown;
        }
        let mut role = Role::Unknown;
        for (at, word) in words(name).enumerate() {
            let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
            let is = |known: &&str| {
                known.eq_ignore_ascii_case(word) || known.eq_ignore_ascii_case(singular)
            };
            role = match role {
                _ if MEASURES.iter().any(is) => return Role::Unknown,
                _ if ANSWERS.iter().any(is) => Role::Answer,
                _ if ANSWERS_OR_COUNTS.iter().any(is) => Role::AnswerOrCount,
                Role::Unknown if PUZZLES.iter().any(is) => Role::Puzzle,
                // After other words it may be part of a model's name.
                _ if at == 0 && THOUGHTS.iter().any(is) => Role::Thought,
                Role::Puzzle | Role::Unknown if is(&"solution") => Role::Solution,
                _ if FORMS.iter().any(is) || word.len() == 1 => role,
                _ => Role::Unknown,
            };
        }
        role
    }

    /// Of a message or a part of one, by who it is from or what kind it is.
    pub(super) fn of_speaker(name: &[u8]) -> Option<Role> {
        let is_among = |all: &[&str]| all.iter().any(|it| name.eq_ignore_ascii_case(it.as_bytes()));
        if is_among(&ASKERS) {
            Some(Role::Puzzle)
        } else if is_among(&ANSWERERS) {
            Some(Role::Answer)
        } else {
            (is_among(&THOUGHTS) || is_among(&["tool"])).then_some(Role::Thought)
        }
    }

    pub(super) fn is_called_answer(self) -> bool {
        matches!(self, Role::Answer | Role::AnswerOrCount)
    }

    /// Whether the name settles how the field's grids are read.
    pub(super) fn is_telling(self) -> bool {
        self.is_called_answer() || self == Role::Puzzle
    }
}

/// Whether any word of a tag in a reply marks it as the model's working.
pub(super) fn is_a_thought(tag: &str) -> bool {
    words(tag).any(|word| Role::of(word) == Role::Thought)
}

/// The words of `model_answer`, `Model answer 2` or `modelAnswer`.
fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        let ends_word = |pair: &[u8]| {
            !pair[1].is_ascii_alphabetic()
                || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()
        };
        let end = rest.as_bytes().windows(2).position(ends_word).map_or(rest.len(), |at| at + 1);
        let word;
        (word, rest) = rest.split_at(end);
        (!word.is_empty()).then_some(word)
    })
}

#[test]
fn a_name_is_an_answer_by_its_last_telling_word() {
    for name in ["answer", "Model Answer", "modelAnswer", "PREDICTIONS", "answer_2", "pred_grid"] {
        assert_eq!(Role::of(name), Role::Answer, "{name}");
    }
    for name in ["response_time", "has_answer", "answer_id", "puzzle_id", "", "é"] {
        assert_eq!(Role::of(name), Role::Unknown, "{name}");
    }
    assert_eq!(Role::of("puzzle_solution"), Role::Solution);
    assert_eq!(Role::of("quizzes"), Role::Puzzle);
}
