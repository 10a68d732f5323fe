// Draws pieces from their cached shapes and the shared picture. Colours are premultiplied sRGB.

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
    // The ending's progress, from 0 to 1 as the finished picture's cut lines are swept away.
    finish: f32,
    unused: f32,
    // How strongly the picture shows in the empty frame.
    ghost: f32,
    // The cosine and sine by which the whole layer is turned.
    turn: vec2<f32>,
    frame_size: vec2<f32>,
}

@group(0) @binding(0) var<uniform> layer: Layer;
@group(1) @binding(0) var shapes: texture_2d_array<f32>;
@group(1) @binding(1) var shape_sampler: sampler;
@group(2) @binding(0) var photo: texture_2d_array<f32>;
@group(2) @binding(1) var photo_sampler: sampler;

const STARTS_JOINED: u32 = 1u;
const UNDERSIDE: u32 = 2u;
const STAND_IN: u32 = 4u;
const SELECTED: u32 = 8u;
const SLAB: u32 = 16u;
const TURN_SHIFT: u32 = 5u;
// A slab's slot spans this many times as much as a piece's.
const SLAB_CELLS: f32 = 4.0;
const SELECTION: vec3<f32> = vec3(1.0, 0.76, 0.3);
const TOWARDS_LIGHT: vec2<f32> = vec2(-0.55, -0.835);
const CARDBOARD: vec3<f32> = vec3(0.33, 0.28, 0.22);

struct Instance {
    @location(0) places: vec4<i32>,
    @location(1) extents: vec4<i32>,
    @location(2) slot: vec4<u32>,
    @location(3) early_changes: vec4<u32>,
    @location(4) late_changes: vec4<u32>,
    @location(5) flags: u32,
    @location(6) hub: vec2<i32>,
}

struct Quad {
    position: vec4<f32>,
    // The offset from the middle of the piece's bounds, in table units.
    local: vec2<f32>,
    // The position in the picture's pixels, then in the slot's texels from its middle.
    coordinates: vec4<f32>,
    // The slot's middle, its page and its side.
    slot: vec4<f32>,
    // Pixels per texel, though never so few that a shape's whole range of distances is less than a pixel.
    texel: f32,
}

fn texels_per_unit(piece: Instance) -> f32 {
    return (f32(piece.slot.w) - 2.0) / (layer.slot_extent * select(1.0, SLAB_CELLS, (piece.flags & SLAB) != 0u));
}

fn turned(point: vec2<f32>, turn: vec2<f32>) -> vec2<f32> {
    return vec2(point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x);
}

fn own_turn(piece: Instance) -> vec2<f32> {
    // Turns come from a table, since the device's trigonometry is too rough for the pieces of a block to meet.
    var within_a_quarter = array(vec2(1.0, 0.0), vec2(0.8660254, 0.5), vec2(0.5, 0.8660254));
    var quarters = array(vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(0.0, -1.0));
    let twelfths = piece.flags >> TURN_SHIFT;
    return turned(within_a_quarter[twelfths % 3u], quarters[twelfths / 3u]);
}

// Converts a direction on the table to the piece's own shape, so that light and shadow never turn with a piece.
fn on_piece(direction: vec2<f32>, piece: Instance) -> vec2<f32> {
    return turned(direction, turned(own_turn(piece), layer.turn) * vec2(1.0, -1.0));
}

// The piece's bounds, moved by `shift` and grown by `before` at the top left and by `after` at the bottom right.
fn quad(index: u32, piece: Instance, shift: vec2<f32>, before: vec2<f32>, after: vec2<f32>) -> Quad {
    let extents = vec4<f32>(piece.extents);
    let fringe = vec2(0.6 / layer.zoom);
    let local = mix(extents.xy - max(before, fringe), extents.zw + max(after, fringe), quad_corner(index));
    let on_table = vec2<f32>(piece.places.xy - layer.camera_whole) + turned(local, own_turn(piece));
    let pixel = (turned(on_table, layer.turn) - layer.camera_rest + shift) * layer.zoom;
    let slot = vec4<f32>(piece.slot);
    return Quad(
        vec4(pixel * vec2(2.0, -2.0) / layer.target_size, 0.0, 1.0),
        local,
        vec4((vec2<f32>(piece.places.zw) + local) * layer.photo_per_unit, local * texels_per_unit(piece)),
        vec4(slot.xy + slot.w * 0.5, slot.zw),
        max(layer.zoom / texels_per_unit(piece), 0.3),
    );
}

fn sample_shape(slot: vec4<f32>, texel: vec2<f32>) -> vec4<f32> {
    let limit = vec2(slot.w * 0.5 - 0.5);
    return textureSampleLevel(shapes, shape_sampler, (slot.xy + clamp(texel, -limit, limit)) / PAGE_SIDE, i32(slot.z), 0.0);
}

