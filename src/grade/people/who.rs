//! The answer to "who is this?". A person is known by their place among all.

/// A longer number in a file's name may be a student's id. A shorter one may count scans or tries.
pub(crate) const MOST_DIGITS_IN_A_COUNT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Who {
    This {
        person: usize,
        basis: Basis,
        doubt: Option<Doubt>,
    },
    /// One of these, and nothing says which.
    MayBe {
        people: Vec<usize>,
        basis: Basis,
    },
    /// All of these together.
    Group(Vec<usize>),
    #[default]
    Nobody,
}

/// What an answer rests on, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basis {
    /// A student may have several files that are named so.
    PartOfAName,
    Name,
    Group,
    Id,
}

/// Why the teacher should hear of a match that stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// The id is theirs, but the name is not.
    NameDiffers,
    /// The words that name them may mean something else.
    PartOfAName,
}

impl Who {
    pub(super) fn among(people: Vec<usize>, basis: Basis) -> Who {
        match people[..] {
            [] => Who::Nobody,
            [person] => Who::This { person, basis, doubt: None },
            _ => Who::MayBe { people, basis },
        }
    }

    /// Adds the doubt to a match with one person, if it holds of them.
    pub(super) fn doubted(self, doubt: Doubt, holds: impl FnOnce(usize) -> bool) -> Who {
        match self {
            Who::This { person, basis, .. } if holds(person) => {
                Who::This { person, basis, doubt: Some(doubt) }
            }
            other => other,
        }
    }

    pub(crate) fn people(&self) -> &[usize] {
        match self {
            Who::This { person, .. } => std::slice::from_ref(person),
            Who::MayBe { people, .. } | Who::Group(people) => people,
            Who::Nobody => &[],
        }
    }

    pub(crate) fn basis(&self) -> Option<Basis> {
        match self {
            Who::This { basis, .. } | Who::MayBe { basis, .. } => Some(*basis),
            Who::Group(_) => Some(Basis::Group),
            Who::Nobody => None,
        }
    }
}
