import * as bridge from "@allternit/apps-bridge";
import "./index.js";

Object.assign(window, { AllternitApps: bridge });
bridge.installAllternit();
