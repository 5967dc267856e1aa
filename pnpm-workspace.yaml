packages:
  - packages/*
  - examples/*
  - docs
  - .ci/browsers

engineStrict: true

onlyBuiltDependencies:
  - esbuild
