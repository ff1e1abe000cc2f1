name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get -q update && apt-get -qy install make git ca-certificates
      - uses: actions/checkout@v7
      # A test clones the checkout, which git refuses if another user owns it.
      - run: chown -R "$(id -u)" .
      # For current releases of onnx and ONNX Runtime.
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
      - if: ${{ !cancelled() }}
        run: cat reports/latest/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: reports/latest
