import "../index.js";
import { runKit } from "../kit/runner.js";

runKit();
