// What a piece's cached texture holds. Both the baking and the drawing shader begin with this file.
//
//   r     distance to the outline, 0.5 on it and more inside, up to EDGE_RANGE texels either way
//   g, b  which way the bevel faces, times how steep it is; LEVEL where the piece is flat
//   a     the piece's blurred silhouette, for its shadow

const PAGE_SIDE: f32 = 1024.0;
const EDGE_RANGE: f32 = 2.5;
const LEVEL: f32 = 128.0 / 255.0;

fn quad_corner(index: u32) -> vec2<f32> {
    return vec2(f32(index & 1u), f32(index >> 1u));
}
