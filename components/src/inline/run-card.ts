import "../card.js";
import { runKit } from "../kit/runner.js";

runKit();
