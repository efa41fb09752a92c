import { type Signal, signal } from "@preact/signals";

/** A signal that the browser keeps across reloads. Storage that is full or off only loses that. */
export function remembered<T>(key: string, initial: T, storage = localStorage): Signal<T> {
  const kept = signal(initial);
  try {
    kept.value = JSON.parse(storage.getItem(key) ?? "null") ?? initial;
  } catch {}
  kept.subscribe((value) => {
    try {
      storage.setItem(key, JSON.stringify(value));
    } catch {}
  });
  return kept;
}

/** As `remembered`, for this tab and this start of the server, whose address holds a new token. */
export function rememberedHere<T>(key: string, initial: T): Signal<T> {
  return remembered(`${key} ${location.pathname}`, initial, sessionStorage);
}
