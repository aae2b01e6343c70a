name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      # The workspace's rust-version, so that a new release's lints break no one's change.
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v4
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
        uses: actions/upload-artifact@v4
        with:
          name: pending-snapshots
          path: |
            crates/**/*.snap.new
            tests/**/*.snap.new
          if-no-files-found: ignore
