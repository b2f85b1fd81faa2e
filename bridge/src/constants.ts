// Kept out of the main entry, so that the classic script does not carry them.

export { ErrorCode } from "./error.js";
export { MIME_TYPE } from "./protocol.js";
