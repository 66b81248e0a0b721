// Who may import whom. `npm run layers` holds the source to it.
const ground = ["contracts", "text", "store"];
const domain = ["memory", "gate", "ingest", "review", "audit"];

/** @type {Record<string, string[]>} */
const packages = {
  contracts: [],
  text: ["contracts"],
  store: ["contracts", "text"],
  ...Object.fromEntries(domain.map((name) => [name, ground])),
  harness: [...ground, ...domain],
  hosts: ["contracts"],
  agent: ["contracts", "text"],
};

/** @type {Record<string, string[]>} Apps import any package, and these other apps. */
const apps = { cli: ["mcp", "daemon"], daemon: ["mcp"], mcp: [] };

/** @type {(folder: string, among: string) => (entry: [string, string[]]) => object} */
const rule =
  (folder, among) =>
  ([name, allowed]) => ({
    name: `${name}-imports`,
    severity: "error",
    from: { path: `^${folder}/${name}/` },
    to: { path: among, pathNot: `^${folder}/(${[name, ...allowed].join("|")})/` },
  });

export default {
  forbidden: [
    ...Object.entries(packages).map(rule("packages", "^(packages|apps|tooling)/")),
    ...Object.entries(apps).map(rule("apps", "^(apps|tooling)/")),
    { name: "unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
    {
      name: "cycle",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    doNotFollow: "node_modules",
    exclude: "^(packages|apps)/[^/]+/(dist/|test/|node_modules/|[^/]+\\.config\\.ts$)|\\.test\\.ts$",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["@belay/source", "import", "node", "default"],
    },
  },
};
