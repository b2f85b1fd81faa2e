const cases = (count: number) =>
  Array.from({ length: count }, (_, n) => ({ prompt: `Ask ${n}`, expected: `Answer ${n}` }));

/** An `allternit.submission.json` that passes every rule. */
export const LISTING = {
  longDescription: "Tides for every port.",
  developer: "Tide Works",
  privacyUrl: "https://tides.example/privacy",
  termsUrl: "https://tides.example/terms",
  icon: "https://tides.example/icon.png",
  screenshots: ["https://tides.example/card.png"],
  positiveTests: cases(5),
  negativeTests: cases(3),
};
