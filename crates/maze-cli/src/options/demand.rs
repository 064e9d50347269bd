use clap::Args;
use maze_solve::check::{Count, Demand, RouteKind};

use super::values::named;
use crate::report::Message;

#[derive(Args)]
pub struct DemandArgs {
    /// Which route or walk is right; any is one that visits no tile twice [default: shortest, or right-hand
    /// with --trace]
    #[arg(short, long, value_parser = named::<RouteKind>())]
    method: Option<RouteKind>,

    /// Demand a frame for every move, backing up included, in place of a route
    #[arg(long)]
    trace: bool,

    /// Demand a number in place of a route: its moves, or its tiles
    #[arg(long, value_name = "COUNT", conflicts_with = "trace", value_parser = named::<Count>())]
    answer: Option<Count>,
}

impl DemandArgs {
    pub fn demand(&self) -> Result<Demand, Message> {
        let kind = self.method.unwrap_or(if self.trace { RouteKind::RightHand } else { RouteKind::Shortest });
        match (self.trace, self.answer, kind) {
            (true, _, RouteKind::Shortest | RouteKind::Any) => {
                Err(Message::error("--trace judges a wall follower's walk")
                    .help("use --method left-hand or right-hand"))
            }
            (true, ..) => Ok(Demand::Trace(kind.method())),
            (_, Some(_), RouteKind::Any) => Err(Message::error("a number cannot be checked for any route")
                .help("leave out --method or --answer")),
            (_, Some(count), _) => Ok(Demand::Number(count, kind.method())),
            (_, None, _) => Ok(Demand::Route(kind)),
        }
    }
}
