//! Divides looks into families: first into many small clusters, which are then merged.
//!
//! Clustering straight into the final number would spend the families on the commonest colour, and lose a rare one.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::look::{Look, Total};

/// The families are found among about this many looks. The others only join them.
const MOST_FITTED: usize = 2000;
const MOST_FAMILIES: usize = 16;
const CLUSTERS_A_FAMILY: usize = 3;
/// Looks that are nearer than this cannot be told apart.
const SAME: f32 = 30.0;
/// Families that are nearer than this part of the widest difference between families are one.
const SLIGHT: f32 = 0.2;
/// A family is tiny if it has one piece, or is this many times smaller than an even share.
const TINY: usize = 8;
/// A tiny family stays only if it is this far from every other.
const DISTINCT: f32 = 600.0;
/// How much a merger's size counts against it. At 1 it is Ward's rule, which swallows rare colours.
const SIZE_POWER: f32 = 0.6;

/// The typical look of each family, with alike ones next to each other.
pub fn typical_looks(looks: impl ExactSizeIterator<Item = Look>) -> Vec<Look> {
    let wanted = family_count(looks.len());
    let fitted = fair_sample(looks);
    let clusters = settled(&fitted, spread_out(&fitted, CLUSTERS_A_FAMILY * wanted), 4);
    let merged = merged(clusters, wanted).iter().map(Total::mean).collect();
    in_order(settled(&fitted, merged, 2).iter().map(Total::mean).collect())
}

/// The index of the look in `typical` that is nearest to `look`.
pub fn nearest(look: &Look, typical: &[Look]) -> usize {
    let mut best = (i32::MAX, 0);
    for (index, other) in typical.iter().enumerate() {
        let distance = look.squared_distance(other);
        if distance < best.0 {
            best = (distance, index);
        }
    }
    best.1
}

/// The most families for so many pieces: 4 for 24, 8 for 300 and 13 for 5,000.
fn family_count(pieces: usize) -> usize {
    let count = (1.7 * (pieces as f32).ln() - 1.7).round() as usize;
    count.clamp(2, MOST_FAMILIES)
}

/// An even sample, in an order that depends only on the looks themselves.
fn fair_sample(looks: impl ExactSizeIterator<Item = Look>) -> Vec<Look> {
    let looks: Vec<Look> = looks.collect();
    let mut order: Vec<(u32, u32)> =
        looks.iter().zip(0..).map(|(look, index)| (FxBuildHasher.hash_one(look) as u32, index)).collect();
    order.sort_unstable();
    order.iter().step_by(looks.len().div_ceil(MOST_FITTED).max(1)).map(|&(_, index)| looks[index as usize]).collect()
}

/// At most `count` of `looks`. They are drawn by their squared distance from the earlier ones, as in k-means++.
fn spread_out(looks: &[Look], count: usize) -> Vec<Look> {
    let (mut chosen, mut gaps) = (Vec::new(), vec![i32::MAX; looks.len()]);
    for turn in 1..=count {
        let total: i64 = gaps.iter().copied().map(i64::from).sum();
        // Multiples of the golden ratio fall evenly, and need no generator.
        let mut left = (total as f64 * (turn as f64 * 0.618_034).fract()) as i64;
        let is_drawn = |&gap: &i32| {
            left -= i64::from(gap);
            left < 0
        };
        let Some(drawn) = gaps.iter().position(is_drawn).map(|index| looks[index]) else { break };
        gaps.iter_mut().zip(looks).for_each(|(gap, look)| *gap = look.squared_distance(&drawn).min(*gap));
        chosen.push(drawn);
    }
    chosen
}

/// The clusters after some rounds of k-means. None is empty.
fn settled(looks: &[Look], mut means: Vec<Look>, rounds: usize) -> Vec<Total> {
    let mut clusters = Vec::new();
    for _ in 0..rounds {
        clusters = vec![Total::default(); means.len()];
        looks.iter().for_each(|look| clusters[nearest(look, &means)].add(look));
        clusters.retain(|cluster| cluster.count > 0);
        means = clusters.iter().map(Total::mean).collect();
    }
    clusters
}

/// Merges clusters until at most `wanted` are left, all differ clearly, and none is tiny without cause.
fn merged(mut clusters: Vec<Total>, wanted: usize) -> Vec<Total> {
    let fewest = (clusters.iter().map(|cluster| cluster.count).sum::<usize>() / (TINY * wanted)).max(2);
    loop {
        let means: Vec<Look> = clusters.iter().map(Total::mean).collect();
        let distance = |(first, second): (usize, usize)| means[first].distance(&means[second]);
        let cost = |(first, second): (usize, usize)| {
            let (one, other) = (clusters[first].count as f32, clusters[second].count as f32);
            distance((first, second)).powi(2) * (one * other / (one + other)).powf(SIZE_POWER)
        };
        let limit = match clusters.len() > wanted {
            true => f32::INFINITY,
            false => SAME.max(SLIGHT * pairs(means.len()).map(distance).fold(0.0, f32::max)),
        };
        let cheapest = |is_allowed: &dyn Fn((usize, usize)) -> bool| {
            let allowed = pairs(means.len()).filter(|&pair| is_allowed(pair)).map(|pair| (cost(pair), pair));
            allowed.min_by(|one, other| one.0.total_cmp(&other.0))
        };
        let has_tiny = |(first, second): (usize, usize)| clusters[first].count.min(clusters[second].count) < fewest;
        let next = cheapest(&|pair| has_tiny(pair) && distance(pair) < DISTINCT)
            .or_else(|| cheapest(&|pair| distance(pair) < limit));
        let Some((_, (kept, gone))) = next else { return clusters };
        let gone = clusters.swap_remove(gone);
        clusters[kept].merge(&gone);
    }
}

/// Orders looks along a short path, from its darker end. Parts of the path are reversed while that shortens it.
fn in_order(mut looks: Vec<Look>) -> Vec<Look> {
    let step = |from: Option<&Look>, to: &Look| from.map_or(0, |from| from.distance(to) as i32);
    let gain = |looks: &[Look], (first, last): (usize, usize)| {
        let (before, after) = (looks[..first].last(), looks.get(last + 1));
        step(before, &looks[first]) + step(after, &looks[last])
            - step(before, &looks[last])
            - step(after, &looks[first])
    };
    while let Some((1.., (first, last))) = pairs(looks.len()).map(|pair| (gain(&looks, pair), pair)).max() {
        looks[first..=last].reverse();
    }
    if looks.first().map(Look::lightness) > looks.last().map(Look::lightness) {
        looks.reverse();
    }
    looks
}

/// Every two indices below `count`, the smaller first.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|second| (0..second).map(move |first| (first, second)))
}
