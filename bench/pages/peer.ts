import {
  App,
  applyDocumentTheme,
  applyHostStyleVariables,
  type McpUiHostContext,
} from "@modelcontextprotocol/ext-apps";
import { draw, offerCall } from "./draw.js";

function style({ theme, styles }: McpUiHostContext = {}): void {
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
}

const app = new App({ name: "Peer", version: "1" });
app.ontoolresult = ({ structuredContent }) => draw(structuredContent);
app.onhostcontextchanged = style;
void app.connect().then(() => style(app.getHostContext()));
offerCall(() => app.callServerTool({ name: "echo", arguments: { n: 1 } }));
