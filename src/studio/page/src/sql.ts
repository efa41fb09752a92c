// Writing statements. Values go into the text as literals, so that the log is a script as it stands.

import { isPoint, type Point } from "./server";

/** Text that is part of a statement already, and so is not quoted again. */
export class Sql {
  constructor(readonly text: string) {}
}

export type Literal =
  | Sql
  | string
  | number
  | boolean
  | null
  | Point
  | readonly Literal[]
  | { readonly [key: string]: Literal };

function literal(value: Literal): string {
  if (value instanceof Sql) return value.text;
  if (value === null) return "NULL";
  if (typeof value === "string") return `'${value.replaceAll("'", "''")}'`;
  // Brackets keep a minus sign from joining another into a comment.
  if (typeof value === "number") return value < 0 ? `(${value})` : String(value);
  if (typeof value === "boolean") return String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (isPoint(value)) return `point(${value.x}, ${value.y}, ${value.z})`;
  const entries = Object.entries(value).map(([key, inner]) => `${key}: ${literal(inner)}`);
  return `{${entries.join(", ")}}`;
}

/** A statement with each `${value}` written as a literal, and the source's indentation removed. */
export function sql(parts: TemplateStringsArray, ...values: Literal[]): Sql {
  const indent = /^\n */.exec(parts[0] ?? "")?.[0] ?? "\n";
  const pieces = parts.map((part, place) => {
    const value = values[place];
    return part.replaceAll(indent, "\n") + (value === undefined ? "" : literal(value));
  });
  return new Sql(pieces.join("").trim());
}

export function joined(parts: readonly Sql[], separator: string): Sql {
  return new Sql(parts.map((part) => part.text).join(separator));
}

/** Statements that take effect together or not at all. */
export function atomically(...statements: Sql[]): Sql {
  return joined([sql`BEGIN;`, ...statements, sql`COMMIT;`], "\n");
}

const KINDS = ["comment", "text", "number", "context", "word"] as const;

export interface Token {
  kind: (typeof KINDS)[number] | "other";
  text: string;
  start: number;
}

const STATEMENT_TOKENS =
  /(?<comment>--.*|\/\*[\s\S]*?(?:\*\/|$))|(?<text>'[^']*'?)|(?<number>\d[\w.]*)|(?<context>\$[\w.]*)|(?<word>\w+)|\s+|"[^"]*"|[\s\S]/gu;

/** Tokens that make up all of `text`. Each named group of `pattern` is a kind. */
export function tokens(text: string, pattern = STATEMENT_TOKENS): Token[] {
  return Array.from(text.matchAll(pattern), (match) => {
    const kind = KINDS.find((kind) => match.groups?.[kind]) ?? "other";
    return { kind, text: match[0], start: match.index };
  });
}
