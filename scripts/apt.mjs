import { execFileSync } from "node:child_process";
import which from "which";

export const canUseApt = () =>
  process.getuid?.() === 0 && !!which.sync("apt-get", { nothrow: true });

/** @param {string[]} packages */
export function aptInstall(packages) {
  console.log(`Installing ${packages.join(", ")} with apt-get.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const args of [["update"], ["install", "--yes", "--no-install-recommends", ...packages]]) {
    execFileSync("apt-get", ["-qq", ...args], { env, stdio: ["ignore", "ignore", "inherit"] });
  }
}
