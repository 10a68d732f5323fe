// What a piece's cached texture holds. Both the baking and the drawing shader begin with this file.
//
//   r     distance to the outline, 0.5 on it and more inside, up to `edge_range` texels either way
//   g, b  which way the bevel faces, times how steep it is; LEVEL where the piece is flat
//   a     the piece's blurred silhouette, for its shadow

const PAGE_SIDE: f32 = 1024.0;
const PIECE: f32 = 4096.0;
const LEVEL: f32 = 128.0 / 255.0;

// How many texels from the outline its distance is known. This must match `edge_range` in `bake.rs`.
fn edge_range(texels_per_unit: f32) -> f32 {
    return 2.3 + 0.028 * PIECE * texels_per_unit;
}

fn quad_corner(index: u32) -> vec2<f32> {
    return vec2(f32(index & 1u), f32(index >> 1u));
}
