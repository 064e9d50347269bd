use clap::Args;
use maze_solve::{Method, check::Demand};

use super::values::named_if;
use crate::report::Message;

#[derive(Args)]
pub struct DemandArgs {
    /// Demand exactly this method's route or walk [default: shortest, or right-hand with --trace]
    #[arg(short, long, value_parser = named_if(|method: Method| method != Method::Tremaux))]
    method: Option<Method>,

    /// Demand a frame for every move, with X on the walker's tile, in place of a marked route
    #[arg(long)]
    trace: bool,
}

impl DemandArgs {
    pub fn demand(&self) -> Result<Demand, Message> {
        match (self.trace, self.method) {
            (true, Some(Method::Shortest)) => Err(Message::error("--trace judges a wall follower's walk")
                .help("use --method left-hand or right-hand")),
            (true, method) => Ok(Demand::Trace(method.unwrap_or(Method::RightHand))),
            (false, method) => Ok(Demand::Route(method.unwrap_or(Method::Shortest))),
        }
    }
}
