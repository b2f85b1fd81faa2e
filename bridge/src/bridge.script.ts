import * as AllternitApps from "./index.js";

Object.assign(window, { AllternitApps });
if (!document.currentScript?.hasAttribute("data-no-allternit")) AllternitApps.installAllternit();
