// Allternit's six extensions, simulated: the checks and the consent are real, the effects are not.

import { BridgeError, type Advertisement } from "@allternit/apps-bridge";
import { ErrorCode } from "@allternit/apps-bridge/constants";
import { z } from "zod";
import { isWebUrl, method, type Method } from "./method.js";
import type { Question } from "./questions.js";
import type { ViewSession } from "./view-session.js";

const text = (max: number): z.ZodString => z.string().min(1).max(max);
const webUrl = z.string().refine(isWebUrl, "must be an http or https URL");
const minor = z.int().nonnegative();
const simulatedId = (): string => `simulated-${crypto.randomUUID().slice(0, 8)}`;

async function consents(
  session: ViewSession,
  signal: AbortSignal,
  question: Question,
): Promise<boolean> {
  const allowed = await session.bench.questions.ask({ ...question, simulated: true }, signal);
  session.call.note({
    kind: "note",
    text: `${question.title} ${allowed ? "Allowed" : "Declined"}. (Simulated)`,
  });
  return allowed;
}

async function requireConsent(
  session: ViewSession,
  signal: AbortSignal,
  question: Question,
): Promise<void> {
  if (!(await consents(session, signal, question)))
    throw new BridgeError(ErrorCode.Declined, "The user declined.");
}

function money(amount: number, currency: string): string {
  const format = new Intl.NumberFormat(undefined, { style: "currency", currency });
  return format.format(amount / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
}

async function sha256(bytes: string): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
  );
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const checkoutSession = z.object({
  id: z.string(),
  currency: z.string().regex(/^[a-z]{3}$/i, "must be a three-letter currency code"),
  line_items: z
    .array(
      z.object({
        name: z.string(),
        quantity: z.int().positive(),
        unit_amount_minor: minor,
        total_minor: minor.optional(),
      }),
    )
    .min(1),
  totals: z.object({ subtotal_minor: minor, tax_minor: minor, total_minor: minor }),
  merchant: z.object({ account_id: z.string(), name: z.string() }),
  links: z.object({
    terms_url: webUrl,
    refund_url: webUrl,
    support_url: webUrl,
    privacy_url: webUrl.optional(),
  }),
});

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

const METHODS: Record<string, Method> = {
  saveArtifact: method(
    z.object({ title: text(200), mimeType: text(100), content: z.string().max(2_000_000) }),
    async ({ title, mimeType, content }, session, signal) => {
      const rows = Object.entries({
        Title: title,
        Type: mimeType,
        Size: `${content.length} characters`,
      });
      await requireConsent(session, signal, { title: "Save an artifact?", rows, confirm: "Save" });
      const artifactId = simulatedId();
      return { artifactId, address: `a://artifact/${artifactId}` };
    },
  ),

  openInAci: method(
    z.union([z.object({ url: webUrl }), z.object({ resourceUri: z.string() })]),
    (target, { call }) => {
      const place = "url" in target ? target.url : target.resourceUri;
      if (!("url" in target) && place !== call.tool.viewUri) {
        throw new BridgeError(
          ErrorCode.InvalidParams,
          `resourceUri must be the View's own: ${call.tool.viewUri}`,
        );
      }
      call.note({ kind: "note", text: `Opened ${place} in ACI. (Simulated)` });
      return { opened: true };
    },
  ),

  dispatchAgent: method(
    z.object({ prompt: text(20_000), agentId: z.string().optional() }),
    async ({ prompt, agentId }, session, signal) => {
      await requireConsent(session, signal, {
        title: "Start an agent?",
        rows: Object.entries({ Agent: agentId, Prompt: prompt }),
        confirm: "Start",
      });
      return { taskId: simulatedId() };
    },
  ),

  handoffToComputer: method(
    z.object({ instructions: text(20_000), url: webUrl.optional() }),
    async ({ instructions, url }, session, signal) => {
      const rows = Object.entries({ Page: url, Instructions: instructions });
      await requireConsent(session, signal, {
        title: "Hand this to the computer?",
        rows,
        confirm: "Hand off",
      });
      return { accepted: true };
    },
  ),

  requestCheckout: method(
    z.object({ session: checkoutSession }),
    async ({ session: order }, session, signal) => {
      const { currency, totals } = order;
      const rows = order.line_items.map(
        ({ name, quantity, unit_amount_minor, total_minor }): [string, string] => [
          `${quantity} × ${name}`,
          money(total_minor ?? quantity * unit_amount_minor, currency),
        ],
      );
      rows.push(
        ["Tax", money(totals.tax_minor, currency)],
        ["Total", money(totals.total_minor, currency)],
      );
      if (
        !(await consents(session, signal, {
          title: `Pay ${order.merchant.name}?`,
          rows,
          confirm: "Pay",
        }))
      )
        return { status: "cancelled" };
      return {
        status: "completed",
        order: {
          id: simulatedId(),
          status: "paid",
          currency,
          total_minor: totals.total_minor,
          app_result: null,
        },
      };
    },
  ),

  requestSignature: method(
    signatureRequest,
    async ({ title, document, summary, details, send_to }, session, signal) => {
      const request_id = simulatedId();
      const [name, bytes] =
        "file_id" in document
          ? [document.file_id, document.file_id]
          : [document.name, atob(document.data_base64)];
      const rows = Object.entries({ Document: name, Summary: summary, "Send to": send_to?.email });
      rows.push(...details.map(({ label, value }): [string, string] => [label, value]));
      if (!(await consents(session, signal, { title: `Sign “${title}”?`, rows, confirm: "Sign" })))
        return { status: "declined", request_id };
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

const prefixed = Object.entries(METHODS).map(([name, each]): [string, Method] => [
  `x-allternit/${name}`,
  each,
]);

export const ADVERTISEMENT: Advertisement = { version: 1, methods: prefixed.map(([name]) => name) };

export const EXTENSION_REQUESTS: Record<string, Method> = {
  ...Object.fromEntries(prefixed),
  "x-allternit/capabilities": method(z.object({}), () => ADVERTISEMENT),
};
