import { AppsBridge, resultText, type ToolData, type ToolResult } from "@allternit/apps-bridge";
import type app from "./server.js";

// The app's type gives the bridge the names, arguments and results of its tools.
const bridge = new AppsBridge<typeof app>();

const share = document.querySelector("output")!;
const status = document.querySelector("p")!;
const tips = document.querySelector("fieldset")!;
const buttons = tips.querySelectorAll("button");

type Bill = ToolData<typeof app, "split_bill">;

function show(result: ToolResult<Bill>): void {
  const bill = result.structuredContent;
  if (!bill) return showProblem(resultText(result));

  const euros = new Intl.NumberFormat(bridge.hostContext?.locale, {
    style: "currency",
    currency: "EUR",
  });
  share.textContent = euros.format(bill.share);
  status.textContent = `${euros.format(bill.total)} and a ${bill.tipPercent}% tip, split by ${bill.people}`;
  tips.disabled = false;
  for (const button of buttons) {
    const tipPercent = Number(button.value);
    button.ariaPressed = String(tipPercent === bill.tipPercent);
    button.onclick = () => {
      const args = { total: bill.total, people: bill.people, tipPercent };
      bridge.callTool("split_bill", args).then(show, showProblem);
    };
  }
}

function showProblem(problem: string | Error): void {
  status.textContent = problem instanceof Error ? problem.message : problem;
}

bridge.firstResult().then(show, showProblem);
