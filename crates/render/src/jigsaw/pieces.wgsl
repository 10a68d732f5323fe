// Places the quads of pieces, blocks and slabs, and puts each together from the parts in `surface.wgsl`.

const STARTS_JOINED: u32 = 1u;
const UNDERSIDE: u32 = 2u;
const STAND_IN: u32 = 4u;
const SELECTED: u32 = 8u;
const SLAB: u32 = 16u;
// The bits for whether another section of the piece lies to the left, above, to the right and below.
const CONTINUES: vec4<u32> = vec4(32u, 64u, 128u, 256u);
const TURN_SHIFT: u32 = 9u;
// A wide instance has its extents in steps of `WIDE_STEP`.
const WIDE: u32 = 16384u;
const WIDE_STEP: f32 = 8.0;
// The most texels by which interpolation overstates a distance that has no sign, next to a cut.
const UNSIGNED_ERROR: f32 = 0.6;
// A slab's slot spans this many times as much as a piece's.
const SLAB_CELLS: f32 = 4.0;
const STAND_IN_OVERLAP: f32 = 1e6;
const TOWARDS_LIGHT: vec2<f32> = vec2(-0.55, -0.835);

struct Instance {
    @location(0) places: vec4<i32>,
    @location(1) extents: vec4<i32>,
    @location(2) slot: vec4<u32>,
    @location(3) early_joints: vec4<u32>,
    @location(4) late_joints: vec4<u32>,
    @location(5) flags: u32,
    @location(6) hub: vec2<i32>,
}

struct Quad {
    position: vec4<f32>,
    // The offset from the middle of the section, in table units.
    local: vec2<f32>,
    // The position in the picture's pixels, then in the slot's texels from its middle.
    coordinates: vec4<f32>,
    // The slot's middle, its page and its side.
    slot: vec4<f32>,
    // The position in the grain.
    grain: vec2<f32>,
    // The direction of the light on the piece, whether the piece is selected, and how many pixels from the outline its
    // distance is known. That is never so few that the edge cannot be smoothed.
    style: vec4<f32>,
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
    let twelfths = (piece.flags >> TURN_SHIFT) & 15u;
    return turned(within_a_quarter[twelfths % 3u], quarters[twelfths / 3u]);
}

// Converts a direction on the table to the piece's own shape, so that light and shadow never turn with a piece.
fn on_piece(direction: vec2<f32>, piece: Instance) -> vec2<f32> {
    return turned(direction, turned(own_turn(piece), layer.turn) * vec2(1.0, -1.0));
}

// The section, moved by `shift` and grown by `before` at the top left and by `after` at the bottom right. Where it meets
// another section it is not grown, so that each pixel belongs to just one of them.
fn quad(index: u32, piece: Instance, shift: vec2<f32>, before: vec2<f32>, after: vec2<f32>) -> Quad {
    let extents = vec4<f32>(piece.extents) * select(1.0, WIDE_STEP, (piece.flags & WIDE) != 0u);
    let fringe = vec2(0.6 / layer.zoom);
    let grown = extents + vec4(-max(before, fringe), max(after, fringe));
    let edges = select(grown, extents, (vec4(piece.flags) & CONTINUES) != vec4(0u));
    let local = select(edges.xy, edges.zw, quad_corner(index) > vec2(0.5));
    let from_place = select(local, local - vec2<f32>(piece.hub), HAS_BAKED_SIDES);
    let on_table = vec2<f32>(piece.places.xy - layer.camera_whole) + turned(from_place, own_turn(piece));
    let pixel = (turned(on_table, layer.turn) - layer.camera_rest + shift) * layer.zoom;
    let slot = vec4<f32>(piece.slot);
    let range = edge_range(texels_per_unit(piece)) * max(layer.zoom / texels_per_unit(piece), 0.3);
    return Quad(
        vec4(pixel * vec2(2.0, -2.0) / layer.target_size, 0.0, 1.0),
        local,
        vec4((vec2<f32>(piece.places.zw) + local) * layer.photo_per_unit, local * texels_per_unit(piece)),
        vec4(slot.xy + slot.w * 0.5, slot.zw),
        vec2<f32>(piece.places.zw & vec2(GRAIN_PERIOD - 1)) + local,
        vec4(on_piece(TOWARDS_LIGHT, piece), f32((piece.flags & SELECTED) != 0u), range),
    );
}

// How far beyond the piece its selection outline reaches, in table units.
fn outline_reach(piece: Instance) -> f32 {
    return select(0.0, (layer.outline_width + 0.5) / layer.zoom, (piece.flags & SELECTED) != 0u);
}

// A single piece is one quad, with its own underside.

struct LooseVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) coordinates: vec4<f32>,
    // The place in the grain, and the underside's offset in table units. They share a location because a software GPU
    // keeps every location of every piece in memory.
    @location(1) grain_and_drop: vec4<f32>,
    @location(2) @interpolate(flat, either) slot: vec4<f32>,
    @location(3) @interpolate(flat, either) style: vec4<f32>,
    // The columns of `packed_face_look`.
    @location(4) @interpolate(flat, either) look_0: vec4<f32>,
    @location(5) @interpolate(flat, either) look_1: vec4<f32>,
    @location(6) @interpolate(flat, either) look_2: vec4<f32>,
    @location(7) @interpolate(flat, either) look_3: vec4<f32>,
}

