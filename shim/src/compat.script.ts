import * as AllternitApps from "@allternit/apps-bridge";
import { installMcpUiCompat, installOpenAiCompat } from "./index.js";

Object.assign(window, { AllternitApps });
AllternitApps.installAllternit();
installOpenAiCompat();
installMcpUiCompat();
