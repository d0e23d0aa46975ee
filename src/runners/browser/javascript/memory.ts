const MAX_COLLECTION_BYTES = 2 ** 28;
const [HUGE_LENGTH, MAX_HUGE_BYTES] = [50_000, 2 ** 30];
const BYTES = { item: 32, element: 8 };

const { apply } = Reflect;
const { isArray } = Array;
const { isView } = ArrayBuffer;

function sizeOf(item: unknown): number {
  if (isArray(item)) return BYTES.item + BYTES.element * item.length;
  return BYTES.item + (typeof item === "string" ? item.length : isView(item) ? item.byteLength : 0);
}

/**
 * A worker cannot measure or cap its heap, and one that fills it ends its process with no line to show. So the
 * usual ways of growing a collection refuse once it would be huge if all its items were like the newest.
 */
export function guardCollections(): void {
  const growers = [
    [Array.prototype, "push"],
    [Array.prototype, "unshift"],
    [Set.prototype, "add"],
    [Map.prototype, "set"],
  ] as const;
  for (const [prototype, name] of growers) {
    const grow = Reflect.get(prototype, name) as (...items: unknown[]) => unknown;
    Reflect.set(prototype, name, function (this: { length?: number; size?: number }, ...items: unknown[]) {
      const bytes = (this.length ?? this.size ?? 0) * sizeOf(items[items.length - 1]);
      if (bytes > MAX_COLLECTION_BYTES) throw new RangeError("Out of memory");
      return apply(grow, this, items);
    });
  }
}

/**
 * However they are then stored, huge arrays are made by `fill` or `Array.from`. No board is that large, so a run
 * that keeps making them is running away. Returns a function that starts the count anew.
 */
export function guardHugeArrays(): () => void {
  const counted = new WeakSet<object>();
  let bytes = 0;
  const makers = [
    [Array.prototype, "fill"],
    [Reflect.getPrototypeOf(Int8Array.prototype) as object, "fill"],
    [Array, "from"],
  ] as const;
  for (const [owner, name] of makers) {
    const make = Reflect.get(owner, name) as (...items: unknown[]) => ArrayLike<unknown>;
    Reflect.set(owner, name, function (this: unknown, ...items: unknown[]) {
      const made = apply(make, this, items);
      if (made.length >= HUGE_LENGTH && !counted.has(made)) {
        counted.add(made);
        bytes += sizeOf(made);
      }
      if (bytes > MAX_HUGE_BYTES) throw new RangeError("Out of memory");
      return made;
    });
  }
  return () => {
    bytes = 0;
  };
}
