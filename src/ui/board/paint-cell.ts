import { cellLayout } from "./cell-layout.ts";
import { baselineOf, boldFont, paintSprite, type Sprite } from "./sprite.ts";

/** How a cell is laid out. These paint it as board.css does, with its corner at the context's origin. */
export type CellForm = "whole" | "labelled" | "shrunk";

export function paintCellSprite(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  cell: number,
  form: CellForm,
): void {
  const { miniatureInset, miniatureSprite, labelledSprite } = cellLayout(cell);
  if (form === "shrunk") return paintSprite(context, sprite, miniatureInset, miniatureInset, miniatureSprite);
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
  const [size, x, top] =
    form === "shrunk"
      ? [miniatureLabelSize, cell - miniatureLabelInset, miniatureLabelInset]
      : [labelSize, cell / 2, labelTop];
  context.font = boldFont(size);
  context.letterSpacing = `${labelSpacing}px`;
  context.textAlign = form === "shrunk" ? "right" : "center";
  context.fillText(label, x, baselineOf(top + size / 2, size));
}
