//! Expressions, calls and windows.

use super::{Name, OrderKey, Path, Query};
use crate::error::Span;

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Literal(Literal),
    /// `a` or `a.b.c`: which parts are a row, a column or a key is for the binder to say.
    Path(Path),
    /// `$.a.b`
    Context(Path),
    /// `f(x).name`, on anything but a path.
    Field(Box<Expr>, Name),
    /// `list[index]`
    Index(Box<Expr>, Box<Expr>),
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// Two or more conditions.
    And(Vec<Expr>),
    /// Two or more conditions.
    Or(Vec<Expr>),
    Between {
        negated: bool,
        value: Box<Expr>,
        low: Box<Expr>,
        high: Box<Expr>,
    },
    /// The list may be empty.
    InList {
        negated: bool,
        value: Box<Expr>,
        list: Vec<Expr>,
    },
    InQuery {
        negated: bool,
        value: Box<Expr>,
        query: Box<Query>,
    },
    /// `value IN set`, where the set is a list, or names a table or a generator.
    InSet {
        negated: bool,
        value: Box<Expr>,
        set: Box<Expr>,
    },
    Like {
        negated: bool,
        /// GLOB rather than LIKE.
        glob: bool,
        value: Box<Expr>,
        pattern: Box<Expr>,
        escape: Option<Box<Expr>>,
    },
    Case {
        operand: Option<Box<Expr>>,
        arms: Vec<(Expr, Expr)>,
        otherwise: Option<Box<Expr>>,
    },
    /// The type's words joined by single spaces, without any size: `VARCHAR(30)` is `VARCHAR`.
    Cast(Box<Expr>, Name),
    Collate(Box<Expr>, Name),
    Call(Box<Call>),
    Exists(Box<Query>),
    Subquery(Box<Query>),
    /// `ALL (query)` or `ANY (query)`, which belong on the right of a comparison.
    Quantified {
        all: bool,
        query: Box<Query>,
    },
    /// `(a, b)`
    Row(Vec<Expr>),
    /// `[a, b]`
    List(Vec<Expr>),
    Comprehension(Box<Comprehension>),
    /// `{key: value}`; no key appears twice.
    Record(Vec<(Name, Expr)>),
}

/// `[result FOR item[, place] IN list [IF filter]]`
#[derive(Clone, Debug)]
pub struct Comprehension {
    pub result: Expr,
    pub item: Name,
    pub place: Option<Name>,
    pub list: Expr,
    pub filter: Option<Expr>,
}

/// A minus sign directly before a number is part of the literal.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Null,
    Bool(bool),
    Integer(i64),
    Real(f64),
    Text(String),
    Blob(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Negate,
    Plus,
    Not,
    BitNot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    /// `/`, which is real.
    Divide,
    /// `//`, which truncates.
    Quotient,
    Remainder,
    Concat,
    BitAnd,
    BitOr,
    ShiftLeft,
    ShiftRight,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// `=`
    Equal,
    /// `<>`
    NotEqual,
    /// `==`, which treats NULL as a value.
    Same,
    /// `!=`, which treats NULL as a value.
    NotSame,
    /// `IS` and `IS NOT DISTINCT FROM`: `==`, but a test of truth before TRUE or FALSE.
    Is,
    /// `IS NOT` and `IS DISTINCT FROM`.
    IsNot,
    /// `->`
    Json,
    /// `->>`
    JsonValue,
}

/// A call of a scalar, aggregate or window function.
#[derive(Clone, Debug)]
pub struct Call {
    pub name: Name,
    pub args: Vec<Expr>,
    /// `count(*)`, which has no arguments.
    pub star: bool,
    pub distinct: bool,
    pub order_by: Vec<OrderKey>,
    pub filter: Option<Expr>,
    /// `OVER w` is a window with only a base.
    pub over: Option<Box<Window>>,
}

impl Call {
    /// A call with no clause.
    pub fn plain(name: Name, args: Vec<Expr>) -> Self {
        let order_by = Vec::new();
        Self { name, args, star: false, distinct: false, order_by, filter: None, over: None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Window {
    /// The named window that this one extends.
    pub base: Option<Name>,
    pub partition_by: Vec<Expr>,
    pub order_by: Vec<OrderKey>,
    pub frame: Option<Frame>,
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub unit: FrameUnit,
    pub start: FrameBound,
    pub end: FrameBound,
    pub exclude: FrameExclusion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameUnit {
    Rows,
    Range,
    Groups,
}

#[derive(Clone, Debug)]
pub enum FrameBound {
    UnboundedPreceding,
    Preceding(Expr),
    CurrentRow,
    Following(Expr),
    UnboundedFollowing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameExclusion {
    NoOthers,
    CurrentRow,
    Group,
    Ties,
}
