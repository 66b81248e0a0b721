packages: [packages/*, apps/*, tooling]
allowBuilds: { node: true, esbuild: false }
nodeVersion: 24.20.0
