//! The fields of a record that the user named.

#[derive(Clone, Debug, Default)]
pub(crate) struct Fields {
    pub answer: Option<String>,
    pub puzzle: Option<String>,
    pub id: Option<String>,
}
