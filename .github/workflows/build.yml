name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    # An executable needs a C library about as new as its builder's, so build on an old one.
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: codebreaker-${{ runner.os }}-${{ runner.arch }}
          path: dist/archives/
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            programs: codebreaker.exe codebreaker-kiosk/codebreaker.exe
          - os: macos-latest
            programs: codebreaker Codebreaker.app/Contents/MacOS/codebreaker
          - os: macos-15-intel
            programs: codebreaker Codebreaker.app/Contents/MacOS/codebreaker
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Test, build and check the builds
        env:
          PROGRAMS: ${{ matrix.programs }}
        run: |
          python scripts/dev.py test
          python scripts/dev.py package
          cd dist
          for program in $PROGRAMS; do "./$program" self-test; done
      - uses: actions/upload-artifact@v7
        with:
          name: codebreaker-${{ runner.os }}-${{ runner.arch }}
          path: dist/archives/
          if-no-files-found: error

  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
          check-latest: true
      - run: python scripts/dev.py test --ignore tests/window
