//! Excel workbooks. calamine gives the values, and what hides them is read here.

mod number_format;
mod palette;
mod values;
mod xls;
mod xls_strings;
mod xls_view;
mod xlsx;
mod xlsx_view;

pub(crate) use xls::read as read_xls;
pub(super) use xlsx::read as read_xlsx;
