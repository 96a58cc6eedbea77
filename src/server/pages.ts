import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";

/** The built app, whether this file runs from `dist/` or from `src/`. */
const WEB = new URL("../../dist/web/", import.meta.url);

const PAGES = [
  "/",
  "/lanes/:n(^\\d+$)",
  "/lanes/:n(^\\d+$)/display",
  "/watch/:n(^\\d+$)",
  "/bowlers/:n(^\\d+$)",
  "/calculator",
  "/tictactoe",
];

/** Nothing here asks for HTTPS, since a house's own network rarely has it. */
const HEADERS = {
  "content-security-policy":
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
};

/** The web app: one page of HTML for all its addresses, and its assets. */
export async function pages(app: FastifyInstance): Promise<void> {
  const html = await readFile(new URL("index.html", WEB));
  const sendPage = (reply: FastifyReply): FastifyReply =>
    reply.headers(HEADERS).header("cache-control", "no-cache").type("text/html; charset=utf-8").send(html);

  for (const url of PAGES) app.get(url, (_request, reply) => sendPage(reply));
  app.register(fastifyStatic, {
    root: fileURLToPath(new URL("assets/", WEB)),
    prefix: "/assets/",
    preCompressed: true,
    immutable: true,
    maxAge: "1y",
  });
  app.setNotFoundHandler(({ method, headers }, reply) =>
    method === "GET" && headers.accept?.includes("text/html")
      ? sendPage(reply.code(404))
      : reply.code(404).send({ detail: "Not found." }),
  );
}
