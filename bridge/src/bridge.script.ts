import { installAllternit } from "./allternit.js";
import "./global.js";

installAllternit();
