import { ACCESSORIES, SYMBOLS, type Box, type Monster } from "../game.ts";
import type { MapRow } from "./map.ts";

/** Its names and numbers are too short to break a limit. */
const PLAIN_ENTRY =
  /^(\d{1,3}) (\d{1,3}) (?:([WA]) (\d{1,3})|O ([A-Z]{2})|([A-Za-z]{1,10}) (\d{1,3}) (\d{1,3}) ([1-9]\d{0,2}) (\d{1,3}))$/;

/**
 * A line in the judge's own format that agrees with the map; otherwise null. An input has thousands of these,
 * and none needs the care that finds the place of a fault.
 */
export function plainEntry(text: string, rows: readonly MapRow[]): Monster | Box | null {
  const match = PLAIN_ENTRY.exec(text);
  if (!match) return null;
  const row = Number(match[1]);
  const col = Number(match[2]);
  const symbol = rows[row - 1]?.cells?.[col - 1];
  const name = match[6];
  if (name !== undefined) {
    if (symbol !== SYMBOLS.monster && symbol !== SYMBOLS.boss) return null;
    return {
      kind: symbol === SYMBOLS.boss ? "boss" : "monster",
      row,
      col,
      name,
      attack: Number(match[7]),
      defence: Number(match[8]),
      hp: Number(match[9]),
      exp: Number(match[10]),
    };
  }
  if (symbol !== SYMBOLS.box) return null;
  if (match[3])
    return {
      kind: "box",
      row,
      col,
      item: { kind: match[3] === "W" ? "weapon" : "armour", value: Number(match[4]) },
    };
  const code = ACCESSORIES.find((each) => each === match[5]);
  return code ? { kind: "box", row, col, item: { kind: "accessory", code } } : null;
}
