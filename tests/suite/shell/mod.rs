//! The `voxyard` command, as scripts and people use it.
#![cfg(feature = "cli")]

mod commands;
mod evolve;
mod flags;
#[cfg(unix)]
mod terminal;

use std::path::Path;

use assert_cmd::Command;

/// What a run of the command left behind.
#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run_in(folder: &Path, arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_voxyard"));
    let output = command.current_dir(folder).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

impl Ran {
    /// The output of a run that must succeed in silence.
    #[track_caller]
    fn output(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    fn fails(self, status: i32, cause: &str) -> Self {
        assert!(self.status == status && self.err.contains(cause), "{self:#?}");
        self
    }
}
