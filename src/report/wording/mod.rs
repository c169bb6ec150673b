//! Where faults, errors and reviews become sentences. The rooms below know them only as data.

mod fault;
mod puzzle;
mod unpacking;
