interface CellLayout {
  readonly labelSize: number;
  readonly labelSpacing: number;
  readonly labelTop: number;
  readonly labelledSprite: number;
  readonly miniatureSprite: number;
  readonly miniatureInset: number;
  readonly miniatureLabelSize: number;
  readonly miniatureLabelInset: number;
  /** How much lower a miniature lies along the bottom edge. */
  readonly miniatureDrop: number;
}

/** Where a cell's sprite and label go, in pixels: on the screen and in saved pictures. */
export function cellLayout(cell: number): CellLayout {
  const labelSize = Math.max(Math.min(10, cell * 0.34), cell * 0.21);
  return {
    labelSize,
    // In a wide font, four digits fill a small cell and would run into the next.
    labelSpacing: labelSize > cell / 4 ? -0.7 : 0,
    labelTop: cell * 0.92 - labelSize,
    // A small cell makes room for its number, which keeps a legible size.
    labelledSprite: Math.min(cell, (cell - 8) * 1.3),
    miniatureSprite: cell * 0.32,
    miniatureInset: cell * 0.03,
    miniatureLabelSize: cell * 0.14,
    miniatureLabelInset: cell * 0.05,
    miniatureDrop: cell * 0.76,
  };
}

/** The layout as board.css reads it: `labelSize` is `--label-size`. */
export function cellVariables(cell: number): Record<string, string> {
  return Object.fromEntries(
    Object.entries({ cell, ...cellLayout(cell) }).map(([name, pixels]) => [
      `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
      `${pixels}px`,
    ]),
  );
}
