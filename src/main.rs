//! The `plylab` command.

fn main() -> std::process::ExitCode {
    plylab::cli::main()
}
