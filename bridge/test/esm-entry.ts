// What a user's bundler makes of the published modules.

import * as bridge from "@allternit/apps-bridge";
import { exposeTools } from "@allternit/apps-bridge/tools";

Object.assign(window, { Esm: { ...bridge, exposeTools } });
