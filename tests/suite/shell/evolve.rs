use std::fs;

use super::{run, run_in};

#[test]
fn help_lists_the_settings_of_the_script() {
    let help = run(&["evolve", "--help"], "").output();
    for setting in ["  blocks=", "  color=", "  environment="] {
        assert!(help.contains(setting), "{help}");
    }
}

#[test]
fn a_grammar_file_is_imported_and_evolved_into_the_chosen_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("wasp.grammar"),
        include_str!("../../../grammars/fighter.grammar"),
    )
    .unwrap();
    let arguments = [
        "evolve",
        "--grammar",
        "wasp.grammar",
        "--generations",
        "1",
        "--out",
        "nest",
        "--set",
        "colour=1",
    ];
    let ran = run_in(folder.path(), &arguments, "");
    assert!(ran.status == 0 && ran.out.contains("wasp-"), "{ran:#?}");
    assert!(ran.err.contains("evolve has no setting `colour`"), "{ran:#?}");
    assert!(folder.path().join("nest/fleet.png").is_file());
    let query = "SELECT max(generation) AS last FROM progress";
    assert_eq!(
        run_in(folder.path(), &["fleet.db", "--format", "json"], query).output(),
        "[{\"last\":1}]\n"
    );
}

#[test]
fn an_unknown_grammar_is_named() {
    let ran = run(&["evolve", "--grammar", "frigat"], "").fails(1, "did you mean `frigate`");
    assert!(!ran.err.contains("evolve.vql"), "{ran:#?}");
    run(&["evolve", "--grammar", "absent.grammar"], "").fails(1, "absent.grammar");
}
