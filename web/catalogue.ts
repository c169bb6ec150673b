// Writes dist/messages.ts: the messages that the screens say, in every language, and the variables that each takes.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Message, parse, Resource, serialize, type VariableReference, Visitor } from "@fluent/syntax";

const FOLDER = "../src/messages";

const source = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(`src/${path}`, "utf8"))
  .join("\n");

/** The core has its own copy of the rest. Its build holds each language to the English messages. */
function messagesIn(tag: string): Message[] {
  const all = parse(readFileSync(`${FOLDER}/${tag}.ftl`, "utf8"), {}).body.filter((it) => it instanceof Message);
  return all.filter(({ id }) => source.includes(`"${id.name}"`)).map(({ id, value }) => new Message(id, value));
}

class Variables extends Visitor {
  readonly names = new Set<string>();

  visitVariableReference({ id }: VariableReference): void {
    this.names.add(id.name);
  }
}

function signature(message: Message): string {
  const variables = new Variables();
  variables.visit(message);
  const fields = [...variables.names].map((name) => `${name}: string | number`).join("; ");
  return `  ${message.id.name}: [${fields && `values: { ${fields} }`}];`;
}

const tags = readdirSync(FOLDER).flatMap((name) => (name.endsWith(".ftl") ? [name.replace(".ftl", "")] : []));
const texts = Object.fromEntries(tags.map((tag) => [tag, serialize(new Resource(messagesIn(tag)), {})]));
const code = [
  `export interface Messages {\n${messagesIn("en").map(signature).join("\n")}\n}`,
  `export const CATALOGUES: Record<string, string> = ${JSON.stringify(texts, null, 2)};`,
];
mkdirSync("dist", { recursive: true });
writeFileSync("dist/messages.ts", `${code.join("\n\n")}\n`);
