//! Combines the properties that move an element into the one transform that the renderer reads.

use resvg::usvg::roxmltree::Node;
use svgtypes::{Length, LengthUnit, Transform, TransformOrigin};

use super::calc;
use super::value::{Properties, Value, plain};

pub(super) fn combine(element: Node, properties: &mut Properties) {
    // Each of these transforms is applied outside those before it.
    for name in ["scale", "rotate", "translate"] {
        let Some(Value::Plain(outer)) = properties.get(name) else { continue };
        if !matches!(properties.get("transform"), Some(Value::Unresolved(_))) && is_valid(outer) {
            let inner = plain(properties, "transform").filter(|inner| is_valid(inner)).unwrap_or_default();
            properties.insert("transform".into(), Value::Plain(format!("{outer} {inner}")));
        }
        properties.remove(name);
    }
    if !properties.contains_key("transform-origin") && !properties.contains_key("transform-box") {
        return;
    }
    // The origin makes no difference to an element that is only shifted.
    let transform = plain(properties, "transform").and_then(|text| text.parse::<Transform>().ok());
    if transform.is_none_or(|Transform { a, b, c, d, .. }| [a, b, c, d] == [1.0, 0.0, 0.0, 1.0]) {
        properties.remove("transform-origin");
    } else if let Some(around) = plain(properties, "transform-box").filter(|around| is_own_box(around)) {
        let origin = origin_in_own_box(element, properties).filter(|_| matches!(around, "fill-box" | "content-box"));
        let what = || format!("a transform about an element's own box (transform-box: {around})");
        properties.insert("transform-origin".into(), origin.map_or_else(|| Value::Unresolved(what()), Value::Plain));
    }
}

fn is_valid(transform: &str) -> bool {
    transform.parse::<Transform>().is_ok()
}

fn is_own_box(keyword: &str) -> bool {
    matches!(keyword, "fill-box" | "content-box" | "stroke-box" | "border-box")
}

/// The transform's origin in the drawing's coordinates. `None` for an element whose box only layout can tell.
fn origin_in_own_box(element: Node, properties: &Properties) -> Option<String> {
    let text = |name, otherwise| if properties.contains_key(name) { plain(properties, name) } else { Some(otherwise) };
    let size = |name| calc::plain_number(plain(properties, name)?);
    let position = |name| calc::plain_number(text(name, "0")?);
    let around_centre = |rx: f32, ry: f32| Some([position("cx")? - rx, position("cy")? - ry, 2.0 * rx, 2.0 * ry]);
    let [left, top, width, height] = match element.tag_name().name() {
        "rect" | "image" => [position("x")?, position("y")?, size("width")?, size("height")?],
        "circle" => around_centre(size("r")?, size("r")?)?,
        "ellipse" => around_centre(size("rx")?, size("ry")?)?,
        _ => return None,
    };
    let origin: TransformOrigin = text("transform-origin", "0 0")?.parse().ok()?;
    let offset = |length: Length, side: f32| match length.unit {
        LengthUnit::Percent => Some(length.number as f32 / 100.0 * side),
        LengthUnit::None | LengthUnit::Px => Some(length.number as f32),
        _ => None,
    };
    Some(format!("{} {}", left + offset(origin.x_offset, width)?, top + offset(origin.y_offset, height)?))
}
