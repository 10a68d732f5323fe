// Baking takes two steps. Outlines are drawn to a scratch page as distances; each slot is then worked into its
// finished form in the atlas. All lengths are in texels.

struct Bake {
    side: f32,
    // How far from the outline distances are measured.
    reach: f32,
    texels_per_unit: f32,
    blur: f32,
    target_size: vec2<f32>,
    // WebGL2 needs a multiple of 16 bytes.
    unused: vec2<f32>,
}

// The width of the rim that the die presses down, in table units. A texel more keeps it visible on small pieces.
const BEVEL: f32 = 0.023 * PIECE;

@group(0) @binding(0) var<uniform> bake: Bake;
@group(1) @binding(0) var scratch: texture_2d<f32>;

fn on_page(texel: vec2<f32>) -> vec4<f32> {
    return vec4(texel.x * 2.0 / bake.target_size.x - 1.0, 1.0 - texel.y * 2.0 / bake.target_size.y, 0.0, 1.0);
}

struct OutlineVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) from_segment: vec4<f32>,
}

@vertex
fn outline_vertex(@location(0) position: vec2<f32>, @location(1) from_segment: vec4<f32>) -> OutlineVertex {
    return OutlineVertex(on_page(position), from_segment);
}

// Closeness at two ranges, and whether the texel is inside.
fn measured(from_segment: vec4<f32>) -> vec3<f32> {
    let gap = length(vec2(max(abs(from_segment.x) - from_segment.z, 0.0), from_segment.y));
    let closeness = 1.0 - gap / vec2(edge_range(bake.texels_per_unit), bake.reach);
    return select(vec3(closeness, 0.0), vec3(0.0, 0.0, 1.0), from_segment.z < 0.0);
}

// Blending keeps the largest value.
@fragment
fn outline_fragment(in: OutlineVertex) -> @location(0) vec4<f32> {
    return vec4(measured(in.from_segment), 0.0);
}

// The depth test keeps what the nearest segment says.
struct Nearest {
    @location(0) colour: vec4<f32>,
    @builtin(frag_depth) depth: f32,
}

// Beyond a corner two segments are equally near. The one that faces the texel more squarely is taken as the nearer.
fn nearest(colour: vec4<f32>, from_segment: vec4<f32>) -> Nearest {
    return Nearest(colour, saturate(1.0 - colour.g - 0.02 * abs(from_segment.y) / bake.reach));
}

// The fill lies furthest, so it must be drawn before the segments.
@fragment
fn numbered_fragment(in: OutlineVertex) -> Nearest {
    return nearest(vec4(measured(in.from_segment), round(in.from_segment.w) / 255.0), in.from_segment);
}

@fragment
fn cut_fragment(in: OutlineVertex) -> Nearest {
    return nearest(vec4(measured(in.from_segment).rg, step(0.0, in.from_segment.y), 0.0), in.from_segment);
}

struct SlotVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) texel: vec2<f32>,
    @location(1) @interpolate(flat, either) source: vec2<i32>,
}

// `corners` has the slot's top left corner on the scratch page, then in the atlas.
@vertex
fn slot_vertex(@builtin(vertex_index) index: u32, @location(0) corners: vec4<u32>) -> SlotVertex {
    let texel = quad_corner(index) * bake.side;
    return SlotVertex(on_page(vec2<f32>(corners.zw) + texel), texel, vec2<i32>(corners.xy));
}

// The signed distance to the outline: precise but short in x, and far-reaching in y.
fn distances(source: vec2<i32>, texel: vec2<f32>) -> vec2<f32> {
    let found = textureLoad(scratch, source + vec2<i32>(clamp(texel, vec2(0.5), vec2(bake.side - 0.5))), 0);
    return (1.0 - found.rg) * vec2(edge_range(bake.texels_per_unit), bake.reach) * (found.b * 2.0 - 1.0);
}

fn stride() -> f32 {
    return max(round(bake.blur * 0.4), 1.0);
}

// The far-reaching distances one stride to the left and to the right, above and below.
fn distances_around(in: SlotVertex) -> vec4<f32> {
    return vec4(
        distances(in.source, in.texel - vec2(stride(), 0.0)).y,
        distances(in.source, in.texel + vec2(stride(), 0.0)).y,
        distances(in.source, in.texel - vec2(0.0, stride())).y,
        distances(in.source, in.texel + vec2(0.0, stride())).y,
    );
}

fn distance_and_slope(here: vec2<f32>, around: vec4<f32>) -> vec3<f32> {
    let outwards = vec2(around.x - around.y, around.z - around.w);
    let steepness = saturate(1.0 - abs(here.y) / (BEVEL * bake.texels_per_unit + 1.3));
    let slope = outwards / max(length(outwards), stride() * 1.2) * steepness * steepness;
    return vec3(0.5 + here.x / (2.0 * edge_range(bake.texels_per_unit)), LEVEL + slope * 0.49);
}

@fragment
fn slot_fragment(in: SlotVertex) -> @location(0) vec4<f32> {
    let around = distances_around(in);
    // Averaging four offset silhouettes thins the shadow at corners, so that joined pieces' shadows add up evenly.
    let soft = max(bake.blur - stride(), bake.blur * 0.4);
    let shadow = dot(smoothstep(vec4(-soft), vec4(soft), around), vec4(0.25));
    return vec4(distance_and_slope(distances(in.source, in.texel), around), shadow);
}

@fragment
fn slab_fragment(in: SlotVertex) -> @location(0) vec4<f32> {
    let here = distances(in.source, in.texel);
    let around = distances_around(in);
    // A distance cannot change by more than the stride, so a greater change only means that another cut is nearest.
    let agreed = select(around, -around, abs(around - here.y) > vec4(stride() * 1.05 + 0.1));
    return vec4(distance_and_slope(here, agreed), abs(here.x) / edge_range(bake.texels_per_unit));
}

@fragment
fn sides_fragment(in: SlotVertex) -> @location(0) vec4<f32> {
    return textureLoad(scratch, in.source + vec2<i32>(in.texel), 0).aaaa;
}
