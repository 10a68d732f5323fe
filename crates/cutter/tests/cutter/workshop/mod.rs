//! Tests of `workshop`.