@vertex
fn loose_vertex(@builtin(vertex_index) index: u32, piece: Instance) -> LooseVertex {
    let drop = on_piece(layer.drop, piece);
    let outline = vec2(outline_reach(piece));
    let corner = quad(index, piece, vec2(0.0), max(layer.blur - drop, outline), max(layer.blur + drop, outline));
    let look = packed_face_look();
    return LooseVertex(
        corner.position, corner.coordinates, vec4(corner.grain, drop), corner.slot, corner.style,
        look[0], look[1], look[2], look[3],
    );
}

@fragment
fn loose_fragment(in: LooseVertex) -> @location(0) vec4<f32> {
    use_face_look(mat4x4(in.look_0, in.look_1, in.look_2, in.look_3));
    let shape = sample_shape(in.slot, in.coordinates.zw);
    let depth = depth_in(shape, in.style.w);
    let drop = vec3(in.grain_and_drop.zw, (in.slot.w - 2.0) / layer.slot_extent);
    let foot = in.coordinates.zw - drop.xy * drop.z;
    let side = find_side(Sight(in.slot, foot, drop, depth >= 0.5), in.style.w);
    let noises = noises_for(in.grain_and_drop.xy, depth > -0.5, side, drop.xy);
    let outlined = mix(underside(side, noises, in.style), vec4(SELECTION, 1.0), outline_cover(depth, in.style));
    return mix(outlined, vec4(face(in.coordinates.xy, noises, shape, 0.0, in.style), 1.0), saturate(depth + 0.5));
}

// A block is the undersides of its boundary pieces, then all its faces.

struct BlockVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) coordinates: vec4<f32>,
    @location(1) grain: vec2<f32>,
    @location(2) @interpolate(flat, either) slot: vec4<f32>,
    @location(3) @interpolate(flat, either) style: vec4<f32>,
    @location(4) @interpolate(flat, either) drop: vec3<f32>,
    // The offset from the piece's centre.
    @location(5) ray: vec2<f32>,
    @location(6) @interpolate(flat, either) early_joints: vec4<f32>,
    @location(7) @interpolate(flat, either) late_joints: vec4<f32>,
    // Whether the piece starts joined, whether this is an underside, and its overlap in pixels.
    @location(8) @interpolate(flat, either) kind: vec3<f32>,
    // The columns of `packed_face_look`.
    @location(9) @interpolate(flat, either) look_0: vec4<f32>,
    @location(10) @interpolate(flat, either) look_1: vec4<f32>,
    @location(11) @interpolate(flat, either) look_2: vec4<f32>,
    @location(12) @interpolate(flat, either) look_3: vec4<f32>,
}

@vertex
fn block_vertex(@builtin(vertex_index) index: u32, piece: Instance) -> BlockVertex {
    let is_underside = f32((piece.flags & UNDERSIDE) != 0u);
    let spread = vec2(mix(outline_reach(piece), layer.blur, is_underside));
    let corner = quad(index, piece, layer.drop * is_underside, spread, spread);
    let texel = max(layer.zoom / texels_per_unit(piece), 0.3);
    // A stand-in's outline can be far from the real one, so across its joined sides it covers all of the real bounds.
    let overlap = select(0.3 + 0.5 * texel, STAND_IN_OVERLAP, (piece.flags & STAND_IN) != 0u);
    let look = packed_face_look();
    return BlockVertex(
        corner.position,
        corner.coordinates,
        corner.grain,
        corner.slot,
        corner.style,
        vec3(on_piece(layer.drop, piece), texels_per_unit(piece)),
        corner.local - vec2<f32>(piece.hub),
        vec4<f32>(piece.early_joints),
        vec4<f32>(piece.late_joints),
        vec3(f32(piece.flags & STARTS_JOINED), is_underside, overlap),
        look[0], look[1], look[2], look[3],
    );
}

// The direction of `ray`, growing clockwise from the right, from 0 to just under 65535.
fn bearing(ray: vec2<f32>) -> f32 {
    let rise = ray.y / max(abs(ray.x) + abs(ray.y), 1e-3);
    return min(select(select(rise, rise + 4.0, rise < 0.0), 2.0 - rise, ray.x < 0.0) * (65535.0 / 4.0), 65534.0);
}

// 1 if the side that a pixel belongs to is joined. `Instance` in `instance.rs` says what the joints hold.
fn is_joined(in: BlockVertex) -> f32 {
    if HAS_BAKED_SIDES {
        let limit = vec2(in.slot.w * 0.5 - 0.5);
        let sides = page_of_sides(i32(in.slot.z));
        let texel = vec2<i32>(in.slot.xy + clamp(in.coordinates.zw, -limit, limit));
        let side = u32(textureLoad(shapes, texel, sides.x, 0)[sides.y] * 255.0 + 0.5);
        let bits = u32(select(in.early_joints, in.late_joints, side >= 64u)[(side >> 4u) & 3u]);
        // A stand-in has no sides of the piece's own.
        return select(f32((bits >> (side & 15u)) & 1u), 1.0, in.kind.z >= STAND_IN_OVERLAP);
    }
    let here = vec4(bearing(in.ray));
    return abs(in.kind.x - dot(step(in.early_joints, here) + step(in.late_joints, here), vec4(1.0, -1.0, 1.0, -1.0)));
}

