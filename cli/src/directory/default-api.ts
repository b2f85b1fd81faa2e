export const DEFAULT_API = "https://api.allternit.com";
