//! Seeded tests of the cutter, through its public API.

mod design;
mod figures;
mod import;
mod workshop;
