//! Evaluators that grow and breed ships.

use super::engineering::{amount, environment_named};
use super::outfitting::hangar;
use crate::error::{Error, Result, clip, error};
use crate::evaluators::{Call, Cost, Detail, Evaluator};
use crate::extensions::ships::growth::{Grammar, Mutation, Wishes, low_level};
use crate::extensions::ships::library::Library;
use crate::extensions::ships::model::Ship;
use crate::value::{Type, Value};

const OPTIONS: [&str; 7] = ["frozen", "kinds", "blocks", "pcu", "hangar", "environment", "rate"];

pub fn all() -> Vec<Evaluator> {
    let makers = [
        Evaluator::scalar("grow", grow)
            .takes("grammar", Type::Text)
            .may_take("genome_or_options", Type::Any)
            .random()
            .help(
                "A ship of the grammar: the one that a genome or a low-level string stands for, \
                 or else a random one. Options: blocks, pcu, hangar, environment.",
            )
            .example("SELECT flyable(grow('frigate', 'cockpit corridor(4) thrusters'))", "true"),
        Evaluator::scalar("mutate", mutate)
            .reads(Detail::Summary)
            .takes("s", Type::Object)
            .may_take("options", Type::Record)
            .random()
            .help(
                "A grown ship after one change to its genome, without hull or paint. Options: \
                 frozen, kinds, blocks, pcu, hangar, environment, rate.",
            )
            .example("SELECT overlaps(mutate(grow('fighter'), {frozen: ['head']}))", "0"),
        Evaluator::scalar("crossover", crossover)
            .reads(Detail::Summary)
            .takes("a", Type::Object)
            .takes("b", Type::Object)
            .may_take("options", Type::Record)
            .random()
            .help(
                "The first ship with a part of the second, without hull or paint. Options: \
                 frozen, blocks, pcu, hangar.",
            )
            .example("SELECT overlaps(crossover(grow('fighter'), grow('fighter')))", "0"),
    ];
    let strings = [
        Evaluator::scalar("genome", |call| Ok(call.get::<&Ship>(0)?.details.genome.clone()))
            .reads(Detail::Summary)
            .help("The high-level string that a ship grew from, or NULL if it was imported.")
            .example("SELECT genome(grow('frigate', 'cockpit thrusters'))", "cockpit thrusters"),
        Evaluator::scalar("turtle", |call| Ok(low_level(call.get::<&Ship>(0)?.main())))
            .cost(Cost::Expensive)
            .help("The low-level string of a ship's main grid: commands that put every block.")
            .example("SELECT blocks(grow('frigate', turtle(grow('frigate', 'rib'))))", "8"),
    ];
    let for_survival = Evaluator::scalar("forSurvival", |call| {
        Ok(call.resource::<Library>()?.get(call.get(0)?)?.is_for_survival())
    })
    .takes("grammar", Type::Text)
    .gives(Type::Bool)
    .needs::<Library>()
    .help("Whether the grammar says that its ships are to be outfitted for survival.")
    .example("SELECT forSurvival('miner')", "true");
    let makers = makers.map(|one| one.gives(Type::Object).cost(Cost::Expensive).needs::<Library>());
    let strings = strings.map(|one| one.takes("s", Type::Object).gives(Type::Text));
    let all = makers.into_iter().chain(strings).chain([for_survival]);
    all.map(|one| one.group("Growing ships")).collect()
}

fn grow(call: &Call) -> Result<Ship> {
    let grammar = call.resource::<Library>()?.get(call.get(0)?)?;
    match call.get(1)? {
        Value::Text(genome) => grammar.read(&genome),
        Value::Null | Value::Record(_) => {
            wishes(call, 1, grammar)?.grow(grammar, &mut call.rng(), call.interrupt)
        }
        other => Err(error!(Type, "grow takes a genome or options, not {}", other.describe())),
    }
}

fn mutate(call: &Call) -> Result<Ship> {
    let parent = Parent::of(call, 0)?;
    let grammar = call.resource::<Library>()?.get(parent.grammar)?;
    let (wishes, mut random) = (wishes(call, 1, grammar)?, call.rng());
    let child = || grammar.mutate(parent.genome, &wishes, &mut random);
    Ok(descended(wishes.breed(child, call.interrupt)?, &[parent]))
}

