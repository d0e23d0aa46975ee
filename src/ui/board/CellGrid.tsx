import type { ReactNode } from "react";
import { isSamePosition, type Position } from "../../engine/grid.ts";
import type { ShownCell } from "./shown-cells.ts";

interface Props {
  readonly rows: readonly (readonly ShownCell[])[];
  /** The cell that a keyboard has walked to, and the id that it gets. */
  readonly active: Position | null;
  readonly activeId: string;
}

/** The cells' numbers and names. They are keyed by their place on the screen, so a pan or a seek creates none. */
export function CellGrid({ rows, active, activeId }: Props): ReactNode {
  return rows.map((row, rowSlot) => (
    <div key={rowSlot} className="board-row" role="row" aria-rowindex={row[0]?.at.row}>
      {row.map(({ at, name, look, form }, colSlot) => (
        <div
          key={colSlot}
          id={active && isSamePosition(active, at) ? activeId : undefined}
          className={form === "top" || form === "bottom" ? `cell covered to-${form}` : "cell"}
          role="gridcell"
          aria-label={name}
        >
          {look?.label}
        </div>
      ))}
    </div>
  ));
}
