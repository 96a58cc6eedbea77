import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { buildId } from "../house/build.ts";
import { findLeague } from "../house/leagues/log/league-log.ts";
import { weeklySheet } from "../house/leagues/reading/weekly-sheet.ts";
import { storedSettings } from "../house/settings/settings-log.ts";
import { helpFor } from "../protocol/help.ts";
import { BUILD_HEADER, PAGES, type PageName } from "../protocol/pages.ts";
import { sheetReport } from "../reports/league/weekly.ts";
import { reportAsHtml, SHEET_STYLE } from "../reports/writers/html.ts";
import type { Context } from "./context.ts";

/** The built app, whether this file runs from `dist/` or from `src/`. */
const WEB = new URL("../../dist/web/", import.meta.url);

/** Nothing here asks for HTTPS, since a house's own network rarely has it. */
const HEADERS = {
  "content-security-policy":
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
};

const SHEET_POLICY = `default-src 'none'; style-src 'sha256-${hash("sha256", SHEET_STYLE, "base64")}'; frame-ancestors 'none'`;

/** The sheet is in English, and its dates are in the order of the reader's country. */
const ENGLISH_OF_A_COUNTRY = /\ben-[a-z]{2}\b/i;

/** The web app: one page of HTML for all its addresses, and its assets. */
export async function pages(app: FastifyInstance, { ledger }: Context): Promise<void> {
  const serversBuild = buildId();
  /** It is read each time, since a rebuild beneath a running server takes the old page's scripts away. */
  async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
    const html = await readFile(new URL("index.html", WEB), "utf8");
    const build = `${serversBuild}.${hash("sha256", html).slice(0, 8)}`;
    reply.headers({ ...HEADERS, [BUILD_HEADER]: build, "cache-control": "no-cache" }).type("text/html; charset=utf-8");
    return reply.send(html.replace("<html", `<html data-build="${build}"`));
  }

  for (const [page, path] of Object.entries(PAGES) as [PageName, string][]) {
    app.get(
      path.replace(/:[nm]/g, (name) => `${name}(^\\d+$)`),
      (_request, reply) => sendPage(reply),
    );
    app.get<{ Querystring: { tab?: string } }>(`/help/${page}`, ({ query }, reply) =>
      reply.redirect(helpFor(page, query.tab ?? "")),
    );
  }
  app.get<{ Params: { id: string }; Querystring: { week?: string } }>(
    "/leagues/:id(^\\d{1,15}$)/sheet",
    async ({ params, query, headers }, reply) => {
      const committed = await ledger.read();
      const { id, state } = await findLeague(committed, Number(params.id));
      const weekly = await weeklySheet(committed, state, Number(query.week) || undefined);
      reply.headers({ ...HEADERS, "content-security-policy": SHEET_POLICY }).type("text/html; charset=utf-8");
      const locale = ENGLISH_OF_A_COUNTRY.exec(headers["accept-language"] ?? "")?.[0] ?? "en";
      return reportAsHtml(sheetReport(id, weekly, (await storedSettings(committed)).name, locale));
    },
  );
  app.get("/service-worker.js", (_request, reply) => {
    reply.headers(HEADERS).header("cache-control", "no-cache").type("text/javascript");
    return readFile(new URL("service-worker.js", WEB));
  });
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
