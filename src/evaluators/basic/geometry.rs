//! Points, boxes, lines and polygons, and points as vectors.

use crate::error::{Result, error};
use crate::evaluators::{Call, Evaluator};
use crate::geometry::wkt::{self, Outline};
use crate::geometry::{Bounds, Line, Point, Polygon, Shape};
use crate::value::{Array, Type, Value};

pub fn all() -> Vec<Evaluator> {
    [constructors(), relations(), measures(), vectors()].into_iter().flatten().collect()
}

fn constructors() -> Vec<Evaluator> {
    vec![
        Evaluator::scalar("point", point)
            .kernel(points)
            .takes("x", Type::Real)
            .takes("y", Type::Real)
            .may_take("z", Type::Real)
            .accepts_null()
            .gives(Type::Point)
            .help("The point with these coordinates, which must be finite; z is 0 if left out.")
            .example("SELECT point(3, 4)", "point(3, 4, 0)"),
        Evaluator::scalar("box", |call| Ok(Bounds::new(call.get(0)?, call.get(1)?)))
            .takes("low", Type::Point)
            .takes("high", Type::Point)
            .gives(Type::Box)
            .help("The axis-aligned box between two opposite corners, given in any order.")
            .example("SELECT box(point(2, 0), point(0, 2)).high", "point(2, 2, 0)"),
        Evaluator::scalar("line", |call| Line::from_parts(call.arguments[0].line_parts()?))
            .takes("corners", Type::List)
            .gives(Type::Line)
            .help("The line through these corners. A list of such lists is a line of several parts.")
            .example("SELECT length(line([point(0, 0), point(4, 0), point(4, 3)]))", "7.0"),
        Evaluator::scalar("polygon", |call| Polygon::from_parts(call.arguments[0].polygon_parts()?))
            .takes("corners", Type::List)
            .gives(Type::Polygon)
            .help(
                "The flat polygon with these corners, which may be concave but may not cross \
                 itself. A list of such rings is an outline and its holes, and a list of those is \
                 a polygon of several parts.",
            )
            .example("SELECT area(polygon([point(0, 0), point(4, 0), point(0, 3)]))", "6.0"),
        Evaluator::scalar("geometry", |call| from_wkt(wkt::read(call.get(0)?)?))
            .takes("wkt", Type::Text)
            .gives(Type::Geometry)
            .help("The point, line or polygon that this well-known text spells; NULL if it is empty.")
            .example("SELECT area(geometry('POLYGON ((0 0, 4 0, 0 3, 0 0))'))", "6.0"),
        Evaluator::scalar("boundary", |call| call.get::<Polygon>(0)?.boundary())
            .takes("zone", Type::Polygon)
            .gives(Type::Line)
            .help("The edges of a polygon and of its holes, as a line.")
            .example(
                "SELECT distance(point(1, 2), boundary(polygon([point(0, 0), point(9, 0), point(0, 9)])))",
                "1.0",
            ),
        Evaluator::scalar("expand", expand)
            .takes("shape", Type::Geometry)
            .takes("margin", Type::Real)
            .gives(Type::Box)
            .help("The shape's bounding box, grown by the margin on every side.")
            .example("SELECT expand(point(5, 5), 2).low", "point(3, 3, -2)"),
    ]
}

fn relations() -> Vec<Evaluator> {
    let between =
        |evaluator: Evaluator| evaluator.takes("a", Type::Geometry).takes("b", Type::Geometry);
    vec![
        between(Evaluator::scalar("distance", distance))
            .kernel(|sides, rows| pairs(sides, rows, |a, b, _| a.distance(b)).map(Array::Reals))
            .gives(Type::Real)
            .help("The straight-line distance between the nearest points of two shapes.")
            .example("SELECT distance(point(0, 0), box(point(3, 4), point(9, 9)))", "5.0"),
        between(Evaluator::scalar("within", within))
            .kernel(all_within)
            .takes("radius", Type::Real)
            .gives(Type::Bool)
            .help("Whether two shapes are at most the radius apart.")
            .example("SELECT within(point(0, 0), point(3, 4), 5)", "true"),
        between(Evaluator::scalar("intersects", |call| {
            Ok(call.get::<Shape>(0)?.intersects(call.get(1)?))
        }))
        .kernel(|sides, rows| pairs(sides, rows, |a, b, _| Some(a.intersects(b))).map(Array::Truths))
        .gives(Type::Bool)
        .help("Whether two shapes share a point. Touching counts.")
        .example("SELECT intersects(box(point(0, 0), point(1, 1)), point(1, 0))", "true"),
        between(Evaluator::scalar("contains", |call| {
            Ok(call.get::<Shape>(0)?.contains(call.get(1)?))
        }))
        .kernel(|sides, rows| pairs(sides, rows, |a, b, _| Some(a.contains(b))).map(Array::Truths))
        .gives(Type::Bool)
        .help("Whether all of b lies in a or on its edge.")
        .example("SELECT contains(box(point(0, 0), point(4, 4)), point(5, 1))", "false"),
        Evaluator::scalar("nearestPoint", |call| Ok(call.get::<Shape>(0)?.nearest_point(call.get(1)?)))
            .takes("shape", Type::Geometry)
            .takes("to", Type::Point)
            .gives(Type::Point)
            .help("The point of the shape that is nearest to another, which is that one if it lies inside.")
            .example("SELECT nearestPoint(line([point(0, 0), point(9, 0)]), point(3, 4))", "point(3, 0, 0)"),
        Evaluator::scalar("pointAlong", |call| Ok(call.get::<Line>(0)?.point_along(call.get(1)?)))
            .takes("route", Type::Line)
            .takes("distance", Type::Real)
            .gives(Type::Point)
            .help("The point at this distance along a line. It stops at either end.")
            .example("SELECT pointAlong(line([point(0, 0), point(4, 0), point(4, 4)]), 5)", "point(4, 1, 0)"),
    ]
}

