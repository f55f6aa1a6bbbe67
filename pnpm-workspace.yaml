packages:
  - packages/*
  - packages/internal/*
  - apps/*
  - tooling/*

engineStrict: true

allowBuilds:
  esbuild: false

# Development tools only. Runtime dependencies are spelled out in each package, so that it
# also installs from a git URL.
catalog:
  "@types/node": ^20.19.0
  fast-check: 4.11.1
  tsup: 8.5.1
  typescript: 6.0.3
  vitest: 4.1.12

permissions:
  "@copilotkit/aimock":
    skills: false
