import { AppsBridge } from "@allternit/apps-bridge";
import { shareHandshake } from "../own-client.js";

shareHandshake(new AppsBridge());
