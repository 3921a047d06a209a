//! No command loses or damages a file.
