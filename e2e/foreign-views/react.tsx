import { StrictMode, useEffect, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";

function useOpenAiGlobal(key: string) {
  return useSyncExternalStore(
    (changed) => {
      const listener = (event) => {
        if (event instanceof CustomEvent && event.detail.globals[key] !== undefined) changed();
      };
      window.addEventListener("openai:set_globals", listener);
      return () => window.removeEventListener("openai:set_globals", listener);
    },
    () => window.openai[key],
  );
}

function Departures() {
  const { departures } = useOpenAiGlobal("toolOutput");
  const theme = useOpenAiGlobal("theme");
  const mode = useOpenAiGlobal("displayMode");
  const state = useOpenAiGlobal("widgetState");

  // This would run without end if saving state gave the result a new identity.
  useEffect(() => {
    window.openai.setWidgetState({ chosen: departures[0], at: performance.now() });
  }, [departures]);

  return (
    <main>
      <p role="status">{`${theme}, ${mode}, ${state?.chosen}`}</p>
      {departures.map((time) => (
        <button key={time} onClick={() => window.openai.setWidgetState({ chosen: time })}>
          {time}
        </button>
      ))}
      <button onClick={() => window.openai.requestDisplayMode({ mode: "fullscreen" })}>
        Expand
      </button>
    </main>
  );
}

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <Departures />
  </StrictMode>,
);
