//! The `voxyard` command.

fn main() -> std::process::ExitCode {
    voxyard::shell::main(std::env::args_os().collect()).into()
}
