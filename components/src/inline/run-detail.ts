import "../detail.js";
import { runKit } from "../kit/runner.js";

runKit();
