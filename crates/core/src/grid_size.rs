//! What the sizes of a sliding board and of a maze share.

/// Implements the shared methods of a `Size` that has the fields `width` and `height` and a validating `new`. `$error`
/// is the error for text that is not a size.
macro_rules! grid_size {
    ($error:expr) => {
        impl Size {
            /// The number of columns.
            pub fn width(self) -> usize {
                self.width.into()
            }

            /// The number of rows.
            pub fn height(self) -> usize {
                self.height.into()
            }

            /// The number of cells, whatever is in them.
            pub fn cells(self) -> usize {
                self.width() * self.height()
            }

            /// The column and row of a cell.
            pub fn place_of(self, cell: usize) -> (usize, usize) {
                (cell % self.width(), cell / self.width())
            }
        }

        impl std::fmt::Display for Size {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}x{}", self.width, self.height)
            }
        }

        impl std::str::FromStr for Size {
            type Err = SizeError;

            fn from_str(text: &str) -> Result<Self, SizeError> {
                let (width, height) = crate::text::pair(text).ok_or($error)?;
                Self::new(width, height)
            }
        }
    };
}

pub(crate) use grid_size;
