// The detail of a large picture, from the tiles that are at hand. `detail.rs` explains the page table.

// From a pixel of the picture in memory to its place in the page table's level, in tiles.
struct Detail {
    origin: vec2<f32>,
    across: vec2<f32>,
    down: vec2<f32>,
    last: vec2<f32>,
}

const TILE_SIDE: f32 = 128.0;
// The slots across and down a layer of the pool. This must match `tile_pool.rs`.
const LAYER_SHAPE: vec2<f32> = vec2(8.0, 7.0);

@group(3) @binding(0) var<uniform> detail: Detail;
// A slot's column, row and layer, and how many tiles across its tile spans, which is 0 if there is none.
@group(3) @binding(1) var pages: texture_2d<f32>;
@group(3) @binding(2) var pool: texture_2d_array<f32>;

fn with_detail(coarse: vec3<f32>, pixel: vec2<f32>) -> vec3<f32> {
    let place = clamp(detail.origin + detail.across * pixel.x + detail.down * pixel.y, vec2(0.0), detail.last);
    let page = round(textureLoad(pages, vec2<i32>(place), 0) * 255.0);
    let in_slots = page.xy + (fract(place / max(page.w, 1.0)) * (TILE_SIDE - 2.0) + 1.0) / TILE_SIDE;
    let fine = textureSampleLevel(pool, photo_sampler, in_slots / LAYER_SHAPE, i32(page.z), 0.0).rgb;
    return select(coarse, fine, page.w > 0.0);
}
