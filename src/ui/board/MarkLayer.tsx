import type { ReactNode, SVGProps } from "react";
import type { Position } from "../../engine/grid.ts";
import type { Shot } from "./camera.ts";
import { lineStyle, markPath, trackPath, type LineKind } from "./lines.ts";
import type { Scene } from "./scene.ts";
import { SMALLEST_CELL_PX } from "./thresholds.ts";

interface Props extends Pick<Scene, "marks" | "tracks" | "pieces"> {
  readonly shot: Shot;
}

/** Outlines around cells and lines between them: one path to a kind, however many there are. */
export function MarkLayer({ marks, tracks, pieces, shot }: Props): ReactNode {
  const { cell, left, top, width, height } = shot;
  const kinds = [...new Set(marks.map(({ kind }) => kind))];
  return (
    <svg
      className="marks"
      width={width}
      height={height}
      viewBox={`${left} ${top} ${width} ${height}`}
      aria-hidden
    >
      {shot.isDetailed &&
        cell < SMALLEST_CELL_PX.miniatures &&
        ["bare", "bare alternate"].map((shade, parity) => (
          <path
            key={shade}
            className={shade}
            d={squares(
              pieces.filter(({ row, col }) => (row + col) % 2 === parity),
              cell,
            )}
          />
        ))}
      {kinds.map((kind) => (
        <path
          key={kind}
          {...attributesOf(kind, cell)}
          d={marks
            .filter((mark) => mark.kind === kind)
            .map((mark) => markPath(mark, cell))
            .join("")}
        />
      ))}
      {tracks.map((track, index) => (
        <path key={index} {...attributesOf(track.kind, cell)} d={trackPath(track, cell)} />
      ))}
    </svg>
  );
}

/** Floor laid over the cells under pieces, so that a piece's coming and going redraws no cell. */
function squares(cells: readonly Position[], cell: number): string {
  return cells
    .map(({ row, col }) => `M${(col - 1) * cell} ${(row - 1) * cell}h${cell}v${cell}h${-cell}z`)
    .join("");
}

/** Attributes, not inline styles, so that the projector's stylesheet can override them. */
function attributesOf(kind: LineKind, cell: number): SVGProps<SVGPathElement> {
  const { stroke, fill, width, dash, opacity } = lineStyle(kind, cell);
  return {
    className: kind,
    stroke: `var(--${stroke})`,
    fill: fill && `var(--${fill})`,
    strokeWidth: width,
    strokeDasharray: dash,
    strokeOpacity: opacity,
  };
}
