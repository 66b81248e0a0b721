import { join } from "node:path";

/** A file that has the user's own service manager keep the daemon running, and the command that starts it. */
export interface ServiceUnit {
  path: string;
  content: string;
  start: string[];
}

const LABEL = "dev.belay.daemon";

/** systemd expands `%` and `$` even inside quotes. */
function systemdWord(word: string): string {
  return `"${word.replace(/["\\]/g, "\\$&").replace(/[%$]/g, "$&$&").replaceAll("\n", "\\n")}"`;
}

function systemdUnit(argv: readonly string[], configHome: string): ServiceUnit {
  const content = `[Unit]
Description=Belay daemon

[Service]
ExecStart=${argv.map(systemdWord).join(" ")}
EnvironmentFile=-%E/belay/daemon.env
Restart=on-failure

[Install]
WantedBy=default.target
`;
  return {
    path: join(configHome, "systemd/user/belay.service"),
    content,
    start: ["systemctl", "--user", "enable", "--now", "belay"],
  };
}

function launchdUnit(argv: readonly string[], home: string): ServiceUnit {
  const strings = argv.map(
    (word) => `<string>${word.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</string>`,
  );
  const content = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>${LABEL}</string>
  <key>ProgramArguments</key><array>${strings.join("")}</array>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
</dict>
</plist>
`;
  const path = join(home, "Library/LaunchAgents", `${LABEL}.plist`);
  return { path, content, start: ["launchctl", "load", "-w", path] };
}

/** The user unit that runs `argv`: for launchd on macOS, and otherwise for systemd. */
export function serviceUnit(
  argv: readonly string[],
  platform: NodeJS.Platform,
  home: string,
  configHome = join(home, ".config"),
): ServiceUnit {
  return platform === "darwin" ? launchdUnit(argv, home) : systemdUnit(argv, configHome);
}
