//! Groups of flags that several commands take, and what each group does.

pub mod algorithm;
pub mod demand;
pub mod drawing;
pub mod input;
pub mod output;
pub mod recipe;
pub mod seed;
pub mod values;
pub mod walker;
