// The colours of a piece's face, side, shadow and selection outline. `style` is that of a `Quad`.

const SELECTION: vec3<f32> = vec3(1.0, 0.76, 0.3);
const PAPER: vec3<f32> = vec3(0.86, 0.84, 0.79);
// What is left of each colour where the laser has scorched the wood, and in the cut itself.
const SCORCHED: vec3<f32> = vec3(0.62, 0.45, 0.3);
const CUT: vec3<f32> = select(vec3(0.0), vec3(0.09, 0.045, 0.02), IS_WOOD);
// The most steps in which a side is searched for.
const SIDE_STEPS: i32 = 16;

// How much of a pixel at this `depth` the selection outline covers.
fn outline_cover(depth: f32, style: vec4<f32>) -> f32 {
    return saturate(depth + min(layer.outline_width + 0.5, style.w - 0.05)) * style.z;
}

// The line of sight through a pixel, from the height of a piece's face down to the table.
struct Sight {
    slot: vec4<f32>,
    // Where it meets the table, in the slot's texels.
    foot: vec2<f32>,
    // How far the piece's foot lies from its face, in table units, and the texels per table unit.
    drop: vec3<f32>,
    // Whether the face hides all that is below.
    is_hidden: bool,
}

// What a line of sight meets of a piece's side.
struct Side {
    // The piece's shape where the line meets the table.
    foot: vec4<f32>,
    // How deep in the piece the line gets, in pixels.
    depth: f32,
    // Where it meets the side, from 0 at the face to 1 at the table.
    down: f32,
    // Which way the side faces there, and how high it is on the screen, in pixels.
    outwards: vec2<f32>,
    pixels: f32,
}

// Follows a line of sight down. Small pieces are too thin for more than their foot to show.
fn find_side(sight: Sight, range: f32) -> Side {
    if !HAS_GRAIN {
        let foot = sample_shape(sight.slot, sight.foot);
        return Side(foot, depth_in(foot, range), 0.0, vec2(0.0), 0.0);
    }
    let length_in_pixels = length(layer.drop) * face_look.zoom;
    var foot = vec4(0.0);
    var deepest = -range;
    // The depth, the share of the way down and the slope where the line is nearest to the side.
    var nearest = vec4(-range, 0.0, 0.0, 0.0);
    var down = 1.0;
    // The foot is looked up in the loop, since a software GPU runs a loop's body once even where no pixel needs it.
    for (var step = 0; step <= SIDE_STEPS; step++) {
        let shape = sample_shape(sight.slot, sight.foot + sight.drop.xy * sight.drop.z * (1.0 - down));
        let depth = depth_in(shape, range);
        let is_foot = step == 0;
        foot = select(foot, shape, is_foot);
        nearest = select(nearest, vec4(depth, down, shape.gb - LEVEL), !is_foot && nearest.x < min(depth, 0.0));
        deepest = max(deepest, depth);
        down = select(down + max(-depth / length_in_pixels, 1.0 / f32(SIDE_STEPS)), 0.0, is_foot);
        let has_met = !is_foot && deepest > 0.5 && depth > -0.5;
        if has_met || down > 1.0 || sight.is_hidden || foot.a == 0.0 {
            break;
        }
    }
    let outwards = nearest.zw * inverseSqrt(max(dot(nearest.zw, nearest.zw), 4e-4));
    let pixels = max(dot(outwards, sight.drop.xy) * face_look.zoom, 0.5);
    return Side(foot, deepest, saturate(nearest.y - nearest.x / pixels), outwards, pixels);
}

// The noises for a pixel at `place` in the grain, which shows either the face or this side.
fn noises_for(place: vec2<f32>, is_face: bool, side: Side, drop: vec2<f32>) -> Noises {
    let along = (place.x * drop.y - place.y * drop.x) / length(layer.drop);
    return noises_at(select(side_place(along, side.down), place, is_face));
}

