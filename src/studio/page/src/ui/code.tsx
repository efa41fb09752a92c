// Coloured source text, to read and to edit.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Token, tokens } from "../sql";

export type Language = "statements" | "grammar";

const GRAMMAR_TOKENS =
  /(?<text>"[^"\n]*"|#[\da-f]{6}\b)|(?<comment>#.*)|(?<number>\d[\d.]*)|(?<word>\w+)|(?<context>->|[[\]|])|[\s(),]+|[\s\S]/gu;

/** A word in capitals is taken for a keyword; so is a grammar's word that starts its line. */
function role(token: Token, text: string, language: Language): string {
  if (token.kind !== "word") return token.kind;
  const startsLine = token.start === 0 || text[token.start - 1] === "\n";
  const isCall = text[token.start + token.text.length] === "(";
  if (language === "grammar" ? startsLine && !isCall : /^[A-Z]{2,}$/.test(token.text))
    return "keyword";
  return isCall ? "call" : "other";
}

interface Piece {
  role: string;
  text: string;
}

function linesOf(text: string, language: Language): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const token of tokens(text, language === "grammar" ? GRAMMAR_TOKENS : undefined)) {
    token.text.split("\n").forEach((piece, place) => {
      if (place > 0) lines.push([]);
      lines.at(-1)?.push({ role: role(token, text, language), text: piece });
    });
  }
  return lines;
}

/** One element a line, which the style sheet numbers. */
export function Code(props: { text: string; language: Language; faultyLine?: number }) {
  // Lines are known by their content, so that typing in a long text redraws only the one changed.
  const seen = new Map<string, number>();
  const lines = linesOf(props.text, props.language).map((pieces, place) => {
    const content = pieces.map(({ role, text }) => role + text).join("");
    seen.set(content, (seen.get(content) ?? 0) + 1);
    const isFaulty = place + 1 === props.faultyLine;
    return <Line key={`${seen.get(content)} ${content}`} {...{ pieces, isFaulty }} />;
  });
  return <pre class="code">{lines}</pre>;
}

function Line({ pieces, isFaulty }: { pieces: Piece[]; isFaulty: boolean }) {
  const drawn = ({ role, text }: Piece, place: number) =>
    role === "other" ? (
      text
    ) : (
      <span key={place} class={role}>
        {text}
      </span>
    );
  return useMemo(
    () => <div class={isFaulty ? "faulty" : undefined}>{pieces.map(drawn)}</div>,
    [isFaulty],
  );
}

interface EditorProps {
  label: string;
  text: string;
  language: Language;
  faultyLine?: number;
  /** Long lines scroll sideways rather than wrap. */
  unwrapped?: boolean;
  onInput: (text: string) => unknown;
  /** Called for Ctrl-Enter. */
  onSubmit: () => unknown;
}

/** A plain text area, made transparent and laid over its own coloured copy. */
export function Editor(props: EditorProps) {
  const { label, text, language, faultyLine, unwrapped, onInput, onSubmit } = props;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (faultyLine) box.current?.querySelector(".faulty")?.scrollIntoView({ block: "nearest" });
  }, [faultyLine]);
  const pressed = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onSubmit();
  };
  return (
    <div class="editor" ref={box}>
      <div class={unwrapped ? "sheet unwrapped" : "sheet"}>
        <div aria-hidden="true">
          <Code {...{ text, language, faultyLine }} />
        </div>
        <textarea
          aria-label={label}
          spellcheck={false}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
          onKeyDown={pressed}
        />
      </div>
    </div>
  );
}
