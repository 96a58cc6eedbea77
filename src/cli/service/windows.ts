import { hostname, userInfo } from "node:os";
import { join } from "node:path";
import { dataFolder } from "../data-folder.ts";
import { ask, asXml, type Manager, tell, type Words } from "./manager.ts";

const TASK = "Pinfall";

/** Backslashes are doubled only where a quotation mark follows them. */
const quoted = (word: string): string =>
  `"${word.replace(/(\\*)("|$)/g, (_, run, mark) => run + run + (mark && '\\"'))}"`;

/**
 * Node cannot be a Windows service by itself, so this is a scheduled task. The scheduler does not restart a program
 * that has crashed, so it is started every minute unless it runs. With S4U it needs no password and shows no window.
 */
const task = ([program, ...args]: Words, folder: string): string => `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <BootTrigger/>
    <TimeTrigger>
      <Repetition><Interval>PT1M</Interval></Repetition>
      <StartBoundary>2025-01-01T00:00:00</StartBoundary>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Owner">
      <UserId>${asXml(`${process.env.USERDOMAIN ?? hostname()}\\${userInfo().username}`)}</UserId>
      <LogonType>S4U</LogonType>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="Owner">
    <Exec>
      <Command>${asXml(quoted(program))}</Command>
      <Arguments>${asXml(args.map(quoted).join(" "))}</Arguments>
      <WorkingDirectory>${asXml(folder)}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
`;

export function windows(): Manager {
  const file = join(dataFolder(), "task.xml");
  return {
    file,
    starts: "with the computer",
    describe: (command, folder) => Buffer.from(`\ufeff${task(command, folder)}`, "utf16le"),
    start() {
      tell("schtasks", "/Create", "/F", "/TN", TASK, "/XML", file);
      ask("schtasks", "/End", "/TN", TASK);
      tell("schtasks", "/Run", "/TN", TASK);
    },
    stop() {
      if (ask("schtasks", "/Query", "/TN", TASK) === undefined) return;
      ask("schtasks", "/End", "/TN", TASK);
      tell("schtasks", "/Delete", "/F", "/TN", TASK);
    },
    // schtasks would answer in the computer's language.
    isRunning: () =>
      ask("powershell", "-NoProfile", "-Command", `(Get-ScheduledTask ${TASK}).State`)?.trim() === "Running",
  };
}
