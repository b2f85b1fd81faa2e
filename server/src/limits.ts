/** What the Allternit host accepts, in bytes. */
export const LIMITS = {
  /** The HTML of one View. */
  viewBytes: 2 * 1024 * 1024,
  /** One tool result. Past this, a View gets only the result's text. */
  resultBytes: 256 * 1024,
} as const;

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;
