import type { Cover } from "./scene.ts";

/** How a cell is laid out: on the screen and in saved pictures. Under a piece it is a miniature along one edge. */
export type CellForm = "whole" | "labelled" | Exclude<Cover, "hidden">;

export function formOf(cover: Exclude<Cover, "hidden"> | undefined, label: string | undefined): CellForm {
  return cover ?? (label ? "labelled" : "whole");
}

interface LabelLayout {
  readonly labelSize: number;
  readonly labelSpacing: number;
  readonly labelTop: number;
  readonly miniatureLabelSize: number;
  readonly miniatureLabelInset: number;
  /** How much lower a miniature lies along the bottom edge. */
  readonly miniatureDrop: number;
}

/** Where a cell's label goes, in pixels. */
export function labelLayout(cell: number): LabelLayout {
  const labelSize = Math.max(Math.min(10, cell * 0.34), cell * 0.21);
  return {
    labelSize,
    // In a wide font, four digits fill a small cell and would run into the next.
    labelSpacing: labelSize > cell / 4 ? -0.7 : 0,
    labelTop: cell * 0.92 - labelSize,
    miniatureLabelSize: cell * 0.14,
    miniatureLabelInset: cell * 0.05,
    miniatureDrop: cell * 0.76,
  };
}

/** Where a cell's sprite goes, in pixels from the cell's corner. */
export function spriteBox(cell: number, form: CellForm): Record<"x" | "y" | "side", number> {
  const drop = miniatureDropOf(cell, form);
  if (drop !== null) return { x: cell * 0.03, y: cell * 0.03 + drop, side: cell * 0.32 };
  // A small cell makes room for its number, which keeps a legible size.
  const side = form === "labelled" ? Math.min(cell, (cell - 8) * 1.3) : cell;
  return { x: (cell - side) / 2, y: 0, side };
}

/** Null for a form that is no miniature. */
export function miniatureDropOf(cell: number, form: CellForm): number | null {
  if (form === "top") return 0;
  return form === "bottom" ? labelLayout(cell).miniatureDrop : null;
}

/** The layout as board.css reads it: `labelSize` is `--label-size`. */
export function cellVariables(cell: number): Record<string, string> {
  return Object.fromEntries(
    Object.entries({ cell, ...labelLayout(cell) }).map(([name, pixels]) => [
      `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
      `${pixels}px`,
    ]),
  );
}
