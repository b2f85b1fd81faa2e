// The script of a View written on the official SDK.
import { App } from "@modelcontextprotocol/ext-apps";

const app = new App({ name: "Own", version: "1" });
app.ontoolresult = ({ structuredContent }) => {
  document.querySelector("output")!.textContent = (
    structuredContent as { product: string }
  ).product;
};
void app.connect();
