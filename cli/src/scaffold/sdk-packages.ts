/** What a running server needs. The elements are bundled into Views, and so are not among them. */
export const RUNTIME_PACKAGES = [
  "@allternit/apps-bridge",
  "@allternit/apps-server",
  "@allternit/apps-shim",
  "@allternit/look-packs",
];

export const SDK_PACKAGES = [
  ...RUNTIME_PACKAGES,
  "@allternit/apps-cli",
  "@allternit/apps-demo-host",
  "@allternit/apps-ui",
];
