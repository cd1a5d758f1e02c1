import { toFailure } from "../state/failure.js";
import type { Reply, Service } from "./channel.js";

/** The worker's end of a `Remote`. */
export function serve<Request, Result>(service: Service<Request, Result>): void {
  const reply = (message: Reply<Result>) => postMessage(message);
  let reported = 0;
  const progress = (share: number) => {
    if (performance.now() - reported < 100) return;
    reported = performance.now();
    reply({ progress: share });
  };
  addEventListener("message", async ({ data }) => {
    reply({ ready: true });
    reported = performance.now();
    try {
      reply({ result: await service(data, progress) });
    } catch (error) {
      reply({ failure: toFailure(error) });
    }
  });
  reply({ ready: true });
}
