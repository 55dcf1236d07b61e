// What the client's modules expect of a browser when they are loaded.
const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  setItem: (key, value) => Object.assign(storage, { [key]: value }),
  removeItem: (key) => delete storage[key],
});
const globals = {
  localStorage: storage,
  location: new URL("http://cards.test/"),
  navigator: { languages: ["en"], userAgent: "" },
  document: { documentElement: {}, addEventListener() {}, querySelector() {} },
  addEventListener() {},
};
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, configurable: true });
