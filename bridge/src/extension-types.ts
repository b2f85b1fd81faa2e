// The optional `x-allternit/*` requests. Money is in minor units, such as cents.

export interface Advertisement {
  version: number;
  /** Prefixed names, such as `x-allternit/saveArtifact`. */
  methods: string[];
}

export interface CheckoutSession {
  id: string;
  currency: string;
  line_items: {
    id?: string;
    name: string;
    quantity: number;
    unit_amount_minor: number;
    total_minor?: number;
  }[];
  totals: { subtotal_minor: number; tax_minor: number; total_minor: number };
  merchant: { account_id: string; name: string };
  links: { terms_url: string; refund_url: string; support_url: string; privacy_url?: string };
}

export type CheckoutResult =
  | {
      status: "completed";
      order: {
        id: string;
        status: string;
        currency: string;
        total_minor: number;
        app_result: unknown;
      };
    }
  | { status: "cancelled" }
  | { status: "failed"; message: string }
  | { status?: undefined; error: "unavailable" };

export interface SignatureRequest {
  title: string;
  document: { name: string; mime_type: string; data_base64: string } | { file_id: string };
  summary?: string;
  details?: { label: string; value: string }[];
  slots?: { id: string; label: string; page: number; x: number; y: number; w: number; h: number }[];
  send_to?: { name?: string; email: string };
}

export type SignatureResult =
  | {
      status: "signed";
      request_id: string;
      signed_at: string;
      document_sha256: string;
      signed_sha256: string;
      signed_file_id: string;
      signed_url: string;
      signer: { name: string };
    }
  | { status: "declined" | "cancelled"; request_id: string };

export interface Extensions {
  /** Limits, in characters: `title` 200, `mimeType` 100, `content` 2,000,000. */
  saveArtifact: {
    params: { title: string; mimeType: string; content: string };
    result: { artifactId: string; address: string };
  };
  /** An http(s) URL, or the View's own resource. */
  openInAci: { params: { url: string } | { resourceUri: string }; result: { opened: true } };
  /** `prompt` has at most 20,000 characters. */
  dispatchAgent: { params: { prompt: string; agentId?: string }; result: { taskId: string } };
  /** `instructions` has at most 20,000 characters. */
  handoffToComputer: { params: { instructions: string; url?: string }; result: { accepted: true } };
  requestCheckout: { params: { session: CheckoutSession }; result: CheckoutResult };
  requestSignature: { params: SignatureRequest; result: SignatureResult };
}

export type ExtensionName = keyof Extensions;
