import { expect, test } from "vitest";
import { apiUrl } from "./api.js";

test("the path goes under the API's own", () => {
  expect(apiUrl("https://api.example/beta/", "/v1").href).toBe("https://api.example/beta/v1");
});

test.each(["http://api.example", "http://127.0.0.1.example", "https://a:b@api.example", "api"])(
  "%s is refused as a place to send a token",
  (api) => expect(() => apiUrl(api, "/v1")).toThrow("plain https URL"),
);
