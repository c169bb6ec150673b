mod damage;
mod examples;
mod fast_paths;
pub(crate) mod layout;
