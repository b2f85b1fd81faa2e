/**
 * Runs `job` once the page has had a turn. Not by a timer, which a browser holds back for up to a
 * second in a frame that is out of sight.
 */
export function inNextTask(job: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = job;
  port2.postMessage(0);
}
