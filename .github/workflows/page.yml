name: Page

on:
  push:
    branches: [main]

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: page

jobs:
  publish:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: RUSTUP_TOOLCHAIN=stable web/build
      - run: cp target/web/plylab.html target/web/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
      - uses: actions/deploy-pages@v5
