//! EXPORT of pictures and models.

use super::domain::Domain;

pub struct Pictures;

impl Domain for Pictures {}
