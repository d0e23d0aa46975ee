import type { Runner, RunResult } from "../../checker/runner.ts";
import { LossGuard } from "./loss-guard.ts";
import { unsupported, type WorkerRequest } from "./protocol.ts";
import { withRedirects } from "./redirects.ts";
import { RUNTIMES, type BrowserLanguage, type LoadListener } from "./runtimes.ts";

export type { BrowserLanguage };

export interface BrowserRunnerOptions {
  /** Not called when the runtime is already here. */
  readonly onLoadProgress?: LoadListener;
}

/**
 * Runs a solution in an isolated worker. Any number of runners may be open at once: they share the warm workers.
 * `compile` and `run` reject if the runtime cannot be loaded. After `dispose`, every run is `unsupported`.
 */
export function createBrowserRunner(
  language: BrowserLanguage,
  source: string,
  { onLoadProgress }: BrowserRunnerOptions = {},
): Runner {
  const { pool, loadListeners, canObserve, graceMs } = RUNTIMES[language];
  const client = pool.join(source.replace(/^\uFEFF/, ""));
  const listener: LoadListener = (fraction) => onLoadProgress?.(fraction);
  loadListeners.add(listener);

  const guard = new LossGuard();

  async function runInWorker(request: WorkerRequest): Promise<RunResult> {
    const question = { kind: "run", source: client.source, request } as const;
    const outcome = await guard.ask(() => pool.ask(client, question, request.timeLimitMs + graceMs));
    if (outcome === "lost") return unsupported(pool.has(client) ? "memory" : "other");
    if (outcome === "overdue") return { status: "timed-out", stdout: "", stderr: "" };
    return outcome.result ?? unsupported("other", outcome.failure);
  }

  return {
    concurrency: pool.workersForOne,
    canObserve,
    async compile() {
      const outcome = await guard.ask(() => pool.compile(client));
      return typeof outcome === "string" ? null : (outcome.compileError ?? null);
    },
    run: withRedirects(runInWorker),
    dispose() {
      loadListeners.delete(listener);
      pool.leave(client);
      guard.close();
      return Promise.resolve();
    },
  };
}
