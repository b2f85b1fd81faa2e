import { render } from "lit";
import type { HostEvent } from "../api.js";
import { hostVariables } from "./host-variables.js";
import { open } from "./opening.js";
import { initialSettings } from "./settings.js";
import { testHooks } from "./test-hooks.js";
import { renderPage } from "./ui/page.js";
import { Workbench } from "./workbench.js";

const query = new URLSearchParams(location.search);
const bench = new Workbench(initialSettings(query));

function paint(): void {
  const { style, dataset } = document.documentElement;
  const { theme } = bench.settings;
  if (dataset.theme !== theme) {
    dataset.theme = style.colorScheme = theme;
    for (const [name, value] of Object.entries(hostVariables(theme)))
      style.setProperty(name, value);
  }
  document.title = bench.catalog ? `${bench.catalog.name} · Demo host` : "Demo host";
  render(renderPage(bench), document.body);
}

let painting = false;
bench.addEventListener("change", () => {
  if (painting) return;
  painting = true;
  queueMicrotask(() => {
    painting = false;
    paint();
  });
});
paint();

const loaded = bench.loadCatalog();
if (query.has("idle")) Object.assign(window, testHooks(bench, loaded));
else {
  let revision: string | undefined;
  let opened = loaded.then((ok) => ok && (void open(bench, query), true));
  new EventSource("/events").addEventListener("message", ({ data }: MessageEvent<string>) => {
    const event = JSON.parse(data) as HostEvent;
    const saved = revision !== undefined && revision !== event.revision;
    revision = event.revision;
    opened = opened.then(async (ok) => {
      // After a restart, this page's policy still names the old sandbox proxy.
      const proxyUrl = bench.catalog?.proxyUrl;
      if (saved) await bench.repaint();
      if (saved && (!ok || proxyUrl !== bench.catalog?.proxyUrl)) location.reload();
      if (event.loadError) bench.update({ notice: event.loadError });
      return ok;
    });
  });
}
