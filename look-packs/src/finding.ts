export interface Finding {
  severity: "error" | "warning" | "info";
  code: string;
  message: string;
  subject?: string;
}

const ERRORS_IN_MESSAGE = 50;

export const isError = (finding: Finding): boolean => finding.severity === "error";

/** Thrown by the compilers and the loader. `findings` holds every problem, warnings included. */
export class LookPackError extends Error {
  override name = "LookPackError";
  readonly findings: Finding[];

  constructor(findings: Finding[]) {
    const errors = findings.filter(isError);
    const lines = errors.slice(0, ERRORS_IN_MESSAGE).map(({ message }) => message);
    if (errors.length > lines.length) lines.push(`… and ${errors.length - lines.length} more.`);
    super(["The look pack is invalid:", ...lines].join("\n  "));
    this.findings = findings;
  }
}

export function throwOnErrors(findings: Finding[]): void {
  if (findings.some(isError)) throw new LookPackError(findings);
}
