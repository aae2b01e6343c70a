# List the recipes.
default:
    @just --list

# Run every test.
test *args:
    cargo test --workspace {{ args }}

# Check formatting and lints.
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings

# Run the benchmarks whose names match a filter.
bench filter="":
    cargo bench -- {{ quote(filter) }}

# Accept or reject each changed snapshot, and delete unused ones. Needs `cargo install cargo-insta`.
review:
    cargo insta test --workspace --review --unreferenced delete

# Fuzz one parser: crucible, salmon or dice. Needs `cargo install --locked cargo-fuzz`.
fuzz puzzle seconds="600":
    mkdir -p .ci/fuzz/corpus/{{ puzzle }}
    cargo fuzz run --fuzz-dir .ci/fuzz --sanitizer none --debug-assertions {{ puzzle }} .ci/fuzz/corpus/{{ puzzle }} data/{{ puzzle }} -- -max_total_time={{ seconds }} -max_len=2048 -timeout=10

# Test the kernels on aarch64, and check that the code builds for WebAssembly and Windows. Needs qemu and a cross compiler.
cross:
    .ci/cross

# Run the tests, lints and packaging, as CI does.
ci:
    .ci/run
