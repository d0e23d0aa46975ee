import { Pool } from "./pool.ts";
import type { RuntimeFiles } from "./protocol.ts";
import { fetchPyodideFiles } from "./pyodide-files.ts";
import { Sandbox } from "./sandbox.ts";

export type BrowserLanguage = "python" | "javascript";

/** From 0 to 1 as the runtime's files arrive. It then takes a few seconds to start, until `compile` resolves. */
export type LoadListener = (fraction: number) => void;

export interface Runtime {
  readonly pool: Pool;
  readonly loadListeners: Set<LoadListener>;
  readonly canObserve: boolean;
  /** How long past its time limit a run has to stop by itself, before its worker is ended. */
  readonly graceMs: number;
}

const START_PATIENCE_MS = 120_000;
const CORES_FOR_TWO_WORKERS = 4;

function createRuntime(
  traits: Pick<Runtime, "canObserve" | "graceMs">,
  importWorker: () => Promise<{ default: string }>,
  fetchFiles?: (onProgress: LoadListener) => Promise<RuntimeFiles>,
): Runtime {
  const loadListeners = new Set<LoadListener>();
  let files: RuntimeFiles | undefined;

  async function startWorker(): Promise<Sandbox | "lost"> {
    files ??=
      (await fetchFiles?.((fraction) => loadListeners.forEach((listener) => listener(fraction)))) ?? {};
    const sandbox = new Sandbox((await importWorker()).default);
    const outcome = await sandbox.ask({ kind: "start", files }, START_PATIENCE_MS);
    if (outcome === "lost") return outcome;
    const failure = outcome === "overdue" ? outcome : outcome.failure;
    if (failure === undefined) return sandbox;
    sandbox.close();
    throw new Error(failure);
  }

  const workersForOne = globalThis.navigator?.hardwareConcurrency >= CORES_FOR_TWO_WORKERS ? 2 : 1;
  return { ...traits, loadListeners, pool: new Pool(startWorker, workersForOne) };
}

export const RUNTIMES: Readonly<Record<BrowserLanguage, Runtime>> = {
  python: createRuntime(
    { canObserve: true, graceMs: 2000 },
    () => import("./python/worker.ts?bundled"),
    fetchPyodideFiles,
  ),
  javascript: createRuntime(
    { canObserve: false, graceMs: 0 },
    () => import("./javascript/worker.ts?bundled"),
  ),
};
