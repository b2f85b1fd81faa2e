import { chromeLauncher } from "@web/test-runner";
import which from "which";
import chromiumConfig from "../../web-test-runner.config.mjs";
import { webKitLauncher } from "./webkit.mjs";

const NO_BACKGROUND_NETWORKING = {
  "app.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.forceResolve": "127.0.0.1",
  "services.settings.server": "data:,",
};

// Puppeteer's launcher, since Playwright cannot drive a stock Firefox.
const firefox = chromeLauncher({
  launchOptions: {
    browser: "firefox",
    executablePath: which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox"),
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
  },
});
firefox.name = "Firefox";

export default { ...chromiumConfig, browsers: [firefox, webKitLauncher()], concurrentBrowsers: 1 };
