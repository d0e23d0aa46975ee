import { withCell, type Grid, type Position } from "../../engine/grid.ts";
import { itemAt } from "../../engine/lists.ts";
import { SYMBOLS, type Cell, type Game, type Snapshot } from "./game.ts";

export const FLOOR: Cell = { kind: "floor" };
export const WALL: Cell = { kind: "wall" };
export const SPIKE: Cell = { kind: "spike" };

function terrainOf(symbol: string): Cell {
  return symbol === SYMBOLS.wall ? WALL : symbol === SYMBOLS.spike ? SPIKE : FLOOR;
}

export function startingCells({ map, monsters, boxes }: Game): Grid<Cell> {
  const cells = map.map((line) => line.split("").map(terrainOf));
  for (const cell of [...monsters, ...boxes]) itemAt(cells, cell.row - 1)[cell.col - 1] = cell;
  return cells;
}

export function startingPosition({ map }: Game): Position {
  const rowIndex = map.findIndex((line) => line.includes(SYMBOLS.hero));
  return { row: rowIndex + 1, col: itemAt(map, rowIndex).indexOf(SYMBOLS.hero) + 1 };
}

export function withFloorUnderHero(snapshot: Snapshot): Snapshot {
  return { ...snapshot, cells: withCell(snapshot.cells, snapshot.hero, FLOOR) };
}

export function withSymbol(map: Game["map"], { row, col }: Position, symbol: string): string[] {
  const line = itemAt(map, row - 1);
  return map.with(row - 1, line.slice(0, col - 1) + symbol + line.slice(col));
}
