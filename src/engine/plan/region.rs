//! Reading a box out of conditions, for an index to be probed with.
//!
//! The box may hold more than the conditions allow, never less, and the conditions still run.

use crate::engine::ir::{Arithmetic, Comparison, Expr, Op, Source, SourceId};
use crate::error::{Result, Span, error};
use crate::geometry::{Bounds, Point};
use crate::store::collection::{SHAPE, X};
use crate::value::{Type, Value};

/// Widens the box past any rounding in a distance or a centre.
const SLACK: f64 = 1e-12;

/// How a source's rows say where they are.
pub struct Locus {
    source: SourceId,
    /// The columns that hold x, y and z, if the source itself can be searched by them.
    axes: Option<[usize; 3]>,
    place: Option<Expr>,
}

impl Locus {
    /// That by which a collection or a provided table can be searched.
    pub fn of(source: &Source) -> Option<Self> {
        let relation = source.relation()?;
        let column =
            |place: usize| Expr::column(source.id, place, relation.table.columns[place].ty);
        let (axes, place) = match &relation.provider {
            Some(provider) => (provider.axes()?, relation.table.find("geometry").map(column)),
            None if relation.table.is_collection => {
                let parts = (X..=SHAPE).map(column).collect();
                let geometry = Expr::new(Op::Geometry, parts, Type::Geometry, Span::default());
                ([X, X + 1, X + 2], Some(geometry))
            }
            None => return None,
        };
        Some(Self { source: source.id, axes: Some(axes), place })
    }

    /// That of rows which are wherever an expression says.
    pub fn at(source: SourceId, place: Expr) -> Self {
        Self { source, axes: None, place: Some(place) }
    }

    pub fn is_stored(&self) -> bool {
        self.axes.is_some()
    }

    pub fn into_place(self) -> Option<Expr> {
        self.place
    }

    fn is_geometry(&self, expr: &Expr) -> bool {
        self.place.as_ref() == Some(expr)
    }

    fn axis(&self, expr: &Expr) -> Option<usize> {
        match &expr.op {
            Op::Column(source, place) if *source == self.source => {
                self.axes?.iter().position(|axis| axis == place)
            }
            Op::Key(keys) if self.is_geometry(&expr.args[0]) => {
                ["x", "y", "z"].iter().position(|axis| *keys[0] == **axis)
            }
            _ => None,
        }
    }

    /// The other argument, if one of a call's first two is the row's geometry and the other is `known`.
    fn counterpart<'a>(
        &self,
        args: &'a [Expr],
        known: &impl Fn(&Expr) -> bool,
    ) -> Option<&'a Expr> {
        let [a, b, ..] = args else { return None };
        [(a, b), (b, a)]
            .into_iter()
            .find(|(own, other)| self.is_geometry(own) && known(other))
            .map(|(_, other)| other)
    }

    /// What `expr` measures the row's straight-line distance to, if that is `known`.
    pub fn distance_target<'a>(
        &self,
        expr: &'a Expr,
        known: &impl Fn(&Expr) -> bool,
    ) -> Option<&'a Expr> {
        let args = expr.as_call("distance").filter(|args| args.len() == 2)?;
        self.counterpart(args, known)
    }

    /// The `known` shape that `condition` keeps the row near, and the radius.
    pub fn nearness<'a>(
        &self,
        condition: &'a Expr,
        known: &impl Fn(&Expr) -> bool,
    ) -> Option<(&'a Expr, Expr)> {
        if let Some((target, radius)) = capped(condition, |it| self.distance_target(it, known)) {
            return Some((target, radius.clone()));
        }
        let touching = condition.as_call("intersects").or_else(|| condition.as_call("contains"));
        let radius = match condition.as_call("within") {
            Some([_, _, radius]) => radius.clone(),
            _ => touching.map(|_| Expr::constant(0, condition.span))?,
        };
        Some((self.counterpart(&condition.args, known)?, radius))
    }

    /// The axis and the `known` coordinate, if `expr` is like `abs(x - 5)`.
    fn offset<'a>(
        &self,
        expr: &'a Expr,
        known: &impl Fn(&Expr) -> bool,
    ) -> Option<(usize, &'a Expr)> {
        let [difference] = expr.as_call("abs")? else { return None };
        let (Op::Arithmetic(Arithmetic::Subtract), [a, b]) = (&difference.op, &difference.args[..])
        else {
            return None;
        };
        let mut sides = [(a, b), (b, a)].into_iter().filter(|(_, other)| known(other));
        sides.find_map(|(own, other)| Some((self.axis(own)?, other)))
    }
}

/// What `read` makes of a side that `condition` keeps from exceeding the other, and that other.
fn capped<'a, T>(
    condition: &'a Expr,
    read: impl Fn(&'a Expr) -> Option<T>,
) -> Option<(T, &'a Expr)> {
    use Comparison::{Equal, Less, LessOrEqual};
    let sides = condition.as_comparison()?.into_iter();
    let mut limited = sides.filter(|(_, is, _)| matches!(is, Less | LessOrEqual | Equal));
    limited.find_map(|(own, _, cap)| Some((read(own)?, cap)))
}