// The colour of a piece's side and shadow.
fn underside(side: Side, noises: Noises, style: vec4<f32>) -> vec4<f32> {
    var colour = layer.side;
    var shadow = side.foot.a * layer.shadow_opacity;
    if HAS_GRAIN {
        // A side is lit from the left, and less so near the table.
        let light = (1.0 + 0.16 * dot(side.outwards, vec2(style.y, -style.x))) * (1.2 - 0.6 * side.down * side.down);
        colour = mix(colour, side_colour(noises, side.down, side.pixels) * light, face_look.closeness);
        // Little light reaches the table close to a piece, and least at its foot.
        let near = saturate(1.0 + vec2(depth_in(side.foot, style.w), side.depth) / (face_look.zoom * PIECE * vec2(0.028, 0.014)));
        let crack = max(near.x, near.y * 0.8 * saturate(side.foot.a * 12.0));
        shadow += (1.0 - shadow) * crack * crack * (layer.shadow_opacity * face_look.closeness * layer.edge_opacity * 0.8);
    }
    return mix(vec4(0.0, 0.0, 0.0, shadow), vec4(colour, 1.0), saturate(side.depth + 0.5) * layer.edge_opacity);
}

// The colour of a piece's face. Just beyond a joined side it has the neighbour's rim, so either can be drawn last.
fn face(pixel: vec2<f32>, noises: Noises, shape: vec4<f32>, joined: f32, style: vec4<f32>) -> vec3<f32> {
    let swept = saturate((face_look.finish * 1.4 - dot(pixel / face_look.photo_size, vec2(0.6, 0.4))) / 0.35 - 0.05);
    let sheen = swept * (1.0 - swept) * 4.0;
    let cut = 1.0 - swept * face_look.loses_seams;

    let depth = depth_in(shape, style.w);
    let facing = mix(1.0, clamp(depth * 1.5, -1.0, 1.0) * 0.8, joined);
    let light = dot(shape.gb - LEVEL, style.xy) * 2.0 * facing * face_look.relief * cut;
    var width = min(face_look.line_width, style.w - 0.1);
    var shine = max(light, 0.0) * 0.5 + sheen * sheen * 0.2 + face_look.glow * 0.16;
    var line_opacity = face_look.line_opacity * mix(0.45, 1.0, max(joined, style.z));

    let grain = face_grain(noises, style.xy);
    var colour = sample_photo(pixel + select(vec2(0.0), grain.wander * face_look.bleed * cut, HAS_GRAIN));
    if HAS_GRAIN {
        // A dark print shows the grain by its gloss, and a light one by its shade.
        colour += (0.42 + colour * 0.5) * grain.light * cut;
        colour *= 1.0 - grain.stain * vec3(0.8, 1.0, 1.25) * cut;
        let uneven = (grain.wander.x + grain.wander.y) * face_look.closeness;
        width = min(width * (1.0 + uneven * 0.15), style.w - 0.1);
        let from_cut = abs(depth) - (width - 0.6) * joined;
        if IS_WOOD {
            let scorch = saturate(1.0 - from_cut / (face_look.zoom * PIECE * 0.018 * (1.0 + uneven * 0.5)));
            colour *= mix(vec3(1.0), SCORCHED, scorch * scorch * face_look.closeness * cut);
        } else {
            // The die bares a thread of white paper, which a joint mostly hides.
            let bared = saturate(face_look.zoom * PIECE * 0.0035 * (1.0 + uneven * 0.8) + 0.4 - from_cut);
            let lit = saturate(0.4 + light * 1.0);
            colour = mix(colour, PAPER, bared * lit * mix(0.6, 0.3, joined) * face_look.closeness * cut);
            line_opacity *= mix(1.0 - face_look.closeness, 1.0, max(joined, style.z));
            // The two rims of a joint shade each other.
            colour *= 1.0 - length(shape.gb - LEVEL) * joined * face_look.closeness * cut * 0.42;
        }
    }
    let cut_line = saturate((width - abs(depth)) / min(width, 1.2)) * line_opacity * cut;

    colour = mix(colour, SELECTION, style.z * face_look.tint);
    colour += (1.0 - colour * 0.6) * shine;
    return mix(saturate(colour) * (1.0 + min(light, 0.0) * 0.72), CUT, cut_line);
}
