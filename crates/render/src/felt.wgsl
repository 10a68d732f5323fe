struct Table {
    // The left, top, right and bottom of the puzzle's frame, in pixels.
    frame: vec4<f32>,
    colour: vec3<f32>,
    // 1 for felt, 0 for a flat colour.
    cloth: f32,
    size: vec2<f32>,
    scale: f32,
    frame_opacity: f32,
    // The row of the whole image at which the target starts.
    band_top: f32,
}

@group(0) @binding(0) var<uniform> settings: Table;
@group(1) @binding(0) var<uniform> hole: vec4<f32>;

// The vertices hand the settings on, since a software GPU would read a uniform anew for every few pixels.
struct Vertex {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) frame: vec4<f32>,
    @location(1) @interpolate(flat, either) cloth: vec4<f32>,
    @location(2) @interpolate(flat, either) view: vec4<f32>,
    @location(3) @interpolate(flat, either) band_top: f32,
}

// A strip that goes round between the target's edge and the hole.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Vertex {
    let turn = (index >> 1u) & 3u;
    let corner = vec2(f32(((turn + 1u) >> 1u) & 1u), f32(turn >> 1u));
    let share = select(corner, mix(hole.xy, hole.zw, corner) / settings.size, (index & 1u) == 1u);
    return Vertex(
        vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0),
        settings.frame,
        vec4(settings.colour, settings.cloth),
        vec4(settings.size, settings.scale, settings.frame_opacity),
        settings.band_top,
    );
}

// Noise from -0.5 to 0.5, unrelated from one cell to the next.
fn speck(cell: vec2<u32>) -> f32 {
    var bits = cell.x * 0x9e3779b1u + cell.y * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return f32(i32(bits >> 16u)) / 65535.0 - 0.5;
}

@fragment
fn fragment(in: Vertex) -> @location(0) vec4<f32> {
    let table = Table(in.frame, in.cloth.rgb, in.cloth.a, in.view.xy, in.view.z, in.view.w, in.band_top);
    let pixel = in.position.xy + vec2(0.0, table.band_top);
    let cell = vec2<u32>(vec2<i32>(pixel));
    // Short fibres in two directions.
    let grain = speck(vec2((cell.x + cell.y) >> 1u, cell.y)) + speck(vec2(cell.x + 7777u, (cell.y + (cell.x >> 1u)) >> 1u));
    let from_lamp = pixel / table.size - vec2(0.47, 0.42);
    let light = 1.05 - 0.5 * dot(from_lamp, from_lamp);

    // Distances into the frame from its top left and its bottom right, in logical pixels.
    let near = (pixel - table.frame.xy) / table.scale;
    let far = (table.frame.zw - pixel) / table.scale;
    let from_lit_side = min(near.x, near.y);
    let depth = min(from_lit_side, min(far.x, far.y));
    let inside = saturate(depth * table.scale + 0.5) * table.frame_opacity;
    let wall = saturate(1.0 - from_lit_side / 7.0);
    let sunk = 1.0 - inside * (0.17 + 0.2 * wall * wall);
    var colour = table.colour * mix(1.0, light * sunk, table.cloth) + table.cloth * grain * 0.016;

    let rim = saturate((0.6 - abs(depth + 0.6)) * table.scale + 0.5) * table.frame_opacity;
    let is_dark = step(dot(table.colour, vec3(0.3, 0.59, 0.11)), 0.6);
    colour = mix(colour, vec3(is_dark), rim * 0.2);
    return vec4(colour, 1.0);
}