@fragment
fn block_fragment(in: BlockVertex) -> @location(0) vec4<f32> {
    use_face_look(mat4x4(in.look_0, in.look_1, in.look_2, in.look_3));
    // An underside's quad is placed at the piece's foot, so the one lookup serves a face too.
    let is_face = in.kind.y < 0.5;
    let side = find_side(Sight(in.slot, in.coordinates.zw, in.drop, is_face || layer.edge_opacity == 0.0), in.style.w);
    let shape = side.foot;
    let noises = noises_for(in.grain, is_face, side, in.drop.xy);
    let joined = is_joined(in);

    // Two half-covered pixels would let the table show through, so a joined side is drawn opaquely, and a little over.
    let depth = depth_in(shape, in.style.w);
    let cover = max(saturate(depth + 0.5), joined * step(-in.kind.z, depth));
    let outline = vec4(SELECTION, 1.0) * outline_cover(depth, in.style) * (1.0 - joined);
    let above = mix(outline, vec4(face(in.coordinates.xy, noises, shape, joined, in.style), 1.0), cover);
    return select(underside(side, noises, in.style), above, is_face);
}

// A slab is opaque, and every cut in it is joined.

struct SlabVertex {
    @builtin(position) position: vec4<f32>,
    // The position in the picture's pixels, then on the page.
    @location(0) coordinates: vec4<f32>,
    @location(1) grain: vec2<f32>,
    // The page, whether the slab is still to be baked, and `UNSIGNED_ERROR` as a share of the range of distances.
    @location(2) @interpolate(flat, either) source: vec3<f32>,
    @location(3) @interpolate(flat, either) style: vec4<f32>,
    // The columns of `packed_face_look`.
    @location(4) @interpolate(flat, either) look_0: vec4<f32>,
    @location(5) @interpolate(flat, either) look_1: vec4<f32>,
    @location(6) @interpolate(flat, either) look_2: vec4<f32>,
    @location(7) @interpolate(flat, either) look_3: vec4<f32>,
}

@vertex
fn slab_vertex(@builtin(vertex_index) index: u32, slab: Instance) -> SlabVertex {
    let corner = quad(index, slab, vec2(0.0), vec2(0.0), vec2(0.0));
    let look = packed_face_look();
    return SlabVertex(
        corner.position,
        vec4(corner.coordinates.xy, (corner.slot.xy + corner.coordinates.zw) / PAGE_SIDE),
        corner.grain,
        vec3(corner.slot.z, f32((slab.flags & STAND_IN) != 0u), UNSIGNED_ERROR / edge_range(texels_per_unit(slab))),
        corner.style,
        look[0], look[1], look[2], look[3],
    );
}

@fragment
fn slab_fragment(in: SlabVertex) -> @location(0) vec4<f32> {
    use_face_look(mat4x4(in.look_0, in.look_1, in.look_2, in.look_3));
    let baked = textureSampleLevel(shapes, shape_sampler, in.coordinates.zw, i32(in.source.x), 0.0);
    // The sign also changes midway between two cuts, where no line may show.
    let gap = max(abs(baked.r - 0.5), (baked.a - in.source.z) * 0.5);
    let cuts = vec4(0.5 + select(gap, -gap, baked.r < 0.5), baked.gb, 1.0);
    let shape = select(cuts, vec4(1.0, LEVEL, LEVEL, 1.0), in.source.y > 0.5);
    return vec4(face(in.coordinates.xy, noises_at(in.grain), shape, 1.0, in.style), 1.0);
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
    use_face_look(packed_face_look());
    return vec4(sample_photo(in.pixel), 1.0) * layer.ghost;
}

// Specks are many tiny pieces in one texture, which takes the place of the shapes.

@group(1) @binding(0) var specks: texture_2d<f32>;

struct SpecksVertex {
    @builtin(position) position: vec4<f32>,
    @location(0) place: vec2<f32>,
}

@vertex
fn specks_vertex(@builtin(vertex_index) index: u32, @location(0) area: vec4<i32>) -> SpecksVertex {
    // WebGL2 cannot select among integers by a vector.
    let corners = vec4<f32>(area - layer.camera_whole.xyxy);
    let on_table = select(corners.xy, corners.zw, quad_corner(index) > vec2(0.5));
    let pixel = (turned(on_table, layer.turn) - layer.camera_rest) * layer.zoom;
    return SpecksVertex(vec4(pixel * vec2(2.0, -2.0) / layer.target_size, 0.0, 1.0), quad_corner(index));
}

@fragment
fn specks_fragment(in: SpecksVertex) -> @location(0) vec4<f32> {
    return textureSampleLevel(specks, shape_sampler, in.place, 0.0);
}
