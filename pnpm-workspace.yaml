packages:
  - packages/*
  - examples/*
  - docs
  - .ci/*

engineStrict: true

onlyBuiltDependencies:
  - esbuild

# An install from git fetches the root's devDependencies, so the other tools belong to .ci/tools.
# Hoisted, they still run from the root.
publicHoistPattern:
  - '@changesets/cli'
  - '@eslint/js'
  - eslint
  - eslint-plugin-*
  - globals
  - prettier
  - typescript-eslint
