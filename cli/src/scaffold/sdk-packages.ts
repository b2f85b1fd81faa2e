/** What an app and its Views may import. */
export const RUNTIME_PACKAGES = [
  "@allternit/apps-bridge",
  "@allternit/apps-server",
  "@allternit/apps-shim",
  "@allternit/apps-ui",
  "@allternit/look-packs",
];

export const SDK_PACKAGES = [
  ...RUNTIME_PACKAGES,
  "@allternit/apps-cli",
  "@allternit/apps-demo-host",
];
