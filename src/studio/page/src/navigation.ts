// Where the user is: the view, and the ship on show.

import { remembered } from "./remembered";

export const VIEWS = { fleet: "Fleet", workshop: "Workshop", sandbox: "Sandbox" };

export const view = remembered<keyof typeof VIEWS>("view", "fleet", sessionStorage);
export const shownShip = remembered<number | null>("ship", null, sessionStorage);

export function openShip(id: number): void {
  shownShip.value = id;
  view.value = "fleet";
}
