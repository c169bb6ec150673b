//! A download that is all one student's.

use super::{Contents, Imported, Importer};
use crate::grade::model::{Identity, ImportProblem, Owner, Sent, Submission};

pub(crate) struct Whole;

impl Importer for Whole {
    fn import(&self, contents: &Contents) -> Result<Imported, ImportProblem> {
        let last = contents.name.rsplit(['/', '\\']).find(|part| !part.is_empty());
        let name = last.filter(|it| !matches!(*it, "." | ".." | "-")).unwrap_or("submission");
        let sent = contents.items.iter().chain(&contents.hidden).map(|item| Sent {
            stem_length: 0,
            feedback_path: vec![format!("{name}.txt")],
            ..Sent::loose(item.clone())
        });
        Ok(vec![Submission::new(Owner::Sender(Identity::new(name, name)), sent.collect())].into())
    }
}
