mod generate;
mod read;
mod solver;
