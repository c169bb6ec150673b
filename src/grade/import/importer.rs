//! What each kind of download provides.

use std::rc::Rc;

use crate::grade::model::{ImportProblem, Item, ListTaken, Submission};
use crate::read::{Fault, Notation};

/// Sees a whole download, and says whose each file is.
pub(crate) trait Importer: Sync {
    /// How many senders' files or folders it finds, if it takes the download for its own.
    fn recognises(&self, _contents: &Contents) -> Option<usize> {
        None
    }

    /// Every file of the assignment is in a submission.
    fn import(&self, contents: &Contents) -> Result<Imported, ImportProblem>;

    /// Whether the name of a file or folder alone shows that a student sent something.
    fn names_a_student(&self, _name: &str) -> bool {
        false
    }

    /// What the student called a file that bears their name.
    fn name_as_sent<'a>(&self, name: &'a str) -> &'a str {
        name
    }

    /// The same without the number that the system gives a name that it has had before.
    fn name_as_first_sent(&self, _name_as_sent: &str) -> Option<String> {
        None
    }

    /// Whether it may need the bytes of a file of this name, as an [`Original`].
    fn may_read(&self, _path: &str) -> bool {
        false
    }
}

pub(crate) struct Imported {
    pub submissions: Vec<Submission>,
    pub forms: Vec<ListTaken>,
}

impl From<Vec<Submission>> for Imported {
    fn from(submissions: Vec<Submission>) -> Imported {
        Imported { submissions, forms: Vec::new() }
    }
}

/// A whole download, and what the teacher has said of it.
#[derive(Clone, Default)]
pub(crate) struct Contents {
    /// As the teacher named it.
    pub name: String,
    pub items: Vec<Rc<Item>>,
    /// A program's hidden files that lie in no visible folder.
    pub hidden: Vec<Rc<Item>>,
    pub originals: Vec<Original>,
    /// Why the download itself cannot be trusted to be whole.
    pub damage: Option<Fault>,
    pub choices: Choices,
    pub notation: Notation,
    pub puzzle_count: usize,
}

#[derive(Clone)]
pub(crate) struct Original {
    pub path: String,
    pub bytes: Vec<u8>,
    pub is_the_download: bool,
}

/// What settles a doubt in some kinds of download.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub task: Option<String>,
    pub answer_field: Option<String>,
    pub id_field: Option<String>,
}

impl Contents {
    /// The download's only file, if its bytes were kept.
    pub(crate) fn only_file(&self) -> Option<&Original> {
        let mut files = self.items.iter().filter(|item| item.is_worth_a_row());
        self.originals.first().filter(|only| files.all(|item| item.path == only.path))
    }
}
