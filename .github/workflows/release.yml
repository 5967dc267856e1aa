# With changesets on main, this opens a pull request that sets the versions. With none, it publishes
# the versions that npm lacks, and the manual. See docs/releasing.md.
#
# npm trusts this file by its name, and the job `publish` by its environment. Rename neither.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  version:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    outputs:
      has-changesets: ${{ steps.changesets.outputs.hasChangesets }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run setup
      - run: node tools/release/scripts/drop-empty-changesets.js
      # Version 2 of the action needs version 3 of changesets.
      - uses: changesets/action@v1
        id: changesets
        with:
          version: bash tools/release/scripts/version
          title: Set the versions of the next release
          commit: Set the versions of the next release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  publish:
    needs: version
    if: needs.version.outputs.has-changesets == 'false'
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      contents: write # For the tags and GitHub's releases.
      id-token: write # npm takes this in place of a stored token.
    steps:
      - uses: actions/checkout@v6
      # Trusted publishing needs Node 22.14 and npm 11.5.1. Node 22 comes with an older npm.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run setup
      - run: node tools/release/scripts/drop-empty-changesets.js
      - run: node tools/release/scripts/set-repository.js "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: changesets/action@v1
        with:
          publish: npm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}

  pages:
    needs: version
    if: needs.version.outputs.has-changesets == 'false'
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write
