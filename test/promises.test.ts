import { readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import * as table from "../src/protocol/operations/index.ts";
import { house } from "./support/house.ts";
import { pinfall } from "./support/product.ts";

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
