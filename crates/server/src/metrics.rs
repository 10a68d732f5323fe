//! The figures that `/metrics` gives. None of them names a table or a player.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub(crate) struct Metrics {
    pub(crate) connections: Gauge,
    pub(crate) tables: Gauge,
    pub(crate) open_tables: Gauge,
    pub(crate) stored_bytes: Gauge,
    pub(crate) moves: Counter,
    pub(crate) received_bytes: Counter,
    pub(crate) sent_bytes: Counter,
    pub(crate) farewells: Family<[(&'static str, String); 1], Counter>,
    pub(crate) sync_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            connections: Gauge::default(),
            tables: Gauge::default(),
            open_tables: Gauge::default(),
            stored_bytes: Gauge::default(),
            moves: Counter::default(),
            received_bytes: Counter::default(),
            sent_bytes: Counter::default(),
            farewells: Family::default(),
            sync_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 12)),
        }
    }
}

impl Metrics {
    /// The figures in OpenMetrics' text format.
    pub(crate) fn text(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("piecewise");
        registry.register("connections", "Open WebSocket connections", self.connections.clone());
        registry.register("tables", "Tables that are kept", self.tables.clone());
        registry.register("open_tables", "Tables that are in memory", self.open_tables.clone());
        registry.register("stored_bytes", "The size of all tables' saves", self.stored_bytes.clone());
        registry.register("moves", "Moves that were stored", self.moves.clone());
        registry.register("received_bytes", "The contents of frames from clients", self.received_bytes.clone());
        registry.register("sent_bytes", "The contents of frames to clients", self.sent_bytes.clone());
        registry.register("farewells", "Connections that the server has ended, by reason", self.farewells.clone());
        registry.register("sync_seconds", "How long a batch took to reach the disk", self.sync_seconds.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).map(|()| text)
    }
}
