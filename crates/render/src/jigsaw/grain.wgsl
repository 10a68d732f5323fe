// The texture of cardboard and wood. Places are in the solved picture, in table units, so that the grain is fixed to
// each piece and continues across a joint.

// The grain repeats after this many table units, so that its places stay small enough for an f32 to hold exactly.
const GRAIN_PERIOD: i32 = 1 << 17u;

// Smooth noise from -0.5 to 0.5, and its slope along each axis. The sides of a `cell` must be powers of two.
fn noise(place: vec2<f32>, cell: vec2<f32>) -> vec3<f32> {
    let at = place / cell;
    let corner = floor(at);
    let last = vec2<i32>(f32(GRAIN_PERIOD) / cell) - 1;
    let lines = vec4<u32>((vec2<i32>(corner).xxyy + vec4(0, 1, 0, 1)) & last.xxyy) * vec2(0x9e3779b1u, 0x85ebca77u).xxyy;
    var bits = lines.xyxy + lines.zzww;
    bits = (bits ^ (bits >> vec4(15u))) * 0x2c1b3c6du;
    let values = vec4<f32>(bitcast<vec4<i32>>(bits)) * (0.5 / 2147483648.0);

    let within = at - corner;
    let share = within * within * (3.0 - 2.0 * within);
    let rises = values.yw - values.xz;
    let rows = values.xz + rises * share.x;
    let slope = vec2(mix(rises.x, rises.y, share.y), rows.y - rows.x) * 4.0 * within * (1.0 - within);
    return vec3(mix(rows.x, rows.y, share.y), slope);
}

// From 1 down to 0 as a detail that is this many pixels across becomes too fine to draw.
fn visibility(pixels: f32) -> f32 {
    return saturate((pixels - FINEST_DETAIL) / FINEST_DETAIL * 1.6);
}

// Three noises, from which both a face and a side are shaded. A software GPU runs every branch, so they are shared.
alias Noises = array<vec3<f32>, 3>;

// Whether paper shows its fibres. From further off it is mottled, and in between it is neither.
fn shows_fibres() -> bool {
    return 16.0 * face_look.zoom > FINEST_DETAIL;
}

fn noises_at(place: vec2<f32>) -> Noises {
    if !HAS_GRAIN {
        return Noises();
    }
    if IS_WOOD {
        // Growth rings, streaks and pores wander along the picture together.
        let along = vec2(place.x, place.y + noise(place, vec2(16384.0, 4096.0)).x * 2600.0);
        return Noises(noise(along, vec2(8192.0, 256.0)), noise(along, vec2(2048.0, 64.0)), noise(along, vec2(256.0, 16.0)));
    }
    // Linen has threads down and across, and is pressed into paper.
    let diagonal = (place + vec2(place.y, -place.x)) * select(1.0, 4.0, shows_fibres());
    return Noises(noise(place, vec2(32.0, 256.0)), noise(place + 4000.0, vec2(256.0, 32.0)), noise(diagonal, vec2(128.0)));
}

struct Grain {
    // How much more light the surface catches here, and how much darker its own colour is.
    light: f32,
    stain: f32,
    // Two unrelated noises, for making lines and the print's edges uneven.
    wander: vec2<f32>,
}

fn face_grain(noises: Noises, towards_light: vec2<f32>) -> Grain {
    if IS_WOOD {
        let rings = noises[0].x * visibility(180.0 * face_look.zoom);
        let streaks = noises[1] * visibility(56.0 * face_look.zoom);
        let pores = noises[2] * visibility(14.0 * face_look.zoom);
        let light = (streaks.z * 0.016 + pores.z * 0.02) * towards_light.y;
        let stain = rings * 0.11 + streaks.x * 0.08 + saturate(pores.x * 4.0 - 0.8) * 0.07;
        return Grain(light, stain, vec2(pores.x, streaks.x + pores.z * 0.5));
    }
    let mottle = saturate(visibility(64.0 * face_look.zoom) * 2.0) * saturate(2.0 - 32.0 * face_look.zoom / FINEST_DETAIL);
    let paper = noises[2] * select(mottle, visibility(16.0 * face_look.zoom) * 0.75, shows_fibres());
    let threads = vec2(noises[0].x, noises[1].x) * visibility(32.0 * face_look.zoom);
    let relief = dot(vec2(noises[0].y, noises[1].z), towards_light) * visibility(20.0 * face_look.zoom);
    let light = (threads.x + threads.y + relief) * 0.05 + paper.x * 0.07;
    return Grain(light, 0.0, threads + vec2(paper.x * 0.8, (paper.y - paper.z) * 0.35));
}

// Where a side takes its noises from. `along` is in table units, and `down` goes from 0 at the face to 1 at the table.
fn side_place(along: f32, down: f32) -> vec2<f32> {
    return select(vec2(along, down * 300.0), vec2(down * 900.0, along), IS_WOOD);
}

// The colour of a side that is this many `pixels` high on the screen.
fn side_colour(noises: Noises, down: f32, pixels: f32) -> vec3<f32> {
    if IS_WOOD {
        // The laser chars the plies that it cuts across more than the others, and leaves fine upright ridges.
        let plies = clamp((abs(fract(down * 2.5 + 0.25) - 0.5) - 0.25) * pixels * 0.5, -0.5, 0.5) * visibility(pixels / 3.5);
        let burn = noises[0].x * visibility(180.0 * face_look.zoom);
        let ridges = noises[1].x * visibility(56.0 * face_look.zoom) * 0.2 + noises[2].x * visibility(14.0 * face_look.zoom) * 0.4;
        return layer.side * (1.0 - plies * vec3(0.58, 0.64, 0.64) * (1.0 + burn) + burn * 0.25 + ridges);
    }
    // Sheets of grey board are pressed together, under the white paper of the print.
    let nicks = noises[0].x * visibility(32.0 * face_look.zoom);
    let flakes = noises[1].x * visibility(pixels / 8.0);
    let fibres = noises[2].x * visibility(pixels / 12.0);
    let sheets = (smoothstep(0.0, 0.3, abs(fract(down * 3.4 + flakes * 0.3) - 0.5)) - 0.7) * visibility(pixels / 4.5);
    let board = layer.side * (1.0 + sheets * 0.24 + flakes * 0.34 + fibres * 0.42 + nicks * 0.14);
    let paper = saturate((0.1 + nicks * 0.08 - down) * pixels + 0.5) * visibility(pixels / 2.5);
    return mix(board, PAPER, paper * 0.5);
}
