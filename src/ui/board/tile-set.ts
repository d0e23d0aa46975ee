import { itemAt } from "../../engine/lists.ts";
import { paintCellLabel, paintCellSprite, type CellForm } from "./paint-cell.ts";
import type { CellLook, Cover } from "./scene.ts";
import type { Sprite } from "./sprite.ts";
import { SMALLEST_CELL_PX } from "./thresholds.ts";

/** Every label has a tile of its own, and a large board can hold thousands. */
const MOST_KEPT_PIXELS = 2_000_000;

/** Lines of pixels, from the top, in one buffer. */
export type Tile = readonly Uint32Array<ArrayBuffer>[];

/** By form, and by label within it. */
type Tiles = Record<CellForm, Map<string, Tile>>;

/** The pixels of each kind of cell at one size, drawn when first asked for. */
export class TileSet {
  /** From one cell to the next, in the bitmap's pixels. A fraction keeps labels sharp on any screen. */
  readonly pitch: number;
  readonly side: number;
  readonly #cell: number;
  readonly #blank: Tile;
  readonly #context: CanvasRenderingContext2D | null;
  readonly #tiles = new Map<Sprite, Tiles>();
  #keptPixels = 0;

  constructor(cell: number, density: number) {
    this.pitch = cell >= SMALLEST_CELL_PX.labels ? cell * density : Math.max(1, Math.round(cell * density));
    this.side = Math.floor(this.pitch);
    this.#cell = cell;
    this.#blank = tileIn(new ImageData(this.side, this.side));
    const canvas = Object.assign(document.createElement("canvas"), { width: this.side, height: this.side });
    this.#context = canvas.getContext("2d", { willReadFrequently: true });
    if (this.#context && cell >= SMALLEST_CELL_PX.labels)
      this.#context.fillStyle = getComputedStyle(document.body).getPropertyValue("--cell-ink");
  }

  tileOf(look: CellLook | null, cover: Cover | undefined): Tile {
    if (!look || cover === "hidden") return this.#blank;
    const label = this.#cell >= SMALLEST_CELL_PX.labels ? (look.label ?? "") : "";
    return this.#kept(look, cover ?? (label ? "labelled" : "whole"), label);
  }

  #kept(look: CellLook, form: CellForm, label: string): Tile {
    const known = this.#tiles.get(look.sprite)?.[form].get(label);
    if (known) return known;
    const tile = this.#draw(look, form, label);
    this.#keptPixels += this.side ** 2;
    if (this.#keptPixels > MOST_KEPT_PIXELS) {
      this.#tiles.clear();
      this.#keptPixels = this.side ** 2;
    }
    const tiles = this.#tiles.get(look.sprite) ?? {
      whole: new Map(),
      labelled: new Map(),
      top: new Map(),
      bottom: new Map(),
    };
    this.#tiles.set(look.sprite, tiles);
    tiles[form].set(label, tile);
    return tile;
  }

  #draw(look: CellLook, form: CellForm, label: string): Tile {
    const { side } = this;
    const context = this.#context;
    if (!context) return this.#blank;
    const { buffer: under } = itemAt(label ? this.#kept(look, form, "") : this.#blank, 0);
    context.putImageData(new ImageData(new Uint8ClampedArray(under), side), 0, 0);
    if (side >= SMALLEST_CELL_PX.cellSprites) {
      const scale = this.pitch / this.#cell;
      context.setTransform(scale, 0, 0, scale, 0, 0);
      if (label) paintCellLabel(context, label, this.#cell, form);
      else paintCellSprite(context, look.sprite, this.#cell, form);
    } else {
      const inner = side > 3 ? side - 1 : side;
      context.fillStyle = look.tone;
      context.fillRect(0, 0, inner, inner);
    }
    return tileIn(context.getImageData(0, 0, side, side));
  }
}

function tileIn({ data, width }: ImageData): Tile {
  const lines: Uint32Array<ArrayBuffer>[] = [];
  for (let y = 0; y < width; y++) lines.push(new Uint32Array(data.buffer, 4 * y * width, width));
  return lines;
}
