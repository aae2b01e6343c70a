//! `gridwalk gen`.
