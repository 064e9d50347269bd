//! The `maze-cli` program.

#[global_allocator]
static ALLOCATOR: maze_cli::Allocator = maze_cli::Allocator;

fn main() -> std::process::ExitCode {
    maze_cli::run().into()
}
