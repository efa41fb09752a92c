//! voxyard beside its peers, on the same work in the same run.
//!
//! `cargo bench` runs every group; `cargo bench -- queries tactics` runs those named. The
//! experiments on search measure no speed and take minutes, so they run only when named.
#![expect(clippy::disallowed_methods, reason = "the peers open their own files")]

mod bindings;
mod blueprints;
mod evolution;
mod grammars;
mod growth;
mod hulls;
mod joins;
mod meshes;
mod queries;
mod studio;
mod support;
mod tactics;
mod zones;

const GROUPS: [(&str, fn()); 12] = [
    ("queries", queries::run),
    ("joins", joins::run),
    ("zones", zones::run),
    ("blueprints", blueprints::run),
    ("grammars", grammars::run),
    ("hulls", hulls::run),
    ("evolution", evolution::run),
    ("tactics", tactics::run),
    ("meshes", meshes::run),
    ("studio", studio::run),
    ("bindings", bindings::run),
    ("growth", growth::run),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let experiments = evolution::EXPERIMENTS.into_iter().filter(|_| !wanted.is_empty());
    for (name, run) in GROUPS.into_iter().chain(experiments) {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}
