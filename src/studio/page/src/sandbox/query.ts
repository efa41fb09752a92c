// What the sandbox needs to know of a script's shape. The database does the real parsing.

import { Sql, type Token, tokens } from "../sql";

const AFTER_SOURCE =
  /^(,|where|join|inner|left|right|full|cross|natural|group|cluster|having|window|order|ordered|limit|sample|otherwise|union|intersect|except)$/i;

/** The tokens of each statement, without blanks and without whatever stands in brackets. */
function outline(script: string): Token[][] {
  const statements: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens(script)) {
    if (token.kind === "comment" || token.text.trim() === "") continue;
    if (token.text === ")") depth -= 1;
    if (token.text === ";") statements.push([]);
    else if (depth === 0) statements.at(-1)?.push(token);
    if (token.text === "(") depth += 1;
  }
  return statements.filter((statement) => statement.length > 0);
}

function textOf(script: string, part: Token[]): Sql {
  const last = part.at(-1);
  return new Sql(script.slice(part[0]?.start, last && last.start + last.text.length));
}

const has = (statement: Token[], words: RegExp) => statement.some(({ text }) => words.test(text));

function isQuery(statement: Token[]): boolean {
  return (
    has(statement.slice(0, 1), /^(select|with)$/i) &&
    !has(statement, /^(insert|update|delete|into)$/i)
  );
}

export interface Selection {
  query: Sql;
  /** Its first source, whose rows are the candidates. */
  source?: Sql;
}

/** The script's last statement if it only reads, and so can run again at every move of a marker. */
export function finalSelection(script: string): Selection | undefined {
  const statement = outline(script).at(-1);
  if (!statement || !isQuery(statement)) return undefined;
  const from = statement.findIndex(({ text }) => /^from$/i.test(text));
  const rest = from < 0 ? [] : statement.slice(from + 1);
  const end = rest.findIndex(({ text }) => AFTER_SOURCE.test(text));
  const source = end < 0 ? rest : rest.slice(0, end);
  return {
    query: textOf(script, statement),
    source: source.length > 0 ? textOf(script, source) : undefined,
  };
}

/** The context names that the script reads and does not set itself. */
export function wantedNames(script: string): string[] {
  const name = ({ text }: Token) => text.split(".")[1] ?? "";
  const isContext = (token: Token) => token.kind === "context";
  const settings = outline(script).filter((statement) => has(statement.slice(0, 1), /^set$/i));
  const set = settings.flatMap((statement) => statement.filter(isContext).slice(0, 1)).map(name);
  const read = new Set(tokens(script).filter(isContext).map(name));
  return [...read].filter((name) => name !== "" && !set.includes(name));
}
