import { memo, type ReactNode } from "react";
import { chequersPath } from "./lines.ts";

interface Props {
  readonly rows: number;
  readonly cols: number;
  readonly cell: number;
  /** Whether the first cell is a shaded one. */
  readonly startsShaded: boolean;
}

/** The shaded cells of the floor. A gradient would take the browser far longer to draw at every pan. */
export const Chequers = memo(function Chequers({ rows, cols, cell, startsShaded }: Props): ReactNode {
  return (
    <svg className="chequers" width={cols * cell} height={rows * cell} aria-hidden>
      <path d={chequersPath({ rows, cols }, cell, startsShaded)} />
    </svg>
  );
});
