//! That the colours can be told apart, and that the levels can be played.

mod contrast;
mod icon;
mod levels;
