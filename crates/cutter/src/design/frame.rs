//! The outline of the whole puzzle, and the part of the picture that it covers.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Rect, Size};
use piecewise_picture::Picture;

use super::opaque;
use super::shape::Shape;
use crate::{CutterError, FrameShape};

/// Half the width of the thinnest part that is kept of a frame that the player gave.
const RADIUS: f64 = 0.08;
const LEAST_HOLE: f64 = 0.15;
/// A frame that the player gave must fill this share of its bounds.
const LEAST_FILL: f64 = 0.04;
/// The longest frame, as a multiple of its width.
const LONGEST: f64 = 1000.0;
/// The least width of a frame's bounds, in pieces.
const LEAST_WIDTH: f64 = 0.3;

/// A frame of no particular size.
pub struct Outline {
    shape: Shape,
    kind: Kind,
    picture: Size,
}

#[derive(PartialEq)]
enum Kind {
    Drawn,
    /// The player's, which may have parts too fine to cut.
    Given,
    /// Traced from the picture, in whose pixels it is measured.
    Traced,
}

pub struct Frame {
    /// The outline, with the top left corner of its bounds at the origin.
    pub shape: Shape,
    pub size: Size,
    /// The part of the picture that the bounds cover, in shares of its width and height.
    pub crop: Rect,
}

impl Outline {
    pub fn new(frame: &FrameShape, picture: &Picture, opacity: Option<&Picture>) -> Result<Self, CutterError> {
        let picture = Size::new(picture.width().into(), picture.height().into());
        let (shape, kind) = match frame {
            FrameShape::Rectangle => (rectangle(picture.to_rect()), Kind::Drawn),
            FrameShape::Circle => (ellipse(Size::new(1.0, 1.0)), Kind::Drawn),
            FrameShape::Oval => (ellipse(oval_size(picture)), Kind::Drawn),
            FrameShape::Heart => (Shape::of_path(&heart())?, Kind::Drawn),
            FrameShape::Own(silhouette) => (Shape::of_path(&silhouette.0)?, Kind::Given),
            FrameShape::Picture => {
                (opaque::outline(opacity.ok_or(CutterError::NoTransparency)?, picture)?, Kind::Traced)
            }
        };
        Ok(Self { shape: shape.main_part(0.0), kind, picture })
    }

    /// The frame at the scale that gives it about this area.
    pub fn with_area(&self, area: f64) -> Result<Frame, CutterError> {
        let scale = (area / self.shape.area()).sqrt();
        check_width(&self.shape, scale)?;
        let mut shape = self.shape.scaled(scale);
        if self.kind != Kind::Drawn {
            shape = shape.sturdy(0.0, RADIUS, LEAST_HOLE).0;
            if shape.area() < area / 2.0 {
                return Err(CutterError::ThinFrame);
            }
            check_width(&shape, 1.0)?;
        }
        let (bounds, Size { width, height }) = (shape.bounds(), self.picture);
        let covered = match self.kind {
            Kind::Traced => bounds.scale_from_origin(1.0 / scale) + self.shape.bounds().origin().to_vec2(),
            _ => {
                let size = bounds.size() * (width / bounds.width()).min(height / bounds.height());
                Rect::from_center_size(self.picture.to_rect().center(), size)
            }
        };
        let crop = Rect::new(covered.x0 / width, covered.y0 / height, covered.x1 / width, covered.y1 / height);
        let shape = shape.scaled((area / shape.area()).sqrt().max(1.0));
        Ok(Frame { size: shape.bounds().size(), shape, crop })
    }
}

fn check_width(shape: &Shape, scale: f64) -> Result<(), CutterError> {
    let size = shape.bounds().size();
    let is_wide = size.min_side() * scale >= LEAST_WIDTH && size.max_side() <= LONGEST * size.min_side();
    if is_wide && shape.area() >= LEAST_FILL * size.area() { Ok(()) } else { Err(CutterError::ThinFrame) }
}

pub fn rectangle(Rect { x0, y0, x1, y1 }: Rect) -> Shape {
    Shape(vec![[(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)].map(Point::from).to_vec()])
}

/// An oval fills the picture, unless that would make it look like a circle that went wrong.
fn oval_size(Size { width, height }: Size) -> Size {
    const LEAST_STRETCH: f64 = 1.25;
    match width >= height {
        true => Size::new(width, height.min(width / LEAST_STRETCH)),
        false => Size::new(width.min(height / LEAST_STRETCH), height),
    }
}

fn ellipse(size: Size) -> Shape {
    const POINTS: u32 = 1440;
    let point = |index: u32| {
        let (sin, cos) = (TAU * f64::from(index % POINTS) / f64::from(POINTS)).sin_cos();
        Point::new(size.width * cos, size.height * sin)
    };
    Shape(vec![(0..=POINTS).map(point).collect()])
}

/// Full, round lobes, and sides that draw in a little towards the point.
fn heart() -> BezPath {
    let mut path = BezPath::new();
    path.move_to((0.0, 17.0));
    path.curve_to((4.5, 6.5), (13.5, 0.0), (24.5, 0.0));
    path.curve_to((39.5, 0.0), (50.0, 11.5), (50.0, 27.0));
    path.curve_to((50.0, 55.0), (17.0, 70.0), (0.0, 90.0));
    path.curve_to((-17.0, 70.0), (-50.0, 55.0), (-50.0, 27.0));
    path.curve_to((-50.0, 11.5), (-39.5, 0.0), (-24.5, 0.0));
    path.curve_to((-13.5, 0.0), (-4.5, 6.5), (0.0, 17.0));
    path.close_path();
    path
}
