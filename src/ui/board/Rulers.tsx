import { memo, type ReactNode } from "react";
import { range } from "../../engine/lists.ts";
import { renumbered, type Origin } from "../../messages/puzzles/wording.ts";

const STRIDES = [1, 2, 5, 10, 20, 50];
const LEAST_GAP_PX = { across: 22, down: 16, threeDigits: 30 };

interface Props {
  readonly way: "across" | "down";
  readonly cell: number;
  /** The part of the board that is in view, in pixels. */
  readonly offset: number;
  readonly length: number;
  readonly origin: Origin;
}

/** Row or column numbers, thinned out where they would touch. */
export const Ruler = memo(function Ruler({ way, cell, offset, length, origin }: Props): ReactNode {
  // Only lines whose middle is in view: half of "85" would read as 8.
  const [first, last] = [Math.ceil(offset / cell + 0.5), Math.floor((offset + length) / cell + 0.5)];
  const stride = rulerStride(way, cell, last);
  const numbered = range(first, last).filter((line) => renumbered(line, origin) % stride === 0);
  const gap = stride * cell;
  const start = ((numbered[0] ?? 0) - 0.5) * cell - gap / 2 - offset;
  // The strip moves as one, so a pan restyles no number.
  const strip = { "--gap": `${gap}px`, translate: way === "across" ? `${start}px` : `0 ${start}px` };
  return (
    <div className={`ruler ${way}`} aria-hidden>
      <div style={strip}>
        {numbered.map((line, slot) => (
          <span key={slot}>{renumbered(line, origin)}</span>
        ))}
      </div>
    </div>
  );
});

export function rulerStride(way: Props["way"], cell: number, last: number): number {
  const gap = way === "across" && last >= 100 ? LEAST_GAP_PX.threeDigits : LEAST_GAP_PX[way];
  return STRIDES.find((stride) => stride * cell >= gap) ?? 100;
}
