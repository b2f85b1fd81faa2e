import { showPathsToRouter } from "../ambient/router-location.js";

showPathsToRouter();