fn measures() -> Vec<Evaluator> {
    let of_shape = |name, measure: fn(Shape<'_>) -> Value| {
        Evaluator::scalar(name, move |call| call.get(0).map(measure)).takes("shape", Type::Geometry)
    };
    vec![
        of_shape("centre", |shape| shape.centre().into())
            .gives(Type::Point)
            .help("The middle of a box, a line's centre of length, or a polygon's centre of area.")
            .example("SELECT centre(box(point(0, 0), point(4, 2)))", "point(2, 1, 0)"),
        of_shape("bounds", |shape| shape.bounds().into())
            .gives(Type::Box)
            .help("The smallest box around a shape.")
            .example(
                "SELECT bounds(polygon([point(0, 0), point(4, 0), point(0, 3)])).high",
                "point(4, 3, 0)",
            ),
        of_shape("area", |shape| shape.area().into())
            .gives(Type::Real)
            .help("The area of a polygon without its holes, or of a box's largest face.")
            .example("SELECT area(box(point(0, 0), point(4, 2)))", "8.0"),
        of_shape("wkt", |shape| wkt::write(shape).into())
            .gives(Type::Text)
            .help("The shape as well-known text. That has no box, so a box gives its lowest face.")
            .example("SELECT wkt(line([point(0, 0), point(4, 2)]))", "LINESTRING(0 0,4 2)"),
        Evaluator::scalar("corners", |call| Ok(corners(&call.arguments[0], call.get(0)?)))
            .takes("shape", Type::Geometry)
            .gives(Type::List)
            .help("The list that makes a line or a polygon, a box's `low` and `high`, or a point alone.")
            .example("SELECT corners(line([point(0, 0), point(4, 2)]))[-1]", "point(4, 2, 0)"),
    ]
}

fn vectors() -> Vec<Evaluator> {
    let of_two = |name, combine: fn(Point, Point) -> Value| {
        Evaluator::scalar(name, move |call| Ok(combine(call.get(0)?, call.get(1)?)))
            .takes("a", Type::Point)
            .takes("b", Type::Point)
    };
    vec![
        Evaluator::scalar("magnitude", |call| call.get(0).map(Point::length))
            .takes("v", Type::Point)
            .gives(Type::Real)
            .help("A vector's length.")
            .example("SELECT magnitude(point(3, 4))", "5.0"),
        Evaluator::scalar("unit", |call| call.get(0).map(unit))
            .takes("v", Type::Point)
            .gives(Type::Point)
            .help("The vector of length 1 that points the same way; NULL for the zero vector.")
            .example("SELECT unit(point(3, 4))", "point(0.6, 0.8, 0)"),
        of_two("dot", |a, b| a.dot(b).into())
            .gives(Type::Real)
            .help("The dot product. Of unit vectors it is 1 straight ahead and -1 straight behind.")
            .example("SELECT dot(point(1, 2), point(3, 4))", "11.0"),
        Evaluator::scalar("cross", |call| finite(call.get::<Point>(0)?.cross(call.get(1)?)))
            .takes("a", Type::Point)
            .takes("b", Type::Point)
            .gives(Type::Point)
            .help("The cross product.")
            .example("SELECT cross(point(1, 0), point(0, 1))", "point(0, 0, 1)"),
        of_two("angle", |a, b| angle(a, b).into())
            .gives(Type::Real)
            .help("The angle between two vectors in degrees, 0 to 180; NULL if either is zero.")
            .example("SELECT angle(point(1, 0), point(0, 5))", "90.0"),
    ]
}

fn point(call: &Call<'_>) -> Result<Point> {
    let mut coordinates = [0.0; 3];
    for (axis, coordinate) in coordinates.iter_mut().enumerate().take(call.arguments.len()) {
        // Arithmetic turns NaN into NULL, so here the two cannot be told apart.
        *coordinate = call.get::<Option<f64>>(axis)?.unwrap_or(f64::NAN);
    }
    finite(coordinates.into())
}

