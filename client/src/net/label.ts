// Each list is in the order in which to look, since a browser also claims to be the later ones.
const BROWSERS = Object.entries({
  Edge: /Edg/,
  Opera: /OPR/,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
});
const SYSTEMS = Object.entries({
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
});

/** Name a device in the player's list, in words that need no translation: "Firefox, Android". */
export function deviceLabel(userAgent: string): string {
  const found = [BROWSERS, SYSTEMS].map((list) => list.find(([, mark]) => mark.test(userAgent)));
  return found.flatMap((each) => each?.[0] ?? []).join(", ") || "Browser";
}
