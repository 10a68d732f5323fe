//! What is cached for one puzzle, and when it must be listed, baked and sent again.

use piecewise_core::jigsaw::{Jigsaw, Params, PieceId};
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::TableBox;

use super::atlas::Tier;
use super::bake::Oven;
use super::batch::{Batch, Roles};
use super::shapes::Shapes;
use crate::Gpu;

/// The first frame bakes this many batches, so that an ordinary puzzle opens finished. Later frames bake one.
const OPENING_BATCHES: usize = 4;

pub(super) struct Puzzle {
    pub(super) params: Params,
    pub(super) shapes: Shapes,
    pub(super) resting: Batch,
    pub(super) floating: Batch,
    roles: Roles,
    /// The scene's revision and the ideal tier when the batches were listed.
    listed_for: Option<(u64, Option<Tier>)>,
}

impl Puzzle {
    pub(super) fn new(gpu: &Gpu, oven: &mut Oven, game: &Jigsaw) -> Self {
        Self {
            params: game.params().clone(),
            shapes: Shapes::new(gpu, oven, game.cut()),
            resting: Batch::new(gpu),
            floating: Batch::new(gpu),
            roles: Roles {
                is_floating: vec![false; game.cut().piece_count() as usize],
                is_selected: vec![false; game.cut().piece_count() as usize],
            },
            listed_for: None,
        }
    }

    /// Lists and bakes what the resting and the floating pieces need for their `sights`. Returns whether the resting
    /// ones changed, and the number of bytes sent.
    pub(super) fn update(
        &mut self,
        gpu: &Gpu,
        oven: &mut Oven,
        scene: &Scene,
        sights: [TableBox; 2],
        zoom: f64,
    ) -> (bool, u64) {
        let ideal = self.shapes.ideal_tier(zoom);
        let listed_for = self.listed_for.replace((scene.revision, ideal));
        let is_stale = listed_for != self.listed_for;
        let floating: &[PieceId] = scene.floating.map_or(&[], |floating| floating.pieces);
        if is_stale {
            for (role, pieces) in
                [(&mut self.roles.is_floating, floating), (&mut self.roles.is_selected, scene.selection)]
            {
                role.fill(false);
                pieces.iter().for_each(|piece| role[piece.index()] = true);
            }
        }
        let relist_resting = is_stale || !self.resting.covers(sights[0]);
        let relist_floating = is_stale || (!floating.is_empty() && !self.floating.covers(sights[1]));
        if relist_resting {
            self.resting.list_resting(scene, &self.roles, sights[0]);
        }
        if relist_floating {
            self.floating.list_floating(scene.game, floating, &self.roles, sights[1]);
        }
        let mut tier_changed = false;
        if relist_resting || relist_floating {
            let layers = [(&self.resting, sights[0]), (&self.floating, sights[1])];
            let by_urgency = [false, true].map(|in_sight| layers.map(|(batch, sight)| batch.pieces(sight, in_sight)));
            tier_changed = self.shapes.want(by_urgency.into_iter().flatten().flatten().collect(), ideal);
        }

        // A bake can take any slot that is not wanted at its size, so both layers must look again.
        let shapes_changed = tier_changed || self.shapes.is_baking();
        let batches = if listed_for.is_none() { OPENING_BATCHES } else { 1 };
        let mut bytes_sent = (0..batches).map(|_| self.shapes.bake_some(gpu, oven, scene.game.cut())).sum();
        for (batch, relisted) in [(&mut self.resting, relist_resting), (&mut self.floating, relist_floating)] {
            if relisted || shapes_changed {
                bytes_sent += batch.send(gpu, &mut self.shapes);
            }
        }
        (relist_resting || shapes_changed, bytes_sent)
    }
}
