use std::time::Duration;

/// The limits that a server's owner can set.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Limits {
    /// The most players at one table at a time; as many onlookers may come besides
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_players, value_parser = clap::value_parser!(u32).range(1..=2000))]
    pub max_players: u32,
    /// The most connections to all tables together
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_connections)]
    pub max_connections: u32,
    /// The most tables that are kept
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.max_tables)]
    pub max_tables: u32,
    /// The largest game that may be shared, in MiB; its moves may then add as much again
    #[arg(long, value_name = "MIB", default_value_t = Self::USUAL.max_game_mib, value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub max_game_mib: u32,
    /// The most detail that a game with a large picture may bring, in MiB; with more, it is shared without
    #[arg(long, value_name = "MIB", default_value_t = Self::USUAL.max_detail_mib)]
    pub max_detail_mib: u32,
    /// The most that all tables together may store, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Self::USUAL.max_stored_mib)]
    pub max_stored_mib: u32,
    /// Deletes a table when nobody has come to it for this many days
    #[arg(long, value_name = "DAYS", default_value_t = Self::USUAL.expire_days, value_parser = clap::value_parser!(u32).range(1..))]
    pub expire_days: u32,
}

impl Limits {
    pub const USUAL: Self = Self {
        max_players: 500,
        max_connections: 5000,
        max_tables: 1000,
        max_game_mib: 300,
        max_detail_mib: 2000,
        max_stored_mib: 20_000,
        expire_days: 90,
    };

    pub(crate) fn game_bytes(self) -> u64 {
        u64::from(self.max_game_mib) << 20
    }

    pub(crate) fn detail_bytes(self) -> u64 {
        u64::from(self.max_detail_mib) << 20
    }

    pub(crate) fn stored_bytes(self) -> u64 {
        u64::from(self.max_stored_mib) << 20
    }

    pub(crate) fn expiry(self) -> Duration {
        Duration::from_secs(u64::from(self.expire_days) * 24 * 60 * 60)
    }
}
