use clap::Args;
use maze_gen::SEED_LIMIT;
use rand::{TryRng, rngs::SysRng};

use crate::report;

#[derive(Args)]
pub struct SeedArg {
    /// The same seed and options give the same result everywhere [default: drawn, and shown on stderr]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArg {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    pub fn given_or_drawn(&self) -> anyhow::Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let seed = SysRng.try_next_u64().map_err(|error| anyhow::anyhow!("cannot draw a seed: {error}"))?
            % SEED_LIMIT;
        report::say(format_args!("seed: {seed}"));
        Ok(seed)
    }
}
