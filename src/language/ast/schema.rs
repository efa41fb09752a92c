//! CREATE, ALTER and DROP.

use super::{Conflict, Expr, Name, OrderKey, Query};
use crate::error::Span;

/// A statement that makes, changes or drops the object `name`.
#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Name,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Create {
        existing: Existing,
        temporary: bool,
        object: Box<Object>,
    },
    /// `ALTER TABLE` or `ALTER COLLECTION`.
    Alter(Alteration),
    Drop {
        kind: ObjectKind,
        if_exists: bool,
    },
}

/// What CREATE does when the name is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Fail,
    /// IF NOT EXISTS
    Keep,
    /// OR REPLACE, which only views and evaluators take.
    Replace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    Table,
    Collection,
    View,
    Index,
    Evaluator,
}

#[derive(Clone, Debug)]
pub enum Object {
    Table {
        columns: Vec<Column>,
        constraints: Vec<Constraint>,
    },
    TableAs(Query),
    Collection {
        fields: Vec<Column>,
        constraints: Vec<Constraint>,
    },
    /// The query's span is the text to store.
    View {
        columns: Vec<Name>,
        query: Query,
    },
    Index {
        unique: bool,
        table: Name,
        keys: Vec<OrderKey>,
        filter: Option<Expr>,
    },
    /// The body's span is the text to store.
    Evaluator {
        parameters: Vec<Name>,
        body: Expr,
    },
}

#[derive(Clone, Debug)]
pub enum Alteration {
    AddColumn(Column),
    DropColumn(Name),
    RenameColumn { from: Name, to: Name },
    Rename(Name),
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: Name,
    /// The type's words joined by single spaces, without any size: `VARCHAR(30)` is `VARCHAR`.
    pub type_name: Option<Name>,
    pub constraints: Vec<Constraint>,
}

/// A constraint of a column or a table. On a column, its lists of own columns are empty.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub name: Option<Name>,
    pub kind: ConstraintKind,
    pub conflict: Option<Conflict>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ConstraintKind {
    PrimaryKey { keys: Vec<OrderKey>, autoincrement: bool },
    Unique(Vec<OrderKey>),
    NotNull,
    Check(Expr),
    Default(Expr),
    Collate(Name),
    Generated { value: Expr, stored: bool },
    ForeignKey(ForeignKey),
}

#[derive(Clone, Debug)]
pub struct ForeignKey {
    pub columns: Vec<Name>,
    pub parent: Name,
    pub parent_columns: Vec<Name>,
    pub on_delete: Reaction,
    pub on_update: Reaction,
    /// DEFERRABLE INITIALLY DEFERRED
    pub deferred: bool,
}

/// What becomes of a row when the row that it references is deleted or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    NoAction,
    Restrict,
    SetNull,
    SetDefault,
    Cascade,
}
