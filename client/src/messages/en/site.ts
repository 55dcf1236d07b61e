export default {
  downloading: "Downloading the games, only this once. The rules and the score pad work already.",
  downloaded: (percent: number) => `Downloading the games: ${percent}%`,
  starting: "Opening your matches …",
  cutOff: "The download goes on as soon as there is a network.",
  worksOffline: "Kartentisch is stored on this device, and works with no network.",
  notStored: "This browser cannot store the app, so it needs a network each time that it opens.",
  needsServer:
    "For groups, and for friends on their own phones, somebody must host Kartentisch: get its source code, and run ./play on a computer.",
  add: "Add to the home screen",
  whyAdd: "From there Kartentisch opens like an app, and the browser keeps your matches for good.",
  addOnAndroid: "Android: open the browser's menu, and choose Add to Home screen or Install.",
  addOnIphone:
    "iPhone and iPad: tap Share, and then Add to Home Screen. The app starts empty there. To take your matches along, tap your name here, download your data, and open that file from the app's menu.",
  playHere: "Play here",
  troubles: {
    "other-tab": "Kartentisch is open in another tab.",
    "cannot-store": "This browser cannot store your moves. Is the device full?",
    "not-downloaded": "The download has failed.",
    crashed: "Kartentisch has stopped. Your matches are still stored.",
  },
};
