/// <reference types="vite/client" />

/** The page with its scripts, styles and images inlined, ready for `view({ html })`. */
declare module "*.html?view" {
  const html: string;
  export default html;
}
