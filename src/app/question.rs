//! What the app cannot tell by itself, and what each reply does.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::trouble::{Trouble, Why};
use super::work::{Clash, Marking, Role, Source};
use crate::grade::Scoring;
use crate::grade::model::{ImportProblem, Refusal, RosterProblem};
use crate::messages::{Language, Message, Value, Worded, say};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Question {
    pub text: String,
    /// Whether something is wrong, rather than only unknown.
    pub is_a_fault: bool,
    pub choices: Vec<Choice>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Choice {
    pub label: String,
    pub reply: Reply,
}

/// A source or a decision is known by its place among all.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reply {
    /// The others of its role are not used.
    Only {
        source: usize,
    },
    LeaveOut {
        sources: Vec<usize>,
    },
    Role {
        source: usize,
        role: Role,
    },
    NoPuzzle,
    /// Each puzzle that was added was set.
    AllPuzzles,
    Clash {
        source: usize,
        clash: Clash,
    },
    Column {
        title: String,
    },
    /// An empty title is none.
    NewColumn {
        title: String,
    },
    /// Of the class list. With none, they are found afresh.
    NameColumns {
        columns: Vec<String>,
    },
    NoGradebook,
    Task {
        name: String,
    },
    AnswerField {
        title: String,
    },
    IdField {
        title: String,
    },
    /// Those three, which were made for other answers.
    ForgetChoices,
    RightOrWrong,
    Side {
        side: usize,
    },
    Discard {
        decision: usize,
    },
}

/// A reply, and what its button says.
pub(super) type Way = (Value, Reply);

pub(super) fn choice(label: impl Into<Value>, reply: Reply) -> Way {
    (label.into(), reply)
}

impl Question {
    pub(super) fn new(
        text: Message,
        is_a_fault: bool,
        ways: Vec<Way>,
        language: Language,
    ) -> Question {
        let choice = |(label, reply): Way| Choice { label: language.shown(label), reply };
        let choices = ways.into_iter().map(choice).collect();
        Question { text: language.shown(text.sentence()), is_a_fault, choices }
    }

    pub(super) fn about(trouble: &Trouble, work: &Marking, language: Language) -> Question {
        let why = &*trouble.0;
        Question::new(trouble.message(), !only_asks(why), choices(why, work), language)
    }
}

/// Whether nothing is known to be wrong, and the teacher has only to choose or to add something.
fn only_asks(why: &Why) -> bool {
    use ImportProblem::{WhichAnswerField, WhichIdField, WhichTask};
    use RosterProblem::{NoMaximum, NoSuchColumn, SeveralColumns, WhichNames};
    match why {
        Why::Refused(Refusal::Roster { problem, .. }) => {
            matches!(
                problem,
                SeveralColumns { .. } | NoSuchColumn { .. } | WhichNames { .. } | NoMaximum(_)
            )
        }
        Why::Refused(Refusal::Import { problem, .. }) => {
            matches!(problem, WhichTask { .. } | WhichIdField { .. } | WhichAnswerField { .. })
        }
        Why::Refused(Refusal::WrongPuzzle { .. })
        | Why::Several(_)
        | Why::MayBeThePuzzle
        | Why::SecondPuzzle { .. }
        | Why::SameName { .. }
        | Why::OneOrMany { .. }
        | Why::NewerDownload { .. }
        | Why::NoAnswers => true,
        _ => false,
    }
}

fn choices(why: &Why, work: &Marking) -> Vec<Way> {
    match why {
        Why::Refused(refusal) => ways_on(refusal, work),
        Why::Several(role) => {
            let last = work.having(*role).last().map(|(source, _)| source);
            let label = |source, name: &str| {
                if Some(source) == last {
                    say!(choice_added_last { name })
                } else {
                    say!(choice_added_earlier { name })
                }
            };
            work.having(*role)
                .map(|(source, it)| choice(label(source, &it.name), Reply::Only { source }))
                .collect()
        }
        Why::NotAPuzzle { source: Some((source, _)), .. } => {
            vec![choice(say!(choice_leave_out), Reply::LeaveOut { sources: vec![*source] })]
        }
        Why::MayBeThePuzzle => {
            let likely = work.answers().filter(|(_, it)| it.is_unclear);
            let likely = likely
                .map(|(source, it)| choice(&it.name, Reply::Role { source, role: Role::Puzzle }));
            likely.chain([choice(say!(choice_no_puzzle), Reply::NoPuzzle)]).collect()
        }
        &Why::SecondPuzzle { source, .. } => vec![
            choice(say!(choice_replaces), Reply::Only { source }),
            choice(say!(choice_all_puzzles), Reply::AllPuzzles),
            choice(say!(choice_an_answer), Reply::Role { source, role: Role::Answer }),
        ],
        Why::NewerDownload { source, earlier, .. } => vec![
            choice(say!(choice_newer), Reply::LeaveOut { sources: earlier.clone() }),
            choice(say!(choice_partial), Reply::Clash { source: *source, clash: Clash::UseLater }),
        ],
        &Why::OneOrMany { source, .. } => vec![
            choice(say!(choice_one), Reply::Role { source, role: Role::Answer }),
            choice(say!(choice_several), Reply::Role { source, role: Role::Download }),
        ],
        &Why::SameName { later: source, is_of_an_lms, .. } => {
            let way = |label: Message, clash| choice(label, Reply::Clash { source, clash });
            let mut ways = vec![
                way(say!(choice_later), Clash::UseLater),
                way(say!(choice_earlier), Clash::UseEarlier),
            ];
            if !is_of_an_lms {
                ways.push(way(say!(choice_both), Clash::KeepBoth));
            }
            ways
        }
        _ => Vec::new(),
    }
}

