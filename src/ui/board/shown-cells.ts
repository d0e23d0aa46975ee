import { cellIndex, sizeOf, type Position } from "../../engine/grid.ts";
import { itemAt, range } from "../../engine/lists.ts";
import type { CellRange } from "./camera.ts";
import { formOf, type CellForm } from "./cell-layout.ts";
import { coversOf, type CellLook, type Scene } from "./scene.ts";

export interface ShownCell {
  readonly at: Position;
  readonly name: string;
  /** Null if it is bare, or hidden by a piece. */
  readonly look: CellLook | null;
  readonly form: CellForm;
}

/** Part of a scene, row by row, as it looks at a cell size. */
export function shownCells(scene: Scene, cells: CellRange, cell: number): ShownCell[][] {
  const size = sizeOf(scene.cells);
  const covers = coversOf(scene, cell);
  const cols = range(cells.firstCol, cells.lastCol);
  return range(cells.firstRow, cells.lastRow).map((row) => {
    const contents = itemAt(scene.cells, row - 1);
    return cols.map((col) => {
      const at = { row, col };
      const content = contents[col - 1];
      const name = scene.describe(content, at);
      const cover = covers.get(cellIndex(size, at));
      if (cover === "hidden") return { at, name, look: null, form: "whole" };
      const look = scene.look(content);
      return { at, name, look, form: formOf(cover, look?.label) };
    });
  });
}