fn sample_photo(pixel: vec2<f32>) -> vec3<f32> {
    let inside = clamp(pixel, vec2(0.0), layer.photo_size);
    let tile = min(floor(inside / layer.tile_size), layer.tile_count - 1.0);
    let uv = (inside - tile * layer.tile_size + 1.0) / (layer.tile_size + 2.0);
    return textureSampleLevel(photo, photo_sampler, uv, i32(tile.y * layer.tile_count.x + tile.x), 0.0).rgb;
}

// How far inside the outline a point is, in pixels; negative outside.
fn depth_in(shape: vec4<f32>, texel: f32) -> f32 {
    return (shape.r - 0.5) * 2.0 * EDGE_RANGE * texel;
}

// The colour of a piece's shadow and cardboard edge. A selected piece has a halo instead.
fn underside(shape: vec4<f32>, texel: f32, selected: f32) -> vec4<f32> {
    let edge = saturate(depth_in(shape, texel) + 0.5) * layer.edge_opacity;
    let plain = mix(vec4(0.0, 0.0, 0.0, shape.a * layer.shadow_opacity), vec4(CARDBOARD, 1.0), edge);
    return mix(plain, vec4(SELECTION, 1.0) * saturate(shape.a * 9.0), selected);
}

// The colour of a piece's face. Just beyond a joined side it has the neighbour's bevel, so either can be drawn last.
fn face(pixel: vec2<f32>, shape: vec4<f32>, texel: f32, joined: f32, light_and_selected: vec3<f32>) -> vec3<f32> {
    let depth = depth_in(shape, texel);
    let along_sweep = dot(pixel / layer.photo_size, vec2(0.6, 0.4));
    let uncut = saturate((layer.finish * 1.4 - along_sweep) / 0.35 - 0.05);
    let sheen = uncut * (1.0 - uncut) * 4.0;

    let facing = mix(1.0, clamp(depth * 1.5, -1.0, 1.0) * 0.72, joined);
    let light = dot(shape.gb - LEVEL, light_and_selected.xy) * 2.0 * facing * layer.relief * (1.0 - uncut);
    let width = min(layer.line_width, texel * (EDGE_RANGE - 0.2));
    let cut_line = saturate(1.0 - abs(depth) / width) * layer.line_opacity * mix(0.45, 1.0, joined) * (1.0 - uncut);

    // A piece that is too small for its halo to show is tinted instead.
    var colour = mix(sample_photo(pixel), SELECTION, light_and_selected.z * saturate(0.7 - 1.4 * layer.relief));
    let shine = max(light, 0.0) * 0.5 + sheen * sheen * 0.2 + layer.glow * 0.16;
    colour += (1.0 - colour * 0.6) * shine;
    return saturate(colour) * (1.0 + min(light, 0.0) * 0.75) * (1.0 - cut_line);
}

// A single piece is one quad, with its own underside.

struct LooseVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) coordinates: vec4<f32>,
    @location(1) @interpolate(flat, either) slot: vec4<f32>,
    @location(2) @interpolate(flat, either) light_and_selected: vec3<f32>,
    // The underside's offset in texels, and then the size of a texel.
    @location(3) @interpolate(flat, either) drop_and_texel: vec3<f32>,
}

fn light_and_selected(piece: Instance) -> vec3<f32> {
    return vec3(on_piece(TOWARDS_LIGHT, piece), f32((piece.flags & SELECTED) != 0u));
}

@vertex
fn loose_vertex(@builtin(vertex_index) index: u32, piece: Instance) -> LooseVertex {
    let style = light_and_selected(piece);
    let drop = on_piece(layer.drop, piece) * (1.0 - style.z);
    let corner = quad(index, piece, vec2(0.0), layer.blur - drop, layer.blur + drop);
    return LooseVertex(corner.position, corner.coordinates, corner.slot, style, vec3(drop * texels_per_unit(piece), corner.texel));
}

@fragment
fn loose_fragment(in: LooseVertex) -> @location(0) vec4<f32> {
    let texel = in.drop_and_texel.z;
    let shape = sample_shape(in.slot, in.coordinates.zw);
    let below = underside(sample_shape(in.slot, in.coordinates.zw - in.drop_and_texel.xy), texel, in.light_and_selected.z);
    return mix(below, vec4(face(in.coordinates.xy, shape, texel, 0.0, in.light_and_selected), 1.0), saturate(depth_in(shape, texel) + 0.5));
}

// A block is the undersides of its boundary pieces, then all its faces.

