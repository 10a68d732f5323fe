//! The part of a job that is the same on every platform: no files, threads or workers.

pub mod opening;
pub mod solving;
pub mod summary;
pub mod thumbnails;
