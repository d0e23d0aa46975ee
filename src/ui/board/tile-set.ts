import { paintCell } from "./paint-cell.ts";
import type { CellLook, Cover } from "./scene.ts";
import type { Sprite } from "./sprite.ts";
import { SMALLEST_CELL_PX } from "./thresholds.ts";

/** Every label has a tile of its own, and a large board can hold thousands. */
const MOST_KEPT_PIXELS = 2_000_000;

/** The pixels of each kind of cell at one size, drawn when first asked for. */
export class TileSet {
  /** From one cell to the next, in the bitmap's pixels. A fraction keeps labels sharp on any screen. */
  readonly pitch: number;
  readonly side: number;
  readonly #cell: number;
  readonly #blank: Uint32Array;
  readonly #context: CanvasRenderingContext2D | null;
  readonly #ink = getComputedStyle(document.body).getPropertyValue("--cell-ink");
  readonly #tiles = new Map<Sprite, Map<string, Uint32Array>>();
  #keptPixels = 0;

  constructor(cell: number, density: number) {
    this.pitch = cell >= SMALLEST_CELL_PX.labels ? cell * density : Math.max(1, Math.round(cell * density));
    this.side = Math.floor(this.pitch);
    this.#cell = cell;
    this.#blank = new Uint32Array(this.side ** 2);
    const canvas = Object.assign(document.createElement("canvas"), { width: this.side, height: this.side });
    this.#context = canvas.getContext("2d", { willReadFrequently: true });
  }

  tileOf(look: CellLook | null, cover: Cover | undefined): Uint32Array {
    const isShrunk = cover === "shrunk" && this.#cell >= SMALLEST_CELL_PX.miniatures;
    if (!look || (cover && !isShrunk)) return this.#blank;
    const label = this.#cell >= SMALLEST_CELL_PX.labels ? (look.label ?? "") : "";
    const key = isShrunk ? `shrunk ${label}` : label;
    return this.#tiles.get(look.sprite)?.get(key) ?? this.#keep(look.sprite, key, this.#draw(look, isShrunk));
  }

  #keep(sprite: Sprite, key: string, tile: Uint32Array): Uint32Array {
    this.#keptPixels += tile.length;
    if (this.#keptPixels > MOST_KEPT_PIXELS) {
      this.#tiles.clear();
      this.#keptPixels = tile.length;
    }
    this.#tiles.set(sprite, (this.#tiles.get(sprite) ?? new Map<string, Uint32Array>()).set(key, tile));
    return tile;
  }

  #draw(look: CellLook, isShrunk: boolean): Uint32Array {
    const { side } = this;
    const context = this.#context;
    if (!context) return this.#blank;
    context.resetTransform();
    context.clearRect(0, 0, side, side);
    if (side >= SMALLEST_CELL_PX.cellSprites) {
      context.scale(this.pitch / this.#cell, this.pitch / this.#cell);
      paintCell(context, look, this.#cell, isShrunk, this.#ink);
    } else {
      const inner = side > 3 ? side - 1 : side;
      context.fillStyle = look.tone;
      context.fillRect(0, 0, inner, inner);
    }
    return new Uint32Array(context.getImageData(0, 0, side, side).data.buffer);
  }
}
