// The mats that families of pieces lie on: a little paler than the cloth, so that dark pieces show, with a dark edge.

struct Mat {
    // The left, top, right and bottom, in the target's pixels.
    @location(0) edges: vec4<f32>,
    // The target's size, the corners' radius, and pixels per logical pixel.
    @location(1) style: vec4<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) from_middle: vec2<f32>,
    // Half the mat's size, the corners' radius, and pixels per logical pixel.
    @location(1) @interpolate(flat, either) shape: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, mat: Mat) -> Corner {
    let pixel = mix(mat.edges.xy - 1.0, mat.edges.zw + 1.0, vec2(f32(index & 1u), f32(index >> 1u)));
    let share = pixel / mat.style.xy;
    let half = (mat.edges.zw - mat.edges.xy) * 0.5;
    return Corner(vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0), pixel - mat.edges.xy - half, vec4(half, mat.style.zw));
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4<f32> {
    let beyond = abs(in.from_middle) - in.shape.xy + in.shape.z;
    let depth = in.shape.z - length(max(beyond, vec2(0.0))) - min(max(beyond.x, beyond.y), 0.0);
    let line = saturate(in.shape.w + 0.5 - depth);
    return mix(vec4(0.09), vec4(0.0, 0.0, 0.0, 0.22), line) * saturate(depth + 0.5);
}
