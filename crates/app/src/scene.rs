use piecewise_picture::Pyramid;
use piecewise_play::{jigsaw, maze, slide, sudoku};

/// What lies under the controls, with the picture that is printed on it.
#[derive(Clone)]
pub enum Scene<'a> {
    Jigsaw(jigsaw::Scene<'a>, &'a Pyramid),
    Slide(slide::Scene<'a>, Option<&'a Pyramid>),
    Maze(maze::Scene<'a>),
    Sudoku(Box<sudoku::Scene>),
}
