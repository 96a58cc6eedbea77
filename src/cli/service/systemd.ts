import { homedir } from "node:os";
import { join } from "node:path";
import { ask, type Manager, tell } from "./manager.ts";

const UNIT = "pinfall.service";

/** In a unit, % begins a specifier anywhere, and $ a variable in an argument. */
const literal = (text: string): string => text.replaceAll("%", "%%");
const quoted = (word: string): string => `"${literal(word).replace(/["\\]/g, "\\$&")}"`;
const asArgument = (word: string): string => quoted(word).replace(/\$/g, "$&$&");

export const systemd = (): Manager => ({
  file: join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "systemd", "user", UNIT),
  starts: "with the computer",
  describe: ([program, ...args], folder) => `[Unit]
Description=Pinfall
StartLimitIntervalSec=0

[Service]
ExecStart=${[quoted(program), ...args.map(asArgument)].join(" ")}
WorkingDirectory=${literal(folder)}
Restart=always
RestartSec=2

[Install]
WantedBy=default.target
`,
  start() {
    // Otherwise a user's services run only while that user is signed in.
    tell("loginctl", "enable-linger");
    tell("systemctl", "--user", "daemon-reload");
    tell("systemctl", "--user", "enable", UNIT);
    tell("systemctl", "--user", "restart", UNIT);
  },
  stop: () => tell("systemctl", "--user", "disable", "--now", UNIT),
  isRunning: () => ask("systemctl", "--user", "is-active", UNIT) !== undefined,
});
