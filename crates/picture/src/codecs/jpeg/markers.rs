//! Walks a JPEG's markers, without decoding.

pub(super) const END_OF_IMAGE: u8 = 0xD9;
pub(super) const START_OF_SCAN: u8 = 0xDA;

#[derive(Clone, Copy)]
pub(super) struct Segment<'a> {
    pub marker: u8,
    pub body: &'a [u8],
    /// The rest of the file. After a scan's header, it starts with the scan's coded data.
    pub after: &'a [u8],
}

/// Yields each marker with its body. Bodies are skipped, so a thumbnail's markers never appear, and nor do restarts.
pub(super) fn segments(mut rest: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    std::iter::from_fn(move || {
        let start = rest.windows(2).position(|pair| matches!(pair, [0xFF, 0xC0..=0xCF | 0xD9..=0xFE]))?;
        let marker = rest[start + 1];
        rest = &rest[start + 2..];
        if marker == END_OF_IMAGE {
            return Some(Segment { marker, body: &[], after: rest });
        }
        let (segment, after) = rest.split_at_checked(u16::from_be_bytes(*rest.first_chunk()?).into())?;
        rest = after;
        Some(Segment { marker, body: segment.get(2..).unwrap_or_default(), after })
    })
}

/// The data of each EXIF block before the first scan.
pub(super) fn exif_blocks(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let headers = segments(file).take_while(|segment| segment.marker != START_OF_SCAN);
    let blocks =
        headers.filter(|segment| segment.marker == 0xE1).filter_map(|app1| app1.body.strip_prefix(b"Exif\0\0"));
    blocks.filter(|block| !block.is_empty())
}

/// Tracks the scans seen so far: for each component's id, one bit per coefficient that still lacks its full precision.
pub(super) struct Progress {
    unfinished: [u64; 256],
    is_progressive: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { unfinished: [0; 256], is_progressive: false }
    }

    pub fn record(&mut self, Segment { marker, body, .. }: Segment) {
        match (marker, body) {
            (0xC0..=0xC3 | 0xC9..=0xCB, [_, _, _, _, _, _, components @ ..]) => {
                self.is_progressive = matches!(marker, 0xC2 | 0xCA);
                components.iter().step_by(3).for_each(|&id| self.unfinished[usize::from(id)] = u64::MAX);
            }
            (START_OF_SCAN, [_, components @ .., first, last, precision]) => {
                let finished = match (self.is_progressive, precision & 0x0F) {
                    (false, _) => u64::MAX,
                    (true, 0) => (*first..=*last.min(&63)).fold(0, |bits, index| bits | 1 << index),
                    (true, _) => 0,
                };
                components.iter().step_by(2).for_each(|&id| self.unfinished[usize::from(id)] &= !finished);
            }
            _ => {}
        }
    }

    pub fn has_all_scans(&self) -> bool {
        self.unfinished == [0; 256]
    }
}

/// Whether an end marker comes anywhere after the last scan's header.
pub(super) fn ends_after_all_scans(file: &[u8]) -> bool {
    let mut progress = Progress::new();
    let end = segments(file).inspect(|&segment| progress.record(segment)).any(|segment| segment.marker == END_OF_IMAGE);
    end && progress.has_all_scans()
}
