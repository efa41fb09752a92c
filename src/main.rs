//! The `voxyard` command.

mod shell;

fn main() -> std::process::ExitCode {
    shell::main()
}