fn points(axes: &[Array], rows: usize) -> Option<Array> {
    let mut points = Vec::with_capacity(rows);
    for row in 0..rows {
        let coordinate = |axis: usize| axes.get(axis).map_or(Some(0.0), |axis| axis.number(row));
        points.push(finite(Point::new(coordinate(0)?, coordinate(1)?, coordinate(2)?)).ok()?);
    }
    Some(Array::Points(points))
}

/// A measure of each row's two shapes, if one side is all points. Others may take long, and their
/// calls can be interrupted.
#[inline(always)]
fn pairs<T>(
    sides: &[Array],
    rows: usize,
    measure: impl Fn(Shape<'_>, Shape<'_>, usize) -> T,
) -> Option<Vec<T>> {
    let are_points = |side| matches!(side, &Array::Points(_) | &Array::Constant(Value::Point(_)));
    let (a, b) = Some((&sides[0], &sides[1])).filter(|(a, b)| are_points(a) || are_points(b))?;
    let mut results = Vec::with_capacity(rows);
    for row in 0..rows {
        results.push(measure(a.shape(row)?, b.shape(row)?, row));
    }
    Some(results)
}

fn all_within(arguments: &[Array], rows: usize) -> Option<Array> {
    let radius = |row| arguments[2].number(row).filter(|radius| !radius.is_nan());
    if let [Array::Points(points), Array::Constant(Value::Point(centre)), Array::Constant(_)]
    | [Array::Constant(Value::Point(centre)), Array::Points(points), Array::Constant(_)] =
        arguments
    {
        let radius = radius(0)?;
        let is_within = |point: &Point| Some(point.distance(*centre) <= radius);
        return Some(Array::Truths(points[..rows].iter().map(is_within).collect()));
    }
    (0..rows).try_for_each(|row| radius(row).map(drop))?;
    pairs(arguments, rows, |a, b, row| Some(a.is_within(b, radius(row)?))).map(Array::Truths)
}

/// Refuses a point that is NaN or infinite, naming the coordinate.
pub fn finite(point: Point) -> Result<Point> {
    match ["x", "y", "z"].into_iter().zip(point.to_array()).find(|(_, value)| !value.is_finite()) {
        None => Ok(point),
        Some((axis, value)) => {
            let fault = if value.is_nan() { "NaN or NULL" } else { "infinite" };
            Err(error!(Invalid, "a point must be finite, but its {axis} is {fault}"))
        }
    }
}

fn expand(call: &Call<'_>) -> Result<Bounds> {
    let (bounds, margin) = (call.get::<Bounds>(0)?, call.get::<f64>(1)?);
    let (low, high) = (bounds.low.map(|low| low - margin), bounds.high.map(|high| high + margin));
    // Shrunk past nothing, a side stays at its middle.
    let centre = bounds.centre();
    Ok(Bounds::new(finite(low.zip(centre, f64::min))?, finite(high.zip(centre, f64::max))?))
}

fn distance(call: &Call<'_>) -> Result<f64> {
    Ok(call.get::<Shape>(0)?.distance(call.get(1)?))
}

fn within(call: &Call<'_>) -> Result<bool> {
    Ok(call.get::<Shape>(0)?.is_within(call.get(1)?, call.get(2)?))
}

fn corners(value: &Value, shape: Shape<'_>) -> Value {
    match shape {
        Shape::Point(point) => vec![point].into(),
        Shape::Box(bounds) => vec![bounds.low, bounds.high].into(),
        Shape::Line(_) | Shape::Polygon(_) => value.corners(),
    }
}

fn from_wkt(outline: Outline) -> Result<Value> {
    match outline {
        Outline::Point(point) => finite(point).map(Value::from),
        Outline::Line(parts) => Line::from_parts(parts).map(Value::from),
        Outline::Polygon(parts) => Polygon::from_parts(parts).map(Value::from),
        Outline::Several(mut shapes) if shapes.len() < 2 => {
            shapes.pop().map_or(Ok(Value::Null), from_wkt)
        }
        Outline::Several(shapes) => Err(error!(
            Invalid,
            "the text holds {} shapes, and a value can be only one",
            shapes.len()
        )),
    }
}

fn unit(vector: Point) -> Option<Point> {
    let length = vector.x.hypot(vector.y).hypot(vector.z);
    (length > 0.0).then(|| vector / length)
}

/// Through the arc tangent, which unlike the arc cosine stays accurate near 0 and 180.
fn angle(a: Point, b: Point) -> Option<f64> {
    let (a, b) = (unit(a)?, unit(b)?);
    Some(a.cross(b).length().atan2(a.dot(b)).to_degrees())
}
