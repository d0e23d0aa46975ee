import { cellLayout } from "./cell-layout.ts";
import type { CellLook } from "./scene.ts";
import { baselineOf, boldFont, paintSprite } from "./sprite.ts";
import { SMALLEST_CELL_PX } from "./thresholds.ts";

/** Paints a cell's content as board.css lays it out, with the cell's corner at the context's origin. */
export function paintCell(
  context: CanvasRenderingContext2D,
  { sprite, label }: Pick<CellLook, "sprite" | "label">,
  cell: number,
  isShrunk: boolean,
  ink: string,
): void {
  const layout = cellLayout(cell);
  function write(size: number, textAlign: CanvasTextAlign, x: number, top: number): void {
    const letterSpacing = `${layout.labelSpacing}px`;
    Object.assign(context, { font: boldFont(size), fillStyle: ink, textAlign, letterSpacing });
    context.fillText(label ?? "", x, baselineOf(top + size / 2, size));
    context.letterSpacing = "0px";
  }

  if (isShrunk) {
    const { miniatureInset: inset, miniatureLabelInset: labelInset } = layout;
    paintSprite(context, sprite, inset, inset, layout.miniatureSprite);
    write(layout.miniatureLabelSize, "right", cell - labelInset, labelInset);
  } else if (label && cell >= SMALLEST_CELL_PX.labels) {
    paintSprite(context, sprite, (cell - layout.labelledSprite) / 2, 0, layout.labelledSprite);
    write(layout.labelSize, "center", cell / 2, layout.labelTop);
  } else paintSprite(context, sprite, 0, 0, cell);
}
