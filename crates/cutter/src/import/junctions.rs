//! Makes one junction of several that lie almost in one place, so that pieces which meet at a corner are no neighbours.

use kurbo::{Point, Rect};
use rustc_hash::FxHashMap;

use super::edges::{Edge, OUTSIDE};
use super::sets::Sets;

/// Junctions that become one.
#[derive(Clone, Copy)]
struct Cluster {
    bounds: Rect,
    /// A junction of the cluster on the puzzle's border, which must not be dented.
    on_border: Option<Point>,
}

/// Shrinks the edges that are shorter than `shortest` to points, unless they are `kept`. Such an edge gives `None`.
pub(super) fn merged(edges: &[Edge], shortest: f64, is_kept: impl Fn(&Edge) -> bool) -> Vec<Option<Edge>> {
    let (mut numbers, mut clusters) = (FxHashMap::default(), Vec::new());
    let mut number = |point: Point, is_border: bool| {
        let number = *numbers.entry([point.x, point.y].map(f64::to_bits)).or_insert(clusters.len());
        if number == clusters.len() {
            clusters.push(Cluster { bounds: Rect::from_points(point, point), on_border: None });
        }
        clusters[number].on_border = clusters[number].on_border.or(is_border.then_some(point));
        number as u32
    };
    let ends =
        Vec::from_iter(edges.iter().map(|edge| edge.ends().map(|end| number(end, edge.sides.contains(&OUTSIDE)))));
    let (mut sets, mut is_shrunk) = (Sets::new(clusters.len()), vec![false; edges.len()]);
    for (index, edge) in edges.iter().enumerate().filter(|(_, edge)| edge.length() < shortest && !is_kept(edge)) {
        let [first, second] = ends[index].map(|end| sets.find(end));
        let [one, other] = [first, second].map(|root| clusters[root as usize]);
        let bounds = one.bounds.union(other.bounds);
        let would_pinch = one.on_border.is_some() && other.on_border.is_some() && !edge.sides.contains(&OUTSIDE);
        if !would_pinch && bounds.size().max_side() <= 1.5 * shortest {
            sets.join(first, second);
            clusters[first.min(second) as usize] = Cluster { bounds, on_border: one.on_border.or(other.on_border) };
            is_shrunk[index] = true;
        }
    }
    let moved = |(index, edge): (usize, &Edge)| {
        let [from, to] = ends[index].map(|end| clusters[sets.find(end) as usize]);
        (!is_shrunk[index]).then(|| between(edge, from, to))
    };
    edges.iter().enumerate().map(moved).collect()
}

/// The edge with its ends in these clusters, and without the points that lie in them.
fn between(edge: &Edge, from: Cluster, to: Cluster) -> Edge {
    let [from, to] = [from, to]
        .map(|cluster| (cluster.on_border.unwrap_or(cluster.bounds.center()), cluster.bounds.size().to_vec2().hypot()));
    if [from.0, to.0] == edge.ends() {
        return edge.clone();
    }
    let mut inner = &edge.points[1..edge.points.len() - 1];
    while inner.first().is_some_and(|point| point.distance(from.0) <= from.1) {
        inner = &inner[1..];
    }
    while inner.last().is_some_and(|point| point.distance(to.0) <= to.1) {
        inner = &inner[..inner.len() - 1];
    }
    Edge { points: [&[from.0], inner, &[to.0]].concat(), sources: Vec::new(), sides: edge.sides }
}
