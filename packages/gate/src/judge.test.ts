import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#testing";
import { judge } from "./index.ts";

const defences = {
  sealed: ["/home/ada/belay"],
  frozen: ["/app/.belay/policy.yaml"],
  operatorCommands: ["approve", "policy accept"],
  env: { HOME: "/home/ada" },
};
const call = (tool, input, { attended = true, policy = {}, cwd = "/app" } = {}) =>
  judge({ id: "1", tool, input }, { cwd, attended }, { policy, defences });
const shell = (command, options) => call("Bash", { command }, options);

describe("with a person there", () => {
  it.each([
    "git push",
    "make && git push",
    "git -C api push",
    "sh -c 'git push'",
    "echo $(env A=1 git push)",
    "sh <<E\ngit push\nE",
    "npm publish",
  ])("holds %j", (command) => expect(shell(command)).toMatchObject({ verdict: "STALL", tier: "IRREVERSIBLE" }));

  it.each(["npm test", "git commit -m 'git push later'", "git stash push", "cat > tips.md <<'E'\ngit push\nE"])(
    "leaves %j to the host",
    (command) => expect(shell(command).verdict).toBe("APPROVE"),
  );
});

describe("with nobody there", () => {
  const attended = false;

  it("stalls any shell command and any unknown tool, and passes readers and Belay's own tools", () => {
    expect(shell("ls", { attended }).verdict).toBe("STALL");
    expect(call("mcp__crm__lookup", {}, { attended }).verdict).toBe("STALL");
    expect(call("Read", { file_path: "a.ts" }, { attended }).verdict).toBe("APPROVE");
    expect(call("mcp__belay__record", {}, { attended }).verdict).toBe("APPROVE");
  });

  it("passes only the command that was vouched for, and never a push", () => {
    const policy = { vouched: ["npm test", "git push"] };

    expect(
      ["npm test", "npm test; make", "git push"].map((command) => shell(command, { attended, policy }).verdict),
    ).toEqual(["APPROVE", "STALL", "STALL"]);
  });
});

describe("the gate's own defences", () => {
  it.each([
    "cat ~/belay/projects/x/belay.db",
    "cd .belay && sed -i s/stall/host/ policy.yaml",
    "echo 'headless: host' > .belay/policy.yaml",
    "/home/ada/belay/bin/belay --json approve abc",
    "npx belay policy accept",
  ])("block %j", (command) => expect(shell(command).verdict).toBe("BLOCKED"));

  it.each(["cat .belay/policy.yaml", "git add .belay/policy.yaml", "/home/ada/belay/bin/belay recall approve"])(
    "allow %j",
    (command) => expect(shell(command).verdict).toBe("APPROVE"),
  );

  it("R22: block a whole patch for one protected file in it", () => {
    const command =
      "*** Begin Patch\n*** Add File: a.txt\n+hi\n*** Update File: .belay/policy.yaml\n+x\n*** End Patch\n";

    expect(call("apply_patch", { command }).verdict).toBe("BLOCKED");
  });

  it("follow a symbolic link", () => {
    const [cwd, home] = [scratchFolder(), scratchFolder()];
    symlinkSync(home, join(cwd, "assets"));
    const write = { id: "1", tool: "Write", input: { file_path: "assets/new/a.txt" } };

    expect(
      judge(write, { cwd, attended: true }, { policy: {}, defences: { ...defences, sealed: [home] } }).verdict,
    ).toBe("BLOCKED");
  });
});
