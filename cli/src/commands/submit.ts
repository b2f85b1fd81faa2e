import type { Finding } from "@allternit/apps-server";
import { ApiRefusal, MASK, apiUrl, findingsIn, post, type ApiOptions } from "../directory/api.js";
import {
  prepareSubmission,
  type Submission,
  type SubmissionOptions,
} from "../directory/submission.js";
import { distinct } from "../findings.js";
import { isText } from "../json.js";
import { printFindings, printJson, printable } from "../report.js";

export interface SubmitOptions extends ApiOptions, SubmissionOptions {
  dryRun?: boolean;
  json?: boolean;
}

/** `summary` is for people; the rest is the JSON. */
interface Outcome {
  ok: boolean;
  summary: string;
  findings?: Finding[];
  [detail: string]: unknown;
}

const SUBMISSIONS = "/api/v1/miniapps/submissions";
const MAX_BODY_BYTES = 72 * 1024 * 1024;

export async function submit(zip: string | undefined, options: SubmitOptions): Promise<number> {
  const url = apiUrl(options.api, SUBMISSIONS);
  const { submission, findings: local } = await prepareSubmission(zip, options);

  let outcome: Outcome = { ok: false, summary: "FAILED: nothing was sent." };
  if (submission) {
    const body = JSON.stringify(submission);
    if (Buffer.byteLength(body) > MAX_BODY_BYTES) {
      throw new Error("The request is over 72 MiB. Give the icon and the screenshots as URLs.");
    }
    outcome = options.dryRun
      ? preview(url, submission)
      : await send(body, submission.reviewerCredentials, options);
  }

  const { summary, ...details } = outcome;
  const findings = distinct([...local, ...(outcome.findings ?? [])]);
  if (options.json) printJson({ ...details, findings });
  else {
    printFindings(findings);
    console.log(printable(findings.length > 0 ? `\n${summary}` : summary));
  }
  return outcome.ok ? 0 : 1;
}

const asBase64 = (data: string): string =>
  `(${Buffer.byteLength(data, "base64")} bytes, as base64)`;
const shortened = (image: string): string =>
  image.replace(
    /^(data:[^,]*;base64,)(.*)/s,
    (_, head: string, data: string) => head + asBase64(data),
  );

function preview({ href: url }: URL, submission: Submission): Outcome {
  const request = {
    ...submission,
    reviewerCredentials: submission.reviewerCredentials && MASK,
    packageZip: asBase64(submission.packageZip),
    icon: shortened(submission.icon),
    screenshots: submission.screenshots.map(shortened),
  };
  const summary = `POST ${url}\n${JSON.stringify(request, null, 2)}\n\nDry run: nothing was sent.`;
  return { ok: true, summary, url, request };
}

async function send(body: string, credentials: string, options: ApiOptions): Promise<Outcome> {
  try {
    const answer = await post(options, SUBMISSIONS, body, [credentials]);
    const { id, state, held, rejectionReason } = answer;
    if (!isText(id) || !isText(state)) throw new Error("The API's answer holds no id and state.");
    const summary = [
      `Submitted ${id}. Its state is ${state}.`,
      ...(isText(rejectionReason) ? [`Reason: ${rejectionReason}`] : []),
      ...(held === true || (Array.isArray(held) && held.length > 0)
        ? ["It is held for review."]
        : []),
      `For its next version, pass --app-id ${id}`,
    ].join("\n");
    const ok = state !== "rejected";
    return { ok, summary, id, state, held, rejectionReason, findings: findingsIn(answer) };
  } catch (error) {
    if (!(error instanceof ApiRefusal)) throw error;
    const { message, findings } = error;
    return { ok: false, summary: `FAILED: ${message}`, error: message, findings };
  }
}
