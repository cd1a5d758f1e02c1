# Tests every change, publishes the site from main, and makes a release of a tag such as v1.2.3.
# Once, in the repository's settings: Pages → Source → GitHub Actions.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      # The build makes its own environment, and needs only the program.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Keep the C++ toolchain between runs
        uses: actions/cache@v5
        with:
          path: ~/.cache/lsq-playground
          key: toolchain-${{ runner.os }}-${{ hashFiles('environment.yml') }}
      - run: npm test
      - run: npm run lint
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - if: github.ref_type == 'tag'
        run: node scripts/release.mjs "$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist/release

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # A job of its own, so that the build never holds a token that can write.
  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: >-
          gh release create "$GITHUB_REF_NAME" ./*.zip ./*.tgz --verify-tag
          --notes "The zip is the site, for any static host. The tarball is for npm install. See CHANGELOG.md for what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
