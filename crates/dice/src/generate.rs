//! Seeded inputs of many shapes.
