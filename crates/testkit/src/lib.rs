//! What the workspace's tests and benchmarks share.

use std::time::Duration;

use criterion::Criterion;
use fearless_simd::Level;
use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that draws the same `cases` inputs on every run.
///
/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override the count and the seed, for a longer hunt.
pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(17);
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}

/// Every SIMD level that this machine can run.
pub fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

/// Settings that get through a benchmark in about a second. Criterion's own options override them.
pub fn brief_criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800))
        .configure_from_args()
}
