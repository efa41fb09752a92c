// Files and folders that are dropped on the page, each sent to the view that it belongs to.

import { announce, type Notice, notices, report } from "./activity";
import { importBlueprint } from "./fleet/hangar";
import { view } from "./navigation";
import { importWorld } from "./sandbox/choice";
import { uploadGrammar } from "./workshop/state";

const KINDS = [
  { ending: /\.(sbc|sbc\.gz|zip|sbb)$|_legacy\.bin$/i, view: "fleet", take: importBlueprint },
  { ending: /\.(map|obj|glb|gltf|tmx)$/i, view: "sandbox", take: importWorld },
  { ending: /\.grammar$/i, view: "workshop", take: uploadGrammar },
] as const;

/** What lies beside a blueprint or a level, and adds nothing to it. */
const COMPANION = /(\.sbc(B\d|PB)|\.mtl|thumb\.png|\.DS_Store)$|(^|\/)\._/i;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    // Every blueprint's file has the same name, so the path tells them apart.
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return files.sort((a, b) => a.name.localeCompare(b.name));
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

async function dropped({ items }: DataTransfer): Promise<File[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** A file that fails does not stop the others, and what is said of each stays on show. */
async function takeAll(files: File[]): Promise<void> {
  const kindOf = ({ name }: File) =>
    COMPANION.test(name) ? undefined : KINDS.find(({ ending }) => ending.test(name));
  const said: Notice[] = [];
  for (const file of files) {
    const kind = kindOf(file);
    if (!kind) continue;
    notices.value = [];
    view.value = kind.view;
    await kind.take(file);
    said.push(...notices.value);
    if (notices.value.some(({ text }) => text === "cancelled")) break;
  }
  notices.value = said;
  const hasAny = files.some(kindOf);
  const left = files.filter((file) => !kindOf(file) && !(hasAny && COMPANION.test(file.name)));
  if (!left[0]) return;
  const names = left.length > 1 ? `${left[0].name} and ${left.length - 1} more` : left[0].name;
  announce("warning", `Left out ${names}. The studio takes blueprints, levels and grammars.`);
}

export function acceptDrops(): void {
  const mark = (event: DragEvent, over: boolean) => {
    if (!event.dataTransfer?.types.includes("Files")) return undefined;
    event.preventDefault();
    document.body.classList.toggle("dropping", over);
    return event.dataTransfer;
  };
  addEventListener("dragover", (event) => mark(event, true));
  addEventListener("dragleave", (event) => mark(event, false));
  addEventListener("drop", (event) => {
    const transfer = mark(event, false);
    if (transfer) dropped(transfer).then(takeAll).catch(report);
  });
}
