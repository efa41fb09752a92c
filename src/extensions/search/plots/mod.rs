//! Rows of numbers as a heat map or a line chart.

mod bands;
mod draw;

use crate::engine::extension::{Context, Export};
use crate::error::{Result, error};
use crate::evaluators::Options;
use crate::geometry::{Bounds, Point};
use crate::io::canvas::Canvas;
use crate::value::{Rows, Type, Value};
use bands::Band;
use draw::{MOST_CURVES, MOST_PANELS, Mark, Panel, Patch};

pub fn export(context: &Context<'_>, export: &Export) -> Result<()> {
    export.write_drawing(context, &["x", "y", "band"], |options| {
        chart(&export.rows.hold(context.interrupt)?, options)
    })
}

fn chart(rows: &Rows, options: &Options) -> Result<Vec<u8>> {
    let (x, y) = (options.get::<&str>("x")?, options.get::<&str>("y")?);
    let band = options.get::<&str>("band")?.map(Band::named).transpose()?;
    let numbers = columns_of(rows, |ty| ty.is_numeric() || ty == Type::Bool);
    let canvas = match (columns_of(rows, Type::is_geometry).first(), numbers.as_slice()) {
        (Some(_), _) if band.is_some() => {
            return Err(error!(
                Invalid,
                "a band belongs to a line chart, and a geometry makes a map"
            ));
        }
        (Some(&area), &[.., value]) => {
            heat_map(rows, area, value, [x.unwrap_or("x"), y.unwrap_or("y")])?
        }
        (None, &[along, ref measures @ ..]) if !measures.is_empty() => {
            line_chart(rows, along, measures, [x, y], band)?
        }
        _ => {
            return Err(error!(Type, "these columns make no picture").with_hint(
                "select ships, a geometry and a number for a heat map, or two numbers for a chart",
            ));
        }
    };
    canvas.png()
}

/// The columns whose values are all of a `wanted` type. One of NULLs goes by its declared type.
fn columns_of(rows: &Rows, wanted: impl Fn(Type) -> bool) -> Vec<usize> {
    let is_wanted = |&place: &usize| {
        let values = rows.iter().map(|row| &row[place]).filter(|value| !value.is_null());
        let mut types = values.map(Value::ty);
        wanted(types.next().unwrap_or(rows.types()[place])) && types.all(&wanted)
    };
    (0..rows.columns().len()).filter(is_wanted).collect()
}

fn heat_map(rows: &Rows, area: usize, value: usize, [x, y]: [&str; 2]) -> Result<Canvas> {
    let placed = rows.iter().filter(|row| !row[area].is_null());
    let patch = |row: &[Value]| {
        let outline = if let Value::Polygon(it) = &row[area] { Some(it.clone()) } else { None };
        Ok(Patch { area: row[area].get::<Bounds>()?, outline, value: row[value].as_real() })
    };
    Ok(draw::heat_map([x, y, &rows.columns()[value]], placed.map(patch).collect::<Result<_>>()?))
}

fn line_chart(
    rows: &Rows,
    along: usize,
    measures: &[usize],
    [x, y]: [Option<&str>; 2],
    band: Option<Band>,
) -> Result<Canvas> {
    if measures.len() > MOST_PANELS {
        let count = measures.len();
        return Err(error!(Limit, "a chart shows at most {MOST_PANELS} measures, not {count}"));
    }
    let (series, groups): (Vec<_>, Vec<_>) = series(rows)?.into_iter().unzip();
    let curve = |group: &[&[Value]], measure: usize| {
        let point = |row: &&[Value]| {
            let [x, y] = [along, measure].map(|place| row[place].as_real());
            Some(Point::from([x?, y?])).filter(|point| point.x.is_finite() && point.y.is_finite())
        };
        let mut points: Vec<_> = group.iter().filter_map(point).collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        match band {
            Some(band) => points.chunk_by(|a, b| a.x == b.x).map(|all| band.mark(all)).collect(),
            None => points.into_iter().map(|at| Mark { at, band: [at.y; 2] }).collect(),
        }
    };
    let panel = |&measure: &usize| Panel {
        name: y.filter(|_| measures.len() == 1).unwrap_or(&rows.columns()[measure]).to_owned(),
        curves: groups.iter().map(|group| curve(group, measure)).collect(),
    };
    let panels: Vec<_> = measures.iter().map(panel).collect();
    Ok(draw::line_chart(x.unwrap_or(&rows.columns()[along]), &series, &panels))
}

/// A curve's name, and its rows.
type Series<'a> = (String, Vec<&'a [Value]>);

/// The rows, grouped and named by what their text columns hold.
fn series(rows: &Rows) -> Result<Vec<Series<'_>>> {
    let labels = columns_of(rows, |ty| ty == Type::Text);
    let mut series: Vec<Series<'_>> = Vec::new();
    for row in rows.iter() {
        let parts: Vec<_> = labels.iter().map(|&place| row[place].to_string()).collect();
        let name = parts.join(", ");
        match series.iter().position(|(known, _)| *known == name) {
            Some(place) => series[place].1.push(row),
            None if series.len() < MOST_CURVES => series.push((name, vec![row])),
            None => {
                return Err(error!(Limit, "a chart shows at most {MOST_CURVES} curves")
                    .with_hint("each value of a text column gets a curve of its own"));
            }
        }
    }
    Ok(series)
}
