import { labelLayout, miniatureDropOf, spriteBox, type CellForm } from "./cell-layout.ts";
import { baselineOf, boldFont, paintSprite, type Sprite } from "./sprite.ts";

/** With the cell's corner at the context's origin. */
export function paintCellSprite(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  cell: number,
  form: CellForm,
): void {
  const { x, y, side } = spriteBox(cell, form);
  paintSprite(context, sprite, x, y, side);
}

/** As board.css sets it, in the context's fill colour. */
export function paintCellLabel(
  context: CanvasRenderingContext2D,
  label: string,
  cell: number,
  form: CellForm,
): void {
  const { labelSize, labelSpacing, labelTop, miniatureLabelSize, miniatureLabelInset } = labelLayout(cell);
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
