packages:
  - packages/*
  - examples/*
  - docs

engineStrict: true

onlyBuiltDependencies:
  - esbuild