struct BlockVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) coordinates: vec4<f32>,
    @location(1) @interpolate(flat, either) slot: vec4<f32>,
    // The offset from the piece's centre.
    @location(2) ray: vec2<f32>,
    @location(3) @interpolate(flat, either) early_changes: vec4<f32>,
    @location(4) @interpolate(flat, either) late_changes: vec4<f32>,
    // Whether the piece starts joined, whether this is an underside, its overlap in pixels, and a texel's size.
    @location(5) @interpolate(flat, either) kind: vec4<f32>,
    @location(6) @interpolate(flat, either) light_and_selected: vec3<f32>,
}

@vertex
fn block_vertex(@builtin(vertex_index) index: u32, piece: Instance) -> BlockVertex {
    let is_underside = f32((piece.flags & UNDERSIDE) != 0u);
    let spread = vec2(layer.blur * is_underside);
    let corner = quad(index, piece, layer.drop * is_underside * (1.0 - light_and_selected(piece).z), spread, spread);
    let texel = corner.texel;
    // A stand-in's outline can be far from the real one, so across its joined sides it covers all of the real bounds.
    let overlap = select(min(0.3 + 0.5 * texel, texel * (EDGE_RANGE - 0.1)), 1e6, (piece.flags & STAND_IN) != 0u);
    return BlockVertex(
        corner.position,
        corner.coordinates,
        corner.slot,
        corner.local - vec2<f32>(piece.hub),
        vec4<f32>(piece.early_changes),
        vec4<f32>(piece.late_changes),
        vec4(f32(piece.flags & STARTS_JOINED), is_underside, overlap, texel),
        light_and_selected(piece),
    );
}

// The direction of `ray`, growing clockwise from the right, from 0 to just under 65535.
fn bearing(ray: vec2<f32>) -> f32 {
    let rise = ray.y / max(abs(ray.x) + abs(ray.y), 1e-3);
    return min(select(select(rise, rise + 4.0, rise < 0.0), 2.0 - rise, ray.x < 0.0) * (65535.0 / 4.0), 65534.0);
}

@fragment
fn block_fragment(in: BlockVertex) -> @location(0) vec4<f32> {
    let texel = in.kind.w;
    let shape = sample_shape(in.slot, in.coordinates.zw);
    let here = vec4(bearing(in.ray));
    let flips = dot(step(in.early_changes, here) + step(in.late_changes, here), vec4(1.0, -1.0, 1.0, -1.0));
    let joined = abs(in.kind.x - flips);

    // Two half-covered pixels would let the table show through, so a joined side is drawn opaquely, and a little over.
    let depth = depth_in(shape, texel);
    let cover = max(saturate(depth + 0.5), joined * step(-in.kind.z, depth));
    let above = vec4(face(in.coordinates.xy, shape, texel, joined, in.light_and_selected), 1.0) * cover;
    return select(above, underside(shape, texel, in.light_and_selected.z), in.kind.y > 0.5);
}

// A slab is opaque, and every cut in it is joined.

struct SlabVertex {
    @builtin(position) position: vec4<f32>,
    // The position in the picture's pixels, then on the page.
    @location(0) coordinates: vec4<f32>,
    // The page, a texel's size, and whether the slab is still to be baked.
    @location(1) @interpolate(flat, either) source: vec3<f32>,
    @location(2) @interpolate(flat, either) light_and_selected: vec3<f32>,
}

@vertex
fn slab_vertex(@builtin(vertex_index) index: u32, slab: Instance) -> SlabVertex {
    let corner = quad(index, slab, vec2(0.0), vec2(0.0), vec2(0.0));
    return SlabVertex(
        corner.position,
        vec4(corner.coordinates.xy, (corner.slot.xy + corner.coordinates.zw) / PAGE_SIDE),
        vec3(corner.slot.z, corner.texel, f32((slab.flags & STAND_IN) != 0u)),
        light_and_selected(slab),
    );
}

@fragment
fn slab_fragment(in: SlabVertex) -> @location(0) vec4<f32> {
    let baked = textureSampleLevel(shapes, shape_sampler, in.coordinates.zw, i32(in.source.x), 0.0);
    let shape = select(baked, vec4(1.0, LEVEL, LEVEL, 1.0), in.source.z > 0.5);
    return vec4(face(in.coordinates.xy, shape, in.source.y, 1.0, in.light_and_selected), 1.0);
}

// The ghost is the picture, shown faintly in the frame.

struct GhostVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) pixel: vec2<f32>,
}

@vertex
fn ghost_vertex(@builtin(vertex_index) index: u32) -> GhostVertex {
    let place = quad_corner(index) * layer.frame_size;
    let pixel = (place - vec2<f32>(layer.camera_whole) - layer.camera_rest) * layer.zoom;
    return GhostVertex(vec4(pixel * vec2(2.0, -2.0) / layer.target_size, 0.0, 1.0), place * layer.photo_per_unit);
}

@fragment
fn ghost_fragment(in: GhostVertex) -> @location(0) vec4<f32> {
    return vec4(sample_photo(in.pixel), 1.0) * layer.ghost;
}
