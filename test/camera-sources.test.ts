import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { encodeJpeg } from "../src/lane/pictures/pictures.ts";
import { faultInSource, shownSource } from "../src/lane/sources/address.ts";
import { CameraSource } from "../src/lane/sources/camera-source.ts";
import { watchThroughFfmpeg } from "../src/lane/sources/ffmpeg.ts";
import { JpegSplitter } from "../src/lane/sources/jpeg-splitter.ts";
import { Login } from "../src/lane/sources/login.ts";
import { scratch } from "./support/scratch.ts";

const grey = (level, width = 32) =>
  Buffer.from(encodeJpeg({ width, height: 16, data: new Uint8Array(4 * width * 16).fill(level) }));
const part = (jpeg) =>
  Buffer.concat([Buffer.from("--b\r\nContent-Type: image/jpeg\r\n\r\n"), jpeg, Buffer.from("\r\n")]);
const STREAM = { "content-type": "multipart/x-mixed-replace; boundary=b" };
const until = (look) => expect.poll(look, { timeout: 10_000, interval: 20 });

async function camera(answer, login = "") {
  const server = createServer(answer).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return `http://${login}127.0.0.1:${server.address().port}/picture?size=1`;
}

function watch(source, silenceMs = 10_000) {
  const frames = [];
  const watched = new CameraSource(source, { silenceMs, retryMs: 50 });
  onTestFinished(watched.start((frame) => frames.push(frame)));
  return { frames, levels: () => frames.map(({ data }) => data[0]), trouble: () => watched.trouble() };
}

function video(name) {
  const path = scratch(name);
  const made = "-loglevel error -f lavfi -i color=white:size=1600x200:duration=0.5:rate=30 -f mpegts";
  execFileSync("ffmpeg", [...made.split(" "), path]);
  return path;
}

async function commandLines() {
  const processes = (await readdir("/proc")).filter((name) => /^\d+$/.test(name));
  const lines = processes.map((id) => readFile(`/proc/${id}/cmdline`, "utf8").catch(() => "ended meanwhile"));
  return (await Promise.all(lines)).join("\n");
}

describe("a web address", () => {
  it("is asked for one snapshot after another, with the password that it holds", async () => {
    const wanted = `Basic ${btoa("ann:p@ss/%")}`;
    const address = await camera(({ headers }, reply) => {
      if (headers.authorization === wanted) reply.end(grey(200, 2560));
      else reply.writeHead(401, { "www-authenticate": 'Basic realm="x"' }).end();
    }, "ann:p%40ss%2F%@");
    const { frames, trouble } = watch(address);
    await until(() => frames.length).toBeGreaterThan(1);
    expect(frames[0]).toMatchObject({ width: 1280, height: 8 });
    expect(trouble()).toBeNull();
  });

  it("answers a Digest challenge as ffmpeg does", async () => {
    const answers = [];
    const address = await camera(({ headers }, reply) => {
      if (headers.authorization) answers.push(/response="(\w+)"/.exec(headers.authorization)[1]);
      reply
        .writeHead(headers.authorization ? 404 : 401, { "www-authenticate": 'Digest realm="a, b", nonce="n1"' })
        .end();
    }, "ann:secret@");
    await new Login(address).fetch(AbortSignal.timeout(5000));
    await expect(watchThroughFfmpeg(address, () => {}, AbortSignal.timeout(10_000))).rejects.toThrow("not there");
    expect(answers).toEqual([answers[1], answers[0]]);
  });

  it("decodes only the newest of a stream's pictures, and connects again when it ends or falls silent", async () => {
    const flood = Buffer.concat([...Array(500).fill(part(grey(10))), part(grey(100))]);
    const visits = [(reply) => reply.write(flood), (reply) => reply.end(), (reply) => reply.write(part(grey(200)))];
    const { levels } = watch(await camera((_, reply) => visits.shift()?.(reply.writeHead(200, STREAM))), 1500);
    await until(levels).toContain(200);
    expect(levels()).toContain(100);
    expect(levels().length).toBeLessThan(20);
  });

  it.each([
    [401, "image/jpeg", "refused the user or the password"],
    [404, "image/jpeg", "no picture at its address (HTTP 404)"],
    [200, "text/html", "that of a web page"],
    [200, "image/jpeg", "no JPEG or PNG"],
  ])("says what is wrong with a %i of %s", async (status, type, words) => {
    const address = await camera((_, reply) => reply.writeHead(status, { "content-type": type }).end("?"), "a:secret@");
    await until(watch(address).trouble).toContain(words);
  });

  it("is left to ffmpeg if it has other video", async () => {
    const bytes = readFileSync(video("lane.ts"));
    const { frames } = watch(
      await camera((_, reply) => reply.writeHead(200, { "content-type": "video/mp2t" }).end(bytes)),
    );
    await until(() => frames[0]?.width).toBe(1280);
  });
});

