//! Makes the engine's judges by self-play.

fn main() -> std::process::ExitCode {
    twenty48_solver::training::main()
}
