import { expect, it } from "vitest";
import { serviceUnit } from "./service-unit.ts";

const ARGV = ['/home/100% "R&D" $x/belay', "serve"];

it("keeps a path as text in a systemd unit", () => {
  expect(serviceUnit(ARGV, "linux", "/home/ada").content).toContain(
    'ExecStart="/home/100%% \\"R&D\\" $$x/belay" "serve"',
  );
});

it("keeps a path as text in a launchd unit", () => {
  const { path, content } = serviceUnit(ARGV, "darwin", "/Users/ada");

  expect(path).toBe("/Users/ada/Library/LaunchAgents/dev.belay.daemon.plist");
  expect(content).toContain('<string>/home/100% "R&#38;D" $x/belay</string><string>serve</string>');
});
