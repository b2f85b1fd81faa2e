// The first script of every View. It times from its own start until the text "Tokyo" is laid out.

const start = performance.now();
const host = parent;
const tasks = new MessageChannel();

function laidOut(root: Node): boolean {
  for (let node = root.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text && node.data === "Tokyo")
      return node.parentElement!.getBoundingClientRect().height > 0;
    if (laidOut(node) || (node instanceof Element && node.shadowRoot && laidOut(node.shadowRoot)))
      return true;
  }
  return false;
}

// Checked task by task, since animation frames would round every figure up to 16 ms.
tasks.port1.onmessage = () => {
  if (laidOut(document)) host.postMessage({ elapsed: performance.now() - start }, "*");
  else tasks.port2.postMessage(0);
};
addEventListener("message", ({ data }: MessageEvent<{ method?: string }>) => {
  if (data.method === "ui/notifications/tool-result") tasks.port2.postMessage(0);
});
