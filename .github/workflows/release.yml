name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64, target: x86_64-unknown-linux-gnu, flags: -C target-feature=+crt-static }
          - { os: macos-latest, name: macos-arm64, target: aarch64-apple-darwin }
          - { os: windows-latest, name: windows-x86_64, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal
      - name: Check that seeds give the same results on this system
        run: cargo +stable test --locked --test suite golden
      - run: cargo +stable build --release --locked --target ${{ matrix.target }}
        env:
          RUSTFLAGS: ${{ matrix.flags }}
      - name: Check that the Linux binary starts with no C library at all
        if: runner.os == 'Linux'
        run: sudo chroot target/${{ matrix.target }}/release /plylab --version
      - run: tar -czf plylab-${{ matrix.name }}.tar.gz LICENSE README.md -C target/${{ matrix.target }}/release plylab${{ matrix.suffix }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: plylab-*.tar.gz

  wheel:
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: "2014"
          rust-toolchain: stable
      - run: pip install dist/*.whl
      - run: python examples/othello.py
      - run: plylab run --game examples/othello.py:Othello -d 3
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: RUSTUP_TOOLCHAIN=stable web/build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/plylab.html

  installed:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - run: rustup toolchain install stable --profile minimal
      - run: RUSTUP_TOOLCHAIN=stable .ci/installed

  publish:
    needs: [build, wheel, page, installed]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" plylab-*.tar.gz plylab-*.whl plylab.html --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
