//! `gridwalk explain`.
