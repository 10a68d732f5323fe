// A frame of any shape, laid over the felt. It looks like the rectangular one in `felt.wgsl`.

struct Frame {
    // The felt's colour, and 1 for cloth or 0 for a flat colour.
    colour: vec3<f32>,
    cloth: f32,
    // How many pixels from the border its distance is known. The mask begins that far before the target.
    reach: f32,
    scale: f32,
    opacity: f32,
    has_ghost: f32,
}

// The width of the shadow that the frame's wall casts, in logical pixels.
const WALL: f32 = 7.0;

@group(1) @binding(0) var<uniform> frame: Frame;
@group(3) @binding(0) var mask: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) in_photo: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let margin = frame.reach / layer.zoom;
    let place = quad_corner(index) * (layer.frame_size + 2.0 * margin) - margin;
    let pixel = (place - vec2<f32>(layer.camera_whole) - layer.camera_rest) * layer.zoom;
    return Corner(vec4(pixel * vec2(2.0, -2.0) / layer.target_size, 0.0, 1.0), place * layer.photo_per_unit);
}

// How far inside the border a pixel of the target is, in pixels.
fn inside_by(pixel: vec2<f32>) -> f32 {
    let found = textureLoad(mask, min(vec2<i32>(pixel + frame.reach), vec2<i32>(textureDimensions(mask)) - 1), 0);
    return (1.0 - found.g) * frame.reach * (found.b * 2.0 - 1.0);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    use_face_look(packed_face_look());
    let depth = inside_by(in.position.xy);
    let inside = saturate(depth + 0.5);
    let half_wall = round(WALL * 0.5 * frame.scale);
    let wall = saturate(0.5 - inside_by(in.position.xy - half_wall) / (2.0 * half_wall));
    let sunk = vec4(0.0, 0.0, 0.0, inside * frame.opacity * frame.cloth * (0.17 + 0.2 * wall * wall));

    let rim = saturate(0.6 * frame.scale - abs(depth + 0.6 * frame.scale) + 0.5) * frame.opacity;
    let is_dark = step(dot(frame.colour, vec3(0.3, 0.59, 0.11)), 0.6);
    let empty = mix(sunk, vec4(vec3(is_dark), 1.0), rim * 0.2);
    return mix(empty, vec4(sample_photo(in.in_photo), 1.0), inside * layer.ghost * frame.has_ghost);
}
