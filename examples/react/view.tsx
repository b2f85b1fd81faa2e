import { AppsBridge, resultData, resultText, type ToolData } from "@allternit/apps-bridge";
import { StrictMode, useState, useSyncExternalStore, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import type app from "./server.js";

// Only the type is imported, so none of the server ends up in the View.
const bridge = new AppsBridge<typeof app, "show_packing_list">();

function PackingList(): ReactNode {
  const { status, result, error } = useSyncExternalStore(bridge.subscribe, () => bridge.state);
  const [saved, setSaved] = useState<ToolData<typeof app, "set_packed">>();
  const [failure, setFailure] = useState("");
  const list = saved ?? resultData(result);

  if (status === "connecting" || status === "pending") return <p>Loading…</p>;
  if (!list) return <p role="alert">{error ?? resultText(result)}</p>;

  async function tick(name: string, packed: boolean): Promise<void> {
    const reply = await bridge.callTool("set_packed", { name, packed });
    if (reply.isError) throw new Error(resultText(reply));
    setSaved(resultData(reply));
    setFailure("");
  }

  return (
    <>
      <h1>Packing list</h1>
      {list.items.map(({ name, packed }) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={packed}
            onChange={() =>
              void tick(name, !packed).catch(({ message }: Error) => setFailure(message))
            }
          />
          {name}
        </label>
      ))}
      <p role="alert">{failure}</p>
    </>
  );
}

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <PackingList />
  </StrictMode>,
);
