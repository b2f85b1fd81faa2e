import { keepHistoryWithPaths } from "../ambient/router-location.js";

keepHistoryWithPaths();
