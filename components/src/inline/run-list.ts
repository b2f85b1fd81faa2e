import "../list.js";
import { runKit } from "../kit/runner.js";

runKit();
