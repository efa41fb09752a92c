// Coloured source text, to read and to edit.

import { useEffect, useRef } from "preact/hooks";
import { type Token, tokens } from "../sql";

export type Language = "statements" | "grammar";

const GRAMMAR_TOKENS =
  /(?<text>"[^"\n]*"|#[\da-f]{6}\b)|(?<comment>#.*)|(?<number>\d[\d.]*)|(?<word>\w+)|(?<context>->|[[\]|])|\s+|[\s\S]/gu;

/** A word in capitals is taken for a keyword; so is a grammar's word that starts its line. */
function role(token: Token, text: string, language: Language): string {
  if (token.kind !== "word") return token.kind;
  const startsLine = token.start === 0 || text[token.start - 1] === "\n";
  if (language === "grammar" ? startsLine : /^[A-Z]{2,}$/.test(token.text)) return "keyword";
  return text[token.start + token.text.length] === "(" ? "call" : "other";
}

/** One element a line, which the style sheet numbers. */
export function Code(props: { text: string; language: Language; faultyLine?: number }) {
  const { text, language } = props;
  const lines: { role: string; text: string }[][] = [[]];
  for (const token of tokens(text, language === "grammar" ? GRAMMAR_TOKENS : undefined)) {
    token.text.split("\n").forEach((piece, place) => {
      if (place > 0) lines.push([]);
      lines.at(-1)?.push({ role: role(token, text, language), text: piece });
    });
  }
  return (
    <pre class="code">
      {lines.map((pieces, place) => (
        <div key={place} class={place + 1 === props.faultyLine ? "faulty" : undefined}>
          {pieces.map(({ role, text }, place) =>
            role === "other" ? (
              text
            ) : (
              <span key={place} class={role}>
                {text}
              </span>
            ),
          )}
        </div>
      ))}
    </pre>
  );
}

interface EditorProps {
  label: string;
  text: string;
  language: Language;
  faultyLine?: number;
  onInput: (text: string) => unknown;
  /** Called for Ctrl-Enter. */
  onSubmit: () => unknown;
}

/** A plain text area, made transparent and laid over its own coloured copy. */
export function Editor({ label, text, language, faultyLine, onInput, onSubmit }: EditorProps) {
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
      <div class="sheet">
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
