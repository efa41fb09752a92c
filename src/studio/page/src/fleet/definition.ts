// The archive's settings, read from and written to its own definition. They are kept nowhere else,
// so the controls stay true after an undo, or after an ALTER ARCHIVE typed in the sandbox.

import { joined, Sql, sql, tokens } from "../sql";
import type { Archive, Axis } from "./state";

const CLAUSE = /^(OF|AXES|FITNESS|REQUIRE|PREFER|KEEP|INFEASIBLE|SUBDIVIDE|LIFESPAN|THRESHOLD)$/;

/** Cuts `text` at each separator that stands outside all brackets; a part begins with its own. */
function cut(text: string, isSeparator: (token: string, part: string) => boolean): string[] {
  const parts = [""];
  let depth = 0;
  for (const token of tokens(text).filter(({ kind }) => kind !== "comment")) {
    if (depth === 0 && isSeparator(token.text, parts.at(-1) ?? "")) parts.push("");
    parts[parts.length - 1] += token.text;
    depth +=
      Number(/^([([{]|case)$/i.test(token.text)) - Number(/^([)\]}]|end)$/i.test(token.text));
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function clause({ definition }: Archive, keyword: string): string {
  const found = cut(definition, (token) => CLAUSE.test(token)).find((part) =>
    part.startsWith(keyword),
  );
  return found?.slice(keyword.length).replace(/;$/, "").trim() ?? "";
}

/** `expression`, written for a ship `s`, in terms of the archive's own name for its rows. */
function inArchive(archive: Archive, expression: string): string {
  const alias = clause(archive, "OF").split(/\s+/).at(-1) ?? "s";
  return expression.replace(/\(s\b/g, () => `(${alias}`);
}

/** What an axis can measure, with a range that suits the built-in classes. */
export const MEASURES: Record<string, { expression: string; low: number; high: number }> = {
  aspect: { expression: "aspect(s)", low: 1, high: 4 },
  flatness: { expression: "flatness(s)", low: 1, high: 6 },
  blocks: { expression: "blocks(s)", low: 0, high: 3000 },
  length: { expression: "length(s)", low: 10, high: 70 },
  width: { expression: "size(s).x", low: 5, high: 45 },
  height: { expression: "size(s).y", low: 3, high: 23 },
  tonnes: { expression: "mass(s) / 1000", low: 0, high: 2000 },
  acceleration: { expression: "thrust(s, 'forward') / mass(s)", low: 0, high: 20 },
  fill: { expression: "fill(s)", low: 0, high: 0.6 },
  functional: { expression: "functional(s)", low: 0, high: 0.6 },
  symmetry: { expression: "symmetry(s)", low: 0.5, high: 1 },
};

/** The clause that puts `axis` at `place` and leaves the other axes as they are. */
export function axesClause(archive: Archive, place: number, axis: Axis): Sql {
  const written = cut(clause(archive, "AXES").slice(1, -1), (token) => token === ",").map((part) =>
    part.replace(/^,\s*/, ""),
  );
  const measure = MEASURES[axis.name];
  const measured =
    axis.name === archive.axes[place]?.name || !measure
      ? cut(written[place] ?? "", (token) => /^from$/i.test(token))[0]
      : `${inArchive(archive, measure.expression)} AS ${axis.name}`;
  written[place] =
    sql`${new Sql(measured ?? "")} FROM ${axis.low} TO ${axis.high} BINS ${axis.bins}`.text;
  return new Sql(`AXES (${written.join(", ")})`);
}

/** What can be weighted into the fitness, each from 0 to about 1. */
const CRITERIA = {
  "Like players' ships": "likeness(s)",
  Symmetry: "symmetry(s)",
  Compactness: "fill(s)",
  Equipment: "functional(s)",
  Agility: "min(thrust(s, 'forward') / mass(s) / 20, 1)",
};

export interface Term {
  label: string;
  expression: string;
  weight: number;
}

/** The fitness as a weighted sum. A fitness of any other form is its first term. */
export function fitnessTerms(archive: Archive): Term[] {
  const fitness = clause(archive, "FITNESS");
  const parts = cut(fitness, (token) => token === "+").map((part) =>
    /^\+?\s*([\d.]+) \* \((.*)\)$/s.exec(part),
  );
  const isOurs = parts.every(
    (part) =>
      part && cut(part[0].replace(/^\+/, ""), (token) => /^[-*/]$/.test(token)).length === 2,
  );
  const found = isOurs
    ? parts.map((part) => ({ expression: part?.[2] ?? "", weight: Number(part?.[1]) }))
    : [{ expression: fitness, weight: 1 }];
  const offered = Object.entries(CRITERIA).map(([label, written]) => {
    const expression = inArchive(archive, written);
    return {
      label,
      expression,
      weight: found.find((term) => term.expression === expression)?.weight ?? 0,
    };
  });
  const own = found.filter(
    (term) => !offered.some(({ expression }) => expression === term.expression),
  );
  return [...own.map((term) => ({ ...term, label: "Overall design" })), ...offered];
}

export function fitnessClause(terms: Term[]): Sql {
  // The archive's own term stays even at weight 0, or it could never be brought back.
  const kept = terms.filter(
    ({ label, weight }, place) => weight > 0 || place === 0 || !(label in CRITERIA),
  );
  return sql`FITNESS ${joined(
    kept.map(({ weight, expression }) => sql`${weight} * (${new Sql(expression)})`),
    " + ",
  )}`;
}

export type Range = [least: number, most: number];

export const ANY_SIZE: Range = [0, 100_000];

const SIZE_TERM = /(?:\s+AND\s+)?blocks\(\w+\) BETWEEN (\d+) AND (\d+)$/;

export function sizeRange(archive: Archive): Range {
  const found = SIZE_TERM.exec(clause(archive, "REQUIRE"));
  return found ? [Number(found[1]), Number(found[2])] : ANY_SIZE;
}

export function sizeClause(archive: Archive, [least, most]: Range): Sql {
  const others = clause(archive, "REQUIRE").replace(SIZE_TERM, "");
  const hasOr = cut(others, (token) => /^or$/i.test(token)).length > 1;
  const terms = [
    hasOr ? `(${others})` : others,
    `${inArchive(archive, "blocks(s)")} BETWEEN ${least} AND ${most}`,
  ];
  return new Sql(`REQUIRE ${terms.filter(Boolean).join(" AND ")}`);
}
