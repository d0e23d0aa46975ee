import type { ReactNode } from "react";
import { cellIndex, isSamePosition, sizeOf, type Position } from "../../engine/grid.ts";
import { itemAt, range } from "../../engine/lists.ts";
import { useDensity } from "../common/use-density.ts";
import type { CellRange } from "./camera.ts";
import { coversOf, type Scene } from "./scene.ts";
import { bitmapSize, spriteClass } from "./sprite-class.ts";

interface Props {
  readonly scene: Scene;
  readonly cells: CellRange;
  readonly cell: number;
  /** The cell that a keyboard has walked to, and the id that it gets. */
  readonly active: Position | null;
  readonly activeId: string;
}

/** The cells in view. They are keyed by their place on the screen, so a pan or a seek creates none. */
export function CellGrid({ scene, cells, cell, active, activeId }: Props): ReactNode {
  const { firstRow, lastRow, firstCol, lastCol } = cells;
  const { look, describe } = scene;
  const size = sizeOf(scene.cells);
  const covers = coversOf(scene, cell);
  const cols = range(firstCol, lastCol);
  const bitmap = bitmapSize(cell * useDensity());
  return range(firstRow, lastRow).map((row, rowSlot) => {
    const contents = itemAt(scene.cells, row - 1);
    return (
      <div key={rowSlot} className="board-row" role="row" aria-rowindex={row}>
        {cols.map((col, colSlot) => {
          const at = { row, col };
          const content = contents[col - 1];
          const cover = covers.get(cellIndex(size, at));
          const shown = cover === "hidden" ? null : look(content);
          const layout = cover ? ` covered to-${cover}` : shown?.label ? " labelled" : "";
          return (
            <div
              key={colSlot}
              id={active && isSamePosition(active, at) ? activeId : undefined}
              className={shown ? `cell ${spriteClass(shown.sprite, bitmap)}${layout}` : "cell"}
              role="gridcell"
              aria-label={describe(content, at)}
            >
              {shown?.label}
            </div>
          );
        })}
      </div>
    );
  });
}
