import "../form.js";
import { runKit } from "../kit/runner.js";

runKit();
