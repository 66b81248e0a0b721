packages: [packages/*, apps/*, tooling, tooling/cli-contents]
allowBuilds: { node: true, esbuild: false }
nodeVersion: 24.20.0
