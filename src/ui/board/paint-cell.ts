import { cellLayout } from "./cell-layout.ts";
import type { Cover } from "./scene.ts";
import { baselineOf, boldFont, paintSprite, type Sprite } from "./sprite.ts";

/** How a cell is laid out. These paint it as board.css does, with its corner at the context's origin. */
export type CellForm = "whole" | "labelled" | Exclude<Cover, "hidden">;

export function paintCellSprite(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  cell: number,
  form: CellForm,
): void {
  const { miniatureInset, miniatureSprite, labelledSprite } = cellLayout(cell);
  const drop = miniatureDropOf(cell, form);
  if (drop !== null)
    return paintSprite(context, sprite, miniatureInset, miniatureInset + drop, miniatureSprite);
  const side = form === "labelled" ? labelledSprite : cell;
  paintSprite(context, sprite, (cell - side) / 2, 0, side);
}

/** In the context's fill colour. */
export function paintCellLabel(
  context: CanvasRenderingContext2D,
  label: string,
  cell: number,
  form: CellForm,
): void {
  const { labelSize, labelSpacing, labelTop, miniatureLabelSize, miniatureLabelInset } = cellLayout(cell);
  const drop = miniatureDropOf(cell, form);
  const [size, x, top] =
    drop === null
      ? [labelSize, cell / 2, labelTop]
      : [miniatureLabelSize, cell - miniatureLabelInset, miniatureLabelInset + drop];
  context.font = boldFont(size);
  context.letterSpacing = `${labelSpacing}px`;
  context.textAlign = drop === null ? "center" : "right";
  context.fillText(label, x, baselineOf(top + size / 2, size));
}

/** Null for a form that is no miniature. */
function miniatureDropOf(cell: number, form: CellForm): number | null {
  if (form === "top") return 0;
  return form === "bottom" ? cellLayout(cell).miniatureDrop : null;
}
