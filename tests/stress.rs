//! `gridwalk stress`.
