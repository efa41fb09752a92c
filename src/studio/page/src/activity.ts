// What the user has the database do: one action at a time, each with its progress and its log entry.

import { signal } from "@preact/signals";
import { rememberedHere } from "./remembered";
import { Failure, type Progress, type Reply, type Request, run } from "./server";
import { type Sql, sql } from "./sql";

export interface Entry {
  label: string;
  script: string;
  milliseconds: number;
}

export interface Notice {
  tone: "error" | "warning" | "done";
  text: string;
}

interface Work {
  label: string;
  progress?: Progress;
  cancel: () => void;
}

export const work = signal<Work | null>(null);
export const notice = signal<Notice | null>(null);
export const log = rememberedHere<Entry[]>("log", []);
/** Counts the actions that may have changed the database. Views reload when it moves. */
export const revision = signal(0);

/** Runs and logs an action. It throws a `Failure`, for callers that show it in place. */
export async function perform(label: string, script: Sql, request: Request = {}): Promise<Reply> {
  if (work.value) throw new Failure(`wait for “${work.value.label}” to end, or cancel it`);
  const controller = new AbortController();
  const started: Work = { label, cancel: () => controller.abort() };
  const onProgress = (progress: Progress) => {
    work.value = { ...started, progress };
  };
  work.value = started;
  notice.value = null;
  try {
    const reply = await run(script, { ...request, signal: controller.signal, onProgress });
    // A saved log names an uploaded file where the page sent its content.
    const { upload } = request;
    const text = upload
      ? script.text.replace("$.upload", () => sql`${upload.name}`.text)
      : script.text;
    record({ label, script: text, milliseconds: reply.milliseconds }, request.context);
    if (reply.warnings.length > 0)
      notice.value = { tone: "warning", text: reply.warnings.join("\n") };
    return reply;
  } catch (thrown) {
    // The database knows an upload only as a blob.
    if (thrown instanceof Failure && request.upload) {
      thrown.message = thrown.message.replace(/^the blob\b/, () => request.upload?.name ?? "");
    }
    throw thrown;
  } finally {
    work.value = null;
    revision.value += 1;
  }
}

/** As `perform`, but a failure becomes a notice. */
export function attempt(label: string, script: Sql, request?: Request): Promise<Reply | undefined> {
  return perform(label, script, request).catch(report);
}

export function report(thrown: unknown): undefined {
  const { message, hint } = Failure.of(thrown);
  const tone = message === "cancelled" ? "warning" : "error";
  notice.value = { tone, text: [message, hint].filter(Boolean).join(": ") };
}

export function record(entry: Entry, context: Request["context"] = {}): void {
  const settings = Object.entries(context).map(
    ([name, value]) => `SET $.${name} = ${sql`${value}`.text};\n`,
  );
  log.value = [...log.value, { ...entry, script: settings.join("") + entry.script }];
}

export function logAsScript(): string {
  const comment = (label: string) => `-- ${label.replace(/\s+/g, " ")}`;
  return log.value.map(({ label, script }) => `${comment(label)}\n${script}\n`).join("\n");
}
