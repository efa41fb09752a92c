//! The `voxyard` command.

fn main() -> std::process::ExitCode {
    voxyard::shell::main()
}
