//! Visibility, walking and influence, over one trait.
