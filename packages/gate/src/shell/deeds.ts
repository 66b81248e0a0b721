/** What cannot be taken back, by the name of its rule. */
export const DEEDS = {
  push: "pushes to a remote",
  publish: "publishes something",
  deploy: "deploys, or changes a running system",
  send: "sends something off this machine",
  destroy: "destroys what git cannot restore",
} as const;

export type Deed = keyof typeof DEEDS;

/** Programs, and the operands that make each one irreversible. Operands are joined by spaces, with flags left out. */
const SUBCOMMANDS: readonly (readonly [programs: string, deed: Deed, operands: RegExp])[] = [
  ["npm pnpm yarn bun lerna changeset", "publish", / (publish|unpublish|deprecate|dist-tag (add|rm)) | run release /],
  ["npm yarn bun make just task", "deploy", / deploy([:_-](?!(test|check|dry))\S+)? /],
  ["pnpm", "deploy", / run deploy(:\S+)? /],
  ["make just task", "publish", / (publish|release) /],
  ["cargo poetry uv hatch flit pdm deno jsr vsce ovsx gradle gradlew", "publish", / (publish|yank) /],
  ["twine", "publish", / upload /],
  ["gem docker podman buildah nuget dotnet helm pod", "publish", /^ (\S+ ){0,2}(push|yank) /],
  ["mvn mvnw", "publish", / (deploy|release:perform) /],
  ["gh glab", "publish", / (release (create|upload|edit)|(repo|gist) create) /],
  ["gh glab", "push", / (pr|mr) merge /],
  ["gh glab", "send", / (pr|mr|issue) (create|comment|note|review|close) /],
  ["gh glab", "deploy", / workflow run /],
  ["gh glab", "destroy", / (repo|release|issue|gist|secret) delete /],
  ["terraform tofu terragrunt", "deploy", / (apply|destroy) /],
  ["pulumi", "deploy", / (up|destroy) /],
  ["kubectl oc", "deploy", / (apply|create|delete|replace|patch|scale|drain|set|rollout (restart|undo)) /],
  ["helm", "deploy", / (install|upgrade|uninstall|delete|rollback) /],
  [
    "vercel netlify fly flyctl firebase wrangler serverless sls cdk sam railway kamal eb",
    "deploy",
    / (deploy|publish|promote|destroy|up) /,
  ],
  ["aws gcloud az gsutil heroku", "deploy", / (deploy|update-function-code|(create|update)-stack) /],
  ["aws gcloud az gsutil heroku", "destroy", / (rm|rb|delete(-\S+)?|terminate-\S+|\S+:destroy|pg:reset) /],
  ["aws gcloud gsutil", "send", / (send-\S+|sns publish) |^ (\S+ ){0,4}(cp|mv|sync|rsync) .* (s3|gs):\S+ $/],
  ["docker podman", "destroy", / volume (rm|prune) /],
];

const BY_PROGRAM = Map.groupBy(
  SUBCOMMANDS.flatMap(([programs, deed, operands]) =>
    programs.split(" ").map((program) => ({ program, deed, operands })),
  ),
  ({ program }) => program,
);

/** Whether a program is irreversible only with certain subcommands, so that its name alone raises no alarm. */
export function takesSubcommand(program: string): boolean {
  return program === "git" || BY_PROGRAM.has(program);
}

export function deedOfSubcommand(program: string, operands: readonly string[]): Deed | undefined {
  return BY_PROGRAM.get(program)?.find((entry) => entry.operands.test(` ${operands.join(" ")} `))?.deed;
}
