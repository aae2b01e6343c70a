name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # The workspace's rust-version, so that a new release's lints break no one's change.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt

      - run: .ci/run

      - name: Put snapshot differences in the summary
        if: failure()
        run: |
          if [ -s target/snapshots.diff ]; then
            {
              echo '## Snapshots that differ'
              echo '````diff'
              head -c 900000 target/snapshots.diff
              printf '\n%s\n' '````'
            } >> "$GITHUB_STEP_SUMMARY"
          fi

      - name: Upload pending snapshots
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: pending-snapshots
          path: |
            crates/**/*.snap.new
            tests/**/*.snap.new
          if-no-files-found: ignore

  cross:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal

      - name: Install just, qemu and a cross compiler
        run: |
          sudo apt-get update
          sudo apt-get install -y just qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross

      - run: just cross
