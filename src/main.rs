//! The `minesweeper` program.

fn main() -> std::process::ExitCode {
    minesweeper::run()
}
