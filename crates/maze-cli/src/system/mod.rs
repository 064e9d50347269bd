//! What belongs to the whole process: its memory, and what a signal must undo.

pub mod cleanup;
pub mod memory;
