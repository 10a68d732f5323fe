//! The files from which a real puzzle is made.
