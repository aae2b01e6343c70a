//! Dice against its published answers and a move-by-move die.

mod explain;
mod generate;
mod grammar;
mod plain;
mod published;
mod scoring;
