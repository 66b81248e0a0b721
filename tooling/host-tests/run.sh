#!/bin/sh
# Runs the host tests from the repository's root. Arguments go to vitest.
set -eu

npm ci --prefix tooling/host-tests/pinned --prefer-offline --no-audit --no-fund

[ "$(id -u)" = 0 ] && as_root= || as_root=--map-root-user

# The network namespace leaves the hosts nothing but loopback. The process namespace ends the daemons that Codex starts.
exec unshare $as_root --net --pid --fork --kill-child --mount-proc \
  sh -c 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && "$@"' sh \
  node_modules/.bin/vitest run --config tooling/host-tests/vitest.config.ts "$@"
