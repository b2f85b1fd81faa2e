/** How long typing must pause before a search is sent. */
export const TYPING_PAUSE_MS = 250;
