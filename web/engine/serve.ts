import { toFailure } from "../domain/failure.js";
import type { Call, Reply, Service } from "./channel.js";

/** The worker's end of a `Remote`. */
export function serve<Request, Result>(service: Service<Request, Result>): void {
  const reply = (message: Reply<Result>) => postMessage(message);
  let lastReportTime = 0;
  const progress = (share: number) => {
    if (performance.now() - lastReportTime < 100) return;
    lastReportTime = performance.now();
    reply({ progress: share });
  };
  const work = async (request: Request, lock?: string) => {
    reply({ ready: true, lock });
    lastReportTime = performance.now();
    try {
      reply({ result: await service(request, progress, (note) => reply({ note })) });
    } catch (error) {
      reply({ failure: toFailure(error) });
    }
  };
  addEventListener("message", async ({ data: { request, lock } }: MessageEvent<Call<Request>>) => {
    try {
      if (!lock) return await work(request);
      await navigator.locks.request(lock, async () => {
        // Chromium never closes a worker that is terminated inside a lock's callback.
        await new Promise((resolve) => setTimeout(resolve));
        await work(request, lock);
      });
    } catch {
      // Sandboxed frames and plain http have no locks.
      await work(request);
    }
  });
  reply({ ready: true });
}