describe("ffmpeg", () => {
  it("plays a file once, whatever its name", async () => {
    const { frames, trouble } = watch(video("-a $(lane); b:c.ts"));
    await until(trouble).toContain("played to its end");
    expect(frames).toHaveLength(5);
    expect(frames[4]).toMatchObject({ width: 1280, height: 160 });
    expect(frames[4].data.every((byte) => byte > 250)).toBe(true);
  });

  it("says when a file is not there, or is no video", async () => {
    const path = scratch("lane.mp4");
    const { trouble } = watch(path);
    await until(trouble).toContain("not there");
    writeFileSync(path, "words");
    await until(trouble).toContain("no video");
  });

  it.runIf(process.platform === "linux")(
    "gets an address whole, though not where other users could read it",
    async () => {
      const asked = [];
      const address = await camera(({ url }) => asked.push(url), "ann:secret@");
      const stop = new AbortController();
      const watching = watchThroughFfmpeg(`${address}&token=it's`, () => {}, stop.signal);
      await until(() => asked).toEqual(["/picture?size=1&token=it's"]);
      const commands = await commandLines();
      stop.abort();
      await expect(watching).rejects.toThrow("aborted");
      expect(commands).toContain("image2pipe");
      expect(commands).not.toMatch(/ann:secret|token=it/);
    },
  );

  it("is asked for by name where it is missing", async () => {
    vi.stubEnv("PATH", scratch());
    onTestFinished(() => void vi.unstubAllEnvs());
    await until(watch(scratch("lane.mp4")).trouble).toContain("ffmpeg, which is not installed");
  });
});

describe("a stream's splitter", () => {
  const thumbnail = Buffer.from("ffe10008ffd8ff00ffd9", "hex");
  const picture = Buffer.concat([grey(90).subarray(0, 2), thumbnail, grey(90).subarray(2)]);

  it.each([1, 2, 7, 300])("finds pictures with thumbnails in chunks of %i bytes", (size) => {
    const stream = Buffer.concat([part(picture), part(picture.subarray(0, -3)), part(picture)]);
    const [splitter, found] = [new JpegSplitter(), []];
    for (let at = 0; at < stream.length; at += size) found.push(splitter.take(stream.subarray(at, at + size)));
    expect(found.filter(Boolean).map((bytes) => Buffer.from(bytes))).toEqual([picture, picture]);
  });

  it("refuses a picture that never ends", () => {
    const splitter = new JpegSplitter();
    splitter.take(picture.subarray(0, -2));
    expect(() => Array.from({ length: 17 }, () => splitter.take(Buffer.alloc(1 << 20)))).toThrow("over 16 MB");
  });
});

it.each([
  ["rtsp://ann:secret@camera.example:554/user=ann&password=secret", "rtsp://camera.example:554/…"],
  ["http://camera.example/snap?pwd=secret", "http://camera.example/…"],
  ["http://ann:123/secret@camera.example/", "http://…"],
  ["/dev/video0", "/dev/video0"],
])("shows %s without its password", (source, shown) => expect(shownSource(source)).toBe(shown));

it.each(["", "ann:secret@camera.example/snap", "192.168.1.30/snap.jpg", "http://ann:se#cret@camera.example/"])(
  "refuses the source %j",
  (source) => expect(faultInSource(source)).toMatch(/^[A-Z].*\.$/),
);
