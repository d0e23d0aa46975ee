import { paintPiece, pieceExtent } from "./paint-piece.ts";
import type { Piece } from "./scene.ts";
import { SMALLEST_CELL_PX } from "./thresholds.ts";

const MOST_KEPT_PIXELS = 4_000_000;

/** A square bitmap of each piece at one size, drawn when first asked for. */
export class PieceBitmaps {
  readonly side: number;
  readonly #cell: number;
  readonly #density: number;
  readonly #kept = new Map<string, ImageBitmap>();
  readonly #easel: OffscreenCanvas;

  constructor(cell: number, density: number) {
    this.side = Math.ceil(pieceExtent(cell) * density);
    this.#cell = cell;
    this.#density = density;
    this.#easel = new OffscreenCanvas(this.side, this.side);
  }

  of(piece: Piece): ImageBitmap {
    const key = this.#cell < SMALLEST_CELL_PX.pieceSprites ? piece.tone : JSON.stringify(piece.sprite);
    const known = this.#kept.get(key);
    if (known) return known;
    if (this.#kept.size * this.side ** 2 > MOST_KEPT_PIXELS) this.#kept.clear();
    const context = this.#easel.getContext("2d", { willReadFrequently: true });
    const middle = this.side / this.#density / 2;
    context?.setTransform(this.#density, 0, 0, this.#density, 0, 0);
    if (context) paintPiece(context, piece, this.#cell, { x: middle, y: middle, scale: 1 });
    const bitmap = this.#easel.transferToImageBitmap();
    this.#kept.set(key, bitmap);
    return bitmap;
  }
}
