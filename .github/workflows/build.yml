name: Build
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make test
  package:
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 } # an older C library, so that the binary runs on more systems
          - { system: windows, runner: ubuntu-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make package-${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: Roan-${{ matrix.system }}
          path: dist/
