//! The layout of `src/` that `docs/architecture.md` describes.

mod imports;

use std::collections::{BTreeMap, BTreeSet};

use imports::{Library, Place, place};

/// The core, then what is built on it. Each may use only those before it.
const CORE: &str = "error interrupt geometry io value language evaluators store engine";
const ABOVE_THE_CORE: &str = "extensions api studio shell";
const ENGINE: &str = "event workers extension session ir bind plan run compiled write schema connect attached services script";

/// The imports by which one child of `parent` uses a later one, and the children not in `order`.
fn upward_imports(library: &Library, parent: &str, order: &str) -> Vec<String> {
    let parent = place(parent);
    let child = |module: &Place| module.strip_prefix(&parent[..])?.first().cloned();
    let rank = |name: &String| order.split(' ').position(|known| known == name);
    let unlisted = library.0.keys().filter_map(child).filter(|name| rank(name).is_none());
    let upward = library.imports().into_iter().filter(|(from, to)| {
        child(from).zip(child(to)).is_some_and(|(from, to)| rank(&from) < rank(&to))
    });
    let upward = upward.map(|(from, to)| format!("{} uses {}", from.join("::"), to.join("::")));
    unlisted.map(|name| format!("{name} is no layer")).chain(upward).collect()
}

/// The folders that come back to themselves through the files and folders beside them.
fn folders_in_a_circle(library: &Library) -> Vec<String> {
    let mut uses = BTreeMap::<Place, BTreeSet<Place>>::new();
    for (from, to) in library.imports() {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        if let (Some(from), Some(to)) = (from.get(..=shared), to.get(..=shared)) {
            uses.entry(from.to_vec()).or_default().insert(to.to_vec());
        }
    }
    let comes_back = |folder: &&Place| {
        let (mut reached, mut next) = (BTreeSet::new(), vec![*folder]);
        while let Some(module) = next.pop() {
            next.extend(uses.get(module).into_iter().flatten().filter(|to| reached.insert(*to)));
        }
        reached.contains(folder)
    };
    let folders = uses.keys().filter(|module| library.is_folder(module));
    folders.filter(comes_back).map(|folder| folder.join("::")).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let library = Library::read();
    assert_eq!(upward_imports(&library, "", &format!("{CORE} {ABOVE_THE_CORE}")), [""; 0]);
    assert_eq!(upward_imports(&library, "engine", ENGINE), [""; 0]);
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    assert_eq!(folders_in_a_circle(&Library::read()), [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_spelt() {
    for (spelling, is_circle) in [
        ("use crate::high::inner::Thing;", true),
        ("use super::super::{high::{Thing as Other}};", true),
        ("use crate::Thing;", true),
        ("use crate::high::*;", true),
        ("fn f(_: Vec<crate::high::Thing>) {}", true),
        ("fn f() { println!(\"{}\", crate::high::Thing::NAME) }", true),
        ("use crate::between::Relay;", true),
        ("/// crate::high::Thing\nconst A: &str = \"crate::high::Thing\";", false),
        ("use other_crate::high::Thing;", false),
    ] {
        let library = Library::of(&|module| {
            String::from(match &*module.join("::") {
                "" => "mod low; mod between; mod high; pub use high::Thing;",
                "low" => "mod inner;",
                "low::inner" => spelling,
                "between" => "pub struct Relay(crate::Thing);",
                "high" => "mod inner; pub use inner::Thing;",
                _ => "use crate::low; pub struct Thing;",
            })
        });
        assert_eq!(!folders_in_a_circle(&library).is_empty(), is_circle, "{spelling}");
        let upward = upward_imports(&library, "", "low between high");
        assert!(upward.contains(&"between uses high::inner".to_owned()));
        assert_eq!(upward.iter().any(|fault| fault.starts_with("low")), is_circle, "{spelling}");
    }
}

#[test]
fn an_extension_sees_the_engine_only_through_its_interface() {
    let library = Library::read();
    let used = library.imports().into_iter();
    let used = used.filter(|(from, to)| {
        from.starts_with(&place("extensions")) && to.starts_with(&place("engine"))
    });
    let parts: BTreeSet<String> = used.map(|(_, to)| to[1].clone()).collect();
    assert_eq!(parts, ["extension".to_owned()].into());
}

#[test]
fn the_studio_and_the_shell_use_only_the_public_library() {
    let library = Library::read();
    let is_tool = |name: &[String]| name.first().is_some_and(|it| it == "studio" || it == "shell");
    for (name, module) in library.0.iter().filter(|(name, _)| is_tool(name)) {
        let is_inner = |path: &&Place| {
            path[0] == "crate" && library.0.contains_key(&path[1..2]) && !is_tool(&path[1..])
        };
        assert_eq!(module.paths.iter().find(is_inner), None, "{name:?}");
    }
}

#[test]
fn only_the_store_the_engine_and_extensions_know_sqlite() {
    let library = Library::read();
    let users = library
        .0
        .iter()
        .filter(|(_, module)| module.paths.iter().any(|path| path[0] == "rusqlite"));
    let layers: BTreeSet<&str> = users.map(|(name, _)| name[0].as_str()).collect();
    assert_eq!(layers, ["engine", "extensions", "store"].into());
}

#[test]
fn the_core_names_no_ship_world_or_archive() {
    // The syntax, and the public face of `Value::Ship`.
    let exempt_modules = ["language", "value::object"].map(place);
    let exempt_text = [
        "Value::Ship",
        "Self::Ship",
        "{Object, ShipRef}",
        "/// A ship, stored or not.",
        "Ship(ShipRef)",
    ];
    let subjects = ["ship", "world", "archive", "blueprint", "voxel", "influence", "walking"];

    let (library, mut faults) = (Library::read(), Vec::new());
    let is_core =
        |name: &Place| name.first().is_some_and(|layer| CORE.split(' ').any(|core| core == layer));
    for (name, module) in &library.0 {
        if !is_core(name) || exempt_modules.iter().any(|exempt| name.starts_with(exempt)) {
            continue;
        }
        for line in module.text.lines() {
            let rest =
                exempt_text.iter().fold(line.to_owned(), |line, text| line.replace(text, ""));
            if words(&rest).iter().any(|word| subjects.contains(&word.trim_end_matches('s'))) {
                faults.push(format!("{}: {}", name.join("::"), line.trim()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// In lower case, with names in camel case or snake case taken apart.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut previous) = (vec![String::new()], ' ');
    for letter in text.chars() {
        if !letter.is_alphabetic() || letter.is_uppercase() && previous.is_lowercase() {
            words.push(String::new());
        }
        words.last_mut().unwrap().extend(letter.to_lowercase().filter(|it| it.is_alphabetic()));
        previous = letter;
    }
    words
}
