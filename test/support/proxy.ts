import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** Stands between Pinfall and a test's PostgreSQL, or between a browser and Pinfall, and fails as networks do. */
export async function proxyTo(database) {
  const address = new URL(database);
  const port = Number(address.port);
  const links = new Set();
  let [state, atCommit, unanswered] = ["open", undefined, undefined];

  const server = createServer({ allowHalfOpen: true }, (near) => {
    if (state === "refusing") return near.destroy();
    const far = connect(port, "127.0.0.1");
    const link = {
      sends: state === "open",
      answers: state === "open",
      far,
      /** Neither side hears of it. */
      silence: () => Object.assign(link, { sends: false, answers: false }),
      cut: () => [near.destroy(), far.destroy()],
    };
    links.add(link);
    near.on("data", (bytes) => {
      if (atCommit && bytes.includes("COMMIT\0")) {
        const fault = atCommit;
        atCommit = undefined;
        fault(link);
      }
      if (unanswered && bytes.includes(unanswered)) {
        link.answers = false;
        far.once("data", link.cut);
      }
      if (link.sends) far.write(bytes);
    });
    far.on("data", (bytes) => link.answers && near.write(bytes));
    near.on("error", () => {}).on("end", () => link.sends && far.end());
    far.on("error", () => {}).on("close", () => link.answers && near.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const link of links) link.cut();
  });

  address.port = server.address().port;
  return {
    db: address.href,
    url: address.origin,
    /** Each request that holds this text is carried out, and its answer is lost. Without a text, all are answered again. */
    loseAnswersTo(text) {
      unanswered = text;
    },
    /** Calls `fault` with the link that is about to carry the next COMMIT. */
    atCommit(fault) {
      atCommit = fault;
    },
    /** What becomes of new connections: "open", "refusing" or "frozen". */
    become(next) {
      state = next;
    },
    silenceAll() {
      for (const link of links) link.silence();
    },
  };
}
