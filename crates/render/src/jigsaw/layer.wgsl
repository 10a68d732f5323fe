// What a layer of pieces is drawn from. Colours are premultiplied sRGB. `pipelines.rs` adds the constants `IS_WOOD`,
// `HAS_GRAIN`, `HAS_BAKED_SIDES` and `FINEST_DETAIL`, and the function `with_detail`.

struct Layer {
    // The table point at the target's centre, in two parts, so that the subtraction is exact. The layer turns about the
    // first.
    camera_whole: vec2<i32>,
    camera_rest: vec2<f32>,
    target_size: vec2<f32>,
    // Pixels per table unit.
    zoom: f32,
    // The table units that a slot spans, not counting one texel all round.
    slot_extent: f32,
    photo_size: vec2<f32>,
    photo_per_unit: vec2<f32>,
    tile_size: vec2<f32>,
    tile_count: vec2<f32>,
    // How far the underside lies from the face, and how far its shadow spreads, in table units.
    drop: vec2<f32>,
    blur: f32,
    shadow_opacity: f32,
    edge_opacity: f32,
    // The strength of the bevel and of the cut line, and half that line's width in pixels.
    relief: f32,
    line_opacity: f32,
    line_width: f32,
    glow: f32,
    // The ending's progress, from 0 to 1 as a sheen sweeps across, and 1 if that takes the cut lines away.
    finish: f32,
    loses_seams: f32,
    // How strongly the picture shows in the empty frame.
    ghost: f32,
    // The cosine and sine by which the whole layer is turned.
    turn: vec2<f32>,
    frame_size: vec2<f32>,
    // The mean colour of a piece's side.
    side: vec3<f32>,
    // The width of a selected piece's outline in pixels, and how much of the outline's colour its face takes.
    outline_width: f32,
    tint: f32,
    // How far the grain moves the print, in the picture's pixels.
    bleed: f32,
    // From 0 to 1 as pieces become large enough for the details of their rims and sides.
    closeness: f32,
    unused: f32,
}

@group(0) @binding(0) var<uniform> layer: Layer;
@group(1) @binding(0) var shapes: texture_2d_array<f32>;
@group(1) @binding(1) var shape_sampler: sampler;
@group(2) @binding(0) var photo: texture_2d_array<f32>;
@group(2) @binding(1) var photo_sampler: sampler;

// The part of `Layer` that shades a face. A software GPU reads a uniform anew for every few pixels, which would take a
// quarter of a frame, so vertices hand these on. Every fragment shader begins with `use_face_look`.
struct FaceLook {
    photo_size: vec2<f32>,
    tile_size: vec2<f32>,
    tile_count: vec2<f32>,
    finish: f32,
    loses_seams: f32,
    relief: f32,
    line_width: f32,
    line_opacity: f32,
    glow: f32,
    tint: f32,
    zoom: f32,
    closeness: f32,
    bleed: f32,
}

var<private> face_look: FaceLook;

fn packed_face_look() -> mat4x4<f32> {
    return mat4x4(
        vec4(layer.photo_size, layer.tile_size),
        vec4(layer.tile_count, layer.finish, layer.loses_seams),
        vec4(layer.relief, layer.line_width, layer.line_opacity, layer.glow),
        vec4(layer.tint, layer.zoom, layer.closeness, layer.bleed),
    );
}

fn use_face_look(packed: mat4x4<f32>) {
    let ending = packed[1];
    let lines = packed[2];
    let rest = packed[3];
    face_look = FaceLook(
        packed[0].xy, packed[0].zw, ending.xy, ending.z, ending.w, lines.x, lines.y, lines.z, lines.w, rest.x, rest.y, rest.z, rest.w
    );
}

fn sample_shape(slot: vec4<f32>, texel: vec2<f32>) -> vec4<f32> {
    let limit = vec2(slot.w * 0.5 - 0.5);
    return textureSampleLevel(shapes, shape_sampler, (slot.xy + clamp(texel, -limit, limit)) / PAGE_SIDE, i32(slot.z), 0.0);
}

fn sample_photo(pixel: vec2<f32>) -> vec3<f32> {
    let inside = clamp(pixel, vec2(0.0), face_look.photo_size);
    let tile = min(floor(inside / face_look.tile_size), face_look.tile_count - 1.0);
    let uv = (inside - tile * face_look.tile_size + 1.0) / (face_look.tile_size + 2.0);
    let coarse = textureSampleLevel(photo, photo_sampler, uv, i32(tile.y * face_look.tile_count.x + tile.x), 0.0).rgb;
    return with_detail(coarse, inside);
}

// How far inside the outline a point is, in pixels; negative outside.
fn depth_in(shape: vec4<f32>, range: f32) -> f32 {
    return (shape.r - 0.5) * 2.0 * range;
}
