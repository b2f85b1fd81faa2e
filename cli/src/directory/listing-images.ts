import { statSync } from "node:fs";
import { posix, resolve } from "node:path";
import type { Finding } from "@allternit/apps-server";
import { lookup } from "mrmime";
import { error } from "../findings.js";
import { readBytes } from "../read-text.js";
import { isIconUrl } from "./plugin-rules.js";
import type { SubmissionForm } from "./submission-form.js";
import type { Files } from "./zip.js";

type Images = Pick<SubmissionForm, "icon" | "screenshots">;

/**
 * The directory cannot see this disk, so an image that is given as a path from `folder` is sent as
 * a data URL. A URL, or the name of a file in the zip, is sent as it is.
 */
export async function embedImages(
  { icon, screenshots }: Images,
  folder: string,
  zipped: Files | undefined,
): Promise<{ images: Images; findings: Finding[] }> {
  const findings: Finding[] = [];

  async function embed(given: string): Promise<string> {
    const type = lookup(given);
    if (!type?.startsWith("image/") || isIconUrl(given) || zipped?.has(posix.normalize(given))) {
      return given;
    }
    const path = resolve(folder, given);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
      return `data:${type};base64,${Buffer.from(await readBytes(path)).toString("base64")}`;
    }
    const message = `The listing names ${given}, and there is no ${path}. Correct it, or give a URL.`;
    findings.push(error("sdk.image-missing", message));
    return given;
  }

  const images = {
    icon: await embed(icon),
    screenshots: await Promise.all(screenshots.map(embed)),
  };
  return { images, findings };
}
