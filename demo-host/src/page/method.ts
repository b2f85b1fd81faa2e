import { z } from "zod";
import type { ViewSession } from "./view-session.js";

// The page's own policy forbids eval.
z.config({ jitless: true });

/** One thing that a View may send: the shape of its params, and what the host does with them. */
export interface Method {
  params: z.ZodType;
  run: (params: never, session: ViewSession, signal: AbortSignal) => unknown;
}

export function method<Params extends z.ZodType>(
  params: Params,
  run: (params: z.output<Params>, session: ViewSession, signal: AbortSignal) => unknown,
): Method {
  return { params, run };
}

export const isWebUrl = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);
