// Allternit's six extensions, simulated: the checks and the consent are real, the effects are not.

import { BridgeError, type Advertisement } from "@allternit/apps-bridge";
import { ErrorCode } from "@allternit/apps-bridge/constants";
import { z } from "zod";
import { requestCheckout } from "./checkout.js";
import { consent, requireConsent, simulatedId } from "./consent.js";
import { method, needing, webUrl, type Methods } from "./method.js";

const text = (max: number): z.ZodString => z.string().min(1).max(max);

async function sha256(bytes: string): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
  );
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const signatureRequest = z.object({
  title: z.string(),
  document: z.union([
    z.object({ name: z.string(), mime_type: z.string(), data_base64: z.base64() }),
    z.object({ file_id: z.string() }),
  ]),
  summary: z.string().optional(),
  details: z.array(z.object({ label: z.string(), value: z.string() })).default([]),
  slots: z
    .array(
      z.object({
        id: z.string(),
        label: z.string(),
        page: z.int(),
        x: z.number(),
        y: z.number(),
        w: z.number(),
        h: z.number(),
      }),
    )
    .optional(),
  send_to: z.object({ name: z.string().optional(), email: z.email() }).optional(),
});

const METHODS: Methods = {
  saveArtifact: method(
    z.object({ title: text(200), mimeType: text(100), content: z.string().max(2_000_000) }),
    async ({ title, mimeType, content }, view, signal) => {
      const rows = Object.entries({
        Title: title,
        Type: mimeType,
        Size: `${content.length} characters`,
      });
      await requireConsent(view, signal, { title: "Save an artifact?", rows, confirm: "Save" });
      view.call.note({
        kind: "file",
        what: "Artifact",
        name: title,
        mimeType,
        source: { text: content },
      });
      const artifactId = simulatedId();
      return { artifactId, address: `a://artifact/${artifactId}` };
    },
  ),

  openInAci: method(
    z.union([z.object({ url: webUrl }), z.object({ resourceUri: z.string() })]),
    (target, { call }) => {
      const place = "url" in target ? target.url : target.resourceUri;
      const { viewUri } = call.tool;
      // A host may compare exactly, version and all, so this one does.
      if (!("url" in target) && place !== viewUri) {
        throw new BridgeError(
          ErrorCode.InvalidParams,
          `resourceUri must be the View's own: ${viewUri}`,
        );
      }
      call.note({ kind: "note", text: `Opened ${place} in ACI. (Simulated)` });
      return { opened: true };
    },
  ),

  dispatchAgent: method(
    z.object({ prompt: text(20_000), agentId: z.string().optional() }),
    async ({ prompt, agentId }, view, signal) => {
      await requireConsent(view, signal, {
        title: "Start an agent?",
        rows: Object.entries({ Agent: agentId, Prompt: prompt }),
        confirm: "Start",
      });
      return { taskId: simulatedId() };
    },
  ),

  handoffToComputer: method(
    z.object({ instructions: text(20_000), url: webUrl.optional() }),
    async ({ instructions, url }, view, signal) => {
      const rows = Object.entries({ Page: url, Instructions: instructions });
      await requireConsent(view, signal, {
        title: "Hand this to the computer?",
        rows,
        confirm: "Hand off",
      });
      return { accepted: true };
    },
  ),

  requestCheckout,

  requestSignature: method(
    signatureRequest,
    async ({ title, document, summary, details, send_to }, view, signal) => {
      const request_id = simulatedId();
      const [name, bytes] =
        "file_id" in document
          ? [document.file_id, document.file_id]
          : [document.name, atob(document.data_base64)];
      const rows = Object.entries({ Document: name, Summary: summary, "Send to": send_to?.email });
      rows.push(...details.map(({ label, value }): [string, string] => [label, value]));
      const question = { title: `Sign “${title}”?`, rows, confirm: "Sign" };
      const answer = await consent(view, signal, { ...question, others: ["cancelled"] });
      if (answer !== "allowed") return { status: answer, request_id };
      return {
        status: "signed",
        request_id,
        signed_at: new Date().toISOString(),
        document_sha256: await sha256(bytes),
        signed_sha256: await sha256(bytes + request_id),
        signed_file_id: request_id,
        signed_url: `https://example.com/${request_id}`,
        signer: { name: "Test user" },
      };
    },
  ),
};

const prefixed: Methods = Object.fromEntries(
  Object.entries(METHODS).map(([name, each]) => [`x-allternit/${name}`, each]),
);

export const ADVERTISEMENT: Advertisement = { version: 1, methods: Object.keys(prefixed) };

export const EXTENSION_REQUESTS = needing("extensions", {
  ...prefixed,
  "x-allternit/capabilities": method(z.object({}), () => ADVERTISEMENT),
});
