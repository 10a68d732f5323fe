// What a piece's cached texture holds. Both the baking and the drawing shader begin with this file.
//
//   r     distance to the outline, 0.5 on it and more inside, up to `edge_range` texels either way
//   g, b  which way the bevel faces, times how steep it is; LEVEL where the piece is flat
//   a     the piece's blurred silhouette, for its shadow
//
// A slab has no inside, so its distance is positive on the right of the nearest cut. Its `a` is that distance without a
// sign, as a share of `edge_range`.

const PAGE_SIDE: f32 = 1024.0;
const PIECE: f32 = 4096.0;
const LEVEL: f32 = 128.0 / 255.0;

// How many texels from the outline its distance is known. This must match `edge_range` in `bake.rs`.
fn edge_range(texels_per_unit: f32) -> f32 {
    return 2.3 + 0.028 * PIECE * texels_per_unit;
}

// The page and the channel that say which side is nearest to each texel of `page`. This must match `atlas.rs`.
fn page_of_sides(page: i32) -> vec2<i32> {
    return vec2(1 + page / 4, page % 4);
}

fn quad_corner(index: u32) -> vec2<f32> {
    return vec2(f32(index & 1u), f32(index >> 1u));
}
