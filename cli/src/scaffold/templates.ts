export interface Template {
  /** Its server.ts is the one in `examples/<name>/`. */
  example?: true;
  /** It has the files of this template too, where it has none of the same name. */
  base?: "custom";
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const SQLITE = { libsql: "0.5.29" };

/** A template's files, its test among them, are in `cli/templates/<name>/`. */
export const TEMPLATES = {
  weather: { example: true },
  orders: { example: true },
  tickets: { example: true, dependencies: SQLITE },
  sales: { example: true, dependencies: { ...SQLITE, "csv-stringify": "6.9.0" } },
  stays: { example: true },
  custom: {},
  react: {
    base: "custom",
    devDependencies: {
      "@types/react": "19.3.4",
      "@types/react-dom": "19.3.0",
      react: "19.3.1",
      "react-dom": "19.3.1",
    },
  },
} satisfies Record<string, Template>;

export type TemplateName = keyof typeof TEMPLATES;
