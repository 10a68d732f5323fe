//! Builds HEIC and AVIF files, item by item.

use heifer_hevc_enc::encoder::{EncoderConfig, Planes, encode_picture};

use super::bits::highest_first;
use crate::Picture;

type Kind = &'static [u8; 4];

pub struct Item {
    kind: Kind,
    data: Vec<u8>,
    properties: Vec<Vec<u8>>,
    references: Vec<(Kind, Vec<u16>)>,
}

impl Item {
    pub fn new(kind: Kind, data: Vec<u8>) -> Self {
        Self { kind, data, properties: Vec::new(), references: Vec::new() }
    }

    /// An HEVC item in full-range BT.601, which is nearly lossless but for its halved chroma.
    pub fn hevc(picture: &Picture) -> Self {
        let (width, height) = (picture.width().next_multiple_of(8), picture.height().next_multiple_of(8));
        let plane = |step: u32, zero: f32, weights: [f32; 3]| -> Vec<u8> {
            let level =
                |x, y| zero + picture.pixel(x, y).iter().zip(weights).map(|(&v, w)| f32::from(v) * w).sum::<f32>();
            let mean = |x, y| (level(x, y) + level(x + step - 1, y + step - 1)) / 2.0;
            let row = |y| (0..width).step_by(step as usize).map(move |x| mean(x, y).round() as u8);
            (0..height).step_by(step as usize).flat_map(row).collect()
        };
        let (blue, red) = (plane(2, 128.0, [-0.1687, -0.3313, 0.5]), plane(2, 128.0, [0.5, -0.4187, -0.0813]));
        let planes = Planes { y: &plane(1, 0.0, [0.299, 0.587, 0.114]), chroma: Some((&blue, &red)) };
        let config = EncoderConfig { qp: 4, full_range: true, colour: (1, 13, 6) };
        let coded = encode_picture(width, height, planes, &config).unwrap();

        let mut configuration = [&[1][..], &[0; 20], &[3, coded.parameter_sets.len() as u8]].concat();
        for set in &coded.parameter_sets {
            configuration.extend([&[set[0] >> 1, 0, 1][..], &(set.len() as u16).to_be_bytes(), set].concat());
        }
        let slices = coded.slices.iter().flat_map(|slice| [&(slice.len() as u32).to_be_bytes(), &slice[..]].concat());
        Self::new(b"hvc1", slices.collect()).with(b"hvcC", &configuration).sized(picture.width(), picture.height())
    }

    /// An AV1 item with valid headers over a tile of zeros, which decodes to some picture of this size.
    pub fn av1(width: u32, height: u32) -> Self {
        let still_picture = [(0, 3), (0b11, 2), (31, 5)];
        let size = [(15, 4), (15, 4), (width - 1, 16), (height - 1, 16)];
        let no_tools_in_full_range_420 = [(0, 6), (0, 3), (1, 1), (0, 4), (1, 1)];
        let sequence = highest_first(&[&still_picture[..], &size, &no_tools_in_full_range_420].concat());
        let one_tile_unfiltered = [(0, 3), (1, 1), (60, 8), (0, 6), (0, 16), (0, 2)];
        let frame = [highest_first(&one_tile_unfiltered), vec![0; 100]].concat();
        let unit = |kind: u8, body: &[u8]| [&[kind << 3 | 2, body.len() as u8], body].concat();
        Self::new(b"av01", [unit(1, &sequence), unit(6, &frame)].concat()).sized(width, height)
    }

    pub fn grid(width: u32, height: u32, columns: u8, tiles: &[u16]) -> Self {
        let shape = [0, 1, tiles.len() as u8 / columns - 1, columns - 1];
        let data = [shape, width.to_be_bytes(), height.to_be_bytes()].concat();
        Self::new(b"grid", data).sized(width, height).refers(b"dimg", tiles)
    }

    pub fn with(mut self, property: Kind, body: &[u8]) -> Self {
        self.properties.push(boxed(property, &[body]));
        self
    }

    pub fn with_code_points(self, primaries: u8, transfer: u8, matrix: u8, is_full_range: bool) -> Self {
        self.with(
            b"colr",
            &[&b"nclx"[..], &[0, primaries, 0, transfer, 0, matrix, u8::from(is_full_range) << 7]].concat(),
        )
    }

    /// Adds a reference to other items, which are numbered from 1.
    pub fn refers(mut self, kind: Kind, items: &[u16]) -> Self {
        self.references.push((kind, items.to_vec()));
        self
    }

    pub fn sized(self, width: u32, height: u32) -> Self {
        self.with(b"ispe", &[0, width, height].map(u32::to_be_bytes).concat())
    }
}

/// A file of these items, of which the first is the primary one.
pub fn file(brand: Kind, items: &[Item]) -> Vec<u8> {
    let start_for = |data_start| [boxed(b"ftyp", &[brand, &[0; 4], b"mif1"]), meta(items, data_start)].concat();
    let data: Vec<&[u8]> = items.iter().map(|item| &item.data[..]).collect();
    [start_for(start_for(0).len() as u32 + 8), boxed(b"mdat", &data)].concat()
}

fn meta(items: &[Item], mut data_start: u32) -> Vec<u8> {
    const VERSION_0: &[u8] = &[0; 4];
    let shorts = |numbers: &[u16]| -> Vec<u8> { numbers.iter().flat_map(|number| number.to_be_bytes()).collect() };
    let [mut infos, mut locations, mut references, mut associations] = [(); 4].map(|()| Vec::new());
    let mut properties: Vec<&[u8]> = Vec::new();
    for (id, item) in (1..).zip(items) {
        infos.extend(boxed(b"infe", &[&[2, 0, 0, 0], &shorts(&[id, 0]), item.kind, &[0]]));
        locations.extend(shorts(&[id, 0, 1]));
        locations.extend([data_start, item.data.len() as u32].map(u32::to_be_bytes).concat());
        data_start += item.data.len() as u32;
        for (kind, targets) in &item.references {
            references.extend(boxed(kind, &[&shorts(&[id, targets.len() as u16]), &shorts(targets)]));
        }
        associations.extend([0, id as u8, item.properties.len() as u8]);
        for property in &item.properties {
            properties.push(property);
            associations.push(properties.len() as u8);
        }
    }
    let count = shorts(&[items.len() as u16]);
    let associations = boxed(b"ipma", &[VERSION_0, &[0, 0], &count, &associations]);
    let boxes = [
        boxed(b"hdlr", &[VERSION_0, &[0; 4], b"pict", &[0; 13]]),
        boxed(b"pitm", &[VERSION_0, &[0, 1]]),
        boxed(b"iinf", &[VERSION_0, &count, &infos]),
        boxed(b"iloc", &[VERSION_0, &[0x44, 0], &count, &locations]),
        boxed(b"iref", &[VERSION_0, &references]),
        boxed(b"iprp", &[&boxed(b"ipco", &properties), &associations]),
    ];
    boxed(b"meta", &[VERSION_0, &boxes.concat()])
}

fn boxed(kind: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 8).to_be_bytes(), kind, &body[..]].concat()
}
