import { define } from "../base/define.js";
import { PlainDetail } from "../detail/plain-detail.js";

define("allternit-detail", PlainDetail);
