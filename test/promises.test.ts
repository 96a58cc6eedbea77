import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import * as table from "../src/protocol/operations/index.ts";
import { house } from "./support/house.ts";
import { pinfall } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

/** JSON with a line for each field, except that whatever is short stays on one line. */
function readable(value, indent = "") {
  const compact = JSON.stringify(value);
  if (typeof value !== "object" || compact.length <= 80) return compact;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([name, item]) => {
    const label = isList ? "" : `${JSON.stringify(name)}: `;
    return `${indent}  ${label}${readable(item, `${indent}  `)}`;
  });
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** A line for each method of the client: its arguments as the compiler sees them, and its operation. */
function clientMethods(checker, type, group) {
  const members = checker.getPropertiesOfType(type).sort((a, b) => (a.name < b.name ? -1 : 1));
  return members.flatMap((member) => {
    const memberType = checker.getTypeOfSymbol(member);
    const [signature] = memberType.getCallSignatures();
    if (!signature) return clientMethods(checker, memberType, member.name);

    const {
      route,
      body,
      query,
      field,
      reply = "void",
    } = new Map(Object.entries(table)).get(group ?? "house")[member.name];
    const schemas = { body, query };
    if (field) schemas[body ? "body" : "query"] += `["${field}"]`;
    const { parameters } = checker.signatureToSignatureDeclaration(signature, ts.SyntaxKind.MethodSignature);
    const args = parameters.map(({ name, questionToken }) => {
      const schema = schemas[name.text];
      return `${name.text}${questionToken ? "?" : ""}${schema ? `: ${schema}` : ""}`;
    });
    return `${group ? `${group}.` : ""}${member.name}(${args.join(", ")}): Promise<${reply}> // ${route}`;
  });
}

// A released name keeps working. After adding one on purpose, update the reports with `npm test -- -u promises`.
describe("the public surface is as reported in docs/api", () => {
  it("in the library's exports", async () => {
    const entries = Object.entries(JSON.parse(readFileSync("package.json", "utf8")).exports).filter(
      ([, entry]) => entry.types,
    );
    const program = ts.createProgram(
      entries.map(([, { types }]) => types),
      { module: ts.ModuleKind.NodeNext, types: [] },
    );
    const checker = program.getTypeChecker();
    const printer = ts.createPrinter({ removeComments: true });
    function print(node) {
      if (node.name?.text !== "Client") return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
      return `interface Client {\n    ${clientMethods(checker, checker.getTypeAtLocation(node)).join("\n    ")}\n}`;
    }
    const report = entries.flatMap(([path, { types }]) => {
      const exported = checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
        .sort((a, b) => (a.name < b.name ? -1 : 1));
      const declarations = exported.flatMap((symbol) => checker.getAliasedSymbol(symbol).declarations);
      // A wire type's schema is in the OpenAPI document.
      const printed = declarations.map(print).filter((text) => !/^\w+: Type\./.test(text));
      return [`// pinfall${path.slice(1)}`, ...printed.map((text) => text.replace(/^export (declare )?/, ""))];
    });
    await expect(`${report.join("\n\n")}\n`).toMatchFileSnapshot("../docs/api/exports.txt");
  });

  it("in the commands and their flags", async () => {
    function help(...command) {
      const { stdout } = pinfall([...command, "--help"]);
      const commands = Array.from(
        stdout.split("Commands:")[1]?.matchAll(/^ {2}(?!help)(\w+)/gm) ?? [],
        ([, name]) => name,
      );
      return [stdout, ...commands.flatMap((name) => help(...command, name))];
    }
    await expect(help().join("\n")).toMatchFileSnapshot("../docs/api/commands.txt");
  });

  it("in the routes", async () => {
    const { body } = await (await house()).get("/api/v1/openapi.json");
    await expect(`${readable(body)}\n`).toMatchFileSnapshot("../docs/api/openapi.json");
  });
});

// These files are never edited. A new format adds a folder that holds the same house.
describe.each(readdirSync("test/fixtures").filter((name) => name.startsWith("format-")))(
  "what was stored in %s opens whole",
  (format) => {
    const opened = {
      database(db) {
        copyFileSync(`test/fixtures/${format}/house.sqlite`, db);
      },
      export(db) {
        expect(pinfall(["import", `test/fixtures/${format}/house.jsonl`, "--db", db]).status).toBe(0);
      },
    };

    it.each(Object.keys(opened))("from its %s", async (source) => {
      const db = scratch("pinfall.db");
      opened[source](db);
      const { games, lanes, leagues, bowlers, keys, get } = await house({ db, open: true });
      expect(
        (await games.list()).games.map(({ id, status, players }) => [id, status, ...players.map(({ total }) => total)]),
      ).toEqual([
        [7, "playing", 0, 120, 0, 0],
        [6, "finished", 90, 120, 98, 90],
        [4, "playing", 0, 0],
        [3, "abandoned", 25],
        [2, "playing", 0],
        [1, "finished", 180],
      ]);
      expect((await lanes.get(6)).game.players).toMatchObject([
        { name: "Zoë", handicap: 12, frames: { 0: { balls: [{ standing: [7, 10], split: true }, { pins: 2 }] } } },
        { skipped: true },
      ]);
      expect((await leagues.sheet(1)).sheet.standings.map(({ team, won, pins }) => [team, won, pins])).toEqual([
        ["Blues", 7, 1224],
        ["Reds", 0, 1117],
      ]);
      expect([(await bowlers.get(2)).name, (await keys.list()).keys]).toMatchObject([
        "Ben",
        [{ lane: 1, label: "Tablet" }],
      ]);
      expect((await get("/games/2/")).body.players[0].frames[0].rolls).toEqual([
        { id: 18, roll_number: 1, pins_knocked_down: 10 },
      ]);
      expect((await games.start({ players: [{ name: "New" }] })).id).toBe(8);
    });
  },
);