fn crossover(call: &Call) -> Result<Ship> {
    let [a, b] = [Parent::of(call, 0)?, Parent::of(call, 1)?];
    if !a.grammar.eq_ignore_ascii_case(b.grammar) {
        let [a, b] = [a.grammar, b.grammar].map(clip);
        return Err(error!(Invalid, "a ship of `{a}` cannot be crossed with one of `{b}`"));
    }
    let grammar = call.resource::<Library>()?.get(a.grammar)?;
    let (wishes, mut random) = (wishes(call, 2, grammar)?, call.rng());
    let child = || grammar.crossover([a.genome, b.genome], &wishes, &mut random);
    Ok(descended(wishes.breed(child, call.interrupt)?, &[a, b]))
}

/// A ship that can be bred.
struct Parent<'a> {
    grammar: &'a str,
    genome: &'a str,
    /// Itself if it is stored, or else the stored ships that it came from.
    ids: &'a [i64],
}

impl<'a> Parent<'a> {
    fn of(call: &Call<'a>, place: usize) -> Result<Self> {
        let details = &call.get::<&Ship>(place)?.details;
        let Some((grammar, genome)) = details.grammar.as_deref().zip(details.genome.as_deref())
        else {
            let name = clip(details.name.as_deref().unwrap_or("this ship"));
            return Err(error!(Invalid, "`{name}` was not grown, so it has no genome to change")
                .with_hint("keep to grown ships with WHERE genome IS NOT NULL"));
        };
        let ids = if details.id.is_some() { details.id.as_slice() } else { &details.parents };
        Ok(Self { grammar, genome, ids })
    }
}

fn descended(mut child: Ship, parents: &[Parent]) -> Ship {
    for id in parents.iter().flat_map(|parent| parent.ids) {
        if !child.details.parents.contains(id) {
            child.details.parents.push(*id);
        }
    }
    child
}

fn wishes(call: &Call, place: usize, grammar: &dyn Grammar) -> Result<Wishes> {
    let options = call.options(place, &OPTIONS)?;
    // One name may stand for a list of one.
    let names = |key| match options.get::<Value>(key)? {
        Some(Value::Text(name)) => Ok(Some(vec![name.to_string()])),
        _ => options.get::<Vec<String>>(key),
    };
    let mut wishes = Wishes::default();
    for name in names("frozen")?.unwrap_or_default() {
        let modules = grammar.modules();
        let found = modules.iter().position(|module| module.eq_ignore_ascii_case(&name));
        wishes.frozen.push(found.ok_or_else(|| Error::unknown("module", &name, &modules))?);
    }
    if let Some(kinds) = names("kinds")? {
        let kind = |name: &String| {
            let known = Mutation::ALL.map(Mutation::name);
            let found = known.iter().position(|kind| kind.eq_ignore_ascii_case(name));
            found
                .map(|index| Mutation::ALL[index])
                .ok_or_else(|| Error::unknown("mutation", name, known))
        };
        wishes.kinds = kinds.iter().map(kind).collect::<Result<_>>()?;
    }
    let environment = options.get("environment")?.map(environment_named).transpose()?;
    wishes.planet = environment.is_some_and(|place| place.gravity > 0.0 && place.air > 0.0);
    (wishes.most_pcu, wishes.hangar) = (amount(&options, "pcu")?, hangar(&options)?);
    (wishes.blocks, wishes.rate) = (options.get("blocks")?, options.get("rate")?);
    if let Some(blocks) = wishes.blocks.filter(|blocks| !(1.0..f64::MAX).contains(blocks)) {
        return Err(error!(Invalid, "option `blocks` must be 1 or more, not {blocks}"));
    }
    if let Some(rate) = wishes.rate.filter(|rate| !(0.0..=1.0).contains(rate)) {
        return Err(error!(Invalid, "option `rate` must lie between 0 and 1, not {rate}"));
    }
    Ok(wishes)
}
