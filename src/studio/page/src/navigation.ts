// Where the user is: the view, and the ship on show.

import { rememberedHere } from "./remembered";

export const VIEWS = { fleet: "Fleet", workshop: "Workshop", sandbox: "Sandbox" };

export const view = rememberedHere<keyof typeof VIEWS>("view", "fleet");
export const shownShip = rememberedHere<number | null>("ship", null);

export function openShip(id: number): void {
  shownShip.value = id;
  view.value = "fleet";
}
