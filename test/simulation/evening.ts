import { vi } from "vitest";
import { ApiError, createClient } from "../../src/protocol/index.ts";
import { choicesIn } from "../model/choices.ts";
import { COMMANDS } from "../model/commands.ts";
import { readHouse } from "../model/reading.ts";

const [STEPS, COMMANDS_A_STEP] = [40, 4];

/** These keep no receipt, write nothing, need a mail server or a folder, or make a secret that differs each time. */
const LEFT_OUT =
  /^classic|^preview|Key$|Driver$|Staff|Webhook|Hardware$|MailAccount$|^send.*Mail$|^publish(League|Tournament)$|SiteFolder$|^reportCamera$/;
const REPEATABLE = COMMANDS.filter(({ name }) => !LEFT_OUT.test(name));
/** It changed nothing and left its key free, so sent later it is judged anew. */
const awaitsConfirmation = ({ answer }) => answer.status === 409 && JSON.parse(answer.text).code === "unconfirmed";
const CREATE_LEAGUE = COMMANDS.find(({ name }) => name === "createLeague");

/**
 * Plays the model's commands on a server that never fails, one request at a time. Returns what was stored, and for each
 * step its `writes` and the `reads` of the whole house after them, each as a request with its right answer.
 */
export async function recordEvening(server, dice) {
  const { pinfall, exchanges } = recordingClient(server);
  const steps = [];
  let house = await readHouse(pinfall);
  await exchanges();
  for (let step = 1; step <= STEPS; step++) {
    const turn = { pinfall, house, dice, any: choicesIn(house, dice), afterwards: () => {} };
    const someCommands = () => Array.from({ length: COMMANDS_A_STEP }, () => dice.weighted(REPEATABLE));
    const commands = step <= 2 ? [CREATE_LEAGUE] : someCommands();
    await Promise.all(commands.map((command) => attempt(command, turn)));
    const writes = (await exchanges()).filter((write) => isWrite(write) && !awaitsConfirmation(write));
    house = await readHouse(pinfall);
    steps.push({ writes, reads: await exchanges() });
  }
  vi.unstubAllGlobals();
  return { steps, entries: await server.entries() };
}

/** Some commands take a look first. That keeps no receipt, so a late copy of it may get another answer. */
const isWrite = ({ request }) => request.method !== "GET" && !request.url.includes("/preview");

async function attempt({ run }, turn) {
  try {
    await run(turn);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status >= 500) throw error;
  }
}

/** `exchanges` waits for every answer, and returns the requests and answers since it was last called. */
function recordingClient(server) {
  const heard = [];
  let latest = Promise.resolve();
  vi.stubGlobal("fetch", async (url, { method = "GET", headers, body }) => {
    const request = { method, url, headers, body };
    latest = latest.then(async () => {
      const answer = await server.send(request);
      heard.push({ request, answer });
      return answer;
    });
    const { status, text } = await latest;
    return { status, ok: status < 300, json: async () => JSON.parse(text) };
  });
  return {
    pinfall: createClient({ url: "http://localhost", retries: 0 }),
    exchanges: () => latest.then(() => heard.splice(0)),
  };
}
