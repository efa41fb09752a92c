//! What the fuzz targets share. Any error is a fine answer; a panic, a hang or a flood of memory is not.

use std::time::Duration;

use voxyard::{Database, Options, Record, Script, Value};

pub fn options() -> Options {
    Options::new().files(false).threads(1).timeout(Duration::from_millis(250))
}

/// Runs `script` with the input as `$.input`, and then takes back whatever it did.
pub fn attempt(database: &Database, script: &str, input: &[u8]) {
    let context = Record::from_iter([("input", Value::Blob(input.into()))]);
    // On a busy machine even this can run past the time limit.
    if database.execute("BEGIN").is_err() {
        return;
    }
    if let Err(error) = database.run_script(Script::new(script).context(&context), |_| Ok(())) {
        assert!(!error.report(false).is_empty());
    }
    if database.in_transaction() {
        database.execute("ROLLBACK").unwrap();
    }
}

/// A target that runs `$script` on a database in memory, on which `$setup` has run.
#[macro_export]
macro_rules! target {
    ($setup:expr, |$input:ident| $script:expr) => {
        static DATABASE: std::sync::LazyLock<voxyard::Database> = std::sync::LazyLock::new(|| {
            let database = $crate::options().in_memory().unwrap();
            database.execute($setup).unwrap();
            database
        });
        libfuzzer_sys::fuzz_target!(|$input: &[u8]| $crate::attempt(&DATABASE, $script, $input));
    };
}
