import "../table.js";
import { runKit } from "../kit/runner.js";

runKit();
