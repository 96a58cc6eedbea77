import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { ask, asXml, type Manager, tell } from "./manager.ts";

const LABEL = "pinfall.server";

export function launchd(): Manager {
  const file = join(homedir(), "Library", "LaunchAgents", `${LABEL}.plist`);
  const domain = `gui/${userInfo().uid}`;
  const state = (): string | undefined => ask("launchctl", "print", `${domain}/${LABEL}`);
  function stop(): void {
    if (state() !== undefined) tell("launchctl", "bootout", `${domain}/${LABEL}`);
  }
  return {
    file,
    starts: "whenever you sign in to this Mac",
    describe: (command, folder) => `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>${LABEL}</string>
  <key>ProgramArguments</key><array>${command.map((word) => `<string>${asXml(word)}</string>`).join("")}</array>
  <key>WorkingDirectory</key><string>${asXml(folder)}</string>
  <key>StandardOutPath</key><string>${asXml(join(folder, "pinfall.log"))}</string>
  <key>StandardErrorPath</key><string>${asXml(join(folder, "pinfall.log"))}</string>
  <key>ProcessType</key><string>Interactive</string>
  <key>KeepAlive</key><true/>
</dict>
</plist>
`,
    start() {
      stop();
      tell("launchctl", "bootstrap", domain, file);
    },
    stop,
    isRunning: () => state()?.includes("state = running") ?? false,
  };
}
