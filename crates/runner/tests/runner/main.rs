//! Tests of the runner through its public interface, each in a scratch folder of its own.

mod answer_files;
mod changes;
mod layouts;
mod notes;
mod own_puzzle;
mod records;
mod strict;
mod support;
