packages:
  - packages/*
  - examples/*
  - docs
  - tools/*

engineStrict: true

onlyBuiltDependencies:
  - esbuild

# An install from git fetches the root's devDependencies, so the other tools belong to tools/lint.
# Hoisted, they still run from the root.
publicHoistPattern:
  - '@changesets/cli'
  - '@eslint/js'
  - eslint
  - eslint-plugin-*
  - globals
  - knip
  - prettier
  - typescript-eslint