#[derive(Clone, Copy)]
enum Limit {
    /// The coordinate compares so with one operand.
    Side(usize, Comparison),
    /// The coordinate differs from the first operand by at most the second.
    Band(usize),
    /// The row lies within the second operand's distance of the first.
    Near,
}

#[derive(Clone, Default)]
pub struct Region {
    limits: Vec<Limit>,
    pub operands: Vec<Expr>,
}

impl Region {
    /// Narrows the region by `condition`, if that bounds the row by values that are `known`
    /// before it is read. Says whether it did.
    pub fn narrow(
        &mut self,
        locus: &Locus,
        condition: &Expr,
        known: &impl Fn(&Expr) -> bool,
    ) -> bool {
        if let Some((target, radius)) = locus.nearness(condition, known).filter(|it| known(&it.1)) {
            self.keep_near(target.clone(), radius);
            return true;
        }
        if let Some(((axis, middle), half)) =
            capped(condition, |it| locus.offset(it, known)).filter(|it| known(it.1))
        {
            self.limits.push(Limit::Band(axis));
            self.operands.extend([middle.clone(), half.clone()]);
            return true;
        }
        let side = (condition.as_comparison().into_iter().flatten())
            .filter(|(_, is, other)| {
                !matches!(is, Comparison::NotEqual | Comparison::NotSame) && known(other)
            })
            .find_map(|(own, is, other)| Some((Limit::Side(locus.axis(own)?, is), other.clone())));
        let Some((limit, operand)) = side else { return false };
        self.limits.push(limit);
        self.operands.push(operand);
        true
    }

    pub fn keep_near(&mut self, target: Expr, radius: Expr) {
        self.limits.push(Limit::Near);
        self.operands.extend([target, radius]);
    }

    /// The first shape that it keeps the row near.
    pub fn near(&self) -> Option<&Expr> {
        let before = self.limits.iter().take_while(|limit| !matches!(limit, Limit::Near));
        let operands = |limit: &Limit| if let Limit::Side(..) = limit { 1 } else { 2 };
        self.operands.get(before.map(operands).sum::<usize>())
    }

    pub fn is_bounded(&self) -> bool {
        !self.limits.is_empty()
    }

    /// The box for these values of the operands; none if a NULL rules out every row.
    pub fn bounds(&self, operands: &[Value]) -> Result<Option<Bounds>> {
        if operands.iter().any(Value::is_null) {
            return Ok(None);
        }
        let (mut low, mut high) =
            (Bounds::EVERYWHERE.low.to_array(), Bounds::EVERYWHERE.high.to_array());
        let mut narrow = |axis: usize, from: f64, to: f64, reach: f64| {
            // An infinite side gives NaN here, which `max` and `min` pass over.
            low[axis] = low[axis].max(from - reach - SLACK * (from.abs() + reach.abs()));
            high[axis] = high[axis].min(to + reach + SLACK * (to.abs() + reach.abs()));
        };
        // An operand of the wrong type narrows nothing, and its condition reports it.
        let mut operands = operands.iter();
        for limit in &self.limits {
            let first = operands.next();
            match (limit, first.and_then(Value::as_real)) {
                (Limit::Side(axis, Comparison::Less | Comparison::LessOrEqual), Some(side)) => {
                    narrow(*axis, f64::NEG_INFINITY, side, 0.0);
                }
                (
                    Limit::Side(axis, Comparison::Greater | Comparison::GreaterOrEqual),
                    Some(side),
                ) => {
                    narrow(*axis, side, f64::INFINITY, 0.0);
                }
                (Limit::Side(axis, _), Some(side)) => narrow(*axis, side, side, 0.0),
                (Limit::Side(..), None) => {}
                (Limit::Band(axis), middle) => {
                    if let Some((middle, half)) =
                        middle.zip(operands.next().and_then(Value::as_real))
                    {
                        narrow(*axis, middle, middle, half.max(0.0));
                    }
                }
                (Limit::Near, _) => {
                    let radius = operands.next().and_then(Value::as_real);
                    if let (Some(target), Some(radius)) = (first.and_then(Value::as_shape), radius)
                    {
                        let Bounds { low: from, high: to } = searchable(target.bounds())?;
                        (0..3).for_each(|axis| {
                            narrow(
                                axis,
                                from.to_array()[axis],
                                to.to_array()[axis],
                                radius.max(0.0),
                            )
                        });
                    }
                }
            }
        }
        Ok(Some(Bounds { low: Point::from(low), high: Point::from(high) }))
    }
}

/// A search from a point that is not finite would visit every node, and order nothing.
pub fn searchable(bounds: Bounds) -> Result<Bounds> {
    match [bounds.low, bounds.high]
        .iter()
        .flat_map(|corner| corner.to_array())
        .find(|c| !c.is_finite())
    {
        Some(coordinate) => {
            Err(error!(Invalid, "cannot search from a place with the coordinate {coordinate}"))
        }
        None => Ok(bounds),
    }
}