fn leaving_out(label: Message, work: &Marking, is_meant: impl Fn(&Source) -> bool) -> Way {
    let sources = (0..work.sources.len()).filter(|&it| is_meant(&work.sources[it])).collect();
    choice(label, Reply::LeaveOut { sources })
}

fn ways_on(refusal: &Refusal, work: &Marking) -> Vec<Way> {
    use RosterProblem::*;
    let each = |titles: &[String], reply: fn(String) -> Reply| {
        Vec::from_iter(titles.iter().map(|it| choice(it, reply(it.clone()))))
    };
    let no_gradebook = choice(say!(choice_no_gradebook), Reply::NoGradebook);
    let no_roster = || leaving_out(say!(choice_no_list), work, |it| it.role == Role::Roster);
    let afresh = choice(say!(choice_afresh), Reply::ForgetChoices);
    let has_chosen = work.settings.id_field.is_some() || work.settings.answer_field.is_some();
    match refusal {
        Refusal::Roster {
            problem: SeveralColumns { titles } | NoSuchColumn { titles, .. },
            ..
        } => {
            each(titles, |title| Reply::Column { title }).into_iter().chain([no_roster()]).collect()
        }
        Refusal::Roster {
            problem: WhichNames { columns } | NoNames { columns } | NoSuchNameColumn { columns, .. },
            ..
        } => {
            let each = each(columns, |column| Reply::NameColumns { columns: vec![column] });
            each.into_iter().chain([no_roster()]).collect()
        }
        Refusal::Roster { problem: NewColumnInAnExport | ColumnIsThere(_), .. } => {
            vec![choice(say!(choice_no_column), Reply::NewColumn { title: String::new() })]
        }
        Refusal::Roster {
            problem:
                NoColumn | NoMaximum(_) | Scale | Percentage | TakenForATotal(_) | PastMaximum { .. },
            ..
        } => vec![no_gradebook],
        Refusal::Roster { .. } => vec![no_roster()],
        Refusal::Import { problem, .. } => match problem {
            ImportProblem::WhichTask { tasks, .. } => each(tasks, |name| Reply::Task { name }),
            ImportProblem::WhichIdField { titles } => {
                each(titles, |title| Reply::IdField { title })
            }
            ImportProblem::WhichAnswerField { titles } => {
                each(titles, |title| Reply::AnswerField { title })
            }
            ImportProblem::NoSuchField { .. }
            | ImportProblem::NoResponses
            | ImportProblem::NeedlessField
                if has_chosen =>
            {
                vec![afresh]
            }
            _ => Vec::new(),
        },
        Refusal::OtherLayout { .. } => vec![afresh],
        Refusal::CellsWithoutPuzzle | Refusal::CellsWithoutSolution { .. } => {
            vec![choice(say!(choice_right_or_wrong), Reply::RightOrWrong)]
        }
        Refusal::PuzzleBesideHomework => {
            vec![leaving_out(say!(choice_assignment), work, |it| it.role == Role::Puzzle)]
        }
        Refusal::Damaged { download, .. } => {
            vec![leaving_out(say!(choice_leave_out), work, |it| it.name == *download)]
        }
        _ => Vec::new(),
    }
}

pub fn replied(mut work: Marking, reply: Reply) -> Marking {
    let Marking { sources, settings, decisions, .. } = &mut work;
    match reply {
        Reply::Only { source } => {
            let role = sources[source].role;
            for rival in sources.iter_mut().filter(|it| it.role == role) {
                rival.role = Role::Unused;
            }
            (sources[source].role, sources[source].is_unclear) = (role, false);
        }
        Reply::LeaveOut { sources: all } => {
            for source in all {
                sources[source].role = Role::Unused;
            }
        }
        Reply::Role { source, role } => {
            sources[source].role = role;
            // A second puzzle would halve every mark, so it is asked about.
            let is_second = role == Role::Puzzle && confirm_puzzles(sources) > 1;
            sources[source].is_unclear = is_second;
        }
        Reply::AllPuzzles => _ = confirm_puzzles(sources),
        Reply::NoPuzzle => {
            for answer in sources.iter_mut().filter(|it| it.role == Role::Answer) {
                answer.is_unclear = false;
            }
        }
        Reply::Clash { source, clash } => sources[source].on_clash = Some(clash),
        Reply::Column { title } => settings.column = title,
        Reply::NewColumn { title } => settings.new_column = title,
        Reply::NameColumns { columns } => {
            for roster in sources.iter_mut().filter(|it| it.role == Role::Roster) {
                roster.name_columns.clone_from(&columns);
            }
        }
        Reply::NoGradebook => (settings.skips_gradebook, settings.column) = (true, String::new()),
        Reply::Task { name } => settings.task = Some(name),
        Reply::AnswerField { title } => settings.answer_field = Some(title),
        Reply::IdField { title } => settings.id_field = Some(title),
        Reply::ForgetChoices => {
            (settings.task, settings.answer_field, settings.id_field) = (None, None, None)
        }
        Reply::RightOrWrong => settings.scoring = Some(Scoring::Pass),
        Reply::Side { side } => settings.side = Some(side),
        Reply::Discard { decision } => _ = decisions.remove(decision),
    }
    work
}

/// Gives how many there are.
fn confirm_puzzles(sources: &mut [Source]) -> usize {
    let mut count = 0;
    for puzzle in sources.iter_mut().filter(|it| it.role == Role::Puzzle) {
        puzzle.is_unclear = false;
        count += 1;
    }
    count
}
