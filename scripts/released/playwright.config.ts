import shared from "../../playwright.config.js";

export default { ...shared, testDir: ".", fullyParallel: true, outputDir: "../../test-results" };
