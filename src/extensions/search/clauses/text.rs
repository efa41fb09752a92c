//! From an archive's definition, and the values in its clauses, back to text.

use crate::engine::extension::Context;
use crate::error::{Result, error};
use crate::extensions::search::ObjectMembers;
use crate::extensions::search::storage::{ArchiveHeader, AxisDefinition, Cells, Definition};
use crate::store::quote;
use crate::value::{Literal, Value};

/// An operand that gives exactly `value`, whatever stands beside it.
pub fn spelt(context: &Context<'_>, value: &Value) -> Result<String> {
    let listed = |items: Vec<Result<String>>| -> Result<String> {
        Ok(items.into_iter().collect::<Result<Vec<_>>>()?.join(", "))
    };
    let all = |items: &[Value]| listed(items.iter().map(|item| spelt(context, item)).collect());
    let text = match value {
        Value::Real(real) if real.is_infinite() => format!("{}e999", 9.0_f64.copysign(*real)),
        Value::List(items) => format!("[{}]", all(items)?),
        Value::Vector(_) => format!("vector([{}])", all(&value.get::<Vec<Value>>()?)?),
        Value::Record(record) => {
            let entries = record.iter().map(|(key, item)| {
                Ok(format!("{}: {}", Literal(&key.into()), spelt(context, item)?))
            });
            format!("{{{}}}", listed(entries.collect())?)
        }
        Value::Ship(object) => match object.id().zip(context.resource::<ObjectMembers>()?) {
            Some((id, table)) => format!("(SELECT it FROM {} it WHERE it.id = {id})", table.name()),
            None => {
                return Err(error!(Type, "an {object} cannot be stored in a clause")
                    .with_hint("INSERT it, and select it from its table"));
            }
        },
        _ => Literal(value).to_string(),
    };
    Ok(if text.starts_with('-') { format!("({text})") } else { text })
}

/// The CREATE statement that makes an archive with this definition.
pub fn statement(header: &ArchiveHeader, definition: &Definition) -> String {
    let Definition { alias, fitness, require, prefer, keep, subdivide, objectives, .. } =
        definition;
    let [name, source, alias] = [&header.name, &header.source, alias].map(|name| quote(name));
    let prefer = prefer.iter().map(|one| format!("{} WORTH {:?}", one.condition, one.worth));
    let objectives =
        objectives.iter().map(|it| format!("{} FROM {:?}", it.expression, it.reference));
    let listed = |items: Vec<String>, between| (!items.is_empty()).then(|| items.join(between));
    let bracketed = |items| listed(items, ", ").map(|items| format!("({items})"));
    let crowded = if definition.when_crowded { " WHEN CROWDED" } else { "" };
    let clauses = [
        ("AXES", bracketed(definition.measures().map(measure).collect())),
        ("CELLS", definition.cells.as_ref().map(cells)),
        ("FITNESS", Some(fitness.clone())),
        ("OBJECTIVES", bracketed(objectives.collect())),
        ("REQUIRE", listed(require.clone(), " AND ")),
        ("PREFER", listed(prefer.collect(), ", ")),
        ("BONUS", definition.bonus.clone()),
        ("KEEP", Some(keep.to_string())),
        ("INFEASIBLE KEEP", definition.infeasible_keep.map(|keep| keep.to_string())),
        ("INFEASIBLE FITNESS", definition.infeasible_fitness.clone()),
        ("SUBDIVIDE", (*subdivide > 0).then(|| format!("{subdivide}{crowded}"))),
        ("LIFESPAN", definition.lifespan.map(|generations| generations.to_string())),
        (
            "THRESHOLD",
            definition.threshold.map(|bar| format!("{:?} RATE {:?}", bar.start, bar.rate)),
        ),
        (
            "NOVELTY",
            definition.novelty.map(|it| format!("{:?} NEIGHBOURS {}", it.threshold, it.neighbours)),
        ),
    ];
    let clauses =
        clauses.into_iter().filter_map(|(word, text)| Some(format!("\n  {word} {}", text?)));
    format!("CREATE ARCHIVE {name} OF {source} {alias}{}", clauses.collect::<String>())
}

fn measure(axes: &[AxisDefinition]) -> String {
    let AxisDefinition { name, expression, bins, item, .. } = &axes[0];
    let name = if name == expression { String::new() } else { format!(" AS {}", quote(name)) };
    let end = |end: fn(&AxisDefinition) -> f64| match item {
        Some(_) => format!("{:?}", axes.iter().map(end).collect::<Vec<_>>()),
        None => format!("{:?}", end(&axes[0])),
    };
    let bins = bins.map_or(String::new(), |bins| format!(" BINS {bins}"));
    format!("{expression}{name} FROM {} TO {}{bins}", end(|it| it.low), end(|it| it.high))
}

fn cells(Cells { count, centres, are_given }: &Cells) -> String {
    match centres.len().checked_div(*count) {
        Some(axes @ 1..) if *are_given => format!("{:?}", centres.chunks(axes).collect::<Vec<_>>()),
        _ => count.to_string(),
    }
}
